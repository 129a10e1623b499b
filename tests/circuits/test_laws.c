/* Ohm, Kirchhoff and Joule. */
#include "circuits/board.h"
#include "support/sanitized.h"

static void a_divider_shares_the_voltage_by_resistance(void **state) {
    (void)state;
    silt_world *world = board_of(
        BOX(0, 5, 1, 1, "battery") BOX(1, 5, 100, 1, "r1") BOX(101, 5, 3, 1, "r100") BOX(104, 5, 1, 1, "ground"), 1);
    for (int x = 1; x <= 100; x++) assert_near(volts(world, x, 5), 12 * (1 - (x - 0.5) / 400), 1e-6);
    for (int x = 0; x <= 104; x++) assert_near(amperes(world, x, 5), 12 / 400.0, 1e-6);
    silt_world_destroy(world);
}

static void a_wire_conducts_the_same_in_any_direction(void **state) {
    (void)state;
    static const int ends[][2] = {{70, 10}, {10, 70}, {70, 70}, {70, 35}, {22, 70}};
    for (size_t i = 0; i < sizeof ends / sizeof *ends; i++) {
        Script strokes = {.length = 0};
        script_print(&strokes,
                     "{line: [10, 10, %d, %d], material: r1}," BOX(
                         10, 10, 1, 1, "battery") "{rect: [%d, %d, 1, 1], material: ground}",
                     ends[i][0], ends[i][1], ends[i][0], ends[i][1]);
        silt_world *world = board_of(strokes.text, 1);
        assert_near(amperes(world, 10, 10), 12 / 59.0, 1e-6);
        silt_world_destroy(world);
    }
}

static void a_slanting_gap_parts_two_masses(void **state) {
    (void)state;
    silt_world *world =
        board_of(BOX(10, 10, 30, 30, "r1") "{line: [10, 10, 39, 39], material: empty}," BOX(39, 10, 1, 1, "battery")
                     BOX(10, 39, 1, 1, "ground"),
                 1);
    assert_true(amperes(world, 39, 10) == 0 && volts(world, 30, 20) == 12 && volts(world, 20, 30) == 0);
    silt_world_destroy(world);
}

static void resistors_side_by_side_add_their_currents(void **state) {
    (void)state;
    silt_world *world = board_of(BOX(0, 0, 1, 1, "battery") BOX(1, 0, 40, 1, "r100") BOX(0, 1, 1, 20, "r1")
                                     BOX(41, 0, 1, 1, "ground") BOX(0, 21, 1, 1, "ground"),
                                 1);
    assert_near(amperes(world, 20, 0), 12 / 4000.0, 1e-6);
    assert_near(amperes(world, 0, 0), 12 / 4000.0 + 12 / 20.0, 1e-6);
    silt_world_destroy(world);
}

static void a_gigaohm_beside_a_wire_costs_no_precision(void **state) {
    (void)state;
    silt_world *world = board_of(BOX(0, 20, 1, 1, "battery") BOX(1, 20, 1, 1, "r1e9") BOX(2, 0, 60, 60, "wire")
                                     BOX(62, 20, 3, 1, "r1e9") BOX(65, 20, 1, 1, "ground"),
                                 1);
    assert_near(volts(world, 30, 40), 9, 1e-6);
    silt_world_destroy(world);
}

static void what_touches_no_source_is_dead(void **state) {
    (void)state;
    silt_world *world = board_of(LOOP BOX(6, 70, 54, 1, "wire"), 1);
    assert_false(silt_sand_electricity(world, 30, 70).is_live);
    paint_rect(world, (silt_rect){30, 50, 1, 1}, "empty");
    run(world, 1);
    assert_true(volts(world, 29, 50) == 12 && volts(world, 31, 50) == 0 && !is_lit(world));
    paint_rect(world, (silt_rect){2, 48, 4, 5}, "empty");
    run(world, 1);
    assert_false(silt_sand_electricity(world, 29, 50).is_live);
    silt_world_destroy(world);
}

static double resistance_at(const silt_world *world, int x, int y) {
    const silt_material *material = silt_material_get(world, silt_sand_cell(world, x, y).material);
    return material->has_voltage ? 0 : material->resistance > 0 ? material->resistance : INFINITY;
}

