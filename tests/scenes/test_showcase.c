/* Each showcase scene shows what its description says. */
#include "support/worlds.h"

enum { SECOND = SILT_TICKS_PER_SECOND, PIXELS = 4 /* to a cell */ };

static const silt_rect everywhere = {0, 0, 300, 200};

static double blasts(const silt_world *world) { return (double)silt_world_event_total(world, SILT_EVENT_BLAST); }

static bool is_in(silt_rect region, double x, double y) {
    return x >= region.x && x < region.x + region.width && y >= region.y && y < region.y + region.height;
}

static int flying_in(const silt_world *world, silt_rect region, const char *material) {
    silt_material_id id = id_of(world, material);
    int count = 0;
    for (size_t i = 0; i < silt_sand_flying_count(world); i++) {
        silt_flying_cell flyer = silt_sand_flying_at(world, i);
        count += flyer.cell.material == id && is_in(region, flyer.x, flyer.y);
    }
    return count;
}

/* Runs for so many seconds, and returns the most that were in flight there at once. */
static int most_flying_in(silt_world *world, int seconds, silt_rect region, const char *material) {
    int most = 0;
    for (int tick = 0; tick < seconds * SECOND; tick += 5) {
        run(world, 5);
        int count = flying_in(world, region, material);
        if (count > most) most = count;
    }
    return most;
}

static int dots_in(const silt_world *world, silt_rect region) {
    int count = 0;
    for (size_t i = 0; i < silt_dot_count(world); i++) {
        silt_dot dot = silt_dot_at(world, i);
        count += is_in(region, dot.x / PIXELS, dot.y / PIXELS);
    }
    return count;
}

static void the_welcome_scene_is_the_volcano_in_motion_and_in_light(void **state) {
    (void)state;
    silt_world *welcome = open_scene("welcome"), *volcano = open_scene("volcano");
    assert_int_equal(silt_world_hash(welcome), silt_world_hash(volcano));
    assert_between(silt_world_setting(welcome, "look.style").value[0], SILT_LOOK_LUMINOUS, SILT_LOOK_LUMINOUS);
    assert_true(silt_dot_count(welcome) > 0);
    run(welcome, 3);
    assert_true(flying_in(welcome, everywhere, "lava bomb") > 10);
    silt_world_destroy(welcome);
    silt_world_destroy(volcano);
}

static void the_volcano_erupts_again_and_the_sea_steams_and_lives(void **state) {
    (void)state;
    const silt_rect high_up = {0, 0, 300, 50}, sea = {140, 142, 140, 58};
    silt_world *world = open_scene("volcano");
    assert_true(most_flying_in(world, 5, high_up, "lava bomb") > 10);
    assert_true(census(world, "sea mist").count > 50);
    run(world, 10 * SECOND);
    assert_true(most_flying_in(world, 14, high_up, "lava bomb") > 10);
    assert_true(census_in(world, sea, "water").count > 2500);
    assert_true(dots_in(world, sea) >= 15);
    assert_true(silt_dot_count(world) >= 25);
    silt_world_destroy(world);
}

static void the_dams_leak_and_fall_and_the_buoys_end_below_them(void **state) {
    (void)state;
    const silt_rect upper_dam = {90, 20, 25, 85}, lower_dam = {200, 100, 25, 65}, between = {125, 50, 70, 80};
    silt_world *world = open_scene("dam");
    run(world, 4 * SECOND);
    assert_true(blasts(world) == 0 && flying_in(world, between, "water") > 100);
    assert_int_equal(dots_in(world, (silt_rect){0, 25, 96, 25}), silt_dot_count(world));
    run(world, 6 * SECOND);
    assert_true(blasts(world) > 0 && census_in(world, upper_dam, "masonry").count < 20);
    assert_true(census_in(world, (silt_rect){115, 100, 90, 70}, "water").count > 3000);
    assert_true(census_in(world, lower_dam, "masonry").count > 400);
    run(world, 25 * SECOND);
    assert_true(census_in(world, lower_dam, "masonry").count < 20);
    assert_true(dots_in(world, (silt_rect){205, 160, 95, 40}) >= 6);
    silt_world_destroy(world);
}

