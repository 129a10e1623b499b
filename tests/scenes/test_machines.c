/* Each scene of machines does its work, and stops when its cause is taken away. */
#include "bodies/bodies.h"
#include "scenes/lively.h"

enum { SECOND = SILT_TICKS_PER_SECOND };

/* In amperes, in one cell: a lamp looks dark below the first, and bright above the second. */
static const double dark = 0.0005, bright = 0.003;

static void run_to(silt_world *world, int second) { run(world, second * SECOND - (int)silt_world_tick(world)); }

static void assert_no_joint_has_a_motor(const silt_world *world) {
    for (size_t i = 0; i < silt_joint_count(world); i++) assert_false(silt_joint_at(world, i).has_motor);
}

static double lamp_current(const silt_world *world, int x, int y) {
    assert_true(cell_is(world, x, y, "lamp"));
    return silt_sand_electricity(world, x, y).current;
}

/* Runs up to a second, and returns how many times a body turned, clockwise. */
static double turns_until(silt_world *world, int second, const char *body) {
    double turns = 0;
    while ((int)silt_world_tick(world) < second * SECOND) {
        run(world, 1);
        turns += body_named(world, body).spin / SECOND / (2 * PI);
    }
    return turns;
}

static void expect_windows(const silt_world *world, double least, double most, const char *when) {
    static const int windows[][2] = {{271, 106}, {298, 106}, {325, 106}, {271, 136}, {325, 136}};
    for (size_t i = 0; i < LENGTH(windows); i++)
        expect(lamp_current(world, windows[i][0], windows[i][1]), least, most, "window %zu, %s", i, when);
}

static void the_house_is_lit_only_after_dusk_and_while_the_water_runs(void **state) {
    (void)state;
    cut_short_if_sanitized("dynamo", 4);
    silt_world *world = open_scene("dynamo");
    assert_no_joint_has_a_motor(world);
    expect(turns_until(world, 2, "wheel"), 0.1, 1, "by day");
    expect_windows(world, 0, dark, "by day");
    run_to(world, 4);
    expect_windows(world, bright, 0.02, "at dusk");
    run_to(world, 22);
    expect_near(turns_until(world, 23, "wheel"), 0, 0.02, "with the sluice shut");
    expect_windows(world, 0, dark, "with the sluice shut");
    run_to(world, 30);
    expect_windows(world, bright, 0.02, "with the sluice open again");
    assert_lively(world);
    silt_world_destroy(world);
}

static void put_out_the_fire(silt_world *world) {
    const Census fire = census(world, "torch");
    paint_rect(world, (silt_rect){fire.left, fire.top, fire.right - fire.left + 1, fire.bottom - fire.top + 1}, "wall");
}

/* The boiler starts hot, so the turns are counted once that heat is spent. */
static void steam_turns_the_flywheel_for_as_long_as_the_fire_burns(void **state) {
    (void)state;
    cut_short_if_sanitized("steam-engine", 6);
    silt_world *world = open_scene("steam-engine");
    assert_no_joint_has_a_motor(world);
    expect(turns_until(world, 3, "flywheel"), 0.25, 1, "at the start");
    run_to(world, 15);
    expect(turns_until(world, 30, "flywheel"), 6, 11, "with the fire");
    expect(body_named(world, "flywheel").spin, 2.3, 5, "with the fire");
    expect(lamp_current(world, 372, 62), bright, 0.1, "with the fire");
    expect(census_in(world, (silt_rect){140, 0, 60, 112}, "steam").count, 5, 500, "in the exhaust");
    assert_lively(world);
    silt_world_destroy(world);
}

/* The heat that is left gives it a turn or two. Then the steam condenses, and the vacuum draws it back. */
static void with_no_fire_the_flywheel_stops(void **state) {
    (void)state;
    cut_short_if_sanitized("steam-engine", 0);
    silt_world *world = open_scene("steam-engine");
    put_out_the_fire(world);
    expect(turns_until(world, 15, "flywheel"), 0, 3, "with no fire");
    assert_true(run_until_bodies_sleep(world, 75 * SECOND));
    silt_world_destroy(world);
}

static const silt_rect cellar = {0, 186, 340, 54}, cooling_tower = {256, 70, 50, 30};

static void click_the_hoist(silt_world *world) {
    assert_true(cell_is(world, 26, 102, "switch") && silt_world_toggle(world, 26, 102, NULL));
}

static void the_pile_melts_through_its_floor_once_the_rods_are_out(void **state) {
    (void)state;
    cut_short_if_sanitized("reactor", 10);
    silt_world *world = open_scene("reactor");
    assert_no_joint_has_a_motor(world);
    const double rods = body_named(world, "rod 3").y;
    run_to(world, 8);
    expect(rods - body_named(world, "rod 3").y, 40, 50, "the lift of the rods");
    run_to(world, 25);
    expect(count_of(world, "uranium"), 0, 250, "of 750");
    expect(census_in(world, cellar, "corium").count, 300, 750, "under the floor");
    silt_world_destroy(world);
}

