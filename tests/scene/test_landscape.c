/* The language of `sand.landscape`. */
#include <setjmp.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

#include <cmocka.h>

#include "support/sanitized.h"
#include "support/worlds.h"

enum { SEEDS = SANITIZED ? 2 : 8, WIDTH = 120, HEIGHT = 80 };

#define FLAT "{ground: stone, profile: 0.5, rough: 0}, "
#define HILLS "{ground: stone, profile: [0.2, [0.6, 0.9], 0.3, 0.8, 0.2], size: 0.2, rough: 0.4}, "

static silt_world *landscape(int seed, const char *features) {
    return world_of("{seed: %d, sand: {size: [%d, %d], landscape: {features: [%s]}}}", seed, WIDTH, HEIGHT, features);
}

static Census census_of(int seed, const char *features, const char *material) {
    silt_world *world = landscape(seed, features);
    const Census result = census(world, material);
    silt_world_destroy(world);
    return result;
}

static void places_are_shares_of_any_grid(void **state) {
    (void)state;
    for (int width = 20; width <= 320; width *= 4) {
        silt_world *world = world_of("sand: {size: [%d, 40], landscape: {features: [{ground: stone, profile: 0.75, "
                                     "rough: 0}, {fill: wood, x: [0.25, 0.5], y: [0.5, 1]}]}}",
                                     width);
        const Census wood = census(world, "wood");
        assert_int_equal(census(world, "stone").count, width * 10);
        assert_true(wood.left == width / 4 && wood.right == width / 2 - 1 && wood.top == 20 && wood.bottom == 29);
        silt_world_destroy(world);
    }
}

static void a_length_below_one_is_a_share_of_the_shorter_side(void **state) {
    (void)state;
    assert_int_equal(census_of(1, FLAT "{cover: brick, depth: 0.1}", "brick").count, WIDTH * HEIGHT / 10);
    assert_int_equal(census_of(1, FLAT "{cover: brick, depth: 3}", "brick").bottom, HEIGHT / 2 + 2);
    assert_int_equal(census_of(1, FLAT "{heap: brick, upon: stone, depth: 3}", "brick").top, HEIGHT / 2 - 3);
}

static void the_seed_decides_the_shape(void **state) {
    (void)state;
    const Census first = census_of(1, HILLS, "stone"), again = census_of(1, HILLS, "stone");
    assert_true(first.count == again.count && first.mean_x == again.mean_x);
    assert_int_not_equal(first.count, census_of(2, HILLS, "stone").count);
}

static void mirror_and_warp_move_profiles_and_regions_together(void **state) {
    (void)state;
    int on_the_left = 0, widest = 0, narrowest = WIDTH;
    for (int seed = 0; seed < 16; seed++) {
        silt_world *world = world_of("{seed: %d, sand: {size: [120, 80], landscape: {mirror: true, warp: 0.8, features:"
                                     " [{ground: stone, profile: [1, 1, 1, 0, 0, 0], rough: 0},"
                                     " {fill: wood, x: [0, 0.4], y: [0, 0.5]}]}}}",
                                     seed);
        const Census wood = census(world, "wood");
        const int width = wood.right - wood.left + 1;
        assert_int_equal(wood.count, width * 40);
        on_the_left += wood.left == 0;
        widest = width > widest ? width : widest;
        narrowest = width < narrowest ? width : narrowest;
        silt_world_destroy(world);
    }
    assert_between(on_the_left, 3, 13);
    assert_true(narrowest < 42 && widest > 54);
}

static void patches_and_veins_take_their_share(void **state) {
    (void)state;
    const double cells = WIDTH * HEIGHT;
    assert_between(census_of(1, "{fill: stone}, {patches: wood, size: 5, share: 0.2}", "wood").count / cells, 0.15,
                   0.25);
    assert_between(census_of(1, "{fill: stone}, {veins: wood, size: 5, share: 0.2}", "wood").count / cells, 0.15, 0.25);
}

static void strata_follow_each_other_in_turn(void **state) {
    (void)state;
    silt_world *world = landscape(1, "{fill: stone}, {strata: [wood, brick, iron], size: 4, rough: 0}");
    static const char *const order[] = {"wood", "brick", "iron"};
    for (int y = 0; y < HEIGHT; y++) assert_true(cell_is(world, y, y, order[y / 4 % 3]));
    silt_world_destroy(world);
}