static void the_beads_ride_the_sand_through_the_hourglass(void **state) {
    (void)state;
    const silt_rect upper = {100, 10, 100, 85}, floor = {100, 175, 100, 15};
    silt_world *world = open_scene("hourglass");
    assert_true(dots_in(world, upper) == 5 && dots_in(world, floor) == 2);
    run(world, 10 * SECOND);
    assert_true(census_in(world, upper, "sand").count > 300);
    run(world, 50 * SECOND);
    assert_true(census_in(world, upper, "sand").count < 10);
    assert_int_equal(dots_in(world, (silt_rect){100, 95, 100, 75}), 7);
    silt_world_destroy(world);
}

static void the_fountain_keeps_playing_and_never_floods(void **state) {
    (void)state;
    const silt_rect crown = {135, 15, 30, 30}, arc = {40, 50, 30, 30}, air = {30, 0, 240, 120};
    const silt_rect valved = {46, 100, 5, 60};
    silt_world *world = open_scene("fountain");
    run(world, 3 * SECOND);
    assert_true(flying_in(world, valved, "water") < 5);
    run(world, 3 * SECOND);
    assert_true(flying_in(world, valved, "water") > 20);
    run(world, 34 * SECOND);
    assert_true(flying_in(world, crown, "water") > 50 && flying_in(world, arc, "water") > 10);
    assert_true(census_in(world, air, "water").count < 10);
    assert_int_equal(dots_in(world, (silt_rect){26, 160, 250, 20}), silt_dot_count(world));
    silt_world_destroy(world);
}

static int ground_at(const silt_world *world, int x) {
    int y = 100;
    while (cell_is(world, x, y, "empty") || cell_is(world, x, y + 1, "empty")) y++;
    return y;
}

static void meteors_dig_craters_and_splash(void **state) {
    (void)state;
    enum { FIRST_IMPACT = 69 };
    silt_world *world = open_scene("meteors");
    int ground = ground_at(world, FIRST_IMPACT);
    assert_true(most_flying_in(world, 2, (silt_rect){180, 0, 120, 140}, "water") > 20);
    assert_true(ground_at(world, FIRST_IMPACT) > ground + 5);
    run(world, 8 * SECOND);
    double early = blasts(world);
    run(world, 10 * SECOND);
    assert_true(blasts(world) > early + 10);
    silt_world_destroy(world);
}

static void shells_of_every_colour_burst_high_and_most_in_the_finale(void **state) {
    (void)state;
    const char *const stars[] = {"gold star", "red star", "green star", "blue star", "violet star"};
    const silt_rect sky = {0, 0, 300, 120};
    enum { COLOURS = sizeof stars / sizeof *stars, FINALE = 20 };
    int seen[COLOURS] = {0};
    size_t most[2] = {0}; /* in flight before the finale, and in it */
    silt_world *world = open_scene("fireworks");
    for (int tenth = 0; tenth < 10 * (FINALE + 6); tenth++) {
        run(world, SECOND / 10);
        for (size_t i = 0; i < COLOURS; i++) seen[i] += flying_in(world, sky, stars[i]) > 100;
        size_t flying = silt_sand_flying_count(world), *record = &most[tenth >= 10 * FINALE];
        if (flying > *record) *record = flying;
    }
    for (size_t i = 0; i < COLOURS; i++) assert_true(seen[i] > 0);
    assert_true(most[0] > 400 && most[1] > 2 * most[0]);
    run(world, 4 * SECOND);
    double after_finale = blasts(world);
    run(world, 10 * SECOND);
    assert_true(blasts(world) > after_finale + 5);
    silt_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_welcome_scene_is_the_volcano_in_motion_and_in_light),
        cmocka_unit_test(the_volcano_erupts_again_and_the_sea_steams_and_lives),
        cmocka_unit_test(the_dams_leak_and_fall_and_the_buoys_end_below_them),
        cmocka_unit_test(the_beads_ride_the_sand_through_the_hourglass),
        cmocka_unit_test(the_fountain_keeps_playing_and_never_floods),
        cmocka_unit_test(meteors_dig_craters_and_splash),
        cmocka_unit_test(shells_of_every_colour_burst_high_and_most_in_the_finale),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
