/* How thousands of cells behave together. */
#include <math.h>
#include <stdlib.h>

#include "core/memory.h"
#include "support/sanitized.h"
#include "support/worlds.h"

/* Smoke that lasts, and the fastest fluids that a file can ask for. */
#define MATERIALS                                                                                                      \
    "materials: [{name: fume, family: gas, color: '#888', density: 0.05, spread: 3},"                                  \
    "{name: quick, like: water, spread: 32}, {name: gust, like: fume, spread: 32}]"

static const char *const inert[] = {"sand", "water", "oil", "fume", "quick", "gust", "stone", "empty"};

static void movement_never_changes_a_count(void **state) {
    (void)state;
    static const int sizes[][2] = {{1, 1}, {1, 500}, {500, 1}, {33, 7}, {64, 64}, {65, 3}, {257, 129}};
    for (uint64_t seed = 0; seed < 4 * LENGTH(sizes); seed++) {
        const int *size = sizes[seed % LENGTH(sizes)];
        Script scene = {.length = 0};
        uint64_t draws = seed << 32;
        script_print(&scene, "{" MATERIALS ", sand: {size: [%d, %d], paint: [", size[0], size[1]);
        script_add_strokes(&scene, &draws, 25, size[0], size[1], inert, LENGTH(inert));
        silt_world *world = world_of("%s]}}", scene.text);
        uint64_t before[SILT_MAX_MATERIALS] = {0}, after[SILT_MAX_MATERIALS] = {0};
        silt_sand_counts(world, before);
        for (int tick = 0; tick < 200; tick += 10) {
            run(world, 10);
            silt_sand_counts(world, after);
            assert_memory_equal(before, after, sizeof before);
        }
        silt_world_destroy(world);
    }
}

/* The mean offset over many seeds lies within four standard errors of zero. */
static void assert_no_drift(const char *material, int middle, int spout_y) {
    enum { RUNS = 24 };
    double sum = 0, squares = 0;
    for (int seed = 0; seed < RUNS; seed++) {
        silt_world *world = world_of("{seed: %d, " MATERIALS ", sand: {size: [%d, 48]}}", seed, 2 * middle + 1);
        for (int tick = 0; tick < 200; tick++) {
            if (tick < 150) paint_rect(world, (silt_rect){middle - 1, spout_y, 3, 1}, material);
            run(world, 1);
        }
        double offset = census(world, material).mean_x - middle;
        sum += offset;
        squares += offset * offset;
        silt_world_destroy(world);
    }
    double mean = sum / RUNS, error = sqrt((squares / RUNS - mean * mean) / (RUNS - 1));
    assert_between(mean, -4 * error, 4 * error);
    assert_between(error, 1e-6, 1.5);
}

static void no_side_is_favoured_wherever_the_tiles_end(void **state) {
    (void)state;
    if (SANITIZED) skip(); /* statistics of moves that the other tests make too */
    static const int middles[] = {48, 63, 64, 75};
    for (size_t i = 0; i < LENGTH(middles); i++) {
        assert_no_drift("sand", middles[i], 0);
        assert_no_drift("water", middles[i], 0);
        assert_no_drift("fume", middles[i], 47);
    }
}

static int surface(const silt_world *world, int x, const char *material) {
    int height = silt_sand_bounds(world).height;
    Census column = census_in(world, (silt_rect){x, 0, 1, height}, material);
    return column.count ? column.top : height;
}

static int height_of_a_pile(const char *flow) {
    silt_world *world =
        world_of("sand: {size: [200, 150], flow: %s, paint: [{rect: [90, 0, 20, 125], material: sand}]}", flow);
    run_to_rest(world, 3000);
    for (int x = 1; x < 200; x++) assert_between(abs(surface(world, x, "sand") - surface(world, x - 1, "sand")), 0, 1);
    const int height = 150 - census(world, "sand").top;
    silt_world_destroy(world);
    return height;
}

