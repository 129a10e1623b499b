/* The keys of a stroke that give each cell its own state, or a body its angle. */
#include <math.h>

#include "silt/silt.h"
#include "support/scene_checks.h"

static silt_world *world_with(const char *strokes) {
    char text[1000];
    snprintf(text, sizeof text, "sand: {size: [40, 40], paint: [%s]}", strokes);
    assert_string_equal(warnings_of(text).text, "");
    return silt_world_from_text(text, &(silt_runtime){.threads = 1}, NULL);
}

static const char *dye_at(const silt_world *world, int x, int y) {
    const char *name = silt_dye_name(silt_cell_dye(world, silt_sand_cell(world, x, y)));
    return name ? name : "none";
}

static void a_stroke_dyes_by_name_or_by_the_nearest_colour(void **state) {
    (void)state;
    silt_world *world =
        world_with("{rect: [0, 0, 4, 1], material: stone, dye: Teal}, {rect: [1, 0, 1, 1], dye: '#f00'},"
                   "{rect: [2, 0, 1, 1], dye: [250, 250, 250]}, {rect: [3, 0, 1, 1], dye: none}");
    static const char *const dyes[] = {"teal", "red", "white", "none"};
    for (int x = 0; x < 4; x++) {
        assert_string_equal(dye_at(world, x, 0), dyes[x]);
        assert_int_equal(silt_sand_cell(world, x, 0).material, silt_material_find(world, "stone"));
    }
    silt_world_destroy(world);
}

static void a_cell_takes_its_temperature_from_its_row_its_legend_its_stroke_or_its_material(void **state) {
    (void)state;
    silt_world *world = world_with(
        "{rows: aabb, legend: {a: stone, b: {material: stone, temperature: 60}}, temperature: 50,"
        " temperatures: {0: . 2x-7.5}}, {rows: al, at: [0, 1], legend: {a: stone, l: lava}, temperatures: {0: 9}}");
    static const float first_row[] = {50, -7.5F, -7.5F, 60};
    for (int x = 0; x < 4; x++) assert_true(silt_sand_cell(world, x, 0).temperature == first_row[x]);
    assert_true(silt_sand_cell(world, 0, 1).temperature == 9);
    assert_true(silt_sand_cell(world, 1, 1).temperature ==
                silt_material_get(world, silt_material_find(world, "lava"))->temperature);
    silt_world_destroy(world);
}

static void a_dyed_clone_remembers_what_the_legend_says(void **state) {
    (void)state;
    silt_world *world = world_with("{rows: cccc, legend: {c: {material: clone, remembers: lava, dye: pink}}}");
    for (int x = 0; x < 4; x++) {
        assert_int_equal(silt_cell_remembered(silt_sand_cell(world, x, 0)), silt_material_find(world, "lava"));
        assert_string_equal(dye_at(world, x, 0), "pink");
    }
    silt_world_destroy(world);
}

static void a_body_turns_about_its_middle_and_pushes_loose_cells_aside(void **state) {
    (void)state;
    silt_world *world =
        world_with("{rect: [0, 20, 40, 20], material: water},"
                   "{rows: '..fffffffffff  ', at: [13, 25], legend: {f: {material: fan, facing: right}},"
                   " body: bar, angle: 1.5707963, offset: [0, -3], raster: [0, 0, 9, 9, 0]}");
    const silt_body bar = silt_body_at(world, 0);
    assert_true(fabs(bar.x - 20.5) < 1e-9 && fabs(bar.y - 22.5) < 1e-9);
    for (int y = 17; y <= 27; y++) {
        assert_int_equal(silt_sand_body(world, 20, y), bar.id);
        assert_int_equal(silt_sand_cell(world, 20, y).aux, SILT_FACING_DOWN);
    }
    static uint64_t counts[SILT_MAX_MATERIALS];
    silt_sand_counts(world, counts);
    assert_int_equal(counts[silt_material_find(world, "water")], 800);
    silt_world_destroy(world);
}

static void mistakes_are_told_with_their_places(void **state) {
    (void)state;
#define ROWS "{rows: ww, legend: {w: wood}, "
    static const char *const cases[][3] = {
        {"{rect: [0, 0, 1, 1], dye: gren}", "27", "did you mean"},
        {"{rect: [0, 0, 1, 1], dye: red, aux: 1}", "32", "only dyes the cells"},
        {"{rows: w, legend: {w: {aux: 1}}}", "24", "needs a material"},
        {"{rows: w, legend: {w: {material: wood, remembers: sand}}}", "51", "no rule that remembers"},
        {ROWS "temperatures: {1: 5}}", "46", "the number of a row"},
        {ROWS "temperatures: {0: 2x}}", "49", "runs such as 12x30"},
        {ROWS "temperatures: {0: 99999}}", "49", "not '99999'"},
        {ROWS "temperatures: {0: 1, 00: 2}}", "52", ""},
        {ROWS "lives: {0: 1.5}}", "42", "whole numbers"},
        {ROWS "shades: 1x}", "39", "other than digits"},
        {ROWS "angle: 1}", "31", "only a body takes 'angle'"},
        {ROWS "body: a, angle: 45}", "47", "in radians"},
        {ROWS "body: a, angle: 1, fill: 0.5}", "40", "does not go with 'fill'"},
        {ROWS "body: a, loose: true}", "40", "does not go with 'body'"},
        {ROWS "body: a}, " ROWS "body: a, angle: 1}", "42", "only the first stroke"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        char text[300], place[30];
        snprintf(text, sizeof text, "{sand: {paint: [\n%s]}}", cases[i][0]);
        snprintf(place, sizeof place, "scene:2:%s:", cases[i][1]);
        refused(text, place, cases[i][2]);
    }
    assert_non_null(strstr(warnings_of("sand: {paint: " ROWS "temperatures: {0: 3x5}}}").text, "go on past"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_stroke_dyes_by_name_or_by_the_nearest_colour),
        cmocka_unit_test(a_cell_takes_its_temperature_from_its_row_its_legend_its_stroke_or_its_material),
        cmocka_unit_test(a_dyed_clone_remembers_what_the_legend_says),
        cmocka_unit_test(a_body_turns_about_its_middle_and_pushes_loose_cells_aside),
        cmocka_unit_test(mistakes_are_told_with_their_places),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