/* Liquids, so that no corner conducts. They fill the world or lie among walls, with no gravity. */
static void the_currents_into_any_cell_add_up_to_nothing(void **state) {
    (void)state;
    static const char *const materials[] = {"a", "b", "a", "b", "wall", "battery", "ground"};
    for (uint64_t seed = 0; seed < (SANITIZED ? 4 : 30); seed++) {
        Script strokes = {.length = 0};
        uint64_t draws = seed;
        script_add_strokes(&strokes, &draws, 25, 150, 60, materials, 7);
        silt_world *world = world_of(
            "{materials: [{name: a, family: liquid, resistance: 2, holds: true}, {name: b, like: a, resistance: 30}],"
            "sand: {size: [150, 60], gravity: 0, paint: [%s]}}",
            strokes.text);
        run(world, 1);
        for (int y = 0; y < 60; y++)
            for (int x = 0; x < 150; x++) {
                const double own = resistance_at(world, x, y);
                if (own == 0 || isinf(own)) continue;
                double sum = 0;
                for (int side = 0; side < 4; side++) {
                    const int i = x + (side == 0) - (side == 1), j = y + (side == 2) - (side == 3);
                    sum += (volts(world, i, j) - volts(world, x, y)) * 2 / (own + resistance_at(world, i, j));
                }
                assert_between(sum, -1e-5, 1e-5);
            }
        silt_world_destroy(world);
    }
}

/* Between two circles the voltage goes with the logarithm of the radius. The larger plate is solved in blocks. */
static void a_round_plate_has_the_voltage_of_the_textbook(void **state) {
    (void)state;
    for (int outer = 60; outer <= 180; outer += 120) {
        const int inner = outer / 6;
        silt_world *world =
            world_of("{materials: [" PLAIN_PARTS
                     "], sand: {size: [370, 370], paint: [{circle: [185, 185, %d], material: ground},"
                     "{circle: [185, 185, %d], material: r1}, {circle: [185, 185, %d], material: battery}]}}",
                     outer + 2, outer, inner);
        run(world, 1);
        for (int r = inner + 5; r < outer - 3; r += 3) {
            const double expected = 12 * log((double)outer / r) / log(6);
            assert_between(volts(world, 185 + r, 185), expected - 0.2, expected + 0.2);
            assert_between(volts(world, 185, 185 - r), expected - 0.2, expected + 0.2);
            assert_near(amperes(world, 185 - r, 185), 12 / log(6) / r, 0.12);
        }
        silt_world_destroy(world);
    }
}

/* A cubic millimetre of water takes 4.184 mJ for a degree. */
static void the_heat_is_the_voltage_times_the_current(void **state) {
    (void)state;
    silt_world *world = world_of("{materials: [{name: a, family: static, resistance: 20, conductivity: 0, capacity: "
                                 "2}], sand: {size: [60, 40], cooling: false, paint: [" BOX(10, 10, 20, 12, "a")
                                     BOX(9, 10, 1, 1, "battery") BOX(30, 21, 1, 1, "ground") "]}}");
    run(world, 600);
    double joules = 0;
    for (int y = 10; y < 22; y++)
        for (int x = 10; x < 30; x++) joules += (degrees(world, x, y) - 20) * 2 * 4.184e-3;
    assert_near(joules, 12 * amperes(world, 9, 10) * 10, 0.01);
    silt_world_destroy(world);
}

static void a_thin_lead_wire_blows_and_saves_the_rest(void **state) {
    (void)state;
    silt_world *world = board_of(LOOP BOX(20, 50, 3, 1, "lead"), 600);
    assert_true(is_lit(world) && census(world, "lead").count == 3);
    paint_rect(world, (silt_rect){40, 50, 5, 1}, "wire");
    run(world, 120);
    assert_true(census(world, "lead").count < 3 || census(world, "lead").top > 50);
    assert_true(amperes(world, 10, 50) == 0);
    assert_int_equal(census(world, "wire").count, 51);
    silt_world_destroy(world);
}

static void a_short_starts_a_fire(void **state) {
    (void)state;
    silt_world *world = board_of(LOOP BOX(10, 51, 20, 20, "wood"), 300);
    assert_int_equal(census(world, "wood").count, 400);
    paint_rect(world, (silt_rect){40, 50, 5, 1}, "wire");
    run(world, 240);
    assert_true(census(world, "wood").count < 300 && census(world, "fire").count > 0);
    silt_world_destroy(world);
}

static void a_bar_that_falls_on_two_contacts_closes_the_circuit(void **state) {
    (void)state;
    silt_world *world = board_of(LOOP BOX(16, 50, 14, 1, "empty") BOX(12, 46, 4, 8, "wire") BOX(30, 46, 4, 8, "wire")
                                     BOX(11, 30, 24, 4, "iron, body: bar"),
                                 5);
    assert_false(is_lit(world));
    run(world, 120);
    assert_true(is_lit(world) && amperes(world, 23, 44) > 0.01);
    silt_world_destroy(world);
}

