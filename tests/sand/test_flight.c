/* Blasts, jets and the cells that they throw, with sand alone. */
#include <math.h>

#include "support/dots.h"

#define INERT                                                                                                          \
    "materials: [{name: a, family: powder}, {name: b, family: liquid}, {name: c, family: static, toughness: 3}, "      \
    "{name: air, family: gas, density: 0.01}]"

static uint64_t count_of(const silt_world *world, const char *material) {
    uint64_t counts[SILT_MAX_MATERIALS];
    silt_sand_counts(world, counts);
    return counts[id_of(world, material)];
}

static void blast(silt_world *world, int x, int y, double strength) {
    assert_true(silt_world_apply(world, &(silt_command){SILT_COMMAND_BLAST, {.blast = {x, y, strength}}}, NULL));
}

static uint64_t blasts_in(const silt_world *world) { return silt_world_event_total(world, SILT_EVENT_BLAST); }

static void a_thrown_cell_follows_a_parabola_and_lands_as_it_was(void **state) {
    (void)state;
    silt_world *world =
        world_of("{materials: [{name: a, family: powder, density: 1000, holds: true}], sand: {size: [400, 300], "
                 "paint: [{rect: [201, 299, 1, 1], material: a, temperature: 77}]}}");
    silt_cell before = silt_sand_cell(world, 201, 299);
    blast(world, 200, 299, 30);
    assert_int_equal(silt_sand_flying_count(world), 1);
    assert_true(count_of(world, "a") == 1 && census(world, "a").count == 0);
    silt_flying_cell start = silt_sand_flying_at(world, 0);
    assert_true(start.vx > 0 && start.vy < -20);
    run(world, 15);
    silt_flying_cell later = silt_sand_flying_at(world, 0);
    assert_near(later.x, start.x + start.vx / 4, 0.01);
    assert_near(later.y, start.y + start.vy / 4 + 150.0 / 2 / 16, 0.35);
    run_to_rest(world, 400);
    Census landed = census(world, "a");
    silt_cell after = silt_sand_cell(world, landed.left, landed.top);
    assert_true(landed.count == 1 && landed.left > 210 && after.shade == before.shade && after.temperature == 77);
    silt_world_destroy(world);
}

static void no_cell_is_lost_or_doubled_by_blasts_and_jets(void **state) {
    (void)state;
    static const char *const materials[] = {"a", "b", "b", "c", "air", "empty", "wall"};
    for (uint64_t seed = 0; seed < 12; seed++) {
        Script scene = {.length = 0};
        uint64_t draws = seed;
        script_print(&scene, "{seed: %d, " INERT ", sand: {size: [90, 70], paint: [", (int)seed);
        if (seed % 3 == 0) script_print(&scene, "{rect: [0, 0, 90, 70], material: %s},", seed % 2 ? "b" : "air");
        script_add_strokes(&scene, &draws, 14, 90, 70, materials, 7);
        silt_world *world = world_of("%s]}}", scene.text);
        uint64_t before[SILT_MAX_MATERIALS], now[SILT_MAX_MATERIALS], flown = 0;
        silt_sand_counts(world, before);
        for (int tick = 0; tick < 150; tick++) {
            if (tick % 9 == 0) blast(world, draw_below(&draws, 90), draw_below(&draws, 70), 5 + draw_below(&draws, 30));
            run(world, 1);
            flown += silt_sand_flying_count(world);
            silt_sand_counts(world, now);
            assert_memory_equal(now + 1, before + 1, (silt_material_count(world) - 1) * sizeof *now);
        }
        assert_true(flown > 500);
        silt_world_destroy(world);
    }
}

static void in_a_full_world_a_cell_waits_for_a_place(void **state) {
    (void)state;
    silt_world *world = world_of("{" INERT ", sand: {size: [40, 40], paint: [{rect: [0, 0, 40, 40], material: a}]}}");
    blast(world, 20, 20, 9);
    size_t thrown = silt_sand_flying_count(world);
    assert_true(silt_world_paint(
        world, &(silt_stroke){.width = 40, .height = 40, .material = id_of(world, "b"), .only_empty = true}, NULL));
    run(world, 200);
    assert_true(thrown > 100 && silt_sand_flying_count(world) == thrown);
    assert_true(count_of(world, "a") == 1600 && count_of(world, "b") == thrown);
    assert_true(silt_world_set(world, "sand.edges", SILT_EDGES_OPEN, NULL));
    run_to_rest(world, 400);
    assert_int_equal(count_of(world, "a") + count_of(world, "b"), 0);
    silt_world_destroy(world);
}

