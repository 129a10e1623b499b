/* Each scene of air, heat and pressure shows what its description says, and stops when its cause is taken away. */
#include "scenes/lively.h"

enum { SECOND = SILT_TICKS_PER_SECOND };

typedef struct Wind {
    double x, y; /* cells a second */
} Wind;

/* The mean over a region. */
static Wind wind_in(const silt_world *world, silt_rect region) {
    Wind sum = {0};
    for (int y = region.y; y < region.y + region.height; y++)
        for (int x = region.x; x < region.x + region.width; x++) {
            const silt_air air = silt_sand_air(world, x, y);
            sum.x += air.vx;
            sum.y += air.vy;
        }
    const double cells = region.width * region.height;
    return (Wind){sum.x / cells, sum.y / cells};
}

static void the_chimney_draws_air_in_at_the_door_and_keeps_smoke_from_the_room(void **state) {
    (void)state;
    const silt_rect room = {34, 135, 80, 49}, downwind = {160, 0, 140, 76}, cap = {131, 76, 12, 2};
    const silt_rect flue = {131, 90, 12, 40}, door = {30, 156, 4, 28};
    silt_world *world = open_scene("chimney");
    run(world, 6 * SECOND);
    assert_between(wind_in(world, flue).y, -300, -20);
    assert_between(wind_in(world, door).x, 8, 150);
    assert_between(census_in(world, room, "smoke").count, 0, 5);
    assert_true(census_in(world, downwind, "smoke").count > 200);

    paint_rect(world, cap, "wall");
    run(world, 6 * SECOND);
    assert_true(census_in(world, room, "smoke").count > 30);
    silt_world_destroy(world);
}

static int water_in_all_forms(const silt_world *world) {
    const char *const forms[] = {"water", "vapour", "rain cloud", "snow", "ice"};
    int count = 0;
    for (size_t i = 0; i < sizeof forms / sizeof *forms; i++) count += census(world, forms[i]).count;
    return count;
}

static void the_sea_rises_as_vapour_and_falls_on_the_land_as_rain_and_snow(void **state) {
    (void)state;
    cut_short_if_sanitized("weather", 6);
    const silt_rect land = {180, 60, 120, 70};
    silt_world *world = open_scene("weather");
    const int at_first = water_in_all_forms(world);
    run(world, 45 * SECOND); /* by when the first clouds are gone */
    assert_true(census(world, "vapour").count > 200 && census(world, "rain cloud").count > 600);
    assert_true(census(world, "rain cloud").mean_y < 50);
    assert_true(census(world, "rain cloud").mean_x > census(world, "vapour").mean_x + 30);
    assert_between(census_in(world, land, "water").count, 20, 600);
    assert_true(census_in(world, land, "snow").count > 5);
    assert_between(water_in_all_forms(world) + (double)silt_sand_flying_count(world), at_first, at_first);
    assert_lively(world);
    silt_world_destroy(world);
}

/* The share of a material's cells that have it on all four sides. A speckle has none. */
static double share_inside(const silt_world *world, const char *material) {
    const Census all = census(world, material);
    int inside = 0;
    for (int y = all.top; y <= all.bottom; y++)
        for (int x = all.left; x <= all.right; x++)
            inside += census_in(world, (silt_rect){x - 1, y, 3, 1}, material).count == 3 &&
                      census_in(world, (silt_rect){x, y - 1, 1, 3}, material).count == 3;
    return all.count ? (double)inside / all.count : 0;
}

static void wax_rises_in_blobs_when_warm_and_sinks_when_cool_again_and_again(void **state) {
    (void)state;
    cut_short_if_sanitized("lava-lamp", 6);
    const silt_rect upper_half = {0, 18, 90, 60};
    silt_world *world = open_scene("lava-lamp");
    int rises = 0;
    for (bool is_up = true; rises < 2;) {
        run(world, SECOND / 2);
        assert_true(silt_world_tick(world) < 120 * SECOND);
        const int warm = census_in(world, upper_half, "warm wax").count;
        const int cool = census_in(world, upper_half, "cool wax").count;
        if (!is_up && warm > 150) {
            assert_between(share_inside(world, "warm wax"), 0.4, 1);
            rises++;
            is_up = true;
        }
        if (warm < 50 && warm + cool < 150) is_up = false; /* of about 800 at the height of a rise */
    }
    silt_world_destroy(world);
}

