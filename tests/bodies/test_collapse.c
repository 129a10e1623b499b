/* What loses its hold falls. */
#include "bodies/yard.h"
#include "sand/structure/structure.h"
#include "world/world.h"

static void erase(silt_world *world, int x, int y, int width, int height) {
    paint_rect(world, (silt_rect){x, y, width, height}, "empty");
}

static int count_in(const silt_world *world, int x, int y, int width, int height, const char *material) {
    return census_in(world, (silt_rect){x, y, width, height}, material).count;
}

/* It has run for a tick, so what is erased from now on is damage. */
static silt_world *site_of(const char *settings, const char *strokes) {
    silt_world *world = world_of("sand: {size: [100, 100], %s paint: [%s]}", settings, strokes);
    run(world, 1);
    return world;
}

static void what_is_painted_stays_in_mid_air(void **state) {
    (void)state;
    silt_world *world = site_of("", "{rect: [10, 10, 60, 6], material: stone}, {rect: [30, 0, 4, 30], material: empty},"
                                    "{rect: [80, 40, 1, 1], material: wood}, {rect: [0, 70, 100, 30], material: water},"
                                    "{rect: [40, 80, 9, 9], material: wood}");
    paint_rect(world, (silt_rect){10, 40, 20, 3}, "iron");
    paint_rect(world, (silt_rect){50, 8, 3, 10}, "brick");
    run(world, 100);
    assert_int_equal(silt_body_count(world), 0);
    assert_int_equal(count_in(world, 10, 10, 60, 6, "stone"), 53 * 6);
    assert_int_equal(count_in(world, 10, 40, 20, 3, "iron"), 60);
    assert_int_equal(count_in(world, 40, 80, 9, 9, "wood"), 81);
    assert_true(cell_is(world, 80, 40, "wood"));
    silt_world_destroy(world);
}

static void so_does_what_is_painted_where_something_has_just_been_erased(void **state) {
    (void)state;
    silt_world *world = site_of("", "{rect: [10, 20, 80, 80], material: stone}");
    erase(world, 0, 0, 100, 100);
    paint_rect(world, (silt_rect){30, 40, 30, 4}, "stone");
    paint_rect(world, (silt_rect){40, 15, 4, 12}, "wood");
    run(world, 30);
    assert_int_equal(silt_body_count(world), 0);
    assert_int_equal(count_in(world, 30, 40, 30, 4, "stone"), 120);
    silt_world_destroy(world);
}

typedef enum Cause { ERASER, FIRE, ACID, BLAST, MELTING, CAUSE_COUNT } Cause;

/* A weight of glass or brick hangs from the ceiling by a link, to which this happens. */
static silt_world *weight_cut_off(Cause cause, int side, const char *settings) {
    static const char *const links[CAUSE_COUNT] = {"stone", "wood", "stone", "wood", "wax"};
    Script strokes = {.length = 0};
    script_print(&strokes,
                 "{rect: [49, 0, 2, 24], material: %s}, {rect: [49, 24, 2, 16], material: weight},"
                 "{rect: [%d, 40, %d, %d], material: weight}",
                 links[cause], 50 - side / 2, side, side);
    silt_world *world = world_of("materials: [{name: weight, family: static, density: 3, toughness: 900}]\n"
                                 "sand: {size: [100, 100], %s paint: [%s]}",
                                 settings, strokes.text);
    run(world, 1);
    if (cause == ERASER) erase(world, 40, 10, 20, 1);
    if (cause == BLAST) blast(world, 48, 10, 8);
    if (cause == FIRE || cause == MELTING)
        assert_true(
            silt_world_paint(world, &(silt_stroke){.x = 49, .y = 10, .width = 2, .height = 4, .warming = 500}, NULL));
    for (int tick = 0; tick < 600; tick++) {
        if (cause == ACID && tick < 120) paint_rect(world, (silt_rect){47, 8, 2, 2}, "acid");
        run(world, 1);
    }
    return world;
}

static void a_piece_falls_whatever_cut_it_off(void **state) {
    (void)state;
    for (Cause cause = 0; cause < CAUSE_COUNT; cause++)
        for (int side = 4; side <= 24; side += 20 * STRIDE) {
            silt_world *world = weight_cut_off(cause, side, "");
            expect(census(world, "weight").bottom, 96, 99, "cause %d, side %d", cause, side);
            expect(count_of(world, "weight"), 32 + side * side, 32 + side * side, "cause %d, side %d", cause, side);
            silt_world_destroy(world);
        }
}

static void nothing_falls_without_collapse(void **state) {
    (void)state;
    for (Cause cause = 0; cause < CAUSE_COUNT; cause++) {
        silt_world *world = weight_cut_off(cause, 10, "collapse: false,");
        expect(count_in(world, 45, 40, 10, 10, "weight"), 100, 100, "cause %d", cause);
        expect(count_in(world, 49, 0, 2, 24, "empty"), 2, 48, "cause %d", cause);
        expect(silt_body_count(world), 0, 0, "cause %d", cause);
        silt_world_destroy(world);
    }
}

