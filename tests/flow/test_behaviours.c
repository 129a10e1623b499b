/* What a player expects of moving liquid. */
#include <math.h>

#include "core/numbers.h"
#include "support/worlds.h"

static int front_of_spill(const char *liquid) {
    silt_world *world = world_of("sand: {size: [300, 70], paint: [{rect: [0, 10, 30, 60], material: %s}]}", liquid);
    run(world, 90);
    const int front = census(world, liquid).right;
    silt_world_destroy(world);
    return front - 30;
}

static void honey_is_slower_than_water(void **state) {
    (void)state;
    assert_between(front_of_spill("honey"), 1, front_of_spill("water") / 2.0);
}

static void water_on_oil_tumbles_and_then_they_part(void **state) {
    (void)state;
    silt_world *world = world_of("sand: {size: [100, 80], paint: [{rect: [0, 50, 100, 30], material: oil},"
                                 "{rect: [0, 20, 100, 30], material: water}]}");
    run_to_rest(world, 6000);
    assert_int_equal(census_in(world, (silt_rect){0, 20, 100, 30}, "oil").count, 3000);
    assert_int_equal(census_in(world, (silt_rect){0, 50, 100, 30}, "water").count, 3000);
    silt_world_destroy(world);
}

/* In cells a second. */
static double top_speed_in(const silt_world *world, silt_rect region) {
    double fastest = 0;
    for (int y = region.y; y < region.y + region.height; y++)
        for (int x = region.x; x < region.x + region.width; x++) {
            double vx, vy;
            silt_sand_velocity(world, x, y, &vx, &vy);
            fastest = max_double(fastest, hypot(vx, vy));
        }
    return fastest;
}

static silt_world *lake(void) {
    return world_of("sand: {size: [300, 120], paint: [{rect: [0, 70, 300, 50], material: water}]}");
}

static void a_drip_starts_no_flow_in_a_lake(void **state) {
    (void)state;
    silt_world *world = lake();
    for (int drop = 0; drop < 400; drop++) {
        paint_rect(world, (silt_rect){150, 20, 1, 1}, "water");
        run(world, 1);
        assert_between(top_speed_in(world, (silt_rect){100, 70, 100, 8}), 0, 0);
    }
    run_to_rest(world, 600);
    assert_between(census(world, "water").top, 68, 69);
    silt_world_destroy(world);
}

/* A crest and a trough pass a gauge four times as far off as the blast reaches. The blast boils some of the lake, so
 * they are measured from its mean depth. */
static void a_blast_under_water_makes_a_wave(void **state) {
    (void)state;
    const silt_rect gauge = {140, 0, 8, 120};
    silt_world *world = lake();
    run(world, 5);
    assert_true(silt_world_blast(world, 60, 90, 20, NULL));
    run(world, 60);
    double crest = 0, trough = 0, current = 0;
    for (int look = 0; look < 50; look++) {
        run(world, 5);
        const double depth = (double)census_in(world, gauge, "water").count / gauge.width;
        const double height = depth - census(world, "water").count / 300.0;
        crest = max_double(crest, height);
        trough = min_double(trough, height);
        current = max_double(current, top_speed_in(world, (silt_rect){gauge.x, 80, gauge.width, 20}));
    }
    assert_between(crest, 1, 20);
    assert_between(trough, -20, -1);
    assert_true(current > 3);
    silt_world_destroy(world);
}

/* How far to the right the sand of a bank has gone on average, after a dam beside it has broken or has not. */
static double drift_of_sandbank(int width_of_water) {
    silt_world *world = world_of("sand: {size: [400, 120]}");
    for (int row = 0; row < 10; row++) paint_rect(world, (silt_rect){150 - 3 * row, 110 + row, 6 * row + 1, 1}, "sand");
    const Census before = census(world, "sand");
    const silt_stroke water = {
        .y = 20, .width = width_of_water, .height = 100, .material = id_of(world, "water"), .only_empty = true};
    assert_true(silt_world_paint(world, &water, NULL));
    run(world, 180);
    const double drift = census(world, "sand").mean_x - before.mean_x;
    silt_world_destroy(world);
    return drift;
}

