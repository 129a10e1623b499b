#include <stdio.h>

#include "camera.h"
#include "support/worlds.h"

/* A cell is ZOOM pixels wide. */
enum { CELLS = 50, ZOOM = SIDE / CELLS };

static silt_world *bench_with(const char *look, const char *strokes) {
    return world_of(
        "look: %s\n"
        "materials:\n"
        "- {name: cable, family: static, shade: 128, fixed: true, resistance: 0.002}\n"
        "- {name: plus, like: cable, voltage: 12}\n"
        "- {name: minus, like: cable, voltage: 0}\n"
        "- {name: gauge, like: cable, resistance: 1000, color: {over: voltage, stops: {0: '#000', 12: [240, 0, 0]}}}\n"
        "- {name: tube, family: static, shade: 128, resistance: 1000, glow: 3,\n"
        "   color: {over: current, stops: {0: '#504c40', 0.0001: '#ffe080'}}}\n"
        "- {name: unlit, family: static, shade: 128, color: '#504c40'}\n"
        "- {name: dial, family: static, shade: 128, color: {over: aux, stops: {0: '#000', 200: [0, 200, 0]}}}\n"
        "- {name: belt, family: static, shade: 128, color: '#404040', directed: true, resistance: 1000}\n"
        "- {name: coil, like: cable, resistance: 200, motor: 4}\n"
        "- {name: silvered, family: static, shade: 128, color: '#004', fixed: true}\n"
        "- {name: gleam, family: gas, shade: 128, color: '#f00', ray: 7, refraction: 1, glow: 3, life: 100,\n"
        "   rules: {touching: silvered, turns: reflect}}\n"
        "- {name: gun, like: silvered, directed: true, rules: {emits: gleam}}\n"
        "sand: {size: [%d, %d], gravity: 0, paint: [%s]}",
        look, CELLS, CELLS, strokes);
}

static const uint8_t *cell_of(const Picture *picture, int x, int y) {
    return picture->at[y * ZOOM + ZOOM / 2][x * ZOOM + ZOOM / 2];
}

static void shoot_after(silt_world *world, int ticks, Picture *picture) {
    run(world, ticks);
    shoot(world, picture);
}

static void shoot_bench(const char *look, const char *strokes, Picture *picture) {
    silt_world *world = bench_with(look, strokes);
    shoot_after(world, 1, picture);
    silt_world_destroy(world);
}

#define SUPPLY "{rect: [4, 20, 1, 3], material: plus}, {rect: [45, 20, 1, 3], material: minus},"

static Picture picture, other;

static void a_colour_follows_the_aux_on_every_instruction_set(void **state) {
    (void)state;
    silt_world *world = bench_with(
        "classic", "{rect: [0, 3, 50, 1], material: dial, aux: 50}, {rect: [49, 9, 1, 1], material: dial, aux: 255},"
                   "{rect: [0, 30, 50, 1], material: dial}");
    shoot(world, &picture);
    shoot_on(&(silt_runtime){.simd = SILT_SIMD_SCALAR}, world, NULL, &other);
    assert_int_equal(count_differences(&picture, &other), 0);
    for (int x = 0; x < CELLS; x++) {
        assert_memory_equal(cell_of(&picture, x, 3), ((uint8_t[]){0, 50, 0, 255}), 4);
        assert_memory_equal(cell_of(&picture, x, 30), ((uint8_t[]){0, 0, 0, 255}), 4);
    }
    assert_memory_equal(cell_of(&picture, 49, 9), ((uint8_t[]){0, 200, 0, 255}), 4);
    silt_world_destroy(world);
}

static void a_colour_follows_the_voltage_down_a_resistor(void **state) {
    (void)state;
    shoot_bench("classic", SUPPLY "{rect: [5, 20, 40, 3], material: gauge}", &picture);
    for (int i = 0; i < 40; i++) assert_between(cell_of(&picture, 5 + i, 21)[0], 236 - 6 * i, 238 - 6 * i);
}

static void a_lamp_lights_its_surroundings_only_while_current_flows(void **state) {
    (void)state;
    shoot_bench("luminous", SUPPLY "{rect: [5, 20, 39, 3], material: tube}", &picture);
    shoot_bench("luminous", SUPPLY "{rect: [5, 20, 39, 3], material: unlit}", &other);
    assert_int_equal(count_differences(&picture, &other), 0);
    shoot_bench("luminous", SUPPLY "{rect: [5, 20, 40, 3], material: tube}", &picture);
    assert_true(brightness(cell_of(&picture, 25, 27)) > brightness(cell_of(&other, 25, 27)) + 60);
}