static void shrapnel_stops_when_the_air_is_fuller_than_the_grid(void **state) {
    (void)state;
    silt_world *world = world_of(
        "{materials: [{name: a, family: static, life: 2, explosive: 9, ignition: 3800, shrapnel: 120, leaves: sand}], "
        "sand: {size: [50, 50], paint: [{rect: [15, 15, 20, 20], material: a}]}}");
    run(world, 30);
    assert_int_equal(count_of(world, "a"), 0);
    assert_between((double)count_of(world, "sand"), 2500, 3 * 2500); /* in place of 400 x 121 */
    silt_world_destroy(world);
}

static void a_wall_one_cell_thick_holds_a_blast_and_all_that_it_throws(void **state) {
    (void)state;
    silt_world *world = world_of(
        "{" INERT
        ", sand: {size: [101, 101], blast: {heat: 0}, paint: [{rect: [0, 90, 101, 11], material: c}, {circle: [50, "
        "62, 12], material: a}, "
        "{line: [50, 10, 85, 45], material: wall}, {line: [85, 45, 50, 80], material: wall}, "
        "{line: [50, 80, 15, 45], material: wall}, {line: [15, 45, 50, 10], material: wall}]}}");
    int inside = census(world, "a").count;
    for (int i = 0; i < 6; i++) {
        blast(world, 50, 72, 64);
        run(world, 20);
    }
    run_to_rest(world, 900);
    assert_int_equal(census_in(world, (silt_rect){15, 10, 71, 71}, "a").count, inside);
    assert_int_equal(census_in(world, (silt_rect){0, 90, 101, 11}, "c").count, 101 * 11);
    silt_world_destroy(world);
}

static void a_blast_breaks_only_what_is_weaker_than_it_and_heats_the_rest(void **state) {
    (void)state;
    silt_world *world = world_of(
        "{materials: [{name: a, family: static, toughness: 4.5, rubble: sand}, {name: b, family: static, toughness: "
        "5.5}],"
        "sand: {size: [41, 41], paint: [{rect: [15, 20, 1, 1], material: a}, {rect: [25, 20, 1, 1], material: b}]}}");
    blast(world, 20, 20, 10); /* 5 is left at both */
    assert_true(count_of(world, "a") == 0 && count_of(world, "sand") == 1 && cell_is(world, 25, 20, "b"));
    assert_near(silt_sand_cell(world, 25, 20).temperature, 20 + 600.0 / 4, 0.2);
    size_t count;
    const silt_event *event = silt_world_events(world, 0, &count);
    assert_true(count == 1 && event->kind == SILT_EVENT_BLAST && event->x == 20.5 && event->radius == 10);
    silt_world_destroy(world);
}

static void one_charge_sets_off_the_next_within_its_reach(void **state) {
    (void)state;
    silt_world *world = world_of("{materials: [{name: a, family: static, explosive: 8}], sand: {size: [90, 9], paint: ["
                                 "{rows: [ha.....a.....a...........a], at: [3, 4], legend: {a: a, h: heater}}]}}");
    run(world, 10);
    assert_true(blasts_in(world) == 3 && count_of(world, "a") == 1 && cell_is(world, 28, 4, "a"));
    silt_world_destroy(world);
}

static void a_cold_explosive_sleeps_and_a_timed_one_goes_off_when_its_life_ends(void **state) {
    (void)state;
    silt_world *world =
        world_of("{materials: [{name: a, family: static, explosive: 3, life: 30, leaves: sand, shrapnel: 9}], sand: "
                 "{size: [90, 40], "
                 "paint: [{rect: [0, 35, 20, 5], material: dynamite}, {rect: [70, 9, 1, 1], material: a}]}}");
    run(world, 28);
    assert_int_equal(blasts_in(world), 0);
    run_to_rest(world, 300);
    assert_true(blasts_in(world) == 1 && count_of(world, "sand") == 10 && count_of(world, "dynamite") == 100);
    silt_world_destroy(world);
}

