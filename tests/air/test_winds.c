/* Draughts and winds, and what they carry. Speeds are in cells a second. */
#include <math.h>
#include <stdlib.h>

#include "core/memory.h"
#include "core/numbers.h"
#include "support/worlds.h"

/* The mean over a region, and over a second that it runs the world for. */
static silt_air mean_air(silt_world *world, silt_rect region) {
    const double samples = (double)SILT_TICKS_PER_SECOND * region.width * region.height;
    silt_air mean = {0};
    for (int tick = 0; tick < SILT_TICKS_PER_SECOND; tick++) {
        run(world, 1);
        for (int y = region.y; y < region.y + region.height; y++)
            for (int x = region.x; x < region.x + region.width; x++) {
                mean.vx += silt_sand_air(world, x, y).vx / samples;
                mean.vy += silt_sand_air(world, x, y).vy / samples;
            }
    }
    return mean;
}

/* The gas weighs what air does, so only its heat can lift it. */
static double rise_of_gas_at(int temperature) {
    silt_world *world = world_of("{materials: [{name: haze, family: gas, density: 0.15}], sand: {size: [120, 120],"
                                 "cooling: false, paint: [{circle: [60, 95, 8], material: haze, temperature: %d}]}}",
                                 temperature);
    run(world, 90);
    const double rise = 95 - census(world, "haze").mean_y;
    silt_world_destroy(world);
    return rise;
}

static void hot_air_rises(void **state) {
    (void)state;
    assert_between(rise_of_gas_at(20), -3, 3);
    assert_between(rise_of_gas_at(500), 20, 95);
}

static void air_rises_over_a_fire_and_comes_in_from_both_sides(void **state) {
    (void)state;
    silt_world *world = world_of("sand: {size: [160, 120], paint: [{rect: [72, 119, 16, 1], material: torch}]}");
    run(world, 60);
    assert_between(-mean_air(world, (silt_rect){72, 80, 16, 20}).vy, 20, 300);
    assert_between(mean_air(world, (silt_rect){56, 112, 8, 8}).vx, 2, 100);
    assert_between(-mean_air(world, (silt_rect){96, 112, 8, 8}).vx, 2, 100);
    silt_world_destroy(world);
}

/* The speed of the air into a hearth, whose flue is so tall. */
static double draught_of_chimney(int height) {
    enum { FLOOR = 159 };
    silt_world *world = world_of("sand: {size: [120, %d], edges: open}", FLOOR + 1);
    paint_rect(world, (silt_rect){0, FLOOR, 120, 1}, "wall");
    paint_rect(world, (silt_rect){59, FLOOR - height, 1, height - 12}, "wall");
    paint_rect(world, (silt_rect){76, FLOOR - height, 1, height}, "wall");
    paint_rect(world, (silt_rect){64, FLOOR, 10, 1}, "torch");
    run(world, 240);
    const double draught = mean_air(world, (silt_rect){59, FLOOR - 12, 1, 12}).vx;
    silt_world_destroy(world);
    return draught;
}

/* The stack effect. Over one fire, the draught goes with the cube root of the height, or more where heat is wasted. */
static void a_chimney_draws_and_a_taller_one_draws_harder(void **state) {
    (void)state;
    const double short_flue = draught_of_chimney(30), tall_flue = draught_of_chimney(120);
    assert_between(short_flue, 10, 200);
    assert_between(tall_flue / short_flue, 0.9 * cbrt(120.0 / 30), 8);
}

/* How far the flames lie to the right of their torch, over how far above it. */
static double lean_of_flame(int wind) {
    silt_world *world = world_of("sand: {size: [160, 80], paint: [{rect: [78, 60, 5, 1], material: torch}],"
                                 "fields: [{rect: [0, 0, 160, 80], kind: wind, strength: %d, direction: [%d, 0]}]}",
                                 abs(wind), wind < 0 ? -1 : 1);
    double across = 0, up = 0;
    run(world, 90);
    for (int tick = 0; tick < 120; tick += 10) {
        run(world, 10);
        const Census flames = census(world, "fire");
        across += flames.mean_x - 80;
        up += 60 - flames.mean_y;
    }
    silt_world_destroy(world);
    return across / up;
}

static void a_flame_leans_with_a_draught(void **state) {
    (void)state;
    assert_between(lean_of_flame(0), -0.25, 0.25);
    assert_between(lean_of_flame(30), 1, 10);
    assert_between(-lean_of_flame(-30), 1, 10);
}

