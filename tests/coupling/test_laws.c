/* The promises hold with both layers, in the midst of explosions too. */
#include "core/memory.h"
#include "support/dots.h"
#include "support/sanitized.h"
#include "support/stores.h"

static const char *const everything[] = {"sand", "water", "water", "oil",     "stone",    "gunpowder", "empty",
                                         "lava", "grass", "soil",  "methane", "dynamite", "acid",      "firework"};
static const char *const inert[] = {"gold", "mercury", "mercury", "helium", "wall", "empty"};

static void write_scene(Script *scene, int seed, int width, int height, int dots) {
    uint64_t draws = (uint64_t)seed << 20;
    script_print(scene, "{seed: %d, sand: {size: [%d, %d], edges: %s, speed: %d, paint: [", seed, width, height,
                 seed % 4 == 3 ? "open" : "wall", 1 + (seed % 5 == 4));
    script_add_strokes(scene, &draws, 25, width, height, everything, LENGTH(everything));
    script_print(scene,
                 "]}, dots: {count: %d, pull: %d, max_speed: 400, heredity: {enabled: true}, fields: [{circle: [300, "
                 "200, 150], kind: vortex, strength: 90}]}, events: [",
                 dots, seed % 2 * 300);
    for (int tick = 3; tick < 60; tick += 14)
        script_print(scene, "{tick: %d, blast: [{at: [%d, %d], strength: 20}]},", tick, draw_below(&draws, width),
                     draw_below(&draws, height));
    script_print(scene, "]}");
}

static void a_coupled_world_is_the_same_however_it_is_run(void **state) {
    (void)state;
    Script scene = {.length = 0};
    write_scene(&scene, 1, 640, 420, 1200);
    uint64_t expected = hash_of_run(scene.text, (silt_runtime){.threads = 1}, 24);
    assert_int_equal(hash_of_run(scene.text, (silt_runtime){.threads = 3, .no_sleep = true}, 24), expected);
    for (silt_simd simd = SILT_SIMD_SCALAR; simd < SILT_SIMD_COUNT; simd++)
        if (silt_simd_available(simd))
            assert_int_equal(hash_of_run(scene.text, (silt_runtime){.threads = 2 * (int)simd, .simd = simd}, 24),
                             expected);
}

static void sleep_never_changes_a_coupled_world(void **state) {
    (void)state;
    for (int seed = 0; seed < (SANITIZED ? 1 : 10); seed++) {
        Script scene = {.length = 0};
        write_scene(&scene, seed, 270, 50, 6);
        assert_int_equal(hash_of_run(scene.text, (silt_runtime){0}, 500),
                         hash_of_run(scene.text, (silt_runtime){.no_sleep = true}, 500));
    }
}

static void a_world_that_is_saved_in_every_tick_of_an_explosion_goes_on_the_same(void **state) {
    (void)state;
    for (int seed = 0; seed < (SANITIZED ? 2 : 5); seed++) {
        Script scene = {.length = 0};
        write_scene(&scene, seed, 120, 80, 25);
        silt_world *world = world_on(NULL, scene.text);
        size_t flown = 0;
        for (int tick = 0; tick < 50; tick++) {
            silt_bytes bytes = saved(world);
            silt_world_destroy(world);
            world = loaded(bytes, 1);
            silt_bytes_release(&bytes);
            flown += silt_sand_flying_count(world);
            run(world, 1);
        }
        assert_true(flown > 1000);
        assert_int_equal(silt_world_hash(world), hash_of_run(scene.text, (silt_runtime){0}, 50));
        silt_world_destroy(world);
    }
}

static void a_blast_can_be_rewound_and_replayed(void **state) {
    (void)state;
    Script scene = {.length = 0};
    write_scene(&scene, 1, 120, 80, 25);
    silt_world *world = world_on(NULL, scene.text);
    silt_history *history = silt_history_create(world, 0, NULL);
    run(world, 70);
    assert_true(silt_world_apply(world, &(silt_command){SILT_COMMAND_BLAST, {.blast = {60, 70, 40}}}, NULL));
    run(world, 70);
    uint64_t hash = silt_world_hash(world);
    assert_true(silt_history_seek(history, 20, NULL));
    assert_int_equal(silt_world_hash(world), hash_of_run(scene.text, (silt_runtime){0}, 20));
    assert_true(silt_history_seek(history, 140, NULL));
    assert_int_equal(silt_world_hash(world), hash);
    silt_history_destroy(history);
    silt_world_destroy(world);
}

