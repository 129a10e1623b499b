/* Each material of the group "machines" does what its help says. */
#include "circuits/board.h"

static int count_in(const silt_world *world, silt_rect region, const char *material) {
    return census_in(world, region, material).count;
}

/* A machine of 4 x 12 cells at (40, 44), between a switch at (41, 42) and the ground. */
#define UPRIGHT(machine)                                                                                               \
    BOX(40, 40, 4, 2, "battery") BOX(40, 42, 4, 2, "switch") BOX(40, 44, 4, 12, machine) BOX(40, 56, 4, 2, "ground")

static void a_fan_blows_the_way_that_it_faces(void **state) {
    (void)state;
    for (int way = -1; way <= 1; way += 2) {
        silt_world *world = board_of(way > 0 ? UPRIGHT("fan") : UPRIGHT("fan, facing: left"), 60);
        assert_true(silt_sand_air(world, 42 + 20 * way, 50).vx == 0);
        toggle(world, 41, 42);
        run(world, 90);
        assert_between(way * silt_sand_air(world, 42 + 20 * way, 50).vx, 50, 250);

        silt_world_destroy(world);
    }
}

static void a_fan_across_a_duct_draws_air_through_it(void **state) {
    (void)state;
    silt_world *world = board_of(BOX(12, 40, 100, 4, "wall") BOX(12, 56, 100, 4, "wall") UPRIGHT("fan"), 1);
    toggle(world, 41, 42);
    run(world, 90);
    double speed = 0;
    for (int x = 16; x < 36; x++) speed += silt_sand_air(world, x, 50).vx / 20;
    assert_between(speed, 30, 180);
    silt_world_destroy(world);
}

/* Two tanks on the floor, with a machine in the foot of the wall between them. */
#define TANKS(machine)                                                                                                 \
    BOX(40, 0, 4, 100, "wall")                                                                                         \
    BOX(54, 0, 1, 100, "wall")                                                                                         \
    BOX(40, 88, 4, 2, "battery") BOX(40, 90, 4, 2, "switch") BOX(40, 92, 4, 6, machine) BOX(40, 98, 4, 2, "ground")
static const silt_rect far_tank = {44, 0, 10, 100};

static void a_pump_lifts_water_and_loses_none(void **state) {
    (void)state;
    silt_world *world = board_of(TANKS("pump") BOX(40, 0, 15, 4, "empty") BOX(0, 75, 40, 25, "water"), 60);
    assert_int_equal(count_in(world, far_tank, "water"), 0);
    toggle(world, 41, 90);
    run(world, 200);
    toggle(world, 41, 90);
    run(world, 200);
    assert_between(count_in(world, far_tank, "water"), 600, 950);
    assert_int_equal(census(world, "water").count, 1000);
    silt_world_destroy(world);
}

static void a_pump_compresses_air_as_far_as_it_lifts(void **state) {
    (void)state;
    silt_world *world = board_of(TANKS("pump") BOX(44, 60, 10, 1, "wall") BOX(40, 0, 15, 4, "empty"), 10);
    toggle(world, 41, 90);
    run(world, 600);
    assert_near(silt_sand_air(world, 50, 70).pressure - silt_sand_air(world, 20, 70).pressure, 150, 0.05);
    silt_world_destroy(world);
}

static void an_open_valve_lets_water_find_its_level(void **state) {
    (void)state;
    silt_world *world = board_of(TANKS("valve") BOX(40, 0, 15, 4, "empty") BOX(0, 50, 40, 50, "water"), 60);
    assert_int_equal(count_in(world, far_tank, "water"), 0);
    toggle(world, 41, 90);
    run(world, 600);
    assert_between(count_in(world, far_tank, "water"), 380, 420);
    assert_int_equal(census(world, "water").count, 2000);
    silt_world_destroy(world);
}

#define BELT(facing)                                                                                                   \
    BOX(10, 60, 1, 2, "battery") BOX(11, 60, 118, 2, "conveyor, facing: " facing) BOX(129, 60, 1, 2, "ground")

