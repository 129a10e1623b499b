/* How dots float, bounce, dig and throw cells. A cell is 4 pixels wide. */
#include <math.h>

#include "support/dots.h"

#define PLAIN BARE ", gravity: 0"
#define FALLING PLAIN ", pull: 300"
#define POND "sand: {size: [100, 80], paint: [{rect: [0, 40, 100, 40], material: water}]}"
#define BEACH "sand: {size: [100, 80], paint: [{rect: [0, 40, 100, 40], material: sand}]}"

static double speed_of(silt_dot dot) { return hypot(dot.vx, dot.vy); }

/* The share of a disc's area that lies below a level. */
static double share_under(silt_dot dot, double level) {
    double t = fmax(fmin((level - dot.y) / dot.radius, 1), -1);
    return (acos(t) - t * sqrt(1 - t * t)) / M_PI;
}

static void a_dot_floats_as_deep_as_its_density_says(void **state) {
    (void)state;
    static const double radii[] = {3, 10, 30}, densities[] = {0.25, 0.5, 0.75};
    for (int i = 0; i < 9; i++) {
        silt_world *world =
            world_of("{" POND ", dots: {" FALLING ", place: [{at: [200, %d], radius: %g, density: %g}]}}",
                     i % 2 ? 100 : 250, radii[i / 3], densities[i % 3]);
        run(world, 900);
        silt_dot dot = dot_by_id(world, 0);
        double level = 4 * (80 - census_in(world, (silt_rect){dot.x < 200 ? 90 : 0, 0, 10, 80}, "water").count / 10.0);
        assert_near(share_under(dot, level), densities[i % 3], 0.08 + 0.3 / dot.radius);
        assert_true(speed_of(dot) < 6);
        silt_world_destroy(world);
    }
}

/* The mean level of the pond, in pixels, over the columns that no dot reaches into. */
static double open_water_level(const silt_world *world) {
    int columns = 0, cells = 0;
    for (int x = 0; x < 100; x++) {
        bool is_open = true;
        for (size_t i = 0; i < silt_dot_count(world); i++) {
            const silt_dot dot = silt_dot_at(world, i);
            if (fabs(dot.x - (4 * x + 2)) < dot.radius + 2) is_open = false;
        }
        if (!is_open) continue;
        columns++;
        cells += census_in(world, (silt_rect){x, 0, 1, 80}, "water").count;
    }
    assert_true(columns > 0);
    return 4 * (80 - (double)cells / columns);
}

static void dots_that_float_side_by_side_rest_half_under_too(void **state) {
    (void)state;
    enum { COUNT = 14 };
    silt_world *world = world_of("{" POND ", dots: {" FALLING
                                 ", place: [{at: [200, 80], count: %d, scatter: 70, radius: 10, density: 0.5}]}}",
                                 COUNT);
    run(world, 1800);
    const double level = open_water_level(world);
    double under = 0;
    for (uint32_t id = 0; id < COUNT; id++) under += share_under(dot_by_id(world, id), level) / COUNT;
    assert_near(under, 0.5, 0.12);
    silt_world_destroy(world);
}

static void a_dot_twice_as_dense_sinks_slowly_and_raises_the_water(void **state) {
    (void)state;
    silt_world *world = world_of("{" POND ", dots: {" FALLING ", place: [{at: [200, 120], radius: 40, density: 2}]}}");
    double fastest = 0;
    for (int tick = 0; tick < 600; tick++) {
        run(world, 1);
        fastest = fmax(fastest, speed_of(dot_by_id(world, 0)));
    }
    assert_near(dot_by_id(world, 0).y, 280, 0.01);
    assert_between(fastest, 40, 150); /* in the air it would reach 310 */
    assert_int_equal(census(world, "water").count, 4000);
    assert_between(census_in(world, (silt_rect){0, 0, 100, 40}, "water").count, 0.85 * M_PI * 100, M_PI * 100);
    run_to_rest(world, 600);
    silt_world_destroy(world);
}