static void dots_push_and_throw_cells_without_losing_or_doubling_one(void **state) {
    (void)state;
    for (int seed = 0; seed < 10; seed++) {
        Script scene = {.length = 0};
        uint64_t draws = (uint64_t)seed, before[SILT_MAX_MATERIALS], now[SILT_MAX_MATERIALS];
        script_print(&scene, "{seed: %d, sand: {size: [100, 70], paint: [", seed);
        if (seed % 3 == 0)
            script_print(&scene, "{rect: [0, 0, 100, 70], material: %s},", seed % 2 ? "gold" : "mercury");
        script_add_strokes(&scene, &draws, 12, 100, 70, inert, seed % 3 ? LENGTH(inert) : 3); /* or else it is full */
        silt_world *world =
            world_of("%s]}, dots: {" BARE ", count: 20, speed: [0, 900], mass: [5, 400], pull: 300}}", scene.text);
        silt_sand_counts(world, before);
        size_t flown = 0;
        for (int tick = 0; tick < 200; tick++) {
            run(world, 1);
            flown += silt_sand_flying_count(world);
            silt_sand_counts(world, now);
            assert_memory_equal(now + 1, before + 1, (silt_material_count(world) - 1) * sizeof *now);
        }
        assert_true(flown > 100);
        silt_world_destroy(world);
    }
}

#define MATTER                                                                                                         \
    "sand: {size: [100, 70], paint: [{rect: [0, 30, 40, 40], material: water}, {circle: [70, 30, 15], material: "      \
    "sand}]}"

static void uncoupled_each_layer_runs_as_it_does_alone(void **state) {
    (void)state;
    silt_world *both = world_of("{" MATTER ", dots: {count: 20}, coupling: {enabled: false}}");
    silt_world *sand = world_of(MATTER);
    silt_world *dots = world_of("dots: {size: [400, 280], count: 20}");
    run(both, 200);
    run(sand, 200);
    run(dots, 200);
    assert_true(census(both, "sand").mean_x == census(sand, "sand").mean_x &&
                census(both, "water").mean_x == census(sand, "water").mean_x);
    assert_true(totals_of(both).kinetic == totals_of(dots).kinetic && totals_of(both).energy == totals_of(dots).energy);
    silt_world_destroy(both);
    silt_world_destroy(sand);
    silt_world_destroy(dots);
}

static void each_part_of_the_coupling_has_its_switch(void **state) {
    (void)state;
    static const struct {
        const char *part, *material;
        double least_y, most_y;
        int hollow;
    } cases[] = {{"sight", "stone", 139, 141, 0},
                 {"solids", "stone", 300, 300, 0},
                 {"sight", "water", 150, 165, 1},
                 {"liquids", "water", 300, 300, 1},
                 {"displacement", "water", 150, 165, 0}};
    for (size_t i = 0; i < LENGTH(cases); i++) {
        silt_world *world = world_of(
            "{sand: {size: [100, 80], paint: [{rect: [0, 40, 100, 40], material: %s}]}, coupling: {%s: false}, dots: "
            "{" BARE ", restitution: 0, pull: 300, place: [{at: [200, 130], radius: 20, density: 0.5}]}}",
            cases[i].material, cases[i].part);
        run(world, 500);
        assert_between(dot_by_id(world, 0).y, cases[i].least_y, cases[i].most_y);
        assert_int_equal(census_in(world, (silt_rect){0, 40, 100, 40}, "empty").count > 10, cases[i].hollow);
        silt_world_destroy(world);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_coupled_world_is_the_same_however_it_is_run),
        cmocka_unit_test(sleep_never_changes_a_coupled_world),
        cmocka_unit_test(a_world_that_is_saved_in_every_tick_of_an_explosion_goes_on_the_same),
        cmocka_unit_test(a_blast_can_be_rewound_and_replayed),
        cmocka_unit_test(dots_push_and_throw_cells_without_losing_or_doubling_one),
        cmocka_unit_test(uncoupled_each_layer_runs_as_it_does_alone),
        cmocka_unit_test(each_part_of_the_coupling_has_its_switch),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