static void a_conveyor_carries_a_heap_and_a_crate_at_its_speed(void **state) {
    (void)state;
    for (int way = -1; way <= 1; way += 2) {
        silt_world *world =
            board_of(way > 0 ? BELT("right") BOX(50, 56, 8, 4, "sand") BOX(75, 52, 8, 8, "wood, body: crate")
                             : BELT("left") BOX(82, 56, 8, 4, "sand") BOX(57, 52, 8, 8, "wood, body: crate"),
                     20);
        const double heap = census(world, "sand").mean_x, crate = silt_body_at(world, 0).x;
        run(world, 60);
        assert_near(census(world, "sand").mean_x - heap, 30 * way, 0.05);
        assert_near(silt_body_at(world, 0).x - crate, 30 * way, 0.2);
        assert_between(silt_body_at(world, 0).angle, -0.1, 0.1);
        assert_int_equal(census(world, "sand").count, 32);
        silt_world_destroy(world);
    }
}

static void a_conveyor_unloads_at_its_speed_and_over_a_kerb(void **state) {
    (void)state;
    silt_world *world = board_of(BELT("right") BOX(95, 56, 30, 4, "gravel"), 100);
    assert_true(count_in(world, (silt_rect){0, 0, 129, 60}, "gravel") < 5);
    silt_world_destroy(world);
    world = board_of(BELT("right") BOX(129, 58, 1, 2, "ground") BOX(25, 56, 100, 4, "sand"), 400);
    assert_between(count_in(world, (silt_rect){0, 0, 130, 60}, "sand"), 0, 40);
    assert_int_equal(census(world, "sand").count, 400);
    silt_world_destroy(world);
}

static void a_conveyor_carries_metal_and_stops_without_its_ground(void **state) {
    (void)state;
    silt_world *world = board_of(BELT("right") BOX(20, 57, 40, 3, "gold"), 20);
    const double start = census(world, "gold").mean_x;
    run(world, 60);
    assert_near(census(world, "gold").mean_x - start, 30, 0.05);
    paint_rect(world, (silt_rect){129, 60, 1, 2}, "empty");
    run(world, 60);
    assert_near(census(world, "gold").mean_x - start, 30, 0.05);
    silt_world_destroy(world);
}

static void a_conveyor_carries_sand_uphill(void **state) {
    (void)state;
    silt_world *world = board_of("{line: [10, 90, 110, 65], radius: 2, material: conveyor}," BOX(6, 86, 5, 8, "battery")
                                     BOX(108, 66, 5, 4, "ground") BOX(25, 78, 10, 3, "sand"),
                                 600);
    assert_true(count_in(world, (silt_rect){105, 0, 35, 100}, "sand") >= 27);
    silt_world_destroy(world);
}

/* It stands on a pipe whose foot is in a pool, 15 cells below. */
static void a_pump_primes_itself(void **state) {
    (void)state;
    silt_world *world =
        board_of(BOX(0, 75, 60, 25, "water") BOX(60, 56, 1, 44, "wall") BOX(19, 56, 42, 1, "wall")
                     BOX(19, 40, 1, 50, "wall") BOX(23, 56, 1, 34, "wall") BOX(20, 56, 3, 4, "pump, facing: up")
                         BOX(19, 56, 1, 4, "battery") BOX(23, 56, 1, 4, "ground"),
                 900);
    assert_true(count_in(world, (silt_rect){61, 0, 79, 100}, "water") > 100);
    silt_world_destroy(world);
}

static silt_world *wheel_with(const char *strokes, const char *wheel, const char *hinge) {
    return world_of("{materials: [" PLAIN_PARTS
                    "], sand: {size: [140, 100], joints: [{hinge: [100, 50], body: wheel%s}], paint: [%s"
                    "{circle: [100, 50, 15], material: %s, body: wheel}]}}",
                    hinge, strokes, wheel);
}

static void a_motor_turns_its_hinge_until_their_voltages_match(void **state) {
    Script strokes = {.length = 0};
    script_print(&strokes, BOX(10, 50, 5, 1, "battery") BOX(15, 50, 5, 1, "switch") BOX(20, 48, 5, 5, "%s"),
                 (const char *)*state);
    silt_world *world = wheel_with(strokes.text, "wood", "");
    run(world, 60);
    assert_between(silt_body_at(world, 0).spin, -0.01, 0.01);
    toggle(world, 17, 50);
    run(world, 1);
    assert_near(amperes(world, 17, 50), (12 - 4 * fabs(silt_body_at(world, 0).spin)) / 8, 0.03);
    run(world, 180);
    assert_near(silt_body_at(world, 0).spin, strcmp(*state, "motor") ? -3 : 3, 0.02);
    assert_true(amperes(world, 17, 50) < 0.05 && silt_joint_at(world, 0).has_winding);
    silt_world_destroy(world);
}