/* With its rods out, it has begun to melt by 11 seconds. */
static void assert_runs_quietly(silt_world *world) {
    run_to(world, 14);
    expect(count_of(world, "slow neutron"), 5, 200, "a chain that dies out");
    expect(count_of(world, "uranium"), 735, 750, "of 750");
    assert_int_equal(count_of(world, "corium"), 0);
    expect(census_in(world, cooling_tower, "water").count, 10, 300, "in the tower");
    silt_world_destroy(world);
}

/* The scene's own click comes at 4 seconds. One in the same tick undoes it. */
static void the_pile_runs_quietly_while_the_rods_are_in(void **state) {
    (void)state;
    cut_short_if_sanitized("reactor", 0);
    silt_world *world = open_scene("reactor");
    run_to(world, 4);
    click_the_hoist(world);
    assert_runs_quietly(world);
}

static void rods_that_are_let_go_in_time_fall_back_and_save_the_pile(void **state) {
    (void)state;
    cut_short_if_sanitized("reactor", 0);
    silt_world *world = open_scene("reactor");
    const double rods = body_named(world, "rod 3").y;
    run(world, 11 * SECOND / 2);
    expect(rods - body_named(world, "rod 3").y, 8, 30, "the lift of the rods");
    click_the_hoist(world);
    run_to(world, 14);
    expect(rods - body_named(world, "rod 3").y, -1, 8, "the lift of the rods, let go");
    assert_runs_quietly(world);
}

static void the_beam_bores_through_the_lead_and_fires_the_rockets(void **state) {
    (void)state;
    cut_short_if_sanitized("laser-lab", 12);
    silt_world *world = open_scene("laser-lab");
    const int rockets = count_of(world, "firework");
    run_to(world, 3);
    assert_true(rockets > 0 && count_of(world, "firework") == rockets);
    assert_int_equal(silt_sand_cell(world, 312, 120).aux, 0);
    run_to(world, 18);
    assert_int_equal(count_of(world, "firework"), 0);
    silt_world_destroy(world);
}

static void with_no_prism_the_beam_misses_the_sensor(void **state) {
    (void)state;
    cut_short_if_sanitized("laser-lab", 0);
    silt_world *world = open_scene("laser-lab");
    const int rockets = count_of(world, "firework");
    paint_rect(world, (silt_rect){184, 100, 31, 28}, "empty");
    assert_int_equal(count_of(world, "glass"), 0);
    run_to(world, 18);
    assert_int_equal(count_of(world, "firework"), rockets);
    silt_world_destroy(world);
}

/* The ring has 16 sectors, clockwise from the right, and the laser takes the place of the ninth. */
static void the_sweeping_beam_lights_the_ring_and_the_bolt_its_own_lamp(void **state) {
    (void)state;
    cut_short_if_sanitized("laser-lab", 0);
    enum { SECTORS = 16, LASER = 8, RADIUS = 41, BOLT = 90 };
    silt_world *world = open_scene("laser-lab");
    uint64_t ever_lit = 0;
    int most_at_once = 0, first_flash = 0;
    for (int tick = 1; tick <= 13 * SECOND; tick++) {
        run(world, 1);
        int lit = 0;
        for (int i = 0; i < SECTORS; i++) {
            const double angle = 2 * PI * i / SECTORS;
            const int x = 75 + (int)lround(RADIUS * cos(angle)), y = 148 + (int)lround(RADIUS * sin(angle));
            if (i == LASER || lamp_current(world, x, y) < bright) continue;
            ever_lit |= UINT64_C(1) << i;
            lit++;
        }
        most_at_once = max_int(most_at_once, lit);
        if (!first_flash && lamp_current(world, 22, 150) > bright) first_flash = tick;
    }
    expect(count_bits(ever_lit), 12, SECTORS - 1, "lamps of the ring");
    expect(most_at_once, 1, 6, "lamps of the ring");
    expect(first_flash, BOLT, BOLT + 15, "the lamp of the roof");
    silt_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        LAW(the_house_is_lit_only_after_dusk_and_while_the_water_runs),
        LAW(steam_turns_the_flywheel_for_as_long_as_the_fire_burns),
        LAW(with_no_fire_the_flywheel_stops),
        LAW(the_pile_melts_through_its_floor_once_the_rods_are_out),
        LAW(the_pile_runs_quietly_while_the_rods_are_in),
        LAW(rods_that_are_let_go_in_time_fall_back_and_save_the_pile),
        LAW(the_beam_bores_through_the_lead_and_fires_the_rockets),
        LAW(with_no_prism_the_beam_misses_the_sensor),
        LAW(the_sweeping_beam_lights_the_ring_and_the_bolt_its_own_lamp),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
