/* Air and heat against the textbook. Lengths are in cells, and times in ticks. */
#include <math.h>

#include "core/memory.h"
#include "core/numbers.h"
#include "support/sanitized.h"
#include "support/worlds.h"

static int water_in(const silt_world *world, silt_rect region) { return census_in(world, region, "water").count; }

/* Of the cells of one material; or of all that are filled, if `material` is null. */
static double mean_temperature(const silt_world *world, const char *material) {
    const silt_rect grid = silt_sand_bounds(world);
    double sum = 0;
    int count = 0;
    for (int y = 0; y < grid.height; y++)
        for (int x = 0; x < grid.width; x++) {
            if (material ? !cell_is(world, x, y, material) : cell_is(world, x, y, "empty")) continue;
            sum += silt_sand_cell(world, x, y).temperature;
            count++;
        }
    return sum / count;
}

static void a_wind_carries_gas(void **state) {
    (void)state;
    silt_world *world = world_of("sand: {size: [612, 384], paint: [{rect: [100, 220, 20, 20], material: helium}],"
                                 "fields: [{rect: [0, 150, 300, 120], kind: wind, strength: 150, direction: [1, 0]}]}");
    const double start = census(world, "helium").mean_x;
    run(world, 120);
    assert_between(census(world, "helium").mean_x - start, 40, 500);
    silt_world_destroy(world);
}

static void a_heavy_gas_sinks_to_the_floor(void **state) {
    (void)state;
    silt_world *world = world_of("{materials: [{name: murk, family: gas, density: 0.4}],"
                                 "sand: {size: [100, 100], paint: [{rect: [40, 30, 20, 20], material: murk}]}}");
    run(world, 1200);
    assert_between(census(world, "murk").mean_y, 80, 100);
    silt_world_destroy(world);
}

/* `depth` is that of the cup's roof. */
static void assert_bell_obeys_boyle(int depth, int atmosphere) {
    enum { WIDTH = 300, LEFT = 230, SPAN = 40, TALL = 60, SOUNDED = 200 };
    const int top = 20 + depth, height = top + TALL + 20;
    silt_world *world = world_of("sand: {size: [%d, %d], atmosphere: %d}", WIDTH, height, atmosphere);
    const silt_rect inside = {LEFT, top, SPAN, TALL};
    paint_rect(world, (silt_rect){0, top - depth, WIDTH, height}, "water");
    paint_rect(world, (silt_rect){LEFT - 1, top - 1, SPAN + 2, TALL + 1}, "wall");
    paint_rect(world, inside, "empty");
    run(world, 600);
    const double air = TALL - (double)water_in(world, inside) / SPAN;
    const double surface = height - (double)water_in(world, (silt_rect){0, 0, SOUNDED, height}) / SOUNDED;
    const double head = top + air - surface;
    assert_between(air / (TALL * atmosphere / (atmosphere + head)), 0.9, 1.1);
    assert_between(silt_sand_air(world, LEFT + SPAN / 2, top).pressure / head, 0.95, 1.05);
    silt_world_destroy(world);
}

static void a_diving_bell_keeps_the_air_that_boyle_leaves_it(void **state) {
    (void)state;
    assert_bell_obeys_boyle(100, 200);
    assert_bell_obeys_boyle(20, 1000);
    assert_bell_obeys_boyle(160, 80);
}

/* How far above its first level hot water climbs in a dip tube. */
static double climb_in_dip_tube(bool is_sealed) {
    silt_world *world = world_of("sand:\n"
                                 "  size: [120, 260]\n"
                                 "  paint:\n"
                                 "    - {rect: [20, 200, 80, 60], material: wall}\n"
                                 "    - {rect: [21, 201, 78, 58], material: empty}\n"
                                 "    - {rect: [21, 220, 78, 39], material: water, temperature: 95}\n"
                                 "    - {rect: [84, 20, 6, 232], material: wall}\n"
                                 "    - {rect: [85, 20, 4, 200], material: empty}\n"
                                 "    - {rect: [85, 220, 4, 32], material: water, temperature: 95}\n"
                                 "    - {rect: [21, 259, 40, 1], material: heater}\n");
    if (!is_sealed) paint_rect(world, (silt_rect){21, 200, 55, 1}, "empty");
    double highest = 0;
    for (int tick = 0; tick < 3000; tick += 20) {
        run(world, 20);
        highest = max_double(highest, water_in(world, (silt_rect){85, 0, 4, 220}) / 4.0);
    }
    silt_world_destroy(world);
    return highest;
}