/* The body is a fraction of a cell from its positions, so it is drawn from its own texture. */
static void a_lamp_in_a_moving_body_is_lit(void **state) {
    (void)state;
    for (int look = 0; look < 2; look++) {
        silt_world *world =
            bench_with(styles[look], "{rect: [4, 0, 1, 50], material: plus}, {rect: [45, 0, 1, 50], material: minus},"
                                     "{rect: [5, 20, 40, 5], material: tube, body: bar, velocity: [0, 8]}");
        shoot_after(world, 2, &picture);
        assert_true(cell_of(&picture, 25, 22)[0] > 230);
        silt_world_destroy(world);
    }
}

/* Where the first bright run begins in a row of pixels, from some pixel on. */
static int first_mark(const Picture *shot, int y, int x, int level) {
    while (x < SIDE && shot->at[y][x][2] > level) x++;
    while (x < SIDE && shot->at[y][x][2] <= level) x++;
    assert_true(x < SIDE);
    return x;
}

/* A chevron's tip lies ahead of its arms. */
static void chevrons_point_the_way_that_cells_face(void **state) {
    (void)state;
    static const char *const strokes[] = {
        "{rect: [5, 20, 40, 3], material: belt, facing: right}", "{rect: [5, 20, 40, 3], material: belt, facing: left}",
        "{rect: [5, 20, 40, 3], material: belt, facing: right, body: bar, velocity: [20, 0]}"};
    for (int i = 0; i < 3; i++) {
        shoot_bench("classic", strokes[i], &picture);
        const int tip = first_mark(&picture, 86, 60, 90);
        const int lead = tip - first_mark(&picture, 90, tip - 8, 90);
        assert_between(i == 1 ? -lead : lead, 2, 6);
    }
}

static void chevrons_move_only_while_current_flows(void **state) {
    (void)state;
    for (int length = 39; length <= 40; length++) {
        char strokes[200];
        snprintf(strokes, sizeof strokes, SUPPLY "{rect: [5, 20, %d, 3], material: belt}", length);
        silt_world *world = bench_with("classic", strokes);
        shoot_after(world, 1, &picture);
        shoot_after(world, 3, &other);
        const int tip = first_mark(&picture, 86, 60, 90);
        assert_int_equal(first_mark(&other, 86, tip - 2, 90) - tip, length == 40 ? 3 : 0);
        silt_world_destroy(world);
    }
}

static void a_laser_is_one_beam_on_both_sides_of_a_mirror(void **state) {
    (void)state;
    for (int look = 0; look < 2; look++)
        for (int start = 0; start < 7; start += 2) {
            char strokes[200];
            snprintf(strokes, sizeof strokes,
                     "{rect: [%d, %d, 1, 1], material: gun, facing: 45}, {rect: [0, 25, 50, 5], material: silvered}",
                     start, start);
            silt_world *world = bench_with(styles[look], strokes);
            shoot_after(world, 20, &picture);
            for (int x = start + 2; x < 48; x++) assert_true(cell_of(&picture, x, x < 25 ? x : 49 - x)[0] > 180);
            assert_true(cell_of(&picture, 25, 12)[0] < 60);
            if (start > 2) assert_true(cell_of(&picture, start - 3, start - 3)[0] < 60);
            assert_true(cell_of(&picture, 28, 28)[0] < 100);
            silt_world_destroy(world);
        }
}

static void a_ray_that_is_not_light_is_a_spark_that_shows_inside_a_solid(void **state) {
    (void)state;
    for (int look = 0; look < 2; look++) {
        silt_world *world = world_of(
            "look: %s\n"
            "materials: [{name: block, family: static, color: '#000', fixed: true},\n"
            "  {name: mote, family: gas, color: '#0f0', shade: 128, glow: 2, ray: 5, life: 50, directed: true}]\n"
            "sand: {size: [50, 50], paint: [{rect: [5, 0, 45, 50], material: block}, {rect: [2, 25, 1, 1], material: "
            "mote}]}",
            styles[look]);
        shoot_after(world, 5, &picture);
        const int x = (int)silt_sand_flying_at(world, 0).x;
        assert_true(x > 10 && cell_of(&picture, x, 25)[1] > 200);
        assert_true(cell_of(&picture, x - 4, 25)[1] < 30 && cell_of(&picture, x, 28)[1] < 30);
        silt_world_destroy(world);
    }
}