static void a_heap_explodes_evenly_to_both_sides(void **state) {
    (void)state;
    double sum = 0;
    for (int seed = 0; seed < 12; seed++) {
        silt_world *world =
            world_of("{seed: %d, sand: {size: [201, 100], paint: [{rect: [80, 85, 41, 15], material: gravel}, "
                     "{rect: [96, 92, 9, 6], material: gunpowder, temperature: 300}]}}",
                     seed);
        run(world, 200);
        assert_true(census(world, "gravel").left < 70 && count_of(world, "gunpowder") == 0);
        sum += census(world, "gravel").mean_x;
        silt_world_destroy(world);
    }
    assert_near(sum / 12, 100, 1.5);
}

#define TANK                                                                                                           \
    "{rect: [0, 0, 62, 150], material: wall}, {rect: [0, 10, 60, 139], material: water}, {rect: [0, 0, 60, 10], "      \
    "material: empty}"

/* Torricelli: from a hole h below the surface and d above a level, a jet reaches 2 sqrt(h d) at that level. */
static void a_tank_spouts_as_far_as_its_head_says(void **state) {
    (void)state;
    const silt_rect level = {62, 135, 198, 4}; /* above what rebounds from the floor */
    for (int hole = 30; hole <= 110; hole += 40) {
        silt_world *world =
            world_of("sand: {size: [260, 150], paint: [" TANK
                     ", {rect: [60, %d, 2, 2], material: empty}, {rect: [62, 149, 198, 1], material: drain}]}",
                     hole);
        double furthest = 0;
        for (int tick = 0; tick < 100; tick++) {
            run(world, 1);
            furthest = fmax(furthest, census_in(world, level, "water").mean_x - 62);
        }
        assert_between(furthest / (2 * sqrt((hole - 10) * (136 - hole))), 0.85, 1.1);
        silt_world_destroy(world);
    }
}

/* A pipe leads from the tank's floor to a nozzle at y = 130. */
static double top_of_a_fountain(const char *flow, int ticks) {
    silt_world *world =
        world_of("sand: {size: [200, 150], flow: %s, paint: [" TANK ", {rect: [60, 130, 72, 20], material: wall}, "
                 "{rect: [59, 142, 70, 4], material: water}, {rect: [120, 130, 2, 14], material: water}]}",
                 flow);
    double top = 150;
    for (int tick = 0; tick < ticks; tick++) {
        run(world, 1);
        top = fmin(top, census_in(world, (silt_rect){62, 0, 138, 150}, "water").top);
    }
    silt_world_destroy(world);
    return top;
}

static void a_fountain_rises_nearly_to_its_reservoir_and_without_flow_only_wells_up(void **state) {
    (void)state;
    assert_between(top_of_a_fountain("true", 200), 5, 40); /* the water in the pipe takes a while to gain speed */
    assert_between(top_of_a_fountain("false", 100), 95, 130);
}

static bool is_lone_drop(const silt_world *world, silt_material_id water, int x, int y) {
    if (silt_sand_cell(world, x, y).material != water) return false;
    int neighbours = 0;
    for (int dy = -1; dy <= 1; dy++)
        for (int dx = -1; dx <= 1; dx++) neighbours += silt_sand_cell(world, x + dx, y + dy).material == water;
    return neighbours == 1;
}

/* The cells of water that touch no other, summed over a few moments of a breaking dam. */
static int drops_of_a_dam(const char *settings) {
    silt_world *world =
        world_of("sand: {size: [192, 100], %s, paint: [{rect: [0, 20, 50, 80], material: water}]}", settings);
    const silt_material_id water = id_of(world, "water");
    int drops = 0;
    for (int moment = 0; moment < 10; moment++) {
        run(world, 10);
        for (int y = 0; y < 100; y++)
            for (int x = 0; x < 192; x++) drops += is_lone_drop(world, water, x, y);
    }
    silt_world_destroy(world);
    return drops;
}

