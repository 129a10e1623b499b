/* Each creature lives by its nature. */
#include "creatures/wildlife.h"
#include "support/sanitized.h"

#define LAKE "{rect: [0, 30, 160, 40], material: water}"
#define LAWN "{rect: [0, 68, 160, 2], material: grass}"

static void a_fish_keeps_to_the_water_and_dies_out_of_it(void **state) {
    (void)state;
    silt_world *world = yard(1, LAKE, "{creature: fish, rect: [20, 40, 120, 20], count: 6}");
    double left = 160, right = 0;
    for (int i = 0; i < 20 * SECOND; i++) {
        run(world, 1);
        const silt_point at = place_of(world, 0);
        assert_true(cell_is(world, (int)at.x, (int)at.y, "water"));
        left = fmin(left, at.x);
        right = fmax(right, at.x);
    }
    assert_true(right - left > 30);
    assert_int_equal(survivors(world, 0), 6);
    assert_int_equal(survivors(yard(1, LAWN, "{creature: fish, at: [80, 60]}"), 8 * SECOND), 1);
    assert_int_equal(survivors(yard(1, LAWN, "{creature: fish, at: [80, 60]}"), 12 * SECOND), 0);
    assert_int_equal(
        survivors(yard(1, "{rect: [0, 30, 160, 40], material: oil}", "{creature: fish, at: [80, 60]}"), 12 * SECOND),
        0);
}

static void walkers_drown_in_open_water_and_swim_out_of_a_pond(void **state) {
    (void)state;
    const char *const spawn =
        "{creature: rabbit, at: [78, 28]}, {creature: fox, at: [82, 28]}, {creature: person, at: [80, 28]}";
    assert_int_equal(survivors(yard(1, LAKE, spawn), 20 * SECOND), 0);
    const char *const pond = "{rect: [0, 27, 160, 43], material: stone}, {rect: [60, 27, 40, 43], material: empty},"
                             "{rect: [60, 30, 40, 40], material: water}";
    for (int seed = 0; seed < 4; seed++) {
        assert_int_equal(survivors(yard(seed, pond, "{creature: rabbit, at: [80, 28]}"), 12 * SECOND), 1);
        assert_int_equal(survivors(yard(seed, pond, "{creature: fox, at: [80, 28]}"), 20 * SECOND), 1);
    }
}

static int count_of(const silt_world *world, const char *material) {
    uint64_t counts[SILT_MAX_MATERIALS];
    silt_sand_counts(world, counts);
    return (int)counts[id_of(world, material)];
}

static void ants_dig_tunnels_that_stand_and_lose_no_grain(void **state) {
    (void)state;
    silt_world *world =
        yard(1, "{rect: [0, 30, 160, 40], material: sand}", "{creature: ant, rect: [0, 25, 160, 2], count: 14}");
    const int empty = count_of(world, "empty");
    run(world, 40 * SECOND);
    assert_true(census_in(world, (silt_rect){0, 40, 160, 30}, "empty").count > 100);
    assert_int_equal(count_of(world, "empty"), empty);
    assert_int_equal(count_of(world, "stone"), 1600);
    silt_world_destroy(world);
}

static void a_worm_goes_into_the_soil_and_through_it_and_moves_none(void **state) {
    (void)state;
    silt_world *world = yard(1, "{rect: [0, 40, 160, 30], material: soil}", "{creature: worm, at: [80, 20]}");
    run(world, 5 * SECOND);
    double travelled = 0;
    for (int i = 0; i < 20; i++) {
        const silt_point before = place_of(world, 0);
        run(world, SECOND);
        const silt_point at = place_of(world, 0);
        assert_true(cell_is(world, (int)at.x, (int)at.y, "soil"));
        travelled += hypot(at.x - before.x, at.y - before.y);
    }
    assert_true(travelled > 15);
    assert_int_equal(census(world, "soil").top, 40);
    silt_world_destroy(world);
}

static void birds_and_fireflies_stay_aloft_over_a_lake(void **state) {
    (void)state;
    silt_world *world =
        yard(1, "{rect: [0, 60, 160, 10], material: water}", "{creature: bird, rect: [0, 20, 160, 20], count: 4}");
    assert_int_equal(survivors(world, 40 * SECOND), 4);
    world = yard(1, "{rect: [0, 60, 160, 10], material: water}", "{creature: firefly, at: [80, 4]}");
    run(world, 30 * SECOND);
    assert_between(place_of(world, 0).y, 25, 60);
    silt_world_destroy(world);
}

