/* Each showcase scene shows what its description says. */
#include "scenes/lively.h"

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

/* Runs for a second, and returns how much water was there on average. A jet is in the grid, and flickers. */
static double mean_water_in(silt_world *world, silt_rect region) {
    double sum = 0;
    for (int tick = 0; tick < SECOND; tick++) {
        run(world, 1);
        sum += census_in(world, region, "water").count;
    }
    return sum / SECOND;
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
    cut_short_if_sanitized("volcano", 6);
    const silt_rect high_up = {0, 0, 300, 50}, sea = {140, 142, 140, 58};
    silt_world *world = open_scene("volcano");
    assert_true(most_flying_in(world, 5, high_up, "lava bomb") > 10);
    assert_true(census(world, "sea mist").count > 50);
    run(world, 10 * SECOND);
    assert_true(most_flying_in(world, 14, high_up, "lava bomb") > 10);
    assert_true(census_in(world, sea, "water").count > 2500);
    assert_true(dots_in(world, sea) >= 9);
    assert_true(silt_dot_count(world) >= 13);
    run(world, 45 * SECOND);
    assert_true(census_in(world, sea, "water").count > 2500);
    assert_lively(world);
    silt_world_destroy(world);
}

static int count_kind(const silt_world *world, const char *type) {
    int count = 0;
    for (size_t i = 0; i < silt_dot_count(world); i++)
        count += strcmp(silt_dot_type_get(world, silt_dot_at(world, i).type)->name, type) == 0;
    return count;
}

static void the_aquarium_keeps_its_water_its_bubbles_and_all_of_its_fish(void **state) {
    (void)state;
    cut_short_if_sanitized("aquarium", 3);
    silt_world *world = open_scene("aquarium");
    const int water = census(world, "water").count;
    const size_t fish = silt_dot_count(world);
    run(world, 30 * SECOND);
    assert_true(water > 15000 && fish > 20 && silt_dot_count(world) >= fish);
    assert_between(census(world, "bubble").count, 20, 300);
    assert_between(census(world, "water").count + census(world, "bubble").count, water - 20, water + 60);
    assert_lively(world);
    silt_world_destroy(world);
}

static int drops_in(const silt_world *world) {
    const char *const forms[] = {"water", "mist", "dewy grass", "soaked turf", "seep", "wet crown"};
    int drops = 0;
    for (size_t i = 0; i < sizeof forms / sizeof *forms; i++) drops += census(world, forms[i]).count;
    return drops;
}

static void the_terrariums_rain_finds_its_way_back_to_the_pond(void **state) {
    (void)state;
    cut_short_if_sanitized("terrarium", 3);
    const silt_rect pond = {57, 85, 79, 23};
    silt_world *world = open_scene("terrarium");
    const int at_first = census_in(world, pond, "water").count;
    const int drops = drops_in(world);
    run(world, 60 * SECOND);
    assert_true(census_in(world, pond, "water").count > 0.7 * at_first);
    assert_between(drops_in(world), drops - 20, drops); /* a few may be in flight */
    assert_between(census(world, "mist").count, 100, 600);
    assert_true(census(world, "grass").count > 50);
    assert_true(count_kind(world, "rabbit") > 3 && count_kind(world, "fox") > 0 && count_kind(world, "firefly") > 3);
    assert_lively(world);
    silt_world_destroy(world);
}

static void the_dams_leak_and_fall_and_the_buoys_end_below_them(void **state) {
    (void)state;
    cut_short_if_sanitized("dam", 3);
    const silt_rect upper_crest = {90, 20, 25, 60}, lower_dam = {200, 100, 25, 65}, between = {125, 50, 70, 80};
    const silt_rect lower_crest = {200, 100, 25, 40};
    silt_world *world = open_scene("dam");
    run(world, 3 * SECOND);
    assert_true(mean_water_in(world, between) > 100);
    assert_true(blasts(world) == 0);
    assert_int_equal(dots_in(world, (silt_rect){0, 25, 96, 25}), silt_dot_count(world));
    run(world, 6 * SECOND);
    assert_true(blasts(world) > 0 && census_in(world, upper_crest, "masonry").count < 20);
    assert_true(census_in(world, (silt_rect){115, 100, 90, 70}, "water").count > 3000);
    assert_true(census_in(world, lower_dam, "masonry").count > 400);
    run(world, 25 * SECOND);
    assert_true(census_in(world, lower_crest, "masonry").count < 20); /* blocks may lie at its foot */
    assert_true(dots_in(world, (silt_rect){205, 160, 95, 40}) >= 6);
    assert_lively(world);
    silt_world_destroy(world);
}

static void the_beads_ride_the_sand_through_the_hourglass(void **state) {
    (void)state;
    cut_short_if_sanitized("hourglass", 10);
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
    cut_short_if_sanitized("fountain", 5);
    const silt_rect crown = {135, 15, 30, 70}, arc = {30, 45, 30, 20}, valved = {50, 100, 5, 60};
    const silt_rect over_pool = {24, 150, 252, 10};
    silt_world *world = open_scene("fountain");
    run(world, 2 * SECOND);
    assert_between(mean_water_in(world, valved), 0, 5);
    run(world, 2 * SECOND);
    assert_between(mean_water_in(world, valved), 20, 300);
    run(world, 32 * SECOND);
    assert_true(mean_water_in(world, crown) > 50);
    assert_true(mean_water_in(world, arc) > 10);
    assert_between(mean_water_in(world, over_pool), 0, 252);
    assert_int_equal(dots_in(world, (silt_rect){24, 155, 252, 25}), silt_dot_count(world));
    assert_lively(world);
    silt_world_destroy(world);
}