/* The air in the bell whose stamp has its corner here. */
static int air_in_bell(const silt_world *world, int x, int y) {
    const silt_rect inside = {x, y, 37, 40};
    return census_in(world, inside, "empty").count + census_in(world, inside, "bubbles").count;
}

static void each_bell_keeps_the_air_that_boyles_law_leaves_it(void **state) {
    (void)state;
    cut_short_if_sanitized("diving-bell", 8);
    enum { BELLS = 3, SEA_LEVEL = 38, ATMOSPHERE = 120 };
    const int xs[BELLS] = {42, 122, 202}, ys[BELLS] = {54, 100, 146};
    silt_world *world = open_scene("diving-bell");
    const int whole = air_in_bell(world, xs[0], ys[0]);
    run(world, 4 * SECOND);
    for (int i = 0; i < BELLS; i++) {
        const int depth = census_in(world, (silt_rect){xs[i] + 18, ys[i], 1, 40}, "water").top - SEA_LEVEL;
        const double boyle = (double)whole * ATMOSPHERE / (ATMOSPHERE + depth);
        assert_between(air_in_bell(world, xs[i], ys[i]) / boyle, 0.93, 1.07);
    }
    run(world, 6 * SECOND);
    assert_between(air_in_bell(world, xs[2], ys[2]), 0, 0.1 * whole);
    run(world, 12 * SECOND);
    assert_between(air_in_bell(world, xs[2], ys[2]), 0.7 * whole, whole);
    silt_world_destroy(world);
}

static void steam_pressure_drives_the_geyser_again_and_again_with_rests_between(void **state) {
    (void)state;
    cut_short_if_sanitized("geyser", 10);
    const silt_rect sky = {0, 0, 300, 100};
    silt_world *world = open_scene("geyser");
    int eruptions = 0, quiet = 0;
    for (int third = 0; third < 3 * 50; third++) {
        run(world, SECOND / 3);
        const int water = census_in(world, sky, "water").count;
        if (water > 50 && quiet >= (eruptions ? 3 * 4 : 1)) {
            assert_true(census_in(world, (silt_rect){68, 192, 65, 33}, "steam").count > 50);
            eruptions++;
            quiet = 0;
        }
        quiet += water == 0;
    }
    assert_between(eruptions, 3, 5);
    assert_lively(world);
    silt_world_destroy(world);
}

/* Runs until the shot that is now in the gun has come down, and returns the most of it that was over the fort at once.
 */
static int shot_over_fort(silt_world *world) {
    const silt_material_id shot = id_of(world, "shot");
    int most = 0;
    for (int tick = 0; tick < 4 * SECOND; tick++) {
        run(world, 1);
        int count = 0;
        for (size_t i = 0; i < silt_sand_flying_count(world); i++) {
            const silt_flying_cell flyer = silt_sand_flying_at(world, i);
            count += flyer.cell.material == shot && flyer.x > 260 && flyer.y > 90;
        }
        if (count > most) most = count;
    }
    return most;
}

static void the_cannon_hits_the_fort_but_the_same_charge_with_no_barrel_does_not(void **state) {
    (void)state;
    silt_world *world = open_scene("cannon");
    for (int round = 0; round < 2; round++) {
        run(world, 2 * SECOND);
        assert_true(shot_over_fort(world) > 20);
        assert_true(census(world, "rubble").count > 50);
    }
    run(world, 2 * SECOND);
    assert_true(census(world, "ball").count > 20);
    for (int y = 100; y < 160; y++)
        for (int x = 10; x < 80; x++)
            if (cell_is(world, x, y, "gunmetal")) paint_rect(world, (silt_rect){x, y, 1, 1}, "empty");
    assert_between(shot_over_fort(world), 0, 3); /* it scatters, and a stray grain may get there */
    silt_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_chimney_draws_air_in_at_the_door_and_keeps_smoke_from_the_room),
        cmocka_unit_test(the_sea_rises_as_vapour_and_falls_on_the_land_as_rain_and_snow),
        cmocka_unit_test(wax_rises_in_blobs_when_warm_and_sinks_when_cool_again_and_again),
        cmocka_unit_test(each_bell_keeps_the_air_that_boyles_law_leaves_it),
        cmocka_unit_test(steam_pressure_drives_the_geyser_again_and_again_with_rests_between),
        cmocka_unit_test(the_cannon_hits_the_fort_but_the_same_charge_with_no_barrel_does_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
