/* Each material of the group "circuits" does what its help says. */
#include "circuits/board.h"

/* Above the part of IN_LOOP. A battery at (22, 40) gives it 12 volts. */
#define GATE BOX(22, 41, 1, 5, "wire") BOX(21, 46, 3, 2, "gate")

static void set_gate(silt_world *world, const char *material) {
    paint_rect(world, (silt_rect){22, 40, 1, 1}, material);
}

/* Returns how many ticks it took, up to 200. */
static int ticks_until(silt_world *world, bool wanted) {
    int ticks = 0;
    for (; is_lit(world) != wanted && ticks < 200; ticks++) run(world, 1);
    return ticks;
}

static void a_loop_lights_its_lamp_only_when_whole(void **state) {
    silt_world *world = board_of(LOOP, 1);
    assert_true(is_lit(world));
    const silt_stroke erase = {.width = 140, .height = 100, .replaces = id_of(world, *state)};
    assert_true(silt_world_paint(world, &erase, NULL));
    run(world, 1);
    assert_true(amperes(world, 30, 50) == 0 && !is_lit(world));
    silt_world_destroy(world);
}

static void an_insulator_passes_neither_current_nor_heat(void **state) {
    (void)state;
    silt_world *world =
        board_of(IN_LOOP("insulator") BOX(20, 47, 5, 1, "heater, temperature: 2000") BOX(20, 53, 5, 1, "wax"), 300);
    assert_true(!is_lit(world) && census(world, "wax").count == 5);
    silt_world_destroy(world);
}

static void a_square_of_resistor_has_100_ohms_at_any_size(void **state) {
    (void)state;
    silt_world *world =
        board_of(BOX(0, 0, 1, 1, "battery") BOX(1, 0, 1, 1, "resistor") BOX(2, 0, 1, 1, "ground")
                     BOX(0, 10, 1, 20, "battery") BOX(1, 10, 20, 20, "resistor") BOX(21, 10, 1, 20, "ground"),
                 1);
    assert_near(amperes(world, 1, 0), 0.12, 1e-6);
    assert_near(20 * amperes(world, 10, 20), 0.12, 1e-6);
    silt_world_destroy(world);
}

static void a_filament_glows_and_a_short_one_burns_out(void **state) {
    (void)state;
    silt_world *world =
        board_of(BOX(0, 9, 1, 1, "battery") BOX(1, 9, 16, 1, "filament") BOX(17, 9, 1, 1, "ground")
                     BOX(0, 50, 1, 1, "battery") BOX(1, 50, 4, 1, "filament") BOX(5, 50, 1, 1, "ground"),
                 600);
    assert_between(degrees(world, 8, 9), 1500, 3000);
    assert_true(amperes(world, 0, 50) == 0);
    silt_world_destroy(world);
}

static void a_click_turns_all_of_a_switch_on_and_off(void **state) {
    (void)state;
    silt_world *world = board_of(IN_LOOP("switch"), 5);
    assert_false(is_lit(world));
    toggle(world, 20, 48);
    assert_int_equal(ticks_until(world, true), 1);
    toggle(world, 30, 50);
    paint_rect(world, (silt_rect){20, 53, 5, 3}, "switch");
    run(world, 5);
    assert_true(is_lit(world) && silt_sand_cell(world, 22, 55).aux == 255);
    toggle(world, 22, 55);
    assert_int_equal(ticks_until(world, false), 1);
    silt_world_destroy(world);
}

static void a_diode_conducts_only_the_way_that_it_faces(void **state) {
    (void)state;
    const char *const boards[] = {IN_LOOP("diode, facing: right"), IN_LOOP("diode, facing: left"),
                                  IN_LOOP("diode, facing: up")};
    for (int i = 0; i < 3; i++) {
        silt_world *world = board_of(boards[i], 1);
        assert_int_equal(is_lit(world), i == 0);
        paint_rect(world, (silt_rect){30, 50, 1, 1}, "empty");
        run(world, 1);
        assert_near(volts(world, 27, 50), i == 0 ? 12 : 0, 1e-6);
        silt_world_destroy(world);
    }
}

static void of_two_sources_behind_diodes_the_higher_wins(void **state) {
    (void)state;
    silt_world *world = board_of(
        IN_LOOP("diode") BOX(30, 40, 1, 1, "v6") BOX(30, 41, 1, 9, "wire") BOX(30, 44, 1, 1, "diode, facing: down"), 1);
    assert_true(volts(world, 30, 50) > 11.9 && amperes(world, 30, 42) == 0);
    paint_rect(world, (silt_rect){10, 50, 1, 1}, "empty");
    run(world, 1);
    assert_between(volts(world, 30, 50), 5.9, 6);
    silt_world_destroy(world);
}

static void two_wires_pass_each_other_in_a_crossing(void **state) {
    (void)state;
    silt_world *world = board_of(
        LOOP BOX(21, 30, 3, 1, "v6") BOX(21, 31, 3, 40, "wire") "{circle: [22, 50, 4], material: crossing}", 1);
    assert_true(is_lit(world) && volts(world, 30, 50) > 11.9);
    assert_near(volts(world, 22, 70), 6, 1e-6);
    silt_world_destroy(world);
}

