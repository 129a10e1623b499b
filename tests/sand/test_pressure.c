/* Connected liquid finds one level, with momentum and in the classic automaton. */
#include "support/worlds.h"

/* Arms 10 wide at x = 10 and x = 100, joined at the bottom. */
#define U_TUBE                                                                                                         \
    "size: [120, 200], paint: [{rect: [0, 0, 120, 200], material: wall}, {rect: [10, 0, 10, 195], material: empty},"   \
    "{rect: [100, 0, 10, 195], material: empty}, {rect: [10, 190, 100, 5], material: water}"

static const silt_rect left_arm = {10, 0, 10, 200}, right_arm = {100, 0, 10, 200};

/* The state of a test is null for the classic automaton. */
#define with_flow(test)                                                                                                \
    { #test, test, NULL, NULL, "flow" }
#define without_flow(test)                                                                                             \
    { #test " without flow", test, NULL, NULL, NULL }

static silt_world *under(void *const *state, silt_world *world) { return *state ? world : classic(world); }

/* In ticks. Water with momentum swings and sloshes first, for a minute at most. */
static int time_to_level(void *const *state) { return *state ? 3600 : 600; }

static void water_levels_in_a_u_tube(void **state) {
    silt_world *world = under(state, world_of("sand: {" U_TUBE ", {rect: [10, 40, 10, 150], material: water}]}"));
    run_to_rest(world, time_to_level(state));
    assert_int_equal(census_in(world, left_arm, "water").top, 115);
    assert_int_equal(census_in(world, right_arm, "water").top, 115);
    assert_int_equal(census(world, "water").count, 2000);
    silt_world_destroy(world);
}

static void without_pressure_it_does_not_until_that_is_switched_on(void **state) {
    silt_world *world =
        under(state, world_of("sand: {pressure: false, " U_TUBE ", {rect: [10, 40, 10, 150], material: water}]}"));
    run_to_rest(world, 10);
    assert_int_equal(census_in(world, left_arm, "water").top, 40);
    assert_true(silt_world_set(world, "sand.pressure", 1, NULL));
    run_to_rest(world, time_to_level(state));
    assert_int_equal(census_in(world, left_arm, "water").top, 115);
    silt_world_destroy(world);
}

static void a_broken_dam_comes_to_rest_level(void **state) {
    silt_world *world = under(state, world_of("sand: {paint: [{rect: [0, 40, 100, 160], material: water}]}"));
    run_to_rest(world, time_to_level(state));
    assert_int_equal(census(world, "water").count, 16000);
    assert_int_equal(census_in(world, (silt_rect){0, 147, 300, 53}, "water").count, 300 * 53);
    assert_int_equal(census(world, "water").top, 146);
    silt_world_destroy(world);
}

static void oil_stands_higher_than_the_water_that_it_balances(void **state) {
    for (int other_oil = 0; other_oil <= 20; other_oil += 20) {
        silt_world *world = under(
            state, world_of("sand: {" U_TUBE
                            ", {rect: [10, 120, 10, 70], material: water}, {rect: [100, 120, 10, 70], material: water},"
                            "{rect: [10, 20, 10, 100], material: oil}, {rect: [100, %d, 10, %d], material: oil}]}",
                            120 - other_oil, other_oil));
        run_to_rest(world, 2000);
        double water_step = census_in(world, left_arm, "water").top - census_in(world, right_arm, "water").top;
        assert_between(water_step - 0.8 * (100 - other_oil), -2, 2);
        assert_int_equal(census_in(world, left_arm, "oil").count, 1000);
        silt_world_destroy(world);
    }
}

static void separate_pools_never_exchange_liquid_until_they_are_joined(void **state) {
    silt_world *world = under(
        state, world_of("sand: {size: [300, 100], paint: [{rect: [0, 10, 128, 90], material: water},"
                        "{rect: [129, 80, 171, 20], material: water}, {rect: [128, 0, 1, 100], material: wall}]}"));
    run(world, 300);
    assert_int_equal(census_in(world, (silt_rect){0, 0, 128, 100}, "water").count, 128 * 90);
    paint_rect(world, (silt_rect){128, 99, 1, 1}, "water");
    run_to_rest(world, time_to_level(state));
    assert_between(census_in(world, (silt_rect){0, 0, 1, 100}, "water").top -
                       census_in(world, (silt_rect){299, 0, 1, 100}, "water").top,
                   -1, 1);
    silt_world_destroy(world);
}

static int drained_through(void *const *state, int hole_y) {
    silt_world *world =
        under(state, world_of("sand: {size: [200, 260], paint: [{rect: [0, 0, 122, 130], material: wall},"
                              "{rect: [0, 0, 120, 10], material: empty}, {rect: [0, 10, 120, 118], material: water}, "
                              "{rect: [120, %d, 2, 1], material: empty}]}",
                              hole_y));
    run(world, 100);
    int left = census_in(world, (silt_rect){0, 0, 122, 130}, "water").count;
    silt_world_destroy(world);
    return 120 * 118 - left;
}

static void a_low_hole_drains_faster_than_a_high_one(void **state) {
    assert_true(drained_through(state, 20) > 0);
    assert_true(drained_through(state, 120) > 1.5 * drained_through(state, 20));
}

static void a_block_of_sand_drives_water_aside_and_not_up_through_itself(void **state) {
    silt_world *world =
        under(state, world_of("sand: {size: [200, 200], paint: [{rect: [0, 100, 200, 100], material: water}, {rect: "
                              "[80, 40, 40, 50], material: sand}]}"));
    for (int tick = 0; tick < 200; tick += 5) {
        run(world, 5);
        /* 2,000 grains raise it by 10. With momentum they also splash and make waves, so only their own place is
         * watched, and it may hold a few drops. */
        if (!*state) assert_true(census(world, "water").top >= 100 - 10 - 2);
        if (*state && tick < 60)
            assert_between(census_in(world, (silt_rect){90, 0, 20, 100 - 10 - 2}, "water").count, 0, 4);
    }
    silt_world_destroy(world);
}

static void a_viscous_liquid_is_slower_to_level(void **state) {
    int reach[2];
    for (int thick = 0; thick < 2; thick++) {
        silt_world *world =
            under(state, world_of("{materials: [{name: a, like: water, viscosity: 0.%d}], sand: {paint: [{rect: [0, "
                                  "170, 30, 30], material: a}]}}",
                                  9 * thick));
        run(world, 30);
        reach[thick] = census(world, "a").right - 30;
        silt_world_destroy(world);
    }
    assert_between(reach[1], 1, reach[0] / 2.0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        with_flow(water_levels_in_a_u_tube),
        without_flow(water_levels_in_a_u_tube),
        with_flow(without_pressure_it_does_not_until_that_is_switched_on),
        without_flow(without_pressure_it_does_not_until_that_is_switched_on),
        with_flow(a_broken_dam_comes_to_rest_level),
        without_flow(a_broken_dam_comes_to_rest_level),
        with_flow(oil_stands_higher_than_the_water_that_it_balances),
        without_flow(oil_stands_higher_than_the_water_that_it_balances),
        with_flow(separate_pools_never_exchange_liquid_until_they_are_joined),
        without_flow(separate_pools_never_exchange_liquid_until_they_are_joined),
        with_flow(a_low_hole_drains_faster_than_a_high_one),
        without_flow(a_low_hole_drains_faster_than_a_high_one),
        with_flow(a_block_of_sand_drives_water_aside_and_not_up_through_itself),
        without_flow(a_block_of_sand_drives_water_aside_and_not_up_through_itself),
        with_flow(a_viscous_liquid_is_slower_to_level),
        without_flow(a_viscous_liquid_is_slower_to_level),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
