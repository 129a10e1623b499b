/* What dots do when a scene does not say. */
#include <math.h>

#include "core/memory.h"
#include "support/dots.h"

#define BALL "{at: [100, 300], velocity: [400, 0], mass: 1, radius: 4}"

static double setting(const silt_world *world, const char *key) { return silt_world_setting(world, key).value[0]; }

static void plain_physics_has_no_speed_limit_and_no_air_unless_asked(void **state) {
    (void)state;
    silt_world *world = world_of("dots: {ecosystem: false, place: " BALL "}");
    run(world, 30);
    assert_true(dot_by_id(world, 0).vx == 400);
    silt_world_destroy(world);
    world = world_of("dots: {max_speed: 100, damping: 0.995, ecosystem: false, place: " BALL "}");
    run(world, 2);
    assert_between(dot_by_id(world, 0).vx, 99.49, 99.51);
    silt_world_destroy(world);
}

static void an_orbit_keeps_its_radius(void **state) {
    (void)state;
    silt_world *world = world_of("dots: {place: [{at: [400, 300], mass: 10000, radius: 20, static: true},"
                                 "{at: [400, 300], mass: 1, radius: 4, scatter: [100, 100], orbit: 10000}]}");
    run(world, 377);
    assert_between(hypot(dot_by_id(world, 1).x - 400, dot_by_id(world, 1).y - 300), 99, 101);
    silt_world_destroy(world);
}

static void switching_the_ecosystem_takes_its_defaults_along(void **state) {
    (void)state;
    silt_world *world = world_of("dots: {count: 1, damping: 0.9}");
    assert_true(silt_world_set(world, "dots.ecosystem", 0, NULL));
    assert_true(setting(world, "dots.max_speed") == 0 && setting(world, "dots.damping") == 0.9);
    assert_true(silt_world_set(world, "dots.ecosystem", 1, NULL));
    assert_true(setting(world, "dots.max_speed") == 100 && setting(world, "dots.damping") == 0.9);
    silt_world_destroy(world);
}

static void the_limit_never_cuts_a_throw_or_a_fall(void **state) {
    (void)state;
    silt_world *world =
        world_of("dots: {damping: 1, wander: {agility: 0}, pull: 600, size: [9000, 9000], place: " BALL "}");
    assert_true(setting(world, "dots.ecosystem") == 1);
    run(world, 60);
    assert_true(dot_by_id(world, 0).vx == 400);
    assert_between(dot_by_id(world, 0).vy, 599.9, 600.1);
    silt_world_destroy(world);
}

static void a_living_dot_cannot_brake_a_long_fall(void **state) {
    (void)state;
    silt_world *world = world_of("dots: {ecosystem: true, damping: 1, pull: 600, walls: false, place: {at: [0, 0]}}");
    run(world, 600);
    assert_between(dot_by_id(world, 0).vy, 2000, 6000);
    silt_world_destroy(world);
}

static void no_dot_passes_the_limit_by_its_own_effort(void **state) {
    (void)state;
    silt_world *world = world_of("dots: {max_speed: 20, wander: {speed: 900}, walls: false, place: {at: [0, 0]}}");
    run(world, 60);
    const silt_dot dot = dot_by_id(world, 0);
    assert_between(hypot(dot.vx, dot.vy), 19, 40); /* vigour can double the limit */
    silt_world_destroy(world);
}

static void a_scene_that_only_places_dots_is_plain_physics(void **state) {
    (void)state;
    static const struct {
        const char *scene;
        bool is_alive;
    } cases[] = {
        {"dots: {place: {at: [9, 9]}}", false},
        {"dots: {pull: 9, gravity: 3, place: {at: [9, 9], count: 5}}", false},
        {"{dots: {place: {at: [9, 9]}}, events: {tick: 9, set: {dots.ecosystem: true}}}", false},
        {"dots: {}", true},
        {"dots: {ecosystem: true, place: {at: [9, 9]}}", true},
        {"dots: {count: 0, place: {at: [9, 9]}}", true},
        {"dots: {preset: default, place: {at: [9, 9]}}", true},
        {"dots: {types: {name: own}, place: {at: [9, 9]}}", true},
        {"dots: {place: {at: [9, 9], type: herbivore}}", true},
        {"dots: {place: {at: [9, 9], energy: 3}}", true},
        {"dots: {energy: {gain: 1}, place: {at: [9, 9]}}", true},
        {"dots: {heredity: true, place: {at: [9, 9]}}", true},
        {"{dots: {place: {at: [9, 9]}}, events: {tick: 9, place: {at: [1, 1], abilities: eat}}}", true},
    };
    for (size_t i = 0; i < LENGTH(cases); i++) {
        silt_world *world = world_of("%s", cases[i].scene);
        if ((setting(world, "dots.ecosystem") == 1) != cases[i].is_alive) fail_msg("%s", cases[i].scene);
        silt_world_destroy(world);
    }
    silt_world *world = world_of("dots: {place: {at: [400, 300], mass: 10000, radius: 20}}");
    run(world, 600);
    assert_int_equal(silt_dot_count(world), 1);
    silt_world_destroy(world);
}

static void the_limit_on_births_follows_the_area_and_is_reported(void **state) {
    (void)state;
    silt_world *world = world_of("dots: {size: [8000, 6000]}");
    assert_int_equal(silt_dots_max_count(world), 100000);
    run(world, 300);
    assert_true(silt_dot_count(world) > 50 && silt_dots_births_refused(world) == 0);
    assert_true(silt_world_set(world, "dots.max_count", 10, NULL));
    run(world, 600);
    assert_true(silt_dots_births_refused(world) > 0);
    silt_world_destroy(world);
}

static double total_energy(const silt_world *world) {
    silt_dot_totals totals;
    assert_true(silt_dots_totals(world, &totals, NULL));
    return totals.kinetic + totals.potential;
}

static void a_fall_turns_potential_energy_into_kinetic(void **state) {
    (void)state;
    silt_world *world = world_of("dots: {pull: 300, place: {at: [400, 100], mass: 1, radius: 5}}");
    assert_true(total_energy(world) == 300 * 500);
    run(world, 90);
    assert_between(total_energy(world), 0.99 * 300 * 500, 300 * 500);
    silt_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(plain_physics_has_no_speed_limit_and_no_air_unless_asked),
        cmocka_unit_test(an_orbit_keeps_its_radius),
        cmocka_unit_test(switching_the_ecosystem_takes_its_defaults_along),
        cmocka_unit_test(the_limit_never_cuts_a_throw_or_a_fall),
        cmocka_unit_test(a_living_dot_cannot_brake_a_long_fall),
        cmocka_unit_test(no_dot_passes_the_limit_by_its_own_effort),
        cmocka_unit_test(a_scene_that_only_places_dots_is_plain_physics),
        cmocka_unit_test(the_limit_on_births_follows_the_area_and_is_reported),
        cmocka_unit_test(a_fall_turns_potential_energy_into_kinetic),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