static void a_dot_floats_between_oil_and_water(void **state) {
    (void)state;
    silt_world *world = world_of("{sand: {size: [100, 80], paint: [{rect: [0, 50, 100, 30], material: water}, {rect: "
                                 "[0, 20, 100, 30], material: oil}]}, "
                                 "dots: {" FALLING ", place: [{at: [200, 40], radius: 12, density: 0.9}]}}");
    run(world, 1500);
    assert_near(dot_by_id(world, 0).y, 200, 5);
    silt_world_destroy(world);
}

static void honey_slows_a_dot_more_than_water_and_water_more_than_air(void **state) {
    (void)state;
    static const char *const fillings[] = {"empty", "water", "honey"};
    double gone[3];
    for (int i = 0; i < 3; i++) {
        silt_world *world =
            world_of("{sand: {size: [100, 40], paint: [{rect: [0, 0, 100, 40], material: %s}]}, dots: {" PLAIN
                     ", place: [{at: [40, 80], velocity: [60, 0], radius: 5, density: 1}]}}",
                     fillings[i]);
        run(world, 180);
        gone[i] = dot_by_id(world, 0).x - 40;
        silt_world_destroy(world);
    }
    assert_near(gone[0], 180, 0.001);
    assert_true(gone[1] < gone[0] / 3 && gone[2] < gone[1] / 3 && gone[2] > 0);
}

static void a_dot_bounces_off_stone_by_the_restitution_and_rolls_down_a_slope(void **state) {
    (void)state;
    silt_world *world =
        world_of("{sand: {size: [100, 40], paint: [{rect: [50, 0, 1, 40], material: stone}]}, dots: {" PLAIN
                 ", place: [{at: [150, 40], velocity: [100, 20], radius: 9}]}}");
    run(world, 60);
    assert_true(fabs(dot_by_id(world, 0).vx + 80) < 1e-6 && fabs(dot_by_id(world, 0).vy - 20) < 1e-6);
    silt_world_destroy(world);
    world = world_of("{sand: {size: [100, 80], paint: [{line: [0, 20, 80, 79], material: stone}]}, dots: {" FALLING
                     ", restitution: 0, place: [{at: [30, 70], radius: 12}]}}");
    run(world, 600);
    assert_true(dot_by_id(world, 0).x > 310 && dot_by_id(world, 0).y > 300);
    silt_world_destroy(world);
}

static void a_dot_smaller_than_a_cell_rolls_down_gentle_stairs_but_not_off_a_table(void **state) {
    (void)state;
    silt_world *world = world_of("{sand: {size: [100, 80], paint: [{line: [0, 40, 90, 58], material: stone}, {rect: "
                                 "[20, 10, 20, 1], material: stone}]}, dots: {" FALLING
                                 ", restitution: 0, place: [{at: [42, 150], radius: 2}, {at: [158, 30], radius: 2}]}}");
    run(world, 600);
    assert_true(dot_by_id(world, 0).y > 300 && dot_by_id(world, 1).x == 158);
    silt_world_destroy(world);
}

static void dots_that_are_buried_together_get_out_or_die(void **state) {
    (void)state;
    silt_world *world =
        world_of("{sand: {size: [100, 80], paint: [{rect: [0, 40, 100, 40], material: sand}]}, dots: {" FALLING
                 ", place: [{at: [200, 270], count: 20, scatter: 40, radius: 10, density: 3}]}}");
    run(world, 1200);
    for (size_t i = 0; i < silt_dot_count(world); i++) {
        silt_dot dot = silt_dot_at(world, i);
        silt_rect above = {(int)dot.x / 4, 0, 1, (int)dot.y / 4};
        assert_between(census_in(world, above, "sand").count, 0, 4);
    }
    silt_world_destroy(world);
}

