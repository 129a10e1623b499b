/* Moving liquid carries dots. A cell is 4 pixels wide. Without a pull, only drag can move a dot. */
#include "support/dots.h"

#define WEIGHTLESS BARE ", gravity: 0"

/* A dam that breaks to the right, with a dot in its foot. Returns how far the dot has gone after a second. */
static double drift_of(double radius, double density, const char *more) {
    silt_world *world =
        world_of("{sand: {size: [200, 80], paint: [{rect: [0, 20, 60, 60], material: water}]}, dots: {" WEIGHTLESS
                 ", place: [{at: [200, 280], radius: %g, density: %g}]}, %s}",
                 radius, density, more);
    run(world, 60);
    const double drift = dot_by_id(world, 0).x - 200;
    assert_int_equal((size_t)census(world, "water").count + silt_sand_flying_count(world), 3600);
    silt_world_destroy(world);
    return drift;
}

static void a_current_carries_dots_of_any_size(void **state) {
    (void)state;
    assert_between(drift_of(2, 1, ""), 40, 400);
    assert_between(drift_of(12, 1, ""), 40, 400);
    assert_between(drift_of(12, 1, "coupling: {displacement: false}"), 40, 400);
}

/* Likewise for a dot that floats near the edge of a shallower dam, after two seconds. */
static double drift_of_float(const char *flow) {
    silt_world *world =
        world_of("{sand: {size: [300, 80], flow: %s, paint: [{rect: [0, 50, 100, 30], material: water}]},"
                 " dots: {" WEIGHTLESS ", pull: 300, place: [{at: [360, 200], radius: 10, density: 0.5}]}}",
                 flow);
    run(world, 120);
    const double drift = dot_by_id(world, 0).x - 360;
    silt_world_destroy(world);
    return drift;
}

static void a_float_rides_the_current(void **state) {
    (void)state;
    assert_between(drift_of_float("true") - drift_of_float("false"), 40, 400);
}

static void a_heavy_dot_lags_behind_a_light_one(void **state) {
    (void)state;
    assert_true(drift_of(8, 20, "") < drift_of(8, 1, "") / 2);
}

static void without_drag_a_current_carries_nothing(void **state) {
    (void)state;
    assert_near(drift_of(8, 1, "coupling: {drag: 0}"), 0, 1e-6);
}

static void a_current_behind_a_thin_wall_carries_nothing(void **state) {
    (void)state;
    silt_world *world = world_of("{sand: {size: [200, 80], paint: [{rect: [0, 20, 90, 60], material: water},"
                                 " {rect: [30, 0, 1, 80], material: wall}]}, dots: {" WEIGHTLESS
                                 ", place: [{at: [117, 120], radius: 2, density: 1}]}}");
    run(world, 60);
    assert_near(dot_by_id(world, 0).x, 117, 2);
    assert_near(dot_by_id(world, 0).y, 120, 2);
    silt_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_current_carries_dots_of_any_size),
        cmocka_unit_test(a_float_rides_the_current),
        cmocka_unit_test(a_heavy_dot_lags_behind_a_light_one),
        cmocka_unit_test(without_drag_a_current_carries_nothing),
        cmocka_unit_test(a_current_behind_a_thin_wall_carries_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
