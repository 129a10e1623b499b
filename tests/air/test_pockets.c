/* The pressure of sealed air. It is in atmospheres from a vacuum, unless said otherwise. */
#include <math.h>

#include "core/memory.h"
#include "core/numbers.h"
#include "support/worlds.h"

enum { ATMOSPHERE = 200, ROOM_SIDE = 20, ROOM_CELLS = ROOM_SIDE * ROOM_SIDE };

static const silt_rect room = {20, 38, ROOM_SIDE, ROOM_SIDE};

static double kelvins(double degrees) { return degrees + 273.15; }

static silt_rect grown(silt_rect rect, int margin) {
    return (silt_rect){rect.x - margin, rect.y - margin, rect.width + 2 * margin, rect.height + 2 * margin};
}

/* The room has walls of one cell, and has been found to be sealed. `materials` is the inside of a YAML list. */
static silt_world *sealed_room(const char *walls, const char *materials) {
    silt_world *world = world_of("{materials: [{name: hull, family: static, toughness: 1000}, %s],"
                                 "sand: {size: [160, 80], cooling: false, atmosphere: %d}}",
                                 materials, ATMOSPHERE);
    paint_rect(world, grown(room, 1), walls);
    paint_rect(world, room, "empty");
    run(world, 1);
    return world;
}

/* The mean over the room's air, so that sound does not count. */
static double pressure_in_room(const silt_world *world) {
    double sum = 0;
    int count = 0;
    for (int y = room.y; y < room.y + room.height; y++)
        for (int x = room.x; x < room.x + room.width; x++) {
            const silt_family family = silt_material_get(world, silt_sand_cell(world, x, y).material)->family;
            if (family != SILT_FAMILY_EMPTY && family != SILT_FAMILY_GAS) continue;
            sum += silt_sand_air(world, x, y).pressure;
            count++;
        }
    return 1 + sum / count / ATMOSPHERE;
}

static void warm_all(silt_world *world, double degrees) {
    const silt_rect grid = silt_sand_bounds(world);
    const silt_stroke stroke = {.width = grid.width, .height = grid.height, .warming = degrees};
    assert_true(silt_world_paint(world, &stroke, NULL));
}

static void paint_at(silt_world *world, silt_rect rect, const char *material, double temperature) {
    silt_stroke stroke = {.x = rect.x, .y = rect.y, .width = rect.width, .height = rect.height};
    stroke.material = id_of(world, material);
    stroke.has_temperature = true;
    stroke.temperature = temperature;
    assert_true(silt_world_paint(world, &stroke, NULL));
}

static silt_rect floor_of_room(int rows) { return (silt_rect){room.x, room.y + room.height - rows, room.width, rows}; }

static void pressure_follows_the_temperature_as_gay_lussac_found(void **state) {
    (void)state;
    static const double temperatures[] = {313, -120, 900, 20};
    silt_world *world = sealed_room("hull", "");
    assert_between(pressure_in_room(world), 1, 1);
    double now = 20;
    for (size_t i = 0; i < LENGTH(temperatures); i++) {
        warm_all(world, temperatures[i] - now);
        now = temperatures[i];
        run(world, 700);
        assert_between(pressure_in_room(world) / (kelvins(now) / kelvins(20)), 0.999, 1.001);
    }
    run_to_rest(world, 100);
    silt_world_destroy(world);
}

/* Avogadro's law. Each grain leaves its own place to the gas, which would fill `expansion` places. */
static void a_rule_that_makes_gas_raises_the_pressure_by_its_expansion(void **state) {
    (void)state;
    enum { GRAINS = 10 };
    static const int expansions[] = {1, 11, 61};
    for (size_t i = 0; i < LENGTH(expansions); i++) {
        Script materials = {.length = 0};
        script_print(&materials,
                     "{name: fizz, family: gas, density: 0.1, expansion: %d},"
                     "{name: tablet, family: static, rules: [{chance: 0.1, becomes: fizz}]}",
                     expansions[i]);
        silt_world *world = sealed_room("hull", materials.text);
        paint_rect(world, (silt_rect){room.x, room.y + room.height - 1, GRAINS, 1}, "tablet");
        run(world, 400);
        assert_int_equal(census(world, "fizz").count, GRAINS);
        const double expected = (double)(ROOM_CELLS - GRAINS + GRAINS * expansions[i]) / ROOM_CELLS;
        assert_between(pressure_in_room(world) / expected, 0.98, 1.02);
        silt_world_destroy(world);
    }
}

/* The room stays below the boiling point, so the steam adds its saturation pressure of one atmosphere (Dalton). */
static void boiling_raises_the_pressure_and_condensing_gives_it_back(void **state) {
    (void)state;
    silt_world *world = sealed_room("wall", "");
    const silt_rect plate = {room.x, room.y + room.height, room.width, 1};
    paint_at(world, floor_of_room(4), "water", 99);
    paint_rect(world, (silt_rect){plate.x, plate.y + 1, plate.width, 1}, "wall");
    paint_rect(world, plate, "heater");
    run(world, 40);
    assert_true(census(world, "steam").count > 10);
    assert_between(pressure_in_room(world), 2, 2.25);
    paint_at(world, plate, "cryo", 20);
    assert_true(silt_world_set(world, "sand.cooling", true, NULL));
    run(world, 3000);
    assert_int_equal(census(world, "steam").count, 0);
    assert_between(pressure_in_room(world), 0.95, 1.05);
    silt_world_destroy(world);
}