static void a_tower_is_felled(void **state) {
    (void)state;
    for (int width = 3; width <= 10; width += 7) {
        silt_world *world = world_of("sand: {size: [300, 200], paint: [{rect: [0, 190, 300, 10], material: wall},"
                                     "{rect: [145, 60, %d, 130], material: %s}]}",
                                     width, width > 5 ? "brick" : "wood");
        run(world, 10);
        erase(world, 140, 150, 20, 40);
        run(world, 200);
        expect(census(world, width > 5 ? "brick" : "wood").top - 60, 38, 130, "width %d", width);
        silt_world_destroy(world);
    }
}

/* A beam is cut into a short left part and a long right one. */
static void the_parts_that_are_anchored_stay_or_else_the_largest(void **state) {
    (void)state;
    static const struct {
        const char *settings, *more, *material;
        bool short_stays, long_stays;
    } cases[] = {
        {"", "", "stone", false, true},
        {"", "", "foliage", false, false},
        {"", "{rect: [9, 21, 1, 1], material: wall}", "stone", true, false},
        {"", "{rect: [9, 19, 1, 1], material: cloud}", "foliage", true, false},
        {"", "{rect: [9, 21, 1, 1], material: cryo}, {rect: [80, 21, 1, 1], material: wall}", "iron", true, true},
        {"", "{rect: [0, 20, 10, 1], material: brick}", "stone", true, false},
        {"edges: open,", "{rect: [0, 20, 10, 1], material: brick}", "stone", false, true},
        {"", "{rect: [10, 24, 1, 76], material: brick}, {rect: [79, 0, 1, 20], material: brick}", "wood", true, true},
        {"flow: false,", "", "stone", false, true},
    };
    for (size_t i = 0; i < LENGTH(cases); i++) {
        const char *material = cases[i].material;
        Script strokes = {.length = 0};
        script_print(&strokes, "{rect: [10, 20, 70, 4], material: %s}, %s", material, cases[i].more);
        silt_world *world = site_of(cases[i].settings, strokes.text);
        erase(world, 25, 10, 4, 20);
        run(world, 50);
        expect(count_in(world, 10, 20, 15, 4, material), 60 * cases[i].short_stays, 60 * cases[i].short_stays,
               "case %zu", i);
        expect(count_in(world, 29, 20, 51, 4, material), 204 * cases[i].long_stays, 204 * cases[i].long_stays,
               "case %zu", i);
        silt_world_destroy(world);
    }
}

static void a_piece_falls_when_the_fixed_cell_that_held_it_is_erased(void **state) {
    (void)state;
    silt_world *world = site_of("", "{rect: [40, 10, 3, 3], material: wall}, {rect: [35, 13, 13, 9], material: iron},"
                                    "{rect: [70, 0, 2, 30], material: stone}, {rect: [60, 30, 20, 3], material: wall}");
    erase(world, 40, 10, 3, 3);
    erase(world, 60, 10, 30, 20);
    run(world, 100);
    assert_int_equal(census(world, "iron").bottom, 99);
    assert_int_equal(count_in(world, 60, 30, 20, 3, "wall"), 60);
    silt_world_destroy(world);
}

static void a_cut_that_parts_nothing_brings_nothing_down(void **state) {
    (void)state;
    silt_world *world = site_of("", "{circle: [50, 40, 30], material: stone}, {circle: [50, 40, 29], material: empty}");
    erase(world, 48, 5, 4, 10);
    run(world, 30);
    assert_int_equal(silt_body_count(world), 0);
    erase(world, 15, 40, 10, 2);
    run(world, 30);
    assert_int_equal(silt_body_count(world), 1);
    assert_true(cell_is(world, 80, 40, "stone"));
    silt_world_destroy(world);
}

static void vines_drop_with_their_roof(void **state) {
    (void)state;
    silt_world *world = site_of("", "{rect: [48, 0, 4, 20], material: stone}, {rect: [30, 20, 40, 3], material: stone},"
                                    "{rect: [33, 23, 1, 12], material: vine}, {rect: [64, 23, 1, 12], material: vine}");
    erase(world, 40, 10, 20, 2);
    run(world, 30);
    assert_int_equal(silt_body_count(world), 1);
    assert_near(census(world, "vine").top, 23 + default_gravity / 8, 3);
    run(world, 200);
    assert_between(census(world, "vine").count ? census(world, "vine").top : 99, 60, 99);
    silt_world_destroy(world);
}