/* How far a wind takes a patch of a material in a second, from the row `y`. The floor is row 119. */
static double drift_in_wind(const char *material, int y) {
    silt_world *world = world_of("sand: {size: [400, 120], cooling: false,"
                                 "fields: [{rect: [0, 0, 400, 120], kind: wind, strength: 200}]}");
    run(world, 120);
    paint_rect(world, (silt_rect){30, y, 20, 1}, material);
    const double start = census(world, material).mean_x;
    run(world, 60);
    const Census end = census(world, material);
    assert_int_equal(end.count, 20);
    silt_world_destroy(world);
    return end.mean_x - start;
}

static void wind_blows_smoke_snow_and_leaves_but_not_gravel(void **state) {
    (void)state;
    enum { ALOFT = 40, ON_FLOOR = 119 };
    assert_between(drift_in_wind("smoke", ALOFT), 100, 200);
    assert_between(drift_in_wind("snow", ALOFT), 60, 200);
    assert_between(drift_in_wind("fallen leaf", ALOFT), 60, 200);
    assert_between(drift_in_wind("gravel", ALOFT), -1, 1);
    assert_between(drift_in_wind("snow", ON_FLOOR), 10, 200);
    assert_between(drift_in_wind("fallen leaf", ON_FLOOR), 10, 200);
    assert_between(drift_in_wind("gravel", ON_FLOOR), 0, 0);
}

static void a_gale_tears_leaves_from_a_tree_and_a_breeze_does_not(void **state) {
    (void)state;
    for (int is_gale = 0; is_gale < 2; is_gale++) {
        silt_world *world = world_of("sand: {size: [120, 60], paint: [{circle: [40, 30, 10], material: foliage}],"
                                     "fields: [{rect: [0, 0, 120, 60], kind: wind, strength: %d}]}",
                                     is_gale ? 400 : 20);
        run(world, 400);
        assert_int_equal(census(world, "fallen leaf").count > 0, is_gale);
        silt_world_destroy(world);
    }
}

/* A cloud of 144 cells is let go in the middle of a room of 48 x 60. As a layer it is 3 rows deep. */
static void assert_settles(const char *gas, const char *settings, bool sinks) {
    silt_world *world =
        world_of("sand: {size: [48, 60], %s, paint: [{rect: [18, 24, 12, 12], material: %s}]}", settings, gas);
    run_to_rest(world, 3000);
    const Census layer = census(world, gas);
    assert_int_equal(layer.count, 144);
    assert_between(sinks ? 60 - layer.top : layer.bottom + 1, 3, 5);
    silt_world_destroy(world);
}

static void a_gas_comes_to_rest_as_a_layer_on_the_side_that_its_density_says(void **state) {
    (void)state;
    assert_settles("carbon dioxide", "flow: true", true);
    assert_settles("carbon dioxide", "flow: false", true);
    assert_settles("helium", "flow: true", false);
    assert_settles("helium", "flow: false", false);
}

static void the_density_of_the_air_turns_that_round(void **state) {
    (void)state;
    assert_settles("carbon dioxide", "flow: true, air_density: 0.6", false);
    assert_settles("carbon dioxide", "flow: false, air_density: 0.6", false);
    assert_settles("helium", "flow: true, air_density: 0.005", true);
    assert_settles("helium", "flow: false, air_density: 0.005", true);
}

static void air_comes_to_rest_when_its_fan_is_gone(void **state) {
    (void)state;
    silt_world *world =
        world_of("sand: {size: [200, 100], fields: [{rect: [40, 40, 40, 20], kind: wind, strength: 600}]}");
    assert_between(mean_air(world, (silt_rect){60, 44, 20, 12}).vx, 30, 360);
    assert_true(silt_world_remove_field(world, 0, NULL));
    run_to_rest(world, 1200);
    assert_between(mean_air(world, (silt_rect){60, 44, 20, 12}).vx, 0, 0);
    silt_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(hot_air_rises),
        cmocka_unit_test(air_rises_over_a_fire_and_comes_in_from_both_sides),
        cmocka_unit_test(a_chimney_draws_and_a_taller_one_draws_harder),
        cmocka_unit_test(a_flame_leans_with_a_draught),
        cmocka_unit_test(wind_blows_smoke_snow_and_leaves_but_not_gravel),
        cmocka_unit_test(a_gale_tears_leaves_from_a_tree_and_a_breeze_does_not),
        cmocka_unit_test(a_gas_comes_to_rest_as_a_layer_on_the_side_that_its_density_says),
        cmocka_unit_test(the_density_of_the_air_turns_that_round),
        cmocka_unit_test(air_comes_to_rest_when_its_fan_is_gone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