static void a_current_scours_a_sandbank_and_still_water_does_not(void **state) {
    (void)state;
    assert_between(drift_of_sandbank(100), 5, 250);
    assert_between(drift_of_sandbank(400), -0.5, 0.5);
}

/* A tank of 60 x 50 cells of water, in a world that is otherwise rock. */
static silt_world *tank_in_rock(void) {
    return world_of("sand: {size: [170, 150], paint: [{rect: [0, 0, 170, 150], material: wall},"
                    "{rect: [5, 0, 60, 10], material: empty}, {rect: [5, 10, 60, 50], material: water}]}");
}

/* The pipe is a staircase, since nothing passes between two walls that touch at their corners. */
static void a_slanted_pipe_one_cell_wide_carries_water(void **state) {
    (void)state;
    const silt_rect basin = {105, 0, 60, 145};
    for (int tread = 1; tread <= 4; tread += 3) {
        silt_world *world = tank_in_rock();
        paint_rect(world, basin, "empty");
        for (int x = 65, y = 55; x < basin.x; x += tread, y++)
            paint_rect(world, (silt_rect){x, y, tread + 1, 1}, "empty");
        run(world, 1200);
        assert_between(census_in(world, basin, "water").count, 300, 3000);
        silt_world_destroy(world);
    }
}

static void a_dead_end_fills(void **state) {
    (void)state;
    for (int bore = 1; bore <= 9; bore += 4) {
        const silt_rect level = {65, 48, 50, bore}, downward = {20, 60, bore, 50};
        silt_world *world = tank_in_rock();
        paint_rect(world, level, "empty");
        paint_rect(world, downward, "empty");
        run_to_rest(world, 6000);
        assert_int_equal(census_in(world, level, "water").count, 50 * bore);
        assert_int_equal(census_in(world, downward, "water").count, 50 * bore);
        silt_world_destroy(world);
    }
}

static int lone_drops(const silt_world *world) {
    const silt_rect grid = silt_sand_bounds(world);
    const silt_material_id water = id_of(world, "water");
    int count = 0;
    for (int y = 0; y < grid.height; y++)
        for (int x = 0; x < grid.width; x++)
            count += silt_sand_cell(world, x, y).material == water &&
                     census_in(world, (silt_rect){x - 1, y - 1, 3, 3}, "water").count == 1;
    return count;
}

static silt_world *breaking_dam(const char *settings) {
    return world_of("sand: {size: [200, 130], %s, paint: [{rect: [0, 30, 50, 100], material: water}]}", settings);
}

/* A wave that breaks sheds a few drops by itself, so no spray means the very wave that `spray: 0` gives. */
static void liquid_throws_spray_only_with_jets(void **state) {
    (void)state;
    silt_world *spraying = breaking_dam("jets: true, spray: 1");
    silt_world *without_jets = breaking_dam("jets: false, spray: 1");
    silt_world *without_spray = breaking_dam("jets: true, spray: 0");
    int sprayed = 0, shed = 0;
    for (int look = 0; look < 8; look++) {
        run(spraying, 20);
        run(without_jets, 20);
        run(without_spray, 20);
        sprayed += lone_drops(spraying);
        shed += lone_drops(without_jets);
        const Census water = census(without_jets, "water"), expected = census(without_spray, "water");
        assert_true(water.mean_x == expected.mean_x && water.mean_y == expected.mean_y);
    }
    assert_between(shed, 0, sprayed / 1.5);
    silt_world_destroy(spraying);
    silt_world_destroy(without_jets);
    silt_world_destroy(without_spray);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(honey_is_slower_than_water),
        cmocka_unit_test(water_on_oil_tumbles_and_then_they_part),
        cmocka_unit_test(a_drip_starts_no_flow_in_a_lake),
        cmocka_unit_test(a_blast_under_water_makes_a_wave),
        cmocka_unit_test(a_current_scours_a_sandbank_and_still_water_does_not),
        cmocka_unit_test(a_slanted_pipe_one_cell_wide_carries_water),
        cmocka_unit_test(a_dead_end_fills),
        cmocka_unit_test(liquid_throws_spray_only_with_jets),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