/* Newcomen's engine. Half of the room is steam, which condenses all at once, under the ceiling. */
static void steam_that_condenses_leaves_a_vacuum(void **state) {
    (void)state;
    silt_world *world = world_of("sand: {size: [160, 80], atmosphere: %d}", ATMOSPHERE);
    paint_rect(world, grown(room, 1), "wall");
    paint_rect(world, room, "empty");
    paint_rect(world, (silt_rect){room.x, room.y, room.width, room.height / 2}, "steam");
    run(world, 1);
    assert_between(pressure_in_room(world), 0.99, 1.01);
    run(world, 3000);
    assert_int_equal(census(world, "steam").count, 0);
    assert_between(pressure_in_room(world), 0.4, 0.6);
    silt_world_destroy(world);
}

static void burning_raises_the_pressure(void **state) {
    (void)state;
    silt_world *world = sealed_room("wall", "");
    paint_rect(world, floor_of_room(2), "oil");
    run(world, 20);
    assert_between(pressure_in_room(world), 1, 1);
    paint_rect(world, (silt_rect){room.x, room.y + room.height - 3, room.width, 1}, "fire");
    run(world, 100);
    assert_between(pressure_in_room(world), 1.5, 10);
    silt_world_destroy(world);
}

static void a_holed_pocket_blows_a_jet_until_it_is_spent(void **state) {
    (void)state;
    const int hole_x = room.x + room.width, hole_y = room.y + 8;
    silt_world *world = sealed_room("hull", "");
    warm_all(world, kelvins(20));
    run(world, 700);
    assert_between(pressure_in_room(world), 1.99, 2.01);
    assert_true(silt_sand_air(world, hole_x + 6, hole_y).vx == 0);
    paint_rect(world, (silt_rect){hole_x, hole_y - 2, 1, 4}, "empty");
    double on_axis = 0, aside = 0;
    for (int tick = 0; tick < 40; tick++) {
        run(world, 1);
        on_axis = max_double(on_axis, silt_sand_air(world, hole_x + 6, hole_y).vx);
        aside = max_double(aside, silt_sand_air(world, hole_x + 6, hole_y - 16).vx);
    }
    assert_between(on_axis, 60, 360);
    assert_between(aside / on_axis, 0, 0.3);
    run_to_rest(world, 1500);
    assert_between(pressure_in_room(world), 1, 1);
    silt_world_destroy(world);
}

typedef struct Flask {
    const char *material;
    int thickness;
    bool is_open;
} Flask;

/* Whether a flask that is half full of water loses any of its wall, in half a minute on a heater. */
static bool bursts(Flask flask) {
    silt_world *world =
        world_of("{materials: [{name: tough glass, like: glass, toughness: 40}], sand: {size: [60, 80]}}");
    paint_rect(world, grown(room, flask.thickness), flask.material);
    paint_rect(world, room, "empty");
    paint_rect(world, (silt_rect){room.x, room.y + room.height + 1, room.width, 30}, "heater");
    paint_rect(world, floor_of_room(ROOM_SIDE / 2), "water");
    if (flask.is_open) paint_rect(world, (silt_rect){room.x + 7, 0, 6, room.y}, "empty");
    const int whole = census(world, flask.material).count;
    int steam = 0;
    for (int tick = 0; tick < 1800 && census(world, flask.material).count == whole; tick += 30) {
        run(world, 30);
        steam = max_int(steam, census(world, "steam").count);
    }
    assert_true(steam > 0);
    const bool has_burst = census(world, flask.material).count < whole;
    silt_world_destroy(world);
    return has_burst;
}

static void a_sealed_flask_of_water_bursts_on_a_heater_unless_it_is_open_thick_or_tough(void **state) {
    (void)state;
    assert_true(bursts((Flask){"glass", 1, false}));
    assert_true(bursts((Flask){"glass", 3, false})); /* it holds more than steam at 100 °C can give */
    assert_false(bursts((Flask){"glass", 1, true}));
    assert_false(bursts((Flask){"glass", 16, false}));
    assert_false(bursts((Flask){"tough glass", 1, false}));
}

static void air_that_is_walled_in_with_a_heater_starts_cool_and_then_presses(void **state) {
    (void)state;
    silt_world *world =
        world_of("sand: {size: [40, 40], paint: [{rect: [9, 9, 22, 22], material: heater, temperature: 313},"
                 "{rect: [10, 10, 20, 20], material: empty}]}");
    run(world, 600);
    assert_between(silt_sand_air(world, 20, 20).pressure, 195, 205); /* twice the absolute temperature */
    silt_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pressure_follows_the_temperature_as_gay_lussac_found),
        cmocka_unit_test(air_that_is_walled_in_with_a_heater_starts_cool_and_then_presses),
        cmocka_unit_test(a_rule_that_makes_gas_raises_the_pressure_by_its_expansion),
        cmocka_unit_test(boiling_raises_the_pressure_and_condensing_gives_it_back),
        cmocka_unit_test(steam_that_condenses_leaves_a_vacuum),
        cmocka_unit_test(burning_raises_the_pressure),
        cmocka_unit_test(a_holed_pocket_blows_a_jet_until_it_is_spent),
        cmocka_unit_test(a_sealed_flask_of_water_bursts_on_a_heater_unless_it_is_open_thick_or_tough),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
