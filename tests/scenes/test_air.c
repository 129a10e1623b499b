/* Each scene of air, heat and pressure shows what its description says, and stops when its cause is taken away. */
#include "support/worlds.h"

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
    assert_true(census_in(world, room, "smoke").count > 100);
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
        if (warm + cool < 50) is_up = false;
    }
    silt_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_chimney_draws_air_in_at_the_door_and_keeps_smoke_from_the_room),
        cmocka_unit_test(the_sea_rises_as_vapour_and_falls_on_the_land_as_rain_and_snow),
        cmocka_unit_test(wax_rises_in_blobs_when_warm_and_sinks_when_cool_again_and_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