/* One joule is 100,000 units of the bodies' energy. */
static void a_dynamo_turns_the_energy_of_a_flywheel_into_heat(void **state) {
    (void)state;
    silt_world *world = wheel_with(BOX(9, 50, 1, 1, "ground") BOX(10, 50, 10, 1, "r1") BOX(20, 48, 5, 5, "motor"),
                                   "stone, spin: 4", "");
    const double inertia = silt_body_at(world, 0).inertia;
    double joules = 0;
    for (int tick = 0; tick < 120; tick++) {
        run(world, 1);
        joules += amperes(world, 15, 50) * amperes(world, 15, 50) * (10 + 8) / 60;
    }
    const double spin = silt_body_at(world, 0).spin;
    assert_true(spin < 3);
    assert_near(joules * 1e5, inertia * (4 * 4 - spin * spin) / 2, 0.05);
    silt_world_destroy(world);
}

static void a_clone_gives_what_first_touched_it(void **state) {
    (void)state;
    Script materials = {.length = 0};
    for (int id = 0; id < 600; id++) script_print(&materials, "{name: m%d, family: powder},", id);
    silt_world *world =
        world_of("{materials: [%s], sand: {size: [90, 90], paint: [" BOX(40, 40, 9, 3, "clone") "]}}", materials.text);
    run_to_rest(world, 10);
    paint_rect(world, (silt_rect){44, 39, 1, 1}, "m599");
    run(world, 20);
    paint_rect(world, (silt_rect){38, 30, 13, 3}, "water");
    run(world, 100);
    assert_true(census(world, "m599").count > 100 && census(world, "water").count <= 39);
    silt_world_destroy(world);
}

static void a_portal_sends_each_cell_to_the_exit_of_its_channel(void **state) {
    (void)state;
    silt_world *world = board_of(BOX(40, 0, 1, 100, "wall") BOX(90, 0, 1, 100, "wall")
                                     BOX(0, 90, 40, 2, "portal, aux: 7") BOX(10, 60, 10, 10, "sand")
                                         BOX(60, 20, 6, 2, "portal exit") BOX(110, 20, 6, 2, "portal exit, aux: 7"),
                                 300);
    assert_int_equal(count_in(world, (silt_rect){91, 0, 49, 100}, "sand"), 100);
    assert_int_equal(census(world, "sand").count, 100);
    silt_world_destroy(world);
}

/* It shines from (11, 50) to the right. */
#define LASER BOX(10, 49, 1, 1, "battery") BOX(10, 50, 1, 1, "laser") BOX(10, 51, 1, 1, "ground")

static void a_laser_burns_what_it_meets_beyond_glass(void **state) {
    (void)state;
    silt_world *world = board_of(LASER BOX(40, 40, 10, 20, "glass") BOX(100, 40, 10, 20, "wood"), 120);
    assert_true(census(world, "wood").count < 195 && degrees(world, 45, 50) == 20);
    silt_world_destroy(world);
}

/* Of the light that has gone furthest, in degrees, clockwise from the right. */
static double heading(const silt_world *world) {
    assert_true(silt_sand_flying_count(world) > 0);
    const silt_flying_cell first = silt_sand_flying_at(world, 0);
    return atan2(first.vy, first.vx) * 180 / 3.14159265358979;
}

static void a_mirror_reflects_at_the_angle_of_incidence(void **state) {
    (void)state;
    for (int dx = -30; dx <= 30; dx += 6) {
        Script strokes = {.length = 0};
        script_print(&strokes, LASER "{line: [%d, 20, %d, 80], material: mirror}", 70 - dx, 70 + dx);
        silt_world *world = board_of(strokes.text, 15);
        const double expected = 2 * atan2(30, dx) * 180 / 3.14159265358979;
        assert_between(remainder(heading(world) - expected, 360), -6, 6);
        silt_world_destroy(world);
    }
}

static void glass_bends_light_by_snells_law(void **state) {
    (void)state;
    silt_world *world = board_of(BOX(10, 9, 1, 1, "battery") BOX(10, 10, 1, 1, "laser, facing: 33.75")
                                     BOX(10, 11, 1, 1, "ground") BOX(30, 0, 30, 100, "glass"),
                                 9);
    const double index = silt_material_get(world, id_of(world, "glass"))->refraction;
    assert_near(sin(heading(world) * 3.14159265358979 / 180) * index, sin(33.75 * 3.14159265358979 / 180), 0.01);
    run(world, 8);
    assert_near(heading(world), 33.75, 0.01);
    silt_world_destroy(world);
}

