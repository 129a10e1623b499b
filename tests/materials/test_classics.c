/* Laws that the built-in materials keep together. */
#include "support/worlds.h"

static int count(const silt_world *world, const char *material) { return census(world, material).count; }

/* Runs the sealed box with its floor at a temperature, and returns the most cells of `phase` that it held. */
static int most_in_phase(silt_world *world, const char *floor, const char *phase, int total) {
    paint_rect(world, (silt_rect){0, 39, 30, 1}, floor);
    int most = 0;
    for (int tick = 0; tick < 900; tick++) {
        run(world, 1);
        const int flying = (int)silt_sand_flying_count(world); /* steam bursts a lid of ice */
        assert_int_equal(count(world, "water") + count(world, "steam") + count(world, "ice") + flying, total);
        if (count(world, phase) > most) most = count(world, phase);
    }
    return most;
}

static void water_steam_and_ice_are_constant_in_a_sealed_box(void **state) {
    (void)state;
    for (int seed = 1; seed <= 3; seed++) {
        silt_world *world =
            world_of("{seed: %d, sand: {size: [30, 40], paint: [{rect: [0, 34, 30, 5], material: water}]}}", seed);
        assert_true(most_in_phase(world, "heater", "steam", 150) > 100);
        assert_true(most_in_phase(world, "wall", "water", 150) > 100);
        assert_true(most_in_phase(world, "cryo", "ice", 150) > 100);
        assert_true(most_in_phase(world, "heater", "steam", 150) > 100);
        silt_world_destroy(world);
    }
}

static void water_does_not_flicker_at_its_thresholds(void **state) {
    (void)state;
    const struct {
        const char *material;
        double ambient;
    } cases[] = {{"water", 1}, {"ice", 1}, {"water", 99}, {"steam", 99}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        silt_world *world = world_of("sand: {size: [8, 8], ambient: %g, paint: [{rect: [0, 0, 8, 8], material: %s}]}",
                                     cases[i].ambient, cases[i].material);
        for (int tick = 0; tick < 2000; tick++) {
            run(world, 1);
            assert_int_equal(count(world, cases[i].material), 64);
        }
        silt_world_destroy(world);
    }
}

static void the_staples_are_inert_and_own_no_rules(void **state) {
    (void)state;
    silt_world *world = world_of("sand: {size: [40, 40], paint: [{rect: [0, 0, 40, 40], material: water},"
                                 "{rect: [0, 0, 40, 40], material: oil, fill: 0.4},"
                                 "{rect: [0, 0, 40, 40], material: sand, fill: 0.3},"
                                 "{rect: [0, 0, 40, 40], material: stone, fill: 0.05}]}");
    const char *const staples[] = {"sand", "stone", "water", "oil"};
    int before[4];
    for (int i = 0; i < 4; i++) before[i] = count(world, staples[i]);
    run(world, 600);
    for (int i = 0; i < 4; i++) {
        assert_int_equal(count(world, staples[i]), before[i]);
        assert_int_equal(silt_material_get(world, id_of(world, staples[i]))->rule_count, 0);
    }
    silt_world_destroy(world);
}

static void a_trait_alone_makes_a_new_material_burn_or_be_eaten(void **state) {
    (void)state;
    const char *const families[] = {"static", "powder", "liquid", "organic"};
    const char *const cases[][2] = {
        {"flammable", "fire"}, {"flammable", "lava"}, {"flammable", "acid"}, {"solid", "acid"}};
    for (int family = 0; family < 4; family++)
        for (int i = 0; i < 4; i++) {
            silt_world *world =
                world_of("{materials: [{name: new, family: %s, traits: [%s]}], sand: {size: [20, 20], paint: ["
                         "{rect: [0, 17, 20, 3], material: new}, {rect: [0, 11, 20, 6], material: %s}]}}",
                         families[family], cases[i][0], cases[i][1]);
            run(world, 900);
            assert_int_equal(count(world, "new"), 0);
            silt_world_destroy(world);
        }
}

/* Returns the highest pressure in a sealed box, in cells of water. */
static double peak_pressure(const char *contents) {
    silt_world *world = world_of("sand: {size: [34, 40], paint: [{rect: [0, 8, 34, 32], material: wall},"
                                 "{rect: [2, 10, 30, 28], material: empty}, %s]}",
                                 contents);
    double most = 0;
    for (int tick = 0; tick < 300; tick++) {
        run(world, 1);
        const double pressure = silt_sand_air(world, 16, 14).pressure;
        if (pressure > most) most = pressure;
    }
    silt_world_destroy(world);
    return most;
}

static void new_gas_raises_the_pressure_and_an_explosive_far_more_than_a_fire(void **state) {
    (void)state;
    const double of_fire = peak_pressure("{rect: [12, 36, 10, 2], material: ember}");
    assert_between(peak_pressure("{rect: [12, 30, 10, 8], material: carbon dioxide}"), -5, 5);
    assert_between(of_fire, 20, 400);
    assert_true(peak_pressure("{rect: [12, 36, 10, 2], material: gunpowder, temperature: 300}") > 1.5 * of_fire);

    /* 60 cells each fill 12 more, in a box of 780, so they add nearly an atmosphere of 200. */
    assert_between(peak_pressure("{rect: [2, 36, 30, 2], material: dry ice, temperature: 20}"), 140, 220);
}

static void a_grown_garden_sleeps(void **state) {
    (void)state;
    silt_world *world =
        world_of("sand: {size: [80, 90], paint: [{rect: [0, 85, 80, 5], material: soil},"
                 "{rect: [0, 80, 40, 1], material: seed, fill: 0.2}, {circle: [60, 80, 0], material: acorn},"
                 "{circle: [79, 84, 0], material: grass}, {rect: [0, 0, 10, 1], material: vine}]}");
    run_to_rest(world, 20000);
    assert_true(count(world, "petal") > 0 && count(world, "foliage") > 0);
    silt_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(water_steam_and_ice_are_constant_in_a_sealed_box),
        cmocka_unit_test(water_does_not_flicker_at_its_thresholds),
        cmocka_unit_test(the_staples_are_inert_and_own_no_rules),
        cmocka_unit_test(a_trait_alone_makes_a_new_material_burn_or_be_eaten),
        cmocka_unit_test(new_gas_raises_the_pressure_and_an_explosive_far_more_than_a_fire),
        cmocka_unit_test(a_grown_garden_sleeps),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