static void whatever_is_painted_is_at_rest(void **state) {
    (void)state;
    static const char *const loose[] = {"water", "sand", "gravel", "oil"};
    for (int seed = 0; seed < SEEDS; seed++) {
        silt_world *world = landscape(seed, HILLS "{patches: empty, share: 0.2}, {heap: gravel, upon: stone, depth: 4},"
                                                  "{fill: water, y: [0.45, 1]}, {cover: sand, depth: 5, under: [empty, "
                                                  "water], in: stone}, {blobs: oil, in: stone, count: 6, size: 9}");
        Census before[4];
        for (int i = 0; i < 4; i++) before[i] = census(world, loose[i]);
        run_to_rest(world, 60);
        for (int i = 0; i < 4; i++) {
            const Census after = census(world, loose[i]);
            assert_true(after.count > 0 && after.mean_x == before[i].mean_x && after.mean_y == before[i].mean_y);
        }
        silt_world_destroy(world);
    }
}

static void a_margin_keeps_caves_from_the_surface(void **state) {
    (void)state;
    assert_int_equal(census_of(1, FLAT "{patches: wood, share: 1, margin: 6}", "wood").top, HEIGHT / 2 + 6);
}

static void a_coat_lies_on_every_side(void **state) {
    (void)state;
    const char *block = "{fill: stone, x: [0.25, 0.75], y: [0.25, 0.75]}, {coat: wood, depth: 2}";
    assert_int_equal(census_of(1, block, "stone").count, 56 * 36);
}

static void a_cover_leaves_steep_ground_bare(void **state) {
    (void)state;
    const char *ramp = "{ground: stone, profile: [0.9, 0.9, 0.9, 0.1, 0.1, 0.1], rough: 0}, ";
    for (int slope = 30; slope <= 90; slope += 60) {
        silt_world *world = world_of("sand: {size: [120, 80], landscape: {features: [%s{cover: wood, depth: 1, slope: "
                                     "%d}]}}",
                                     ramp, slope);
        assert_int_equal(census_in(world, (silt_rect){55, 0, 10, HEIGHT}, "wood").count, slope == 90 ? 10 : 0);
        assert_int_equal(census_in(world, (silt_rect){0, 0, 10, HEIGHT}, "wood").count, 10);
        silt_world_destroy(world);
    }
}

static void strays_are_the_pieces_that_reach_no_edge(void **state) {
    (void)state;
    const char *features = FLAT "{fill: stone, x: [0.4, 0.5], y: [0.1, 0.2]}, {strays: wood}";
    assert_int_equal(census_of(1, features, "wood").count, 12 * 8);
}

static void things_keep_their_count_and_spacing(void **state) {
    (void)state;
    for (int seed = 0; seed < SEEDS; seed++) {
        assert_int_equal(census_of(seed, FLAT "{rows: w, legend: {w: wood}, upon: stone, count: 7}", "wood").count, 7);
        silt_world *world = landscape(seed, FLAT "{plant: {material: wood, length: 4}, upon: stone, spacing: 10}");
        int last = -10;
        for (int x = 0; x < WIDTH; x++) {
            if (!cell_is(world, x, HEIGHT / 2 - 1, "wood")) continue;
            assert_between(x - last, 10, 19);
            assert_int_equal(census_in(world, (silt_rect){x, 0, 1, HEIGHT}, "wood").count, 5);
            last = x;
        }
        assert_true(last >= WIDTH - 10);
        silt_world_destroy(world);
    }
}

static void a_blob_has_shells_from_the_outside_in(void **state) {
    (void)state;
    const char *blob = "{blobs: [stone, wood], count: 1, x: 0.5, y: 0.5, size: 40, rough: 0}";
    assert_between(census_of(1, blob, "wood").count, 305, 325);  /* a disc of radius 10 */
    assert_between(census_of(1, blob, "stone").count, 920, 960); /* and a ring out to 20 */
}

static void shoots_grow_to_both_sides_of_a_hanging_stem(void **state) {
    (void)state;
    const Census arms =
        census_of(1,
                  "{fill: stone, y: [0, 0.25]}, {upon: stone, hangs: true, x: 0.5, count: 1, plant: "
                  "{material: wood, length: 10, shoots: {material: iron, count: 2, angle: 90, length: 5}}}",
                  "iron");
    assert_true(arms.left == 55 && arms.right == 65 && arms.top == 30 && arms.bottom == 30);
}