static void a_tree_on_soil_is_felled_and_its_stump_stays(void **state) {
    (void)state;
    silt_world *world =
        site_of("", "{rect: [0, 90, 100, 10], material: soil}, {circle: [54, 35, 13], material: foliage},"
                    "{rect: [48, 40, 4, 54], material: wood}");
    erase(world, 40, 80, 20, 4);
    run(world, 400);
    assert_between(census(world, "foliage").mean_y, 60, 99);
    assert_between(count_in(world, 46, 84, 8, 16, "wood"), 36, 80);
    silt_world_destroy(world);
}

static void plants_do_not_hold_up_what_falls_on_them_or_with_them(void **state) {
    (void)state;
    for (int is_attached = 0; is_attached <= 1; is_attached++) {
        const char *body = is_attached ? "roof" : "false";
        silt_world *world =
            world_of("sand: {size: [100, 100], paint: [{rect: [28, 30, 44, 8], material: iron, body: roof},"
                     "{rect: [33, %d, 1, 30], material: vine, body: %s},"
                     "{rect: [66, %d, 1, 30], material: vine, body: %s}]}",
                     is_attached ? 38 : 70, body, is_attached ? 38 : 70, body);
        run(world, 300);
        assert_between(census(world, "iron").mean_y, 88, 96);
        silt_world_destroy(world);
    }
}

static void a_crowd_that_empties_a_cell_does_no_damage_but_one_that_burns_it_does(void **state) {
    (void)state;
    for (int burns = 0; burns <= 1; burns++) {
        silt_world *world =
            world_of("materials: [{name: link, family: static, rules: {crowd: {of: iron}, becomes: %s}}]\n"
                     "sand: {size: [100, 100], paint: [{rect: [50, 0, 1, 20], material: link},"
                     "{rect: [46, 20, 9, 9], material: iron}]}",
                     burns ? "ash" : "empty");
        run(world, 120);
        assert_near(census(world, "iron").top, burns ? 91 : 20, 1);
        silt_world_destroy(world);
    }
}

static void a_drop_that_freezes_in_the_air_falls(void **state) {
    (void)state;
    silt_world *world = site_of("", "{rect: [20, 5, 1, 1], material: water, temperature: -200},"
                                    "{rect: [60, 5, 4, 4], material: water, temperature: -200}");
    run(world, 120);
    assert_int_equal(census(world, "ice").count, 17);
    assert_between(census(world, "ice").top, 92, 99);
    silt_world_destroy(world);
}

/* Some shards are left wedged in the pane that they broke from. */
static void no_shard_stays_in_the_air(void **state) {
    (void)state;
    for (uint64_t seed = first_seed(); seed < end_of_seeds(6); seed++) {
        silt_world *world =
            world_of("seed: %d\nsand: {size: [120, 160], paint: [{rect: [50, 10, 30, 50], material: glass,"
                     "body: true}, {circle: [20, %d, 4], material: iron, body: true, velocity: [%d, 0]}]}",
                     (int)seed, 20 + (int)seed % 30, 130 + (int)seed % 7 * 15);
        run(world, 300);
        expect((double)silt_body_count(world), 4, 500, "seed %d", (int)seed);
        expect(census(world, "glass").top, 100, 159, "seed %d", (int)seed);
        silt_world_destroy(world);
    }
}

static void a_house_that_burns_comes_down(void **state) {
    (void)state;
    silt_world *world = site_of(
        "", "{rect: [25, 60, 3, 40], material: wood}, {rect: [72, 60, 3, 40], material: wood},"
            "{rect: [22, 56, 56, 4], material: brick}, {rect: [20, 85, 60, 6], material: fire, only_empty: true},"
            "{rect: [25, 88, 3, 2], material: ember}, {rect: [72, 88, 3, 2], material: ember}");
    for (int second = 0; second < 40 && census(world, "brick").mean_y < 90; second++) run(world, 60);
    assert_between(census(world, "brick").mean_y, 90, 99);
    silt_world_destroy(world);
}

static void crumbs_become_loose_cells(void **state) {
    (void)state;
    silt_world *world =
        site_of("", "{rect: [20, 0, 2, 12], material: stone}, {rect: [60, 0, 2, 12], material: wood},"
                    "{rect: [40, 70, 60, 30], material: wall}, {rect: [41, 70, 59, 30], material: water}");
    erase(world, 0, 8, 100, 2);
    run(world, 600);
    assert_int_equal(silt_body_count(world), 0);
    assert_int_equal(count_in(world, 0, 95, 40, 5, "stone") + count_in(world, 0, 95, 40, 5, "gravel"), 4);
    assert_int_equal(count_in(world, 41, 67, 59, 6, "wood"), 4);
    silt_world_destroy(world);
}