static void diodes_and_crossings_work_at_any_angle_and_size(void **state) {
    (void)state;
    static const int ends[][4] = {{40, 1, 1, 40}, {40, 40, -40, 40}, {40, 20, -10, 40}, {40, -9, 25, 40}};
    for (int i = 0; i < 4 * 5; i++) {
        const int *end = ends[i / 5], radius = 1 + i % 5,
                  facing = (int)(atan2(end[1], end[0]) * 180 / 3.14159265358979 + 360) % 360;
        for (int part = 0; part < 3; part++) {
            Script strokes = {.length = 0};
            for (int wire = 0; wire < (part ? 1 : 2); wire++) {
                const int dx = end[2 * wire], dy = end[2 * wire + 1];
                script_print(&strokes,
                             "{line: [%d, %d, %d, %d], material: wire}, {rect: [%d, %d, 1, 1], material: %s},", 50 - dx,
                             50 - dy, 50 + dx, 50 + dy, 50 - dx, 50 - dy, wire ? "v6" : "battery");
            }
            script_print(&strokes,
                         part ? "{circle: [50, 50, %d], material: diode, facing: %d}"
                              : "{circle: [50, 50, %d], material: crossing, aux: %d}",
                         radius + !part, part ? (facing + 180 * (part - 1)) % 360 : 0);
            silt_world *world = board_of(strokes.text, 1);
            assert_near(volts(world, 50 + end[0], 50 + end[1]), part == 2 ? 0 : 12, 1e-6);
            if (!part) assert_near(volts(world, 50 + end[2], 50 + end[3]), 6, 1e-6);
            silt_world_destroy(world);
        }
    }
}

static void a_transistor_follows_its_gate_and_draws_nothing_from_it(void **state) {
    (void)state;
    silt_world *world = board_of(IN_LOOP("transistor") GATE, 5);
    assert_false(is_lit(world));
    set_gate(world, "v6");
    assert_int_equal(ticks_until(world, true), 1);
    assert_true(amperes(world, 22, 43) == 0 && volts(world, 30, 50) > 11);
    set_gate(world, "empty");
    assert_int_equal(ticks_until(world, false), 1);
    silt_world_destroy(world);
}

static void an_inverter_conducts_while_its_gate_is_low(void **state) {
    (void)state;
    silt_world *world = board_of(IN_LOOP("inverter") GATE, 5);
    assert_true(is_lit(world));
    set_gate(world, "battery");
    assert_int_equal(ticks_until(world, false), 1);
    silt_world_destroy(world);
}

static void a_relay_closes_late_and_on_little_of_either_sign(void **state) {
    (void)state;
    silt_world *world = world_of(
        "{materials: [{name: weak, family: static, voltage: -1.5}], sand: {size: [70, 60], paint: [" IN_LOOP("relay")
            GATE "]}}");
    set_gate(world, "weak");
    assert_int_equal(ticks_until(world, true), 7);
    silt_world_destroy(world);
}

static void a_delay_follows_a_second_late_and_misses_short_pulses(void **state) {
    (void)state;
    silt_world *world = board_of(IN_LOOP("delay") GATE BOX(22, 40, 1, 1, "battery"), 50);
    set_gate(world, "empty");
    assert_int_equal(ticks_until(world, true), 200);
    set_gate(world, "battery");
    assert_int_equal(ticks_until(world, true), 61);
    set_gate(world, "empty");
    assert_int_equal(ticks_until(world, false), 61);
    silt_world_destroy(world);
}

static void a_heat_sensor_conducts_while_it_is_hot(void **state) {
    (void)state;
    silt_world *world = board_of(IN_LOOP("heat sensor"), 200);
    assert_false(is_lit(world));
    paint_rect(world, (silt_rect){20, 47, 5, 1}, "heater");
    assert_true(ticks_until(world, true) < 10);
    paint_rect(world, (silt_rect){20, 47, 5, 1}, "cryo");
    assert_true(ticks_until(world, false) < 100);
    silt_world_destroy(world);
}

static void a_touch_sensor_feels_a_grain_and_a_crate(void **state) {
    (void)state;
    silt_world *world = board_of(IN_LOOP("touch sensor"), 20);
    assert_false(is_lit(world));
    paint_rect(world, (silt_rect){22, 45, 1, 1}, "sand");
    assert_true(ticks_until(world, true) < 30);
    paint_rect(world, (silt_rect){0, 40, 40, 8}, "empty");
    assert_int_equal(ticks_until(world, false), 1);
    const silt_stroke crate = {.x = 20, .y = 30, .width = 5, .height = 5, .material = id_of(world, "wood"), .body = ""};
    assert_true(silt_world_paint(world, &crate, NULL));
    assert_true(ticks_until(world, true) < 60);
    silt_world_destroy(world);
}