/* The diamond's cells touch only at their corners. Crowding, births and blasts all shove at it. */
static void no_dot_passes_a_wall_one_cell_thick(void **state) {
    (void)state;
    for (int seed = 0; seed < 16; seed++) {
        uint64_t draws = (uint64_t)seed;
        bool is_diamond = seed & 1, lives = seed & 2;
        silt_world *world =
            world_of("{seed: %d, sand: {size: [81, 81], paint: [%s]}, dots: {count: 0, restitution: 1, damping: 1, "
                     "max_speed: 0, pull: %d, ecosystem: %s, walls: %s, max_count: 60}}",
                     seed,
                     is_diamond ? "{line: [40, 10, 70, 40], material: wall}, {line: [70, 40, 40, 70], material: wall}, "
                                  "{line: [40, 70, 10, 40], material: wall}, {line: [10, 40, 40, 10], material: wall}"
                                : "{rect: [20, 0, 41, 81], material: wall}, {rect: [21, 0, 39, 81], material: empty}",
                     seed & 4 ? 400 : 0, lives ? "true" : "false", is_diamond && seed & 8 ? "false" : "true");
        for (int i = 0; i < 24; i++) {
            double speed = pow(10, draw_between(&draws, 1, seed & 8 ? 5.5 : 3));
            place(world, (silt_dot_desc){draw_between(&draws, 130, 190), draw_between(&draws, 130, 190),
                                         speed * draw_between(&draws, -1, 1), speed * draw_between(&draws, -1, 1),
                                         .radius = pow(10, draw_between(&draws, -1, 1.2))});
        }
        for (int tick = 0; tick < (seed & 8 ? 15 : 200); tick++) {
            run(world, 1);
            for (size_t i = 0; i < silt_dot_count(world); i++) {
                silt_dot dot = silt_dot_at(world, i);
                assert_true(is_diamond ? fabs(dot.x - 162) + fabs(dot.y - 162) < 120 : fabs(dot.x - 162) < 78);
            }
        }
        silt_world_destroy(world);
    }
}

static int crater_of(double speed, double density) {
    silt_world *world = world_of("{" BEACH ", dots: {" FALLING
                                 ", place: [{at: [200, 140], velocity: [0, %g], radius: 16, density: %g}]}}",
                                 speed, density);
    run(world, 300);
    assert_int_equal(census(world, "sand").count, 4000);
    int raised = census_in(world, (silt_rect){0, 0, 100, 40}, "sand").count;
    silt_world_destroy(world);
    return raised;
}

static void the_faster_and_heavier_a_dot_the_larger_its_crater(void **state) {
    (void)state;
    assert_int_equal(crater_of(30, 1), 0);
    assert_true(crater_of(300, 1) > 5 && crater_of(700, 1) > crater_of(300, 1) &&
                crater_of(700, 5) > 1.2 * crater_of(700, 1));
}

static void a_fast_dot_splashes(void **state) {
    (void)state;
    silt_world *world = world_of("{" POND ", dots: {" FALLING
                                 ", place: [{at: [200, 140], velocity: [0, 600], radius: 16, density: 3}]}}");
    run(world, 25);
    int high = 0;
    for (size_t i = 0; i < silt_sand_flying_count(world); i++) high += silt_sand_flying_at(world, i).y < 34;
    assert_true(high > 10);
    silt_world_destroy(world);
}

static void sand_piles_on_a_pinned_dot_and_the_world_sleeps(void **state) {
    (void)state;
    silt_world *world =
        world_of("{sand: {size: [100, 80], paint: [{rect: [45, 0, 10, 20], material: sand}]}, dots: {" PLAIN
                 ", place: [{at: [202, 202], radius: 40, static: true}]}}");
    run_to_rest(world, 400);
    assert_true(census_in(world, (silt_rect){0, 0, 100, 45}, "sand").count > 3);
    assert_int_equal(census_in(world, (silt_rect){44, 44, 13, 13}, "sand").count, 0);
    assert_true(silt_world_apply(world, &(silt_command){SILT_COMMAND_REMOVE, {.dot = {.id = 0}}}, NULL));
    run(world, 100);
    assert_int_equal(census_in(world, (silt_rect){0, 0, 100, 60}, "sand").count, 0);
    silt_world_destroy(world);
}