/* 2,500 cells stand 50 high at the classic automaton's 45 degrees, and 41 at the 34 degrees of sand. */
static void sand_comes_to_rest_as_a_pile(void **state) {
    (void)state;
    assert_between(height_of_a_pile("false"), 44, 51);
    assert_between(height_of_a_pile("true"), 36, 42);
}

static void water_spreads_out_and_sleeps(void **state) {
    (void)state;
    silt_world *world = world_of("sand: {size: [200, 100], paint: [{rect: [80, 0, 40, 100], material: water}]}");
    run_to_rest(world, 10000);
    for (int x = 0; x < 200; x++) assert_between(surface(world, x, "water"), 78, 82);
    silt_world_destroy(world);
}

static void a_shaken_mix_ends_as_oil_over_water_over_sand(void **state) {
    (void)state;
    silt_world *world = world_of("sand: {size: [130, 80], paint: [{rect: [0, 0, 130, 80], material: sand, fill: 0.5},"
                                 "{rect: [0, 0, 130, 80], material: water, fill: 0.3333},"
                                 "{rect: [0, 0, 130, 80], material: oil, fill: 0.25}]}");
    run_to_rest(world, 3000);
    for (int x = 0; x < 130; x++) {
        silt_rect column = {x, 0, 1, 80};
        Census oil = census_in(world, column, "oil");
        Census water = census_in(world, column, "water");
        assert_true(oil.count && water.count);
        assert_int_equal(oil.bottom + 1, water.top);
        assert_int_equal(water.bottom + 1, surface(world, x, "sand"));
    }
    silt_world_destroy(world);
}

static void water_pushes_in_under_oil(void **state) {
    (void)state;
    silt_world *world = world_of("sand: {size: [100, 40], paint: [{rect: [0, 0, 50, 40], material: water},"
                                 "{rect: [50, 0, 50, 40], material: oil}]}");
    run_to_rest(world, 10000);
    for (int x = 0; x < 100; x++) assert_between(surface(world, x, "water"), 18, 22);
    silt_world_destroy(world);
}

static void nothing_leaks_through_a_wall_one_cell_thick(void **state) {
    (void)state;
    /* A diamond inside a box, so that there are walls level, upright, and at both slants. */
    silt_world *world = world_of("{" MATERIALS ", sand: {size: [160, 160]}}");
    uint64_t draws = 0;
    for (int y = 10; y <= 150; y++)
        for (int x = 10; x <= 150; x++) {
            int distance = abs(x - 80) + abs(y - 80);
            const char *inside;
            if (distance < 50)
                inside = inert[draw_below(&draws, 4) + 2];
            else
                inside = draw_below(&draws, 2) ? "sand" : "water";
            bool wall = distance == 50 || abs(x - 80) == 70 || abs(y - 80) == 70;
            if (wall || draw_below(&draws, 3)) paint_rect(world, (silt_rect){x, y, 1, 1}, wall ? "wall" : inside);
        }
    run(world, 600);
    for (int y = 0; y < 160; y++)
        for (int x = 0; x < 160; x++) {
            if (cell_is(world, x, y, "empty") || cell_is(world, x, y, "wall")) continue;
            assert_true(abs(x - 80) < 70 && abs(y - 80) < 70);
            assert_int_equal(abs(x - 80) + abs(y - 80) > 50,
                             cell_is(world, x, y, "sand") || cell_is(world, x, y, "water"));
        }
    silt_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(movement_never_changes_a_count),
        cmocka_unit_test(no_side_is_favoured_wherever_the_tiles_end),
        cmocka_unit_test(sand_comes_to_rest_as_a_pile),
        cmocka_unit_test(water_spreads_out_and_sleeps),
        cmocka_unit_test(a_shaken_mix_ends_as_oil_over_water_over_sand),
        cmocka_unit_test(water_pushes_in_under_oil),
        cmocka_unit_test(nothing_leaks_through_a_wall_one_cell_thick),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