static void a_laser_turns_with_its_body(void **state) {
    (void)state;
    silt_world *world = wheel_with("", "laser", ", motor: 1");
    run(world, 90);
    assert_near(silt_sand_cell(world, 100, 50).aux * 2 * 3.14159265358979 / 256, silt_body_at(world, 0).angle, 0.05);
    silt_world_destroy(world);
}

static void a_laser_trips_a_light_sensor(void **state) {
    (void)state;
    silt_world *world = board_of(LASER BOX(0, 0, 140, 1, "wall") BOX(100, 48, 3, 5, "light sensor"), 30);
    assert_int_equal(silt_sand_cell(world, 101, 50).aux, 255);
    paint_rect(world, (silt_rect){50, 45, 1, 10}, "wall");
    run(world, 20);
    assert_int_equal(silt_sand_cell(world, 101, 50).aux, 0);
    silt_world_destroy(world);
}

static void lightning_strikes_down_and_into_a_conductor(void **state) {
    (void)state;
    silt_world *world = board_of(BOX(70, 5, 1, 1, "lightning") BOX(0, 80, 140, 20, "iron"), 0);
    double most = 0;
    for (int tick = 0; tick < 12; tick++) {
        run(world, 1);
        most = fmax(most, volts(world, 5, 95));
    }
    assert_near(most, 10000, 1e-3);
    assert_true(census(world, "arc").count > 70 && census(world, "arc").bottom >= 79);
    run(world, 30);
    assert_int_equal(census(world, "arc").count, 0);
    silt_world_destroy(world);
}

static void any_dab_of_lightning_strikes(void **state) {
    (void)state;
    for (int size = 1; size < 8; size++)
        for (int is_round = 0; is_round < 2; is_round++) {
            Script dab = {.length = 0};
            script_print(&dab,
                         is_round ? "{circle: [70, 10, %d], material: lightning}"
                                  : "{rect: [70, 10, %d, 3], material: lightning}",
                         size);
            silt_world *world = board_of(dab.text, 6);
            assert_true(census(world, "arc").count > 60);
            silt_world_destroy(world);
        }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        material_test("fan", a_fan_blows_the_way_that_it_faces),
        material_test("fan", a_fan_across_a_duct_draws_air_through_it),
        material_test("pump", a_pump_lifts_water_and_loses_none),
        material_test("pump", a_pump_compresses_air_as_far_as_it_lifts),
        material_test("valve", an_open_valve_lets_water_find_its_level),
        material_test("conveyor", a_conveyor_carries_a_heap_and_a_crate_at_its_speed),
        material_test("conveyor", a_conveyor_unloads_at_its_speed_and_over_a_kerb),
        material_test("laser", a_laser_turns_with_its_body),
        material_test("conveyor", a_conveyor_carries_metal_and_stops_without_its_ground),
        material_test("conveyor", a_conveyor_carries_sand_uphill),
        material_test("pump", a_pump_primes_itself),
        material_test("lightning", any_dab_of_lightning_strikes),
        material_test("motor", a_motor_turns_its_hinge_until_their_voltages_match),
        material_test("reverse motor", a_motor_turns_its_hinge_until_their_voltages_match),
        material_test("motor", a_dynamo_turns_the_energy_of_a_flywheel_into_heat),
        material_test("clone", a_clone_gives_what_first_touched_it),
        material_test("portal", a_portal_sends_each_cell_to_the_exit_of_its_channel),
        material_test("portal exit", a_portal_sends_each_cell_to_the_exit_of_its_channel),
        material_test("laser", a_laser_burns_what_it_meets_beyond_glass),
        material_test("laser", glass_bends_light_by_snells_law),
        material_test("laser", a_laser_trips_a_light_sensor),
        material_test("mirror", a_mirror_reflects_at_the_angle_of_incidence),
        material_test("lightning", lightning_strikes_down_and_into_a_conductor),
    };
    return cmocka_run_group_tests(tests, NULL, NULL) + count_untested("machines", tests, sizeof tests / sizeof *tests);
}