static void a_rabbit_crops_grass_spares_its_roots_and_starves_without(void **state) {
    (void)state;
    silt_world *world =
        world_of("{materials: [{name: grass, rules: []}], creatures: [{name: rabbit, hunger: 10, breeds: 0}],"
                 "sand: {size: [60, 20], paint: {rect: [0, 18, 60, 2], material: grass},"
                 "spawn: {creature: rabbit, at: [30, 10]}}}");
    run(world, 30 * SECOND);
    assert_int_equal(how_many(world, "rabbit"), 1);
    run(world, MINUTE);
    assert_int_equal(how_many(world, "rabbit"), 0);
    assert_int_equal(census_in(world, (silt_rect){0, 19, 60, 1}, "grass").count, 60);
    assert_int_equal(census_in(world, (silt_rect){0, 18, 60, 1}, "grass").count, 0);
    assert_true(count_of(world, "remains") + count_of(world, "soil") > 0);
    silt_world_destroy(world);
}

static uint64_t meals_in(silt_world *world, int ticks) {
    run(world, ticks);
    const uint64_t meals = silt_world_event_total(world, SILT_EVENT_EAT);
    silt_world_destroy(world);
    return meals;
}

static void a_fox_catches_one_of_a_herd_but_none_behind_a_wall(void **state) {
    (void)state;
    const char *const spawn = "{creature: rabbit, rect: [90, 60, 60, 2], count: 5}, {creature: fox, at: [20, 60]}";
    assert_true(meals_in(yard(1, LAWN, spawn), 80 * SECOND) > 0);
    assert_int_equal(meals_in(yard(1, LAWN ", {rect: [80, 0, 1, 70], material: wall}", spawn), 80 * SECOND), 0);
}

static void a_person_walks_jumps_and_stands_as_steered(void **state) {
    (void)state;
    silt_world *world = yard(1, "{rect: [80, 58, 80, 12], material: stone}", "{creature: person, at: [20, 60]}");
    run(world, 2 * SECOND);
    const silt_point start = place_of(world, 0);
    assert_between(start.x, 20, 21);
    steer(world, 1, 0);
    run(world, SECOND);
    assert_between(place_of(world, 0).x - start.x, 36, 42);
    run(world, 2 * SECOND);
    assert_between(place_of(world, 0).x, 76, 80);
    steer(world, 1, -1);
    run(world, SECOND / 2);
    steer(world, 0, 0);
    run(world, 2 * SECOND);
    assert_between(start.y - place_of(world, 0).y, 11, 13);
    silt_world_destroy(world);
}

static void a_person_digs_down_through_powder_and_loses_none(void **state) {
    (void)state;
    silt_world *world = yard(1, "{rect: [0, 40, 160, 30], material: soil}", "{creature: person, at: [80, 34]}");
    steer(world, 0, 1);
    run(world, 6 * SECOND);
    assert_between(place_of(world, 0).y, 44, 70);
    assert_int_equal(count_of(world, "soil"), 160 * 30);
    silt_world_destroy(world);
}

static void grazing_takes_no_water_from_a_pond(void **state) {
    (void)state;
    silt_world *world =
        world_of("{creatures: [{name: fish, hunger: 5, breeds: 0}], materials: [{name: plant, rules: []}],"
                 "sand: {size: [40, 40], paint: [{rect: [0, 10, 40, 30], material: water},"
                 "{rect: [10, 25, 20, 15], material: plant}], spawn: {creature: fish, at: [20, 20], count: 3}}}");
    run(world, 20 * SECOND);
    assert_true(count_of(world, "plant") < 280);
    assert_int_equal(count_of(world, "plant") + count_of(world, "water"), 40 * 30);
    silt_world_destroy(world);
}

static void a_person_rides_a_raft(void **state) {
    (void)state;
    silt_world *world =
        yard(1, LAKE ", {rect: [20, 26, 40, 8], material: wood, body: raft}", "{creature: person, at: [40, 15]}");
    run(world, SECOND);
    for (int i = 0; i < 3 * SECOND; i++) {
        assert_true(silt_world_push_body(world, 1, 15 - silt_body_at(world, 0).vx, 0, 0, NULL));
        run(world, 1);
    }
    assert_true(silt_body_at(world, 0).x > 65);
    assert_between(place_of(world, 0).x - silt_body_at(world, 0).x, -6, 6);
    assert_true(place_of(world, 0).y < 26);
    silt_world_destroy(world);
}