static void a_belt_joins_a_hinge_to_its_winding(void **state) {
    (void)state;
    for (int has_coil = 0; has_coil < 2; has_coil++) {
        silt_world *world =
            world_of("materials: {name: coil, family: static, fixed: true, resistance: 200, motor: %d}\n"
                     "sand: {size: [50, 50], joints: [{hinge: [10, 25], body: wheel}], paint: [\n"
                     "  {circle: [10, 25, 4], material: wood, body: wheel}, {rect: [40, 24, 2, 2], material: coil}]}",
                     4 * has_coil);
        shoot_after(world, 8, &picture);
        int strands = 0;
        for (int y = 1; y < SIDE; y++) strands += picture.at[y][100][0] > 80 && picture.at[y - 1][100][0] <= 80;
        assert_int_equal(strands, 2 * has_coil);
        silt_world_destroy(world);
    }
}

static void the_voltage_look_has_a_hue_for_volts_and_is_brighter_with_current(void **state) {
    (void)state;
    silt_world *world =
        bench_with("voltage", "{rect: [4, 45, 1, 3], material: plus}, {rect: [45, 45, 1, 3], material: minus},"
                              "{rect: [5, 45, 40, 3], material: cable}, {rect: [25, 45, 1, 3], material: gauge},"
                              "{rect: [15, 38, 1, 7], material: cable}");
    shoot_after(world, 2, &picture);
    const uint8_t *high = cell_of(&picture, 10, 46), *low = cell_of(&picture, 42, 46),
                  *stub = cell_of(&picture, 15, 38);
    assert_true(high[0] > high[2] + 100 && stub[0] > stub[2] + 80 && low[2] > low[0] + 100);
    assert_true(high[0] > stub[0] + 40);
    silt_world_destroy(world);
}

/* The current is so small that the fall along the wire is lost in rounding. */
static void dashes_move_from_high_voltage_to_low(void **state) {
    (void)state;
    for (int way = -1; way <= 1; way += 2) {
        char strokes[400];
        snprintf(strokes, sizeof strokes,
                 "{rect: [2, 45, 46, 1], material: cable}, {rect: [%d, 45, 14, 1], material: gauge},"
                 "{rect: [%d, 45, 1, 1], material: plus}, {rect: [%d, 45, 1, 1], material: minus}",
                 18 + 16 * way, 25 - 23 * way, 25 + 23 * way);
        silt_world *world = bench_with("voltage", strokes);
        shoot_after(world, 3, &picture);
        shoot_after(world, 6, &other);
        const int y = 45 * ZOOM + 1, dash = first_mark(&picture, y, 21 * ZOOM, 100);
        assert_int_equal(first_mark(&other, y, dash - 4 * ZOOM, 100) - dash, 2 * ZOOM * way);
        silt_world_destroy(world);
    }
}

static void no_picture_of_a_machine_depends_on_the_threads(void **state) {
    (void)state;
    enum { LARGE = 900 };
    static uint8_t pixels[2][LARGE * LARGE * 4];
    for (size_t look = 0; look < sizeof styles / sizeof *styles; look++) {
        silt_world *world =
            bench_with(styles[look], SUPPLY
                       "{rect: [5, 20, 40, 3], material: tube}, {rect: [10, 23, 6, 27], material: belt, facing: up},"
                       "{rect: [25, 28, 20, 5], material: belt, body: bar, spin: 2}, {rect: [2, 2, 1, 1], material: "
                       "gun, facing: 60}");
        run(world, 12);
        for (int i = 0; i < 2; i++) {
            silt_renderer *renderer = silt_renderer_create(&(silt_runtime){.threads = 1 + 3 * i}, NULL);
            assert_true(silt_draw(renderer, world, NULL, &(silt_image){pixels[i], LARGE, LARGE, 0}, NULL));
            silt_renderer_destroy(renderer);
        }
        assert_true(memcmp(pixels[0], pixels[1], sizeof pixels[0]) == 0);
        silt_world_destroy(world);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_colour_follows_the_aux_on_every_instruction_set),
        cmocka_unit_test(a_colour_follows_the_voltage_down_a_resistor),
        cmocka_unit_test(a_lamp_lights_its_surroundings_only_while_current_flows),
        cmocka_unit_test(a_lamp_in_a_moving_body_is_lit),
        cmocka_unit_test(chevrons_point_the_way_that_cells_face),
        cmocka_unit_test(chevrons_move_only_while_current_flows),
        cmocka_unit_test(a_laser_is_one_beam_on_both_sides_of_a_mirror),
        cmocka_unit_test(a_ray_that_is_not_light_is_a_spark_that_shows_inside_a_solid),
        cmocka_unit_test(a_belt_joins_a_hinge_to_its_winding),
        cmocka_unit_test(the_voltage_look_has_a_hue_for_volts_and_is_brighter_with_current),
        cmocka_unit_test(dashes_move_from_high_voltage_to_low),
        cmocka_unit_test(no_picture_of_a_machine_depends_on_the_threads),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