static void fast_liquid_throws_spray_unless_jets_are_off(void **state) {
    (void)state;
    const int without = drops_of_a_dam("spray: 0");
    assert_int_equal(drops_of_a_dam("spray: 1, jets: false"), without);
    assert_between(drops_of_a_dam("spray: 1"), 1.5 * without + 1, 10 * 50 * 80);
}

static void water_does_not_climb_a_stream_of_sand(void **state) {
    (void)state;
    silt_world *world =
        world_of("sand: {size: [200, 160], spray: 0, paint: [{rect: [0, 120, 200, 40], material: water}]}");
    for (int tick = 0; tick < 280; tick++) {
        paint_rect(world, (silt_rect){95, 10, 11, 3}, "sand");
        run(world, 1);
        assert_true(census(world, "water").top > 100 && census(world, "water").count == 8000);
    }
    silt_world_destroy(world);
}

static void erasing_takes_the_cells_in_flight_and_new_materials_keep_them(void **state) {
    (void)state;
    silt_world *world = world_of("{" INERT ", sand: {size: [60, 40], paint: [{rect: [0, 30, 60, 10], material: a}]}}");
    blast(world, 30, 30, 8);
    silt_world *other = world_of("{materials: [{name: a, family: powder, density: 99}, {name: b, family: gas}, {name: "
                                 "c, family: gas}, {name: air, family: gas}], sand: {}}");
    silt_command command = {SILT_COMMAND_MATERIALS,
                            {.materials = {silt_material_get(other, 0), silt_material_count(other)}}};
    assert_true(silt_world_apply(world, &command, NULL));
    assert_true(silt_sand_flying_count(world) > 50 && count_of(world, "a") == 600);
    paint_rect(world, silt_sand_bounds(world), "empty");
    assert_int_equal(count_of(world, "a"), 0);
    silt_world_destroy(other);
    silt_world_destroy(world);
}

static void a_thrown_cell_does_not_skid_on_a_liquid_in_which_it_sinks(void **state) {
    (void)state;
    silt_world *world =
        world_of("{materials: [{name: a, family: liquid, density: 3}], sand: {size: [400, 100], paint: ["
                 "{rect: [0, 90, 400, 10], material: water}, {rect: [41, 60, 1, 1], material: a}]}}");
    blast(world, 40, 60, 15);
    assert_true(silt_sand_flying_at(world, 0).vx > 40);
    for (double fall = 0; silt_sand_flying_count(world); run(world, 1)) {
        double vy = silt_sand_flying_at(world, 0).vy;
        assert_true(fall <= 0 || vy > 0);
        fall = vy;
    }
    assert_int_equal(census_in(world, (silt_rect){0, 88, 400, 12}, "a").count, 1);
    silt_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_thrown_cell_follows_a_parabola_and_lands_as_it_was),
        cmocka_unit_test(no_cell_is_lost_or_doubled_by_blasts_and_jets),
        cmocka_unit_test(in_a_full_world_a_cell_waits_for_a_place),
        cmocka_unit_test(shrapnel_stops_when_the_air_is_fuller_than_the_grid),
        cmocka_unit_test(a_wall_one_cell_thick_holds_a_blast_and_all_that_it_throws),
        cmocka_unit_test(a_blast_breaks_only_what_is_weaker_than_it_and_heats_the_rest),
        cmocka_unit_test(one_charge_sets_off_the_next_within_its_reach),
        cmocka_unit_test(a_cold_explosive_sleeps_and_a_timed_one_goes_off_when_its_life_ends),
        cmocka_unit_test(a_heap_explodes_evenly_to_both_sides),
        cmocka_unit_test(a_tank_spouts_as_far_as_its_head_says),
        cmocka_unit_test(a_fountain_rises_nearly_to_its_reservoir_and_without_flow_only_wells_up),
        cmocka_unit_test(fast_liquid_throws_spray_unless_jets_are_off),
        cmocka_unit_test(water_does_not_climb_a_stream_of_sand),
        cmocka_unit_test(erasing_takes_the_cells_in_flight_and_new_materials_keep_them),
        cmocka_unit_test(a_thrown_cell_does_not_skid_on_a_liquid_in_which_it_sinks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