static void a_boiler_drives_water_up_a_tube_and_a_kettle_does_not(void **state) {
    (void)state;
    assert_between(climb_in_dip_tube(true), 60, 200);
    if (!SANITIZED) assert_between(climb_in_dip_tube(false), 0, 20);
}

/* Richmann's law: the mean of the temperatures, weighted by the capacities. */
static void two_bars_meet_at_the_mean_that_their_capacities_give(void **state) {
    (void)state;
    static const double capacities[] = {4, 0.25};
    for (size_t i = 0; i < LENGTH(capacities); i++) {
        silt_world *world = world_of("materials: [{name: a, family: static, conductivity: 0.5, capacity: 1},"
                                     "            {name: b, family: static, conductivity: 0.5, capacity: %g}]\n"
                                     "sand: {size: [10, 10], cooling: false, paint: ["
                                     "  {rect: [0, 0, 5, 10], material: a, temperature: 100},"
                                     "  {rect: [5, 0, 5, 10], material: b, temperature: 0}]}",
                                     capacities[i]);
        run(world, 6000);
        assert_between(mean_temperature(world, NULL) - 100 / (1 + capacities[i]), -0.5, 0.5);
        silt_world_destroy(world);
    }
}

/* Black's experiment: melting takes as much heat as warms water by 80 degrees. */
static void ice_cools_as_much_water_at_80_degrees_to_freezing(void **state) {
    (void)state;
    silt_world *world = world_of("sand: {size: [20, 20], cooling: false, paint: ["
                                 "{rect: [0, 0, 20, 10], material: ice, temperature: -1},"
                                 "{rect: [0, 10, 20, 10], material: water, temperature: 80}]}");
    run(world, 20000);
    assert_between(mean_temperature(world, NULL), -1, 10);
    silt_world_destroy(world);
}

static double warming_by_heater_in_row(int y) {
    silt_world *world =
        world_of("sand: {size: [60, 80], cooling: false, paint: [{rect: [0, 0, 60, 80], material: water},"
                 "{rect: [0, %d, 60, 1], material: heater, temperature: 90}]}",
                 y);
    run(world, 1200);
    const double warming = mean_temperature(world, "water") - 20;
    silt_world_destroy(world);
    return warming;
}

static void a_pot_heats_faster_from_below(void **state) {
    (void)state;
    assert_between(warming_by_heater_in_row(79) / warming_by_heater_in_row(0), 1.8, 100);
}

static void wax_melts_one_empty_cell_from_a_heater(void **state) {
    (void)state;
    silt_world *world = world_of("sand: {size: [10, 3], cooling: false, paint: [{rect: [0, 0, 1, 3], material: heater},"
                                 "{rect: [2, 0, 1, 3], material: wax}]}");
    for (int tick = 0; tick < 600 && !census(world, "molten wax").count; tick++) run(world, 1);
    assert_true(census(world, "molten wax").count > 0);
    silt_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_wind_carries_gas),
        cmocka_unit_test(a_heavy_gas_sinks_to_the_floor),
        cmocka_unit_test(a_diving_bell_keeps_the_air_that_boyle_leaves_it),
        cmocka_unit_test(a_boiler_drives_water_up_a_tube_and_a_kettle_does_not),
        cmocka_unit_test(two_bars_meet_at_the_mean_that_their_capacities_give),
        cmocka_unit_test(ice_cools_as_much_water_at_80_degrees_to_freezing),
        cmocka_unit_test(a_pot_heats_faster_from_below),
        cmocka_unit_test(wax_melts_one_empty_cell_from_a_heater),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