/* A block in the middle of a pool is made so cold that it sets. */
static void what_sets_in_a_liquid_floats_or_sinks(void **state) {
    (void)state;
    for (int i = 0; i < 8; i += STRIDE) {
        const bool is_light = i % 2, collapses = i < 6;
        const int side = i < 2 ? 2 : 3 * i;
        silt_world *world =
            world_of("materials: [{name: solid, family: static, density: %g, conductivity: 0},"
                     "{name: melt, family: liquid, density: 1, conductivity: 0, heat: [{below: 0, becomes: solid}]}]\n"
                     "sand: {size: [60, 80], collapse: %s, paint: [{rect: [0, 15, 60, 65], material: melt},"
                     "{rect: [20, 40, %d, %d], material: melt, temperature: -90}]}",
                     is_light ? 0.9 : 1.1, collapses ? "true" : "false", side, side);
        run(world, 500);
        const Census solid = census(world, "solid");
        expect(solid.count, side * side, side * side, "case %d", i);
        if (!collapses)
            expect_near(solid.top, 40, 2, "case %d", i);
        else
            expect_near(is_light ? solid.top : solid.bottom, is_light ? 13 : 79, 3, "case %d", i);
        silt_world_destroy(world);
    }
}

static void ice_floats_and_the_crust_of_lava_sinks(void **state) {
    (void)state;
    silt_world *world =
        site_of("", "{rect: [0, 50, 49, 50], material: water, temperature: 1}, {rect: [49, 0, 2, 100], material: wall},"
                    "{rect: [51, 50, 49, 50], material: lava, temperature: 1100},"
                    "{rect: [18, 75, 12, 12], material: water, temperature: -200},"
                    "{rect: [68, 50, 14, 10], material: lava, temperature: 100}");
    run(world, 500);
    assert_between(census(world, "ice").count, 50, 2000);
    assert_between(census(world, "ice").mean_y, 45, 62);
    assert_between(count_in(world, 51, 80, 49, 20, "basalt"), 100, 1000);
    silt_world_destroy(world);
}

/* The lists of the search keep their capacity, so that tells how many spans the largest flood took. */
static size_t work_of_cut(int side, silt_rect cut, size_t falls) {
    silt_world *world =
        world_of("sand: {size: [%d, %d], edges: open, flow: false, paint: [{rect: [20, 20, %d, %d], material: stone},"
                 "{rect: [30, 5, 4, 15], material: stone}, {rect: [40, 30, 12, 12], material: empty}]}",
                 side + 40, side + 40, side, side);
    run(world, 1);
    paint_rect(world, cut, "empty");
    run(world, 8);
    assert_int_equal(silt_body_count(world), falls);
    const Structure *structure = world->sand->structure;
    const size_t work = structure->flood.region.capacity + structure->undecided.capacity + structure->anchored.capacity;
    silt_world_destroy(world);
    return work;
}

static void the_search_costs_in_line_with_the_damage_and_not_with_the_world(void **state) {
    (void)state;
    /* A notch, a hole, a tunnel to a cave, and a cut through a spire. */
    static const silt_rect cuts[] = {{60, 20, 5, 5}, {60, 60, 9, 9}, {44, 20, 2, 10}, {28, 15, 8, 2}};
    for (size_t i = 0; i < LENGTH(cuts); i++) {
        const size_t small = work_of_cut(200, cuts[i], i == 3);
        expect(work_of_cut(1600 / STRIDE, cuts[i], i == 3), i == 3, fmax(2 * (double)small, 64), "cut %zu", i);
    }
}

/* An argument chooses tests by a pattern. */
int main(int argc, char **argv) {
    if (argc > 1) cmocka_set_test_filter(argv[1]);
    const struct CMUnitTest tests[] = {
        LAW(what_is_painted_stays_in_mid_air),
        LAW(so_does_what_is_painted_where_something_has_just_been_erased),
        LAW(a_piece_falls_whatever_cut_it_off),
        LAW(nothing_falls_without_collapse),
        LAW(a_tower_is_felled),
        LAW(the_parts_that_are_anchored_stay_or_else_the_largest),
        LAW(a_piece_falls_when_the_fixed_cell_that_held_it_is_erased),
        LAW(a_cut_that_parts_nothing_brings_nothing_down),
        LAW(vines_drop_with_their_roof),
        LAW(a_tree_on_soil_is_felled_and_its_stump_stays),
        LAW(plants_do_not_hold_up_what_falls_on_them_or_with_them),
        LAW(a_crowd_that_empties_a_cell_does_no_damage_but_one_that_burns_it_does),
        LAW(a_drop_that_freezes_in_the_air_falls),
        LAW(no_shard_stays_in_the_air),
        LAW(a_house_that_burns_comes_down),
        LAW(crumbs_become_loose_cells),
        LAW(what_sets_in_a_liquid_floats_or_sinks),
        LAW(ice_floats_and_the_crust_of_lava_sinks),
        LAW(the_search_costs_in_line_with_the_damage_and_not_with_the_world),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
