/* Forces that change too fast for one step of Euler a tick. */
#include "support/mechanics.h"

/* The orbit starts at its far end, 200 px from the sun. Its energy is read there, where Euler's own error is least. */
static void a_close_pass_keeps_its_energy(void **state) {
    (void)state;
    static const double nearest[] = {20, 6, 2}, planet_masses[] = {1, 1, 3000};
    for (size_t i = 0; i < 3 * LENGTH(nearest); i++) {
        const bool is_sun_static = i % 3 == 0;
        const double mass = planet_masses[i % 3], gm = 100 * (1e4 + (is_sun_static ? 0 : mass));
        const double axis = (200 + nearest[i / 3]) / 2, speed = sqrt(gm * (2.0 / 200 - 1 / axis));
        silt_world *world = world_of("dots: {" BARE ", count: 0, walls: false, gravity: 100, integrator: euler}");
        place(world, (silt_dot_desc){.mass = 1e4, .radius = 0.5, .is_static = is_sun_static});
        place(world, (silt_dot_desc){.x = 200, .vy = speed, .mass = mass, .radius = 0.5});
        const double energy = energy_of(world), period = 2 * M_PI * sqrt(axis * axis * axis / gm);
        for (int pass = 0; pass < 3; pass++) {
            run(world, (int)(period / tick_seconds));
            assert_near(energy_of(world) / energy, 1, 0.02);
        }
        silt_world_destroy(world);
    }
}

/* They start at rest and far apart, so all that they can do is fall into each other's wells. */
static void a_crowd_of_magnets_clumps_and_never_has_more_energy_than_at_first(void **state) {
    (void)state;
    static const int sides[] = {2, 4, 7};
    uint64_t seed = 0;
    for (size_t i = 0; i < 2 * LENGTH(sides); i++) {
        silt_world *world =
            world_of("dots: {" CONTACTS_ONLY ", integrator: euler, restitution: %g}", i % 2 ? 0.8 : 0.3);
        for (int row = 0; row < sides[i / 2]; row++)
            for (int column = 0; column < sides[i / 2]; column++) {
                silt_dot_desc dot = {.mass = 1, .radius = 5, .moment = (row + column) % 2 ? 1 : -1};
                dot.x = 250 + 45 * column + draw_between(&seed, -10, 10);
                dot.y = 150 + 45 * row + draw_between(&seed, -10, 10);
                place(world, dot);
            }
        /* The depth of the well of two that touch is k / (3 r^3). */
        const double start = energy_of(world), wells = 1e8 / 3000 * (double)silt_dot_count(world) / 2;
        for (int tick = 0; tick < 400; tick++) {
            run(world, 1);
            assert_between((energy_of(world) - start) / wells, -INFINITY, 0.01);
        }
        assert_between((start - energy_of(world)) / wells, 1, 3);
        silt_world_destroy(world);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_close_pass_keeps_its_energy),
        cmocka_unit_test(a_crowd_of_magnets_clumps_and_never_has_more_energy_than_at_first)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