static void a_light_sensor_sees_the_sky_and_a_lamp(void **state) {
    (void)state;
    silt_world *world = board_of(
        IN_LOOP("light sensor") BOX(0, 10, 140, 2, "glass") BOX(32, 20, 1, 30, "wall") BOX(32, 51, 1, 30, "wall"), 5);
    assert_true(is_lit(world));
    paint_rect(world, (silt_rect){0, 5, 140, 1}, "wall");
    assert_true(ticks_until(world, false) <= 4);
    paint_rect(world, (silt_rect){20, 30, 4, 3}, "lamp");
    paint_rect(world, (silt_rect){19, 30, 1, 3}, "ground");
    assert_int_equal(ticks_until(world, true), 200);
    paint_rect(world, (silt_rect){24, 30, 1, 3}, "battery");
    assert_true(ticks_until(world, true) <= 4);
    silt_world_destroy(world);
}

static void a_solar_cell_works_by_day(void **state) {
    (void)state;
    silt_world *world = board_of(LOOP BOX(2, 48, 4, 5, "solar cell"), 5);
    assert_true(is_lit(world) && volts(world, 3, 50) == 6);
    assert_true(silt_world_set(world, "sand.daylight", 0.1, NULL));
    assert_true(ticks_until(world, false) <= 4);
    silt_world_destroy(world);
}

/* A plate across the floor of a cup that holds 200 cells of water. */
#define CUP(plate)                                                                                                     \
    BOX(9, 70, 22, 25, "insulator")                                                                                    \
    BOX(10, 70, 20, 20, "empty")                                                                                       \
    BOX(10, 80, 20, 10, "water") BOX(10, 90, 20, 3, plate) BOX(9, 90, 1, 3, "battery") BOX(30, 90, 1, 3, "ground")

static void an_electric_heater_boils_water(void **state) {
    (void)state;
    silt_world *world = board_of(CUP("electric heater"), 0);
    int most = 0;
    for (int second = 0; second < 30 && !most; second++) {
        run(world, 60);
        most = census(world, "steam").count;
    }
    assert_true(most > 0);
    silt_world_destroy(world);
}

static void a_cooler_freezes_water_only_with_power(void **state) {
    (void)state;
    silt_world *world = board_of(CUP("cooler") BOX(30, 90, 1, 3, "insulator"), 100);
    assert_true(degrees(world, 20, 91) == 20);
    paint_rect(world, (silt_rect){30, 90, 1, 3}, "ground");
    run(world, 600);
    assert_true(census(world, "ice").count > 40);
    silt_world_destroy(world);
}

static void an_igniter_sets_off_a_charge_that_is_packed_round_it(void **state) {
    (void)state;
    silt_world *world = board_of(BOX(35, 43, 15, 15, "dynamite") IN_LOOP("switch") BOX(40, 48, 5, 5, "igniter"), 100);
    assert_true(census(world, "dynamite").count > 150);
    toggle(world, 22, 50);
    run(world, 10);
    assert_int_equal(census(world, "dynamite").count, 0);
    silt_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        material_test("wire", a_loop_lights_its_lamp_only_when_whole),
        material_test("battery", a_loop_lights_its_lamp_only_when_whole),
        material_test("ground", a_loop_lights_its_lamp_only_when_whole),
        material_test("lamp", a_loop_lights_its_lamp_only_when_whole),
        material_test("insulator", an_insulator_passes_neither_current_nor_heat),
        material_test("resistor", a_square_of_resistor_has_100_ohms_at_any_size),
        material_test("filament", a_filament_glows_and_a_short_one_burns_out),
        material_test("switch", a_click_turns_all_of_a_switch_on_and_off),
        material_test("diode", a_diode_conducts_only_the_way_that_it_faces),
        material_test("diode", of_two_sources_behind_diodes_the_higher_wins),
        material_test("crossing", two_wires_pass_each_other_in_a_crossing),
        material_test("crossing", diodes_and_crossings_work_at_any_angle_and_size),
        material_test("gate", a_transistor_follows_its_gate_and_draws_nothing_from_it),
        material_test("transistor", a_transistor_follows_its_gate_and_draws_nothing_from_it),
        material_test("inverter", an_inverter_conducts_while_its_gate_is_low),
        material_test("relay", a_relay_closes_late_and_on_little_of_either_sign),
        material_test("delay", a_delay_follows_a_second_late_and_misses_short_pulses),
        material_test("heat sensor", a_heat_sensor_conducts_while_it_is_hot),
        material_test("touch sensor", a_touch_sensor_feels_a_grain_and_a_crate),
        material_test("light sensor", a_light_sensor_sees_the_sky_and_a_lamp),
        material_test("solar cell", a_solar_cell_works_by_day),
        material_test("electric heater", an_electric_heater_boils_water),
        material_test("cooler", a_cooler_freezes_water_only_with_power),
        material_test("igniter", an_igniter_sets_off_a_charge_that_is_packed_round_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL) + count_untested("circuits", tests, sizeof tests / sizeof *tests);
}