static void a_dot_buried_in_sand_rises_straight_out_and_lies_still(void **state) {
    (void)state;
    for (int radius = 2; radius < 40; radius *= 2) {
        silt_world *world =
            world_of("{" BEACH ", dots: {" FALLING ", place: [{at: [201, 270], radius: %d, density: 2}]}}", radius);
        silt_dot before = dot_by_id(world, 0);
        double sunk = 0;
        for (int tick = 0; tick < 420; tick++) {
            run(world, 1);
            sunk += fmax(dot_by_id(world, 0).y - before.y, 0);
            before = dot_by_id(world, 0);
        }
        assert_true(before.y - before.radius < 166 && sunk < 12 && !(before.state & SILT_DOT_BURIED));
        run(world, 120);
        assert_near(hypot(dot_by_id(world, 0).x - before.x, dot_by_id(world, 0).y - before.y), 0, 1e-6);
        silt_world_destroy(world);
    }
}

static void a_dot_in_stone_gets_out_if_it_is_near_the_edge_and_else_dies_where_it_is(void **state) {
    (void)state;
    silt_world *world =
        world_of("{sand: {size: [100, 80], paint: [{rect: [0, 40, 100, 40], material: stone}]}, dots: {" FALLING
                 ", place: [{at: [100, 170], radius: 10}, {at: [300, 260], radius: 10, velocity: [50, 0]}]}}");
    run(world, 590);
    silt_dot deep = dot_by_id(world, 1);
    assert_true(deep.x == 300 && deep.y == 260 && deep.state & SILT_DOT_BURIED);
    run(world, 20);
    assert_int_equal(silt_dot_count(world), 1);
    assert_near(dot_by_id(world, 0).y, 150, 0.01);
    silt_world_destroy(world);
}

static void random_dots_do_not_start_in_the_ground(void **state) {
    (void)state;
    silt_world *world = world_of("{" BEACH ", dots: {count: 40}}");
    for (size_t i = 0; i < 40; i++) assert_true(silt_dot_at(world, i).y + silt_dot_at(world, i).radius <= 160);
    silt_world_destroy(world);
}

static void a_wall_hides_a_predator(void **state) {
    (void)state;
    for (int sight = 0; sight < 2; sight++) {
        silt_world *world =
            world_of("{sand: {size: [100, 40], paint: [{rect: [50, 0, 1, 40], material: stone}]}, coupling: {sight: "
                     "%s}, dots: {place: ["
                     "{at: [185, 80], radius: 10, abilities: [flee]}, {at: [222, 80], radius: 16, abilities: [eat]}]}}",
                     sight ? "true" : "false");
        run(world, 2);
        assert_int_equal(!(dot_by_id(world, 0).state & SILT_DOT_FLEEING), sight);
        silt_world_destroy(world);
    }
}

static void a_swimmer_steers_round_a_rock(void **state) {
    (void)state;
    int touches[2] = {0};
    for (int i = 0; i < 20; i++) {
        silt_world *world = world_of("{seed: %d, sand: {size: [150, 100], paint: [{circle: [50, 50, 8], material: "
                                     "stone}]}, coupling: {sight: %s}, dots: {wander: {turning: 0}, place: ["
                                     "{at: [80, %d], velocity: [60, 0], radius: 8, abilities: [], type: neutral}]}}",
                                     i, i % 2 ? "true" : "false", 182 + i / 2 * 4);
        bool touched = false;
        for (int tick = 0; tick < 200; tick++) {
            run(world, 1);
            touched |= hypot(dot_by_id(world, 0).x - 202, dot_by_id(world, 0).y - 202) < 43;
        }
        touches[i % 2] += touched;
        silt_world_destroy(world);
    }
    assert_int_equal(touches[0], 10);
    assert_between(touches[1], 0, 2);
}

static void a_light_walker_cannot_flee_into_the_air(void **state) {
    (void)state;
    silt_world *world = world_of(
        "{" BEACH
        ", dots: {pull: 300, sight: {range: 30}, place: [{at: [200, 60], radius: 8, mass: 1, abilities: [flee]}, "
        "{at: [200, 140], radius: 20,  abilities: [eat], type: predator}]}}");
    run(world, 30);
    assert_true(dot_by_id(world, 0).state & SILT_DOT_FLEEING && dot_by_id(world, 0).y > 60);
    silt_world_destroy(world);
}