static void creatures_start_in_their_habitat(void **state) {
    (void)state;
    silt_world *world =
        landscape(1, HILLS "{fill: water, y: [0.45, 1]}, {creature: fish, in: water, margin: 4, count: 5}");
    assert_int_equal(silt_dot_count(world), 5);
    for (size_t i = 0; i < 5; i++) {
        silt_pose pose;
        assert_true(silt_dot_pose(world, i, &pose));
        assert_true(cell_is(world, pose.x + pose.width / 2, pose.y + pose.height / 2, "water"));
    }
    silt_world_destroy(world);
}

static void a_grid_that_is_too_tall_gets_more_sky_and_more_ground(void **state) {
    (void)state;
    silt_world *world =
        world_of("sand: {size: [40, 100], landscape: {tallest: 1, features: {fill: stone, y: [0.25, 1]}}}");
    const Census stone = census(world, "stone");
    assert_true(stone.top == 40 && stone.bottom == 99);
    silt_world_destroy(world);
}

static void cells_start_at_the_ambient_temperature_unless_it_would_change_them(void **state) {
    (void)state;
    silt_world *world = world_of("sand: {size: [3, 1], ambient: -5, landscape: {features: [{fill: heater, x: 0}, "
                                 "{fill: stone, x: 1}, {fill: water}]}}");
    assert_true(silt_sand_cell(world, 0, 0).temperature == 600);
    assert_true(silt_sand_cell(world, 1, 0).temperature == 20);
    assert_true(silt_sand_cell(world, 2, 0).temperature == -5);
    silt_world_destroy(world);
}

static void assert_refused(const char *size, const char *features, const char *message) {
    char text[600];
    silt_error error = {0};
    snprintf(text, sizeof text, "sand: {size: %s, landscape: {features: [\n %s]}}", size, features);
    assert_null(silt_scene_parse(text, strlen(text), NULL, &error));
    if (!strstr(error.message, message)) fail_msg("%s gave \"%s\"", features, error.message);
}

static void mistakes_are_named_with_their_place(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"{x: 0}", "scene:2:3: a feature needs one of ground"},
        {"{fill: stnoe}", "scene:2:9: unknown material 'stnoe'"},
        {"{fill: stone, in: rokc}", "scene:2:20: unknown material, family or trait"},
        {"{fill: stone, depth: 2}", "scene:2:16: 'depth' does not go with 'fill'"},
        {"{ground: stone}", "scene:2:3: 'ground' needs the key 'profile'"},
        {"{fill: stone, y: [0, 200]}", "scene:2:23: y must be a number from 0 to 1"},
        {"{strata: []}", "scene:2:11: strata takes from 1 to 64 items"},
        {"{blobs: stone, size: 3}", "needs a count, a spacing or both"},
        {"{blobs: stone, size: 3, count: 1, slope: 9}", "'slope' needs the key 'upon'"},
        {"{plant: {length: 3}, upon: stone, count: 1}", "a plant needs the key 'material'"},
        {"{plant: {material: wood, shoots: {count: 64, shoots: {count: 64}}}, upon: stone, count: 1}", "2000 stems"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) assert_refused("[9, 9]", cases[i][0], cases[i][1]);
    assert_refused("[5000, 5000]", "{fill: stone}", "at most 16777216 cells");
    if (!SANITIZED) assert_refused("[99, 99]", "{blobs: stone, size: 200, count: 9000}", "too many times over");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(places_are_shares_of_any_grid),
        cmocka_unit_test(a_length_below_one_is_a_share_of_the_shorter_side),
        cmocka_unit_test(the_seed_decides_the_shape),
        cmocka_unit_test(mirror_and_warp_move_profiles_and_regions_together),
        cmocka_unit_test(patches_and_veins_take_their_share),
        cmocka_unit_test(strata_follow_each_other_in_turn),
        cmocka_unit_test(whatever_is_painted_is_at_rest),
        cmocka_unit_test(a_margin_keeps_caves_from_the_surface),
        cmocka_unit_test(a_coat_lies_on_every_side),
        cmocka_unit_test(a_cover_leaves_steep_ground_bare),
        cmocka_unit_test(strays_are_the_pieces_that_reach_no_edge),
        cmocka_unit_test(things_keep_their_count_and_spacing),
        cmocka_unit_test(a_blob_has_shells_from_the_outside_in),
        cmocka_unit_test(shoots_grow_to_both_sides_of_a_hanging_stem),
        cmocka_unit_test(creatures_start_in_their_habitat),
        cmocka_unit_test(a_grid_that_is_too_tall_gets_more_sky_and_more_ground),
        cmocka_unit_test(cells_start_at_the_ambient_temperature_unless_it_would_change_them),
        cmocka_unit_test(mistakes_are_named_with_their_place),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