/* The row at which the water begins in a column, not counting spray. */
static int surface_at(const silt_world *world, int x, int floor) {
    int y = 0;
    while (y < floor && census_in(world, (silt_rect){x, y, 1, 4}, "water").count < 4) y++;
    return y;
}

static void waves_cross_the_tank_run_up_the_beach_and_die_down(void **state) {
    (void)state;
    cut_short_if_sanitized("wave-tank", 6);
    enum { STILL_LEVEL = 180, FLOOR = 234, NEAR = 100, FAR = 190, LAST_PADDLE = 35 };
    const silt_rect top_of_beach = {300, 100, 36, 60};
    silt_world *world = open_scene("wave-tank");
    int near_at = 0, far_at = 0, run_up = 0;
    for (int tick = 1; tick <= 6 * SECOND; tick++) {
        run(world, 1);
        if (!near_at && surface_at(world, NEAR, FLOOR) < STILL_LEVEL - 15) near_at = tick;
        if (!far_at && surface_at(world, FAR, FLOOR) < STILL_LEVEL - 15) far_at = tick;
        run_up += census_in(world, top_of_beach, "water").count > 100;
    }
    assert_true(near_at > 0 && far_at > near_at && run_up > 0);

    /* A long wave goes at the root of gravity times depth, which is 100 cells/s² and from 35 to 80 cells here. */
    assert_between((double)(FAR - NEAR) * SECOND / (far_at - near_at), 59, 90);

    run(world, (LAST_PADDLE - 6) * SECOND);
    run_to_rest(world, 60 * SECOND);
    const Census left = census_in(world, (silt_rect){0, 0, 50, FLOOR}, "water");
    const Census right = census_in(world, (silt_rect){FAR, 0, 50, FLOOR}, "water");
    assert_between(left.top - right.top, -1, 1);
    assert_int_equal(count_kind(world, "buoy") + count_kind(world, "float"), 4);
    for (size_t i = 0; i < silt_dot_count(world); i++)
        if (!silt_dot_type_get(world, silt_dot_at(world, i).type)->creature)
            assert_true(is_in((silt_rect){0, 160, 300, 20}, silt_dot_at(world, i).x / PIXELS,
                              silt_dot_at(world, i).y / PIXELS));
    silt_world_destroy(world);
}

static void the_siphon_lifts_water_over_the_rim_until_air_gets_in(void **state) {
    (void)state;
    cut_short_if_sanitized("siphon", 6);
    const silt_rect upper_tank = {38, 50, 90, 64}, lower_tank = {152, 128, 136, 64}, bend = {106, 14, 73, 30};
    silt_world *world = open_scene("siphon");
    const int in_bend = census_in(world, bend, "water").count;
    const int in_upper_tank = census_in(world, upper_tank, "water").count;
    run(world, SECOND);
    assert_between(census_in(world, upper_tank, "water").count, in_upper_tank - 100, in_upper_tank + 100);
    run(world, 10 * SECOND);
    const int water = census(world, "water").count;
    assert_between(census_in(world, upper_tank, "water").count, 0.2 * in_upper_tank, 0.7 * in_upper_tank);
    assert_true(census_in(world, bend, "water").count > 0.9 * in_bend);
    run_to_rest(world, 90 * SECOND);
    assert_int_equal(census_in(world, bend, "water").count, 0);
    assert_between(surface_at(world, 60, 114), 104, 114); /* the mouth of the pipe is at 108 */
    assert_true(census_in(world, lower_tank, "water").count > 0.85 * water);
    assert_int_equal(census(world, "water").count, water);
    silt_world_destroy(world);
}

static void the_u_tube_swings_then_levels_and_its_oil_stands_higher(void **state) {
    (void)state;
    cut_short_if_sanitized("u-tube", 6);
    enum { FLOOR = 189, TANK = 50, NARROW = 110, BULB = 213, LAST = 270 };
    silt_world *world = open_scene("u-tube");
    run(world, 5 * SECOND);
    assert_true(surface_at(world, LAST, FLOOR) < surface_at(world, TANK, FLOOR) - 10);
    run(world, 11 * SECOND);
    run_to_rest(world, 60 * SECOND);
    const int level = surface_at(world, TANK, FLOOR);
    assert_between(surface_at(world, NARROW, FLOOR), level - 1, level + 1);
    assert_between(surface_at(world, BULB, FLOOR), level - 1, level + 1);
    assert_true(census(world, "oil").top < level - 3 && surface_at(world, LAST, FLOOR) > level + 20);
    silt_world_destroy(world);
}

static int ground_at(const silt_world *world, int x) {
    int y = 100;
    while (cell_is(world, x, y, "empty") || cell_is(world, x, y + 1, "empty")) y++;
    return y;
}

static void meteors_dig_craters_and_splash(void **state) {
    (void)state;
    cut_short_if_sanitized("meteors", 6);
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
        cmocka_unit_test(the_aquarium_keeps_its_water_its_bubbles_and_all_of_its_fish),
        cmocka_unit_test(the_terrariums_rain_finds_its_way_back_to_the_pond),
        cmocka_unit_test(the_dams_leak_and_fall_and_the_buoys_end_below_them),
        cmocka_unit_test(the_beads_ride_the_sand_through_the_hourglass),
        cmocka_unit_test(the_fountain_keeps_playing_and_never_floods),
        cmocka_unit_test(waves_cross_the_tank_run_up_the_beach_and_die_down),
        cmocka_unit_test(the_siphon_lifts_water_over_the_rim_until_air_gets_in),
        cmocka_unit_test(the_u_tube_swings_then_levels_and_its_oil_stands_higher),
        cmocka_unit_test(meteors_dig_craters_and_splash),
        cmocka_unit_test(shells_of_every_colour_burst_high_and_most_in_the_finale),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
