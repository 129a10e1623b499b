/* Spin and friction. A dot is a uniform disc, whose moment of inertia is m r^2 / 2. */
#include "support/mechanics.h"
#include "support/stores.h"

static void a_free_dot_keeps_its_spin_and_turns_by_it(void **state) {
    (void)state;
    for (size_t i = 0; i < LENGTH(integrators); i++) {
        silt_world *world = world_of("dots: {" CONTACTS_ONLY ", integrator: %s}", integrators[i]);
        place(world, (silt_dot_desc){.x = 100, .y = 100, .mass = 4, .radius = 3, .spin = -5, .angle = 7});
        place(world, (silt_dot_desc){.x = 300, .y = 100, .spin = 5, .angle = 1, .is_static = true});
        assert_near(dot_by_id(world, 0).angle, 7 - 2 * M_PI, 1e-12);
        run(world, 120);
        assert_true(dot_by_id(world, 0).spin == -5);
        assert_near(dot_by_id(world, 0).angle, 7 - 10, 1e-9);
        assert_true(dot_by_id(world, 1).spin == 0 && dot_by_id(world, 1).angle == 1);
        assert_near(totals_of(world).kinetic, 4 * 9 * 25 / 4.0, 1e-9);
        silt_world_destroy(world);
    }
}

static void a_spin_or_an_angle_out_of_bounds_is_refused(void **state) {
    (void)state;
    silt_world *world = world_of("dots: {" CONTACTS_ONLY "}");
    silt_error error;
    assert_false(silt_world_place(world, &(silt_dot_desc){.spin = 2 * SILT_MAX_SPIN}, NULL, &error));
    assert_contains(error.message, "spin must be from");
    assert_false(silt_world_place(world, &(silt_dot_desc){.angle = NAN}, NULL, &error));
    assert_contains(error.message, "angle must be from");
    silt_world_destroy(world);
}

static void a_save_keeps_the_spin_of_a_dot_that_is_yet_to_be_placed(void **state) {
    (void)state;
    silt_world *world =
        world_of("{dots: {" CONTACTS_ONLY "}, events: {tick: 2, place: {at: [50, 50], spin: 6, angle: 1}}}");
    silt_bytes bytes = saved(world);
    silt_world *copy = loaded(bytes, 1);
    run(copy, 12);
    assert_true(dot_by_id(copy, 0).spin == 6);
    assert_near(dot_by_id(copy, 0).angle, 2, 1e-9);
    silt_bytes_release(&bytes);
    silt_world_destroy(copy);
    silt_world_destroy(world);
}

/* It slows at mu g while it slips. Its angular momentum about the floor is kept, so it ends rolling at
 * (2 v + r spin) / 3. */
static void a_sliding_disc_ends_rolling_at_two_thirds_of_its_speed(void **state) {
    (void)state;
    static const struct {
        double radius, speed, spin, friction;
    } cases[] = {{10, 300, 0, 0.3}, {1, -90, 0, 0.1}, {40, 600, 0, 1}, {10, 0, 30, 0.4}, {10, 100, -50, 0.6}};
    for (size_t i = 0; i < 2 * LENGTH(cases); i++) {
        const double radius = cases[i / 2].radius, speed = cases[i / 2].speed, spin = cases[i / 2].spin;
        const double friction = cases[i / 2].friction, slip = speed - radius * spin;
        silt_world *world =
            world_of("dots: {" CONTACTS_ONLY ", size: [8000, 100], integrator: %s, pull: 300, friction: %g}",
                     integrators[i % 2], friction);
        place(world, (silt_dot_desc){.x = 4000, .y = 100 - radius, .vx = speed, .radius = radius, .spin = spin});
        run(world, 30);
        assert_near((speed - dot_by_id(world, 0).vx) / copysign(friction * 300 * 0.5, slip), 1, 0.04);
        run(world, 120);
        const silt_dot dot = dot_by_id(world, 0);
        assert_near(dot.vx / ((2 * speed + radius * spin) / 3), 1, 1e-3);
        assert_near(dot.spin * radius / dot.vx, 1, 1e-3);
        silt_world_destroy(world);
    }
}

static void a_rough_impact_keeps_the_angular_momentum_and_makes_no_energy(void **state) {
    (void)state;
    uint64_t seed = 0;
    for (int i = 0; i < 60; i++) {
        silt_world *world = world_of("dots: {" CONTACTS_ONLY ", walls: false, integrator: %s, friction: %g}",
                                     integrators[i % 2], draw_between(&seed, 0.05, 2));
        silt_dot_desc shot = {.x = -40, .vx = 200, .mass = 1, .radius = 4};
        shot.y = draw_between(&seed, -10, 10);
        shot.spin = draw_between(&seed, -100, 100);
        place(world, shot);
        place(world, (silt_dot_desc){.mass = pow(10, draw_between(&seed, -3, 3)), .radius = 7, .spin = 3});
        const silt_dot_totals before = totals_of(world);
        run(world, 30);
        const silt_dot_totals after = totals_of(world);
        assert_true(dot_by_id(world, 0).spin != shot.spin);
        assert_near(after.angular_momentum, before.angular_momentum, 1e-3);
        assert_between(after.kinetic / before.kinetic, 0, 1);
        silt_world_destroy(world);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_free_dot_keeps_its_spin_and_turns_by_it),
        cmocka_unit_test(a_spin_or_an_angle_out_of_bounds_is_refused),
        cmocka_unit_test(a_save_keeps_the_spin_of_a_dot_that_is_yet_to_be_placed),
        cmocka_unit_test(a_sliding_disc_ends_rolling_at_two_thirds_of_its_speed),
        cmocka_unit_test(a_rough_impact_keeps_the_angular_momentum_and_makes_no_energy),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
