/* Circuits, machines and rays keep the promises of the rest of the engine. */
#include "circuits/board.h"
#include "core/memory.h"
#include "support/sanitized.h"
#include "support/shortage.h"

enum { WIDTH = 200, HEIGHT = 90 };

static const char *const junk[] = {
    "wire",      "wire",   "wire",        "battery",      "battery",        "ground",      "ground",
    "lamp",      "switch", "diode",       "gate",         "gate",           "relay",       "transistor",
    "inverter",  "delay",  "heat sensor", "light sensor", "touch sensor",   "solar cell",  "fan",
    "pump",      "valve",  "conveyor",    "clone",        "portal",         "portal exit", "laser",
    "mirror",    "glass",  "brine",       "brine",        "gold",           "sand",        "empty",
    "lightning", "motor",  "crossing",    "cooler",       "electric heater"};

static void write_junk(Script *scene, uint64_t seed, int ticks) {
    uint64_t draws = seed << 32;
    script_print(
        scene,
        "{seed: %d, sand: {size: [%d, %d], speed: %d, flow: %s, joints: [{hinge: [100, 20], body: wheel}], paint: [",
        (int)seed, WIDTH, HEIGHT, seed % 5 == 3 ? 2 : 1, seed % 4 == 2 ? "false" : "true");
    for (int i = 0; i < 70; i++) {
        const int x = draw_below(&draws, WIDTH), y = draw_below(&draws, HEIGHT), length = draw_below(&draws, 60);
        const int is_upright = draw_below(&draws, 2), facing = 64 * draw_below(&draws, 4),
                  material = draw_below(&draws, LENGTH(junk));
        script_print(scene, "{rect: [%d, %d, %d, %d], material: %s, aux: %d},", x, y, is_upright ? 3 : length + 1,
                     is_upright ? length + 1 : 2, junk[material], facing);
    }
    script_print(scene, "{rect: [90, 19, 21, 3], material: iron, body: wheel, spin: 2}]}, events: [");
    for (int i = 0; i < 6; i++) {
        script_print(scene, "{tick: %d, paint: [", draw_below(&draws, ticks));
        script_add_strokes(scene, &draws, 1, WIDTH, HEIGHT, junk, LENGTH(junk));
        script_print(scene, "]},");
    }
    script_print(scene, "]}");
}

static void random_machinery_is_the_same_however_it_is_run(void **state) {
    (void)state;
    enum { TICKS = 90 };
    for (uint64_t seed = 0; seed < (SANITIZED ? 2 : 12); seed++) {
        Script scene = {.length = 0};
        write_junk(&scene, seed, TICKS);
        const uint64_t expected = hash_of_run(scene.text, (silt_runtime){.threads = 1}, TICKS);
        assert_int_equal(hash_of_run(scene.text, (silt_runtime){.threads = 3, .no_sleep = true}, TICKS), expected);
        assert_int_equal(hash_of_run(scene.text, (silt_runtime){.simd = SILT_SIMD_SCALAR}, TICKS), expected);
    }
}

/* Some saves come between a stroke and the step that takes it in. */
static void assert_resumes(const char *scene, int ticks, int saves) {
    silt_world *whole = world_on(NULL, scene), *resumed = world_on(NULL, scene);
    for (int i = 0; i < saves; i++) {
        const silt_rect cut = {20 * i, 30, 5, 40};
        if (i % 2) paint_rect(whole, cut, "wire");
        if (i % 2) paint_rect(resumed, cut, "wire");
        silt_bytes bytes = saved(resumed);
        silt_world_destroy(resumed);
        resumed = loaded(bytes, 1);
        silt_bytes_release(&bytes);
        assert_int_equal(silt_world_hash(resumed), silt_world_hash(whole));
        run(whole, ticks);
        run(resumed, ticks);
    }
    assert_int_equal(silt_world_hash(resumed), silt_world_hash(whole));
    silt_world_destroy(whole);
    silt_world_destroy(resumed);
}

static void random_machinery_goes_on_from_a_save(void **state) {
    (void)state;
    for (uint64_t seed = 20; seed < (SANITIZED ? 22 : 30); seed++) {
        Script scene = {.length = 0};
        write_junk(&scene, seed, 80);
        assert_resumes(scene.text, 13, 6);
    }
}

static void a_fan_goes_on_from_a_save_at_any_tick(void **state) {
    (void)state;
    assert_resumes("sand: {size: [140, 100], paint: [" BOX(130, 40, 4, 4, "battery")
                       BOX(130, 44, 4, 12, "fan, facing: left") BOX(130, 56, 4, 2, "ground") "]}",
                   1, 6);
}

#define SEA                                                                                                            \
    "sand: {size: [260, 90], paint: [" BOX(0, 30, 150, 60, "brine") BOX(5, 80, 3, 3, "battery")                        \
        BOX(140, 80, 3, 3, "ground") "]}"

static void a_live_sea_goes_on_from_a_save_between_two_solves(void **state) {
    (void)state;
    assert_resumes(SEA, 5, 5);
}

static void a_large_network_that_moves_is_right_once_it_has_rested(void **state) {
    (void)state;
    silt_world *world = world_on(NULL, SEA);
    run(world, 10);
    paint_rect(world, (silt_rect){140, 80, 3, 3}, "wall");
    run(world, 30);
    assert_near(volts(world, 100, 85), 12, 1e-6);
    silt_world_destroy(world);
}

static void new_definitions_take_effect(void **state) {
    (void)state;
    silt_world *world = board_of(LOOP, 2);
    silt_material materials[SILT_MAX_MATERIALS / 8];
    const size_t count = silt_material_count(world);
    assert_true(count <= LENGTH(materials));
    memcpy(materials, silt_material_get(world, 0), count * sizeof *materials);
    materials[id_of(world, "battery")].voltage = 3;
    materials[id_of(world, "lamp")].density = 0.5;
    assert_true(
        silt_world_apply(world, &(silt_command){SILT_COMMAND_MATERIALS, .as.materials = {materials, count}}, NULL));
    run(world, 1);
    assert_near(volts(world, 10, 50), 3, 0.01);
    silt_world_destroy(world);
}

static const char workshop[] = "sand: {size: [70, 70], paint: [" IN_LOOP("diode") BOX(28, 48, 4, 5, "inverter")
    BOX(28, 47, 4, 1, "gate") BOX(10, 49, 1, 3, "laser, facing: up") BOX(0, 20, 30, 2, "light sensor")
        BOX(50, 50, 3, 1, "pump, facing: up") BOX(46, 51, 12, 6, "water") BOX(14, 50, 3, 1, "fan, facing: up")
            BOX(40, 62, 20, 1, "portal") BOX(60, 10, 2, 2, "portal exit") BOX(35, 5, 1, 1, "lightning") "]}";

static void each_allocation_can_fail(void **state) {
    (void)state;
    assert_true(fail_each_allocation_of_steps(workshop, 12) > 30);
    silt_world *world = board_of(LOOP, 2);
    fail_each_allocation_of_load(world);
    silt_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_machinery_is_the_same_however_it_is_run),
        cmocka_unit_test(random_machinery_goes_on_from_a_save),
        cmocka_unit_test(a_fan_goes_on_from_a_save_at_any_tick),
        cmocka_unit_test(a_live_sea_goes_on_from_a_save_between_two_solves),
        cmocka_unit_test(a_large_network_that_moves_is_right_once_it_has_rested),
        cmocka_unit_test(new_definitions_take_effect),
        cmocka_unit_test(each_allocation_can_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