static void lava_acid_and_blasts_kill_and_ice_does_not(void **state) {
    (void)state;
    const char *const fox = "{creature: fox, at: [80, 50]}";
    assert_int_equal(survivors(yard(1, "{rect: [0, 60, 160, 10], material: lava}", fox), 3 * SECOND), 0);
    assert_int_equal(survivors(yard(1, "{rect: [0, 60, 160, 10], material: acid}", fox), 5 * SECOND), 0);
    assert_int_equal(survivors(yard(1, "{rect: [0, 60, 160, 10], material: ice}", fox), 5 * SECOND), 1);
    silt_world *world = yard(1, LAWN, "{creature: person, at: [80, 65]}, {creature: person, at: [120, 65]}");
    assert_true(silt_world_blast(world, 80, 65, 30, NULL));
    run(world, SECOND / 4);
    assert_true(place_of(world, 1).x > 123);
    assert_int_equal(survivors(world, 0), 1);
}

static void a_wind_carries_a_flier_off(void **state) {
    (void)state;
    silt_world *world = world_of("sand: {size: [160, 80], spawn: {creature: firefly, at: [20, 40]},"
                                 "fields: {rect: [0, 0, 160, 80], kind: wind, strength: 150, direction: [1, 0]}}");
    run(world, 4 * SECOND);
    assert_true(place_of(world, 0).x > 120);
    silt_world_destroy(world);
}

static void one_under_a_heap_works_its_way_out(void **state) {
    (void)state;
    silt_world *world = yard(1, LAWN, "{creature: person, at: [80, 65]}");
    paint_rect(world, (silt_rect){0, 45, 160, 25}, "sand");
    run(world, 8 * SECOND);
    assert_true(place_of(world, 0).y < 45);
    silt_world_destroy(world);
}

/* The wall is one cell thick, and slants, so its cells touch only at their corners. */
static void no_creature_passes_a_wall_however_hard_it_is_thrown(void **state) {
    (void)state;
    static const char *const names[] = {"person", "rabbit", "fox", "fish", "bird", "firefly", "ant", "worm"};
    uint64_t random = 1;
    for (int round = 0; round < (SANITIZED ? 8 : 24); round++) {
        Script spawn = {0};
        script_print(&spawn, "{creature: %s, rect: [5, 20, 30, 30], count: 6}", names[round % 8]);
        silt_world *world = yard(
            round, "{line: [60, 0, 130, 70], material: wall}, {rect: [0, 60, 110, 10], material: soil}", spawn.text);
        for (int tick = 0; tick < 4 * SECOND; tick++) {
            for (size_t i = 0; i < silt_dot_count(world); i++) {
                const silt_point at = place_at(world, i);
                assert_true(floor(at.x) - floor(at.y) < 60 && at.x >= 0 && at.y >= 0 && at.y < 70);
                if (tick % 20) continue;
                const double vx = draw_below(&random, 6000) - 1500, vy = draw_below(&random, 6000) - 3000;
                assert_true(silt_world_push(world, silt_dot_at(world, i).id, vx, vy, NULL));
            }
            run(world, 1);
        }
        silt_world_destroy(world);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_fish_keeps_to_the_water_and_dies_out_of_it),
        cmocka_unit_test(walkers_drown_in_open_water_and_swim_out_of_a_pond),
        cmocka_unit_test(ants_dig_tunnels_that_stand_and_lose_no_grain),
        cmocka_unit_test(a_worm_goes_into_the_soil_and_through_it_and_moves_none),
        cmocka_unit_test(birds_and_fireflies_stay_aloft_over_a_lake),
        cmocka_unit_test(a_rabbit_crops_grass_spares_its_roots_and_starves_without),
        cmocka_unit_test(a_fox_catches_one_of_a_herd_but_none_behind_a_wall),
        cmocka_unit_test(a_person_walks_jumps_and_stands_as_steered),
        cmocka_unit_test(a_person_digs_down_through_powder_and_loses_none),
        cmocka_unit_test(grazing_takes_no_water_from_a_pond),
        cmocka_unit_test(a_person_rides_a_raft),
        cmocka_unit_test(lava_acid_and_blasts_kill_and_ice_does_not),
        cmocka_unit_test(a_wind_carries_a_flier_off),
        cmocka_unit_test(one_under_a_heap_works_its_way_out),
        cmocka_unit_test(no_creature_passes_a_wall_however_hard_it_is_thrown),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