static void a_blast_pushes_the_dots_that_no_wall_shelters(void **state) {
    (void)state;
    silt_world *world =
        world_of("{sand: {size: [100, 40], paint: [{rect: [45, 0, 1, 40], material: wall}]}, dots: {" PLAIN ", place: ["
                 "{at: [162, 82], radius: 8, density: 1}, {at: [242, 82], radius: 8, density: 1}, {at: [202, 122], "
                 "radius: 8, density: 5}]},"
                 "events: [{tick: 0, blast: [{at: [50, 20], strength: 15}]}]}");
    run(world, 1);
    assert_true(speed_of(dot_by_id(world, 0)) == 0 && dot_by_id(world, 1).vx > 100);
    assert_between(dot_by_id(world, 2).vy, 10, dot_by_id(world, 1).vx / 2);
    silt_world_destroy(world);
}

static void a_wind_blows_cells_in_flight(void **state) {
    (void)state;
    double landed[2];
    for (int fields = 0; fields < 2; fields++) {
        silt_world *world = world_of(
            "{sand: {size: [300, 100], paint: [{rect: [95, 95, 11, 5], material: gravel}]}, coupling: {fields: %s}, "
            "dots: {count: 0, fields: [{rect: [0, 0, 1200, 400], kind: wind, strength: 300}]},"
            "events: [{tick: 0, blast: [{at: [100, 99], strength: 15}]}]}",
            fields ? "true" : "false");
        run(world, 300);
        landed[fields] = census(world, "gravel").mean_x;
        silt_world_destroy(world);
    }
    assert_true(landed[1] > landed[0] + 20);
}

static void a_meteor_shatters_into_its_remains(void **state) {
    (void)state;
    silt_world *world = world_of(
        "{sand: {size: [100, 80], paint: [{rect: [0, 70, 100, 10], material: wall}]}, dots: {" FALLING
        ", types: [{name: rock, shatters: 300, remains: gold}], place: [{at: [100, 250], radius: 20, type: rock}, "
        "{at: [300, 20], radius: 20, type: rock}]}}");
    run(world, 200);
    assert_true(silt_dot_count(world) == 1 && census(world, "gold").count == 29 && census(world, "gold").left > 60);
    silt_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_dot_floats_as_deep_as_its_density_says),
        cmocka_unit_test(dots_that_float_side_by_side_rest_half_under_too),
        cmocka_unit_test(a_dot_twice_as_dense_sinks_slowly_and_raises_the_water),
        cmocka_unit_test(a_dot_floats_between_oil_and_water),
        cmocka_unit_test(honey_slows_a_dot_more_than_water_and_water_more_than_air),
        cmocka_unit_test(a_dot_bounces_off_stone_by_the_restitution_and_rolls_down_a_slope),
        cmocka_unit_test(a_dot_smaller_than_a_cell_rolls_down_gentle_stairs_but_not_off_a_table),
        cmocka_unit_test(dots_that_are_buried_together_get_out_or_die),
        cmocka_unit_test(no_dot_passes_a_wall_one_cell_thick),
        cmocka_unit_test(the_faster_and_heavier_a_dot_the_larger_its_crater),
        cmocka_unit_test(a_fast_dot_splashes),
        cmocka_unit_test(sand_piles_on_a_pinned_dot_and_the_world_sleeps),
        cmocka_unit_test(a_dot_buried_in_sand_rises_straight_out_and_lies_still),
        cmocka_unit_test(a_dot_in_stone_gets_out_if_it_is_near_the_edge_and_else_dies_where_it_is),
        cmocka_unit_test(random_dots_do_not_start_in_the_ground),
        cmocka_unit_test(a_wall_hides_a_predator),
        cmocka_unit_test(a_swimmer_steers_round_a_rock),
        cmocka_unit_test(a_light_walker_cannot_flee_into_the_air),
        cmocka_unit_test(a_blast_pushes_the_dots_that_no_wall_shelters),
        cmocka_unit_test(a_wind_blows_cells_in_flight),
        cmocka_unit_test(a_meteor_shatters_into_its_remains),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
