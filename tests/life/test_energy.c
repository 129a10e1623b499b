/* The conservation of mass and energy in the ecosystem. */
#include "life/tank.h"

static double worth_of(const silt_world *world) {
    silt_dot_totals totals = totals_of(world);
    return totals.energy + 10 * totals.mass;
}

static void a_meal_keeps_the_momentum_of_what_is_absorbed(void **state) {
    (void)state;
    silt_world *world = still_tank(1);
    silt_dot_id eater =
        put(world, (silt_dot_desc){.x = 400, .vx = 10, .mass = 8, .radius = 16, .energy = 30, .abilities = CAN(EAT)});
    put(world, (silt_dot_desc){.x = 415, .vx = -30, .vy = 20, .mass = 2, .radius = 6, .energy = 10});
    run(world, 1);
    silt_dot fed = dot_of(world, eater);
    assert_int_equal(silt_dot_count(world), 1);
    assert_near(fed.mass, 8 + 0.85 * 2);
    assert_near(fed.energy, 30 + 0.9 * 10);
    assert_near(fed.radius, 16 * sqrt(fed.mass / 8));
    assert_near(fed.mass * fed.vx, 8 * 10 - 0.85 * 2 * 30);
    assert_near(fed.mass * fed.vy, 0.85 * 2 * 20);
    silt_world_destroy(world);
}

static void prey_that_collides_with_a_hunter_is_eaten_and_one_that_misses_is_not(void **state) {
    (void)state;
    for (int i = 0; i < 40; i++) {
        silt_world *world = still_tank(1);
        set(world, "dots.collisions", 1);
        const double speed = 30 + 25 * i;
        const double aside = i % 8 * 3.5; /* their radii add up to 22 */
        put(world, (silt_dot_desc){.x = 400, .mass = 8, .radius = 16, .abilities = CAN(EAT)});
        put(world, (silt_dot_desc){.x = 350, .y = aside, .vx = speed, .mass = 2, .radius = 6});
        run(world, (int)(100 / speed * SILT_TICKS_PER_SECOND));
        assert_near(times(world, SILT_EVENT_EAT), aside < 22);
        silt_world_destroy(world);
    }
}

static void two_predators_cannot_share_one_prey(void **state) {
    (void)state;
    int left_wins = 0;
    for (int seed = 1; seed <= 40; seed++) {
        silt_world *world = still_tank(seed);
        silt_dot_id left = put(world, (silt_dot_desc){.x = 382, .mass = 8, .radius = 16, .abilities = CAN(EAT)});
        put(world, (silt_dot_desc){.x = 418, .mass = 8, .radius = 16, .abilities = CAN(EAT)});
        put(world, (silt_dot_desc){.x = 400, .mass = 2, .radius = 6});
        run(world, 1);
        assert_near(times(world, SILT_EVENT_EAT), 1);
        assert_near(totals_of(world).mass, 16 + 0.85 * 2);
        left_wins += dot_of(world, left).mass > 8;
        silt_world_destroy(world);
    }
    assert_between(left_wins, 10, 30);
}

static void only_the_ambient_gain_adds_and_energy_is_never_negative(void **state) {
    (void)state;
    for (int seed = 1; seed <= 6; seed++) {
        int gain = seed % 2 * 6;
        silt_world *world = world_of("{seed: %d, dots: {preset: chaos, energy: {gain: %d, upkeep: %g}}}", seed, gain,
                                     seed > 2 ? 1.0 : 0.0);
        for (int tick = 0; tick < 900; tick++) {
            double most = worth_of(world) + gain * (double)silt_dot_count(world) / 60;
            run(world, 1);
            assert_between(worth_of(world), 0, most + 1e-6);
            for (size_t i = 0; i < silt_dot_count(world); i++)
                assert_between(silt_dot_at(world, i).energy, 0, silt_dot_at(world, i).capacity + 1e-9);
        }
        silt_world_destroy(world);
    }
}

static void breeding_and_splitting_make_no_mass(void **state) {
    (void)state;
    silt_world *world = world_of("dots: {eat: {enabled: false}, energy: {growth: 0, burn: 0, upkeep: 0}}");
    double mass = totals_of(world).mass;
    run(world, 1200);
    assert_true(times(world, SILT_EVENT_BIRTH) > 0 && times(world, SILT_EVENT_SPLIT) > 0);
    assert_near(totals_of(world).mass, mass);
    silt_world_destroy(world);
}

static void growing_and_wasting_trade_ten_energy_for_one_mass(void **state) {
    (void)state;
    silt_world *world = still_tank(1);
    set(world, "dots.energy.growth", 0.1);
    set(world, "dots.energy.burn", 0.05);
    silt_dot_id full = put(world, (silt_dot_desc){.x = 100, .mass = 5});
    silt_dot_id starving = put(world, (silt_dot_desc){.x = 700, .mass = 5, .energy = 1});
    double worth = worth_of(world);
    run(world, 60);
    assert_near(dot_of(world, full).mass, 5.01);
    assert_near(dot_of(world, starving).mass, 4.95);
    assert_near(worth_of(world), worth);
    silt_world_destroy(world);
}

static void upkeep_goes_as_a_power_of_the_mass_and_ends_in_death(void **state) {
    (void)state;
    silt_world *world = still_tank(1);
    set(world, "dots.energy.upkeep", 0.4);
    silt_dot_id id = put(world, (silt_dot_desc){.x = 100, .mass = 8, .radius = 10, .energy = 3});
    run(world, 60);
    assert_between(3 - dot_of(world, id).energy, 0.4 * pow(8, 0.66) * 0.999, 0.4 * pow(8, 0.66) * 1.001);
    run(world, 60);
    assert_near(times(world, SILT_EVENT_DEATH), 1);
    silt_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_meal_keeps_the_momentum_of_what_is_absorbed),
        cmocka_unit_test(prey_that_collides_with_a_hunter_is_eaten_and_one_that_misses_is_not),
        cmocka_unit_test(two_predators_cannot_share_one_prey),
        cmocka_unit_test(only_the_ambient_gain_adds_and_energy_is_never_negative),
        cmocka_unit_test(breeding_and_splitting_make_no_mass),
        cmocka_unit_test(growing_and_wasting_trade_ten_energy_for_one_mass),
        cmocka_unit_test(upkeep_goes_as_a_power_of_the_mass_and_ends_in_death),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