static void a_thin_wire_on_a_turning_body_stays_whole(void **state) {
    (void)state;
    silt_world *world = world_of("sand: {size: [80, 60], joints: [{hinge: [40, 30], body: a, motor: 1}], paint: [" BOX(
        20, 30, 40, 1, "wire, body: a") BOX(20, 30, 3, 1, "battery, body: a") BOX(57, 30, 3, 1, "ground, body: a")
                                     BOX(38, 30, 4, 1, "lamp, body: a") "]}");
    for (int tick = 0; tick < 380; tick++) {
        run(world, 1);
        const Census battery = census(world, "battery");
        double most = 0;
        for (int y = battery.top; y <= battery.bottom; y++)
            for (int x = battery.left; x <= battery.right; x++) most = fmax(most, amperes(world, x, y));
        assert_between(most, 0.05, 0.25);
    }
    silt_world_destroy(world);
}

static void a_thin_stick_on_a_turning_body_conducts_nothing(void **state) {
    (void)state;
    silt_world *world = world_of("sand: {size: [80, 60], joints: [{hinge: [40, 30], body: a, motor: 1}], paint: [" BOX(
        36, 30, 9, 1, "wood, body: a") BOX(33, 30, 3, 1, "battery, body: a") BOX(45, 30, 3, 1, "wire, body: a") "]}");
    for (int tick = 0; tick < 380; tick++) {
        run(world, 1);
        const Census wire = census(world, "wire");
        for (int y = wire.top; y <= wire.bottom; y++)
            for (int x = wire.left; x <= wire.right; x++) assert_true(volts(world, x, y) == 0);
    }
    silt_world_destroy(world);
}

static void brine_conducts_and_splits_into_gases(void **state) {
    (void)state;
    silt_world *world = board_of(BOX(30, 70, 32, 30, "wall") BOX(31, 70, 30, 29, "empty") BOX(31, 80, 30, 19, "brine")
                                     BOX(34, 60, 2, 35, "wire") BOX(56, 60, 2, 35, "wire") BOX(34, 58, 2, 2, "ground")
                                         BOX(56, 58, 2, 2, "battery"),
                                 1);
    assert_between(volts(world, 45, 90), 5, 7);
    run(world, 300);
    assert_true(census(world, "hydrogen").count > 3 && census(world, "chlorine").count > 3);
    silt_world_destroy(world);
}

static void a_lit_lamp_lets_the_world_sleep(void **state) {
    (void)state;
    silt_world *world = board_of(IN_LOOP("switch, aux: 255"), 0);
    run_to_rest(world, 20);
    assert_true(is_lit(world));
    silt_world_destroy(world);
}

/* Each stage is an inverter from the battery to the gate of the next. */
static void a_ring_of_three_inverters_oscillates(void **state) {
    (void)state;
#define STAGE(x, gate, wire)                                                                                           \
    BOX(x, 10, 3, 5, "battery")                                                                                        \
    BOX(x, 15, 3, 3, "inverter")                                                                                       \
    BOX(gate, 16, 2, 1, "gate") BOX(x, 18, 1, 3, "wire") BOX(x, 20, 16, 1, "wire") BOX(wire, 16, 1, 5, "wire")
    silt_world *world = board_of(STAGE(20, 18, 17) STAGE(40, 38, 37) STAGE(60, 58, 57) BOX(36, 20, 1, 1, "wire")
                                     BOX(56, 20, 1, 1, "wire") BOX(75, 20, 1, 10, "wire") BOX(17, 30, 59, 1, "wire")
                                         BOX(17, 20, 1, 10, "wire"),
                                 30);
#undef STAGE
    int changes = 0;
    for (int tick = 0; tick < 60; tick++) {
        const double before = volts(world, 40, 30);
        run(world, 1);
        changes += fabs(volts(world, 40, 30) - before) > 11;
    }
    assert_true(changes >= 20);
    silt_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_divider_shares_the_voltage_by_resistance),
        cmocka_unit_test(a_wire_conducts_the_same_in_any_direction),
        cmocka_unit_test(a_slanting_gap_parts_two_masses),
        cmocka_unit_test(resistors_side_by_side_add_their_currents),
        cmocka_unit_test(a_gigaohm_beside_a_wire_costs_no_precision),
        cmocka_unit_test(what_touches_no_source_is_dead),
        cmocka_unit_test(the_currents_into_any_cell_add_up_to_nothing),
        cmocka_unit_test(a_round_plate_has_the_voltage_of_the_textbook),
        cmocka_unit_test(the_heat_is_the_voltage_times_the_current),
        cmocka_unit_test(a_thin_lead_wire_blows_and_saves_the_rest),
        cmocka_unit_test(a_short_starts_a_fire),
        cmocka_unit_test(a_bar_that_falls_on_two_contacts_closes_the_circuit),
        cmocka_unit_test(a_thin_wire_on_a_turning_body_stays_whole),
        cmocka_unit_test(a_thin_stick_on_a_turning_body_conducts_nothing),
        cmocka_unit_test(brine_conducts_and_splits_into_gases),
        cmocka_unit_test(a_lit_lamp_lets_the_world_sleep),
        cmocka_unit_test(a_ring_of_three_inverters_oscillates),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
