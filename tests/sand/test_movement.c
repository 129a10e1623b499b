/* How single cells and small heaps move. What counts cells a tick is a test of the classic automaton. */
#include "support/worlds.h"

#define GAS "{name: a, family: gas, color: '#888', density: 0.05, spread: 3}"

/* Moves as short as these are the same with momentum and without. */
static void becomes(const char *materials, const char *before, int ticks, const char *after) {
    for (int trial = 0; trial < 16; trial++) {
        silt_world *world = world_drawn(1 + trial / 2, materials, before);
        if (trial % 2) classic(world);
        run(world, ticks);
        assert_drawn(world, after);
        silt_world_destroy(world);
    }
}

static void a_grain_drops_one_cell_a_tick_and_keeps_its_state(void **state) {
    (void)state;
    silt_world *world =
        world_of("sand: {size: [130, 100], flow: false, paint: [{rect: [64, 0, 1, 1], material: sand}]}");
    silt_cell grain = silt_sand_cell(world, 64, 0);
    for (int y = 1; y < 100; y++) {
        run(world, 1);
        assert_true(cell_is(world, 64, y, "sand") && cell_is(world, 64, y - 1, "empty"));
        assert_int_equal(silt_sand_cell(world, 64, y).shade, grain.shade);
    }
    silt_world_destroy(world);
}

static void a_falling_column_stays_one_piece(void **state) {
    (void)state;
    silt_world *world = world_on(&(silt_runtime){.threads = 8},
                                 "sand: {size: [700, 600], flow: false, paint: [{rect: [0, 0, 700, 400], "
                                 "material: sand}, {rect: [0, 100, 700, 100], material: water}]}");
    run(world, 50);
    Census water = census(world, "water"), sand = census(world, "sand");
    assert_true(water.top == 150 && water.bottom == 249 && sand.top == 50 && sand.bottom == 449);
    silt_world_destroy(world);
}

static void speed_takes_more_steps_in_a_tick(void **state) {
    (void)state;
    silt_world *world =
        world_of("sand: {size: [3, 100], flow: false, speed: 4, paint: [{rect: [1, 0, 1, 1], material: sand}]}");
    run(world, 10);
    assert_true(cell_is(world, 1, 40, "sand"));
    silt_world_destroy(world);
}

static void a_grain_slides_to_the_side_that_is_free(void **state) {
    (void)state;
    becomes("", ".s.\n##.\n", 1, "...\n##s\n");
    becomes("", ".s.\n.##\n", 1, "...\ns##\n");
    becomes("", "#s#\n.#.\n", 9, "#s#\n.#.\n");
}

static void a_cell_makes_one_move_a_tick(void **state) {
    (void)state;
    becomes("", "w....\n.....\n#....\n", 1, ".....\nw....\n#....\n");
    becomes("", "s...\n#...\n##..\n###.\n", 1, "....\n#s..\n##..\n###.\n");
}

static void the_denser_sinks_only_through_what_is_displaceable(void **state) {
    (void)state;
    becomes("", "o\nw\ns\n", 60, "o\nw\ns\n");
    becomes("", "s\nw\no\n", 60, "o\nw\ns\n");
    becomes("{name: a, like: water, displaceable: false}", "s\na\n", 60, "s\na\n");
    becomes("{name: a, like: sand, density: 9}", "a\ns\n", 60, "a\ns\n");
}

static void equal_densities_never_sort_and_the_nearest_do(void **state) {
    (void)state;
    becomes("{name: a, like: water}", "a\nw\na\nw\n", 60, "a\nw\na\nw\n");
    becomes("{name: a, like: water, density: 1.0000001}", "a\nw\na\nw\n", 60, "w\nw\na\na\n");
}

static void a_liquid_makes_for_a_drop_within_its_spread(void **state) {
    (void)state;
    becomes("", ".........w.....\n############.##\n", 1, "............w..\n############.##\n");
    becomes("", "o.......\n#######.\n", 1, "...o....\n#######.\n");
    becomes("", "...w....\n########\n", 30, "...w....\n########\n");
}

static void a_loaded_liquid_takes_the_farther_reach(void **state) {
    (void)state;
    becomes("", "##o####\n..o....\n#######\n", 2, "##.####\n..o..o.\n#######\n");
}

static void a_gas_bubbles_up_and_the_lighter_ends_on_top(void **state) {
    (void)state;
    becomes(GAS ", {name: b, like: a, density: 0.01}", ".\nw\nw\na\nb\n", 80, "b\na\n.\nw\nw\n");
}

static void what_leaves_by_an_open_edge_is_gone(void **state) {
    (void)state;
    silt_world *world =
        world_of("{materials: [" GAS "], sand: {size: [70, 40], edges: open, paint: [{rect: [0, 30, 70, 1], "
                 "material: wall}, {rect: [0, 5, 70, 9], material: a}, {rect: [0, 31, 70, 9], material: sand},"
                 "{rect: [0, 20, 70, 10], material: water}]}}");
    run_to_rest(world, 3000);
    assert_int_equal(census(world, "sand").count + census(world, "a").count, 0);
    assert_between(census(world, "water").count, 0, 70);
    assert_true(silt_world_set(world, "sand.edges", SILT_EDGES_WALL, NULL));
    paint_rect(world, (silt_rect){0, 31, 70, 2}, "sand");
    run_to_rest(world, 100);
    assert_int_equal(census(world, "sand").count, 140);
    silt_world_destroy(world);
}

/* How far a sleeping heap has fallen, on average, so many ticks after its shelf was erased. */
static double fall_of_a_woken_heap(const char *flow, int ticks) {
    silt_world *world = world_of("sand: {size: [200, 200], flow: %s, paint: [{rect: [0, 120, 200, 1], material: stone},"
                                 "{rect: [80, 20, 40, 100], material: sand}]}",
                                 flow);
    run_to_rest(world, 1000);
    const Census before = census(world, "sand");
    paint_rect(world, (silt_rect){0, 120, 200, 1}, "empty");
    run(world, ticks);
    const double fall = census(world, "sand").mean_y - before.mean_y;
    silt_world_destroy(world);
    return fall;
}

static void what_sleeps_wakes(void **state) {
    (void)state;
    assert_between(fall_of_a_woken_heap("false", 1), 1 - 1e-9, 1 + 1e-9);
    const double free_fall = 150 * 0.5 * 0.5 / 2; /* in half a second */
    assert_between(fall_of_a_woken_heap("true", 30), free_fall - 1.5, free_fall + 1.5);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_grain_drops_one_cell_a_tick_and_keeps_its_state),
        cmocka_unit_test(a_falling_column_stays_one_piece),
        cmocka_unit_test(speed_takes_more_steps_in_a_tick),
        cmocka_unit_test(a_grain_slides_to_the_side_that_is_free),
        cmocka_unit_test(a_cell_makes_one_move_a_tick),
        cmocka_unit_test(the_denser_sinks_only_through_what_is_displaceable),
        cmocka_unit_test(equal_densities_never_sort_and_the_nearest_do),
        cmocka_unit_test(a_liquid_makes_for_a_drop_within_its_spread),
        cmocka_unit_test(a_loaded_liquid_takes_the_farther_reach),
        cmocka_unit_test(a_gas_bubbles_up_and_the_lighter_ends_on_top),
        cmocka_unit_test(what_leaves_by_an_open_edge_is_gone),
        cmocka_unit_test(what_sleeps_wakes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
