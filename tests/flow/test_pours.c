/* Pours, throws and narrow ways: where one mover hands cells to another. */
#include <math.h>

#include "support/worlds.h"

static int count_in(const silt_world *world, silt_rect region, const char *material) {
    return census_in(world, region, material).count;
}

static silt_world *hopper(int neck, int depth) {
    return world_of("sand: {size: [200, 300], paint: [{rect: [0, 150, 200, 1], material: wall}, {rect: [90, 150, %d, "
                    "1], material: empty},"
                    "{rect: [0, %d, 200, %d], material: sand}]}",
                    neck, 150 - depth, depth);
}

static double grains_through(int neck, int depth) {
    silt_world *world = hopper(neck, depth);
    run(world, 150);
    const int count = count_in(world, (silt_rect){0, 151, 200, 149}, "sand");
    silt_world_destroy(world);
    return count;
}

static void a_hopper_follows_beverloos_law_whatever_its_head(void **state) {
    (void)state;
    assert_between(log(grains_through(16, 140) / grains_through(4, 140)) / log(4), 1.3, 1.7);
    assert_between(grains_through(8, 70) / grains_through(8, 140), 0.95, 1.05);
}

static void no_crack_opens_over_a_neck(void **state) {
    (void)state;
    silt_world *world = hopper(6, 140);
    for (int look = 0; look < 10; look++) {
        run(world, 20);
        assert_int_equal(count_in(world, (silt_rect){80, 70, 26, 70}, "sand"), 26 * 70);
    }
    silt_world_destroy(world);
}

/* It lands at tick 68. Slumping from rest, it would have spread by less than 15 cells to each side. */
static void a_ball_of_water_splashes_on_a_dry_floor(void **state) {
    (void)state;
    silt_world *world = world_of("sand: {size: [200, 130], paint: [{circle: [100, 20, 15], material: water}]}");
    run(world, 88);
    const int near = count_in(world, (silt_rect){70, 0, 61, 130}, "water");
    assert_between(near, 0, census(world, "water").count * 0.7);
    silt_world_destroy(world);
}

static void sand_thrown_at_a_ceiling_falls_again(void **state) {
    (void)state;
    silt_world *world =
        world_of("sand: {size: [200, 200], paint: [{circle: [100, 50, 12], material: sand, velocity: [0, -200]}]}");
    run(world, 70);
    assert_between(count_in(world, (silt_rect){0, 0, 200, 15}, "sand"), 0, 20);
    silt_world_destroy(world);
}

static void a_light_powder_spreads_over_a_pool(void **state) {
    (void)state;
    silt_world *world =
        world_of("{materials: [{name: cork, family: powder, density: 0.3}], sand: {size: [100, 100], paint: ["
                 "{rect: [0, 30, 100, 70], material: water}, {rect: [35, 60, 30, 30], material: cork}]}}");
    run(world, 2500);
    assert_between(census(world, "cork").bottom, 30, 45);
    silt_world_destroy(world);
}

/* The splash below keeps a window open over it. */
static void a_sloping_dead_end_drains(void **state) {
    (void)state;
    silt_world *world = world_of(
        "sand: {size: [192, 108], paint: [{line: [10, 50, 70, 57], radius: 4, material: stone},"
        "{line: [14, 50, 80, 58], radius: 1, material: empty}, {line: [14, 50, 66, 56], radius: 1, material: water},"
        "{rect: [0, 95, 192, 13], material: water}, {circle: [120, 60, 10], material: water}]}");
    run(world, 700);
    assert_between(count_in(world, (silt_rect){0, 40, 80, 25}, "water"), 0, 5);
    silt_world_destroy(world);
}

/* The tank's wall reaches the top of the world, which lets air by. */
static void a_narrow_hole_passes_less_than_torricellis_limit(void **state) {
    (void)state;
    for (int width = 1; width <= 4; width++) {
        silt_world *world =
            world_of("sand: {size: [300, 200], paint: [{rect: [0, 0, 201, 141], material: wall}, {rect: [0, 0, 200, "
                     "140], material: empty},"
                     "{rect: [0, 20, 200, 120], material: water}, {rect: [200, 120, 1, %d], material: empty}]}",
                     width);
        const silt_rect tank = {0, 0, 200, 140};
        run(world, 60);
        const int before = count_in(world, tank, "water");
        run(world, 100);
        const double ideal = 100 * width * sqrt(2 * 150.0 / 3600 * 100);
        assert_between((before - count_in(world, tank, "water")) / ideal, 0.5, 1);
        silt_world_destroy(world);
    }
}

static void a_source_is_not_choked_by_what_it_has_just_made(void **state) {
    (void)state;
    silt_world *world = world_of("sand: {size: [60, 120], paint: [{rect: [30, 5, 1, 1], material: hopper}]}");
    run(world, 1000);
    assert_between(census(world, "sand").count, 160, 240); /* its chance is 0.2 */
    silt_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hopper_follows_beverloos_law_whatever_its_head),
        cmocka_unit_test(no_crack_opens_over_a_neck),
        cmocka_unit_test(a_ball_of_water_splashes_on_a_dry_floor),
        cmocka_unit_test(sand_thrown_at_a_ceiling_falls_again),
        cmocka_unit_test(a_light_powder_spreads_over_a_pool),
        cmocka_unit_test(a_sloping_dead_end_drains),
        cmocka_unit_test(a_narrow_hole_passes_less_than_torricellis_limit),
        cmocka_unit_test(a_source_is_not_choked_by_what_it_has_just_made),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
