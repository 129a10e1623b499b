/* Dyes, as a part of cells. tests/render/test_dyes.c has how they look. */
#include <stdlib.h>
#include <string.h>

#include "support/stores.h"

enum { RED = 9, BLUE = 14 };

static void dye(silt_world *world, silt_rect rect, uint8_t number) {
    const silt_stroke stroke = {
        .x = rect.x, .y = rect.y, .width = rect.width, .height = rect.height, .dye = number, .only_dyes = true};
    assert_true(silt_world_paint(world, &stroke, NULL));
}

static uint8_t dye_at(const silt_world *world, int x, int y) {
    return silt_cell_dye(world, silt_sand_cell(world, x, y));
}

/* In the grid, in flight and hidden in bodies. */
static int count_dyed(const silt_world *world, uint8_t number) {
    const silt_rect grid = silt_sand_bounds(world);
    int count = 0;
    for (int y = 0; y < grid.height; y++)
        for (int x = 0; x < grid.width; x++)
            count += silt_sand_cell(world, x, y).material && dye_at(world, x, y) == number;
    for (size_t i = 0; i < silt_sand_flying_count(world); i++)
        count += silt_cell_dye(world, silt_sand_flying_at(world, i).cell) == number;
    for (size_t i = 0; i < silt_body_count(world); i++) {
        static silt_body_cell cells[4096];
        for (size_t n = silt_body_cells(world, i, cells, 4096); n-- > 0;)
            count += cells[n].is_hidden && silt_cell_dye(world, cells[n].cell) == number;
    }
    return count;
}

static silt_world *resumed(silt_world *world) {
    silt_bytes bytes = saved(world);
    silt_world_destroy(world);
    world = loaded(bytes, 1);
    silt_bytes_release(&bytes);
    return world;
}

static void every_dye_has_a_name_and_a_colour_of_its_own(void **state) {
    (void)state;
    assert_true(!silt_dye_name(SILT_NO_DYE) && !silt_dye_name(SILT_DYE_COUNT + 1));
    for (uint8_t a = 1; a <= SILT_DYE_COUNT; a++)
        for (uint8_t b = 1; b < a; b++) {
            const silt_color one = silt_dye_color(a), other = silt_dye_color(b);
            assert_string_not_equal(silt_dye_name(a), silt_dye_name(b));
            assert_true(abs(one.r - other.r) + abs(one.g - other.g) + abs(one.b - other.b) > 40);
        }
}

static void a_stroke_gives_a_dye_changes_it_and_takes_it_away(void **state) {
    (void)state;
    silt_world *world = world_of("sand: {size: [40, 4], paint: {rect: [0, 3, 40, 1], material: stone}}");
    for (uint8_t number = 1; number <= SILT_DYE_COUNT; number++) {
        const silt_stroke stroke = {
            .x = number, .width = 1, .height = 1, .material = id_of(world, "wall"), .dye = number};
        assert_true(silt_world_paint(world, &stroke, NULL));
        assert_int_equal(dye_at(world, number, 0), number);
    }
    silt_stroke stroke = {.width = 40, .height = 4, .replaces = id_of(world, "stone"), .dye = RED, .only_dyes = true};
    assert_true(silt_world_paint(world, &stroke, NULL));
    assert_true(count_dyed(world, RED) == 41 && dye_at(world, BLUE, 0) == BLUE && dye_at(world, 0, 1) == SILT_NO_DYE);
    dye(world, silt_sand_bounds(world), SILT_NO_DYE);
    assert_int_equal(count_dyed(world, SILT_NO_DYE), 40 + SILT_DYE_COUNT);
    const uint8_t *range = silt_material_get(world, id_of(world, "stone"))->shade;
    for (int x = 0; x < 40; x++) assert_between(silt_sand_cell(world, x, 3).shade, range[0], range[1]);
    stroke.dye = SILT_DYE_COUNT + 1;
    assert_false(silt_world_paint(world, &stroke, NULL));
    silt_world_destroy(world);
}

static void a_dye_stays_with_its_cell_as_it_flows_flies_and_tumbles(void **state) {
    (void)state;
    silt_world *world = world_of("sand: {size: [128, 96], paint: [{rect: [0, 50, 30, 46], material: mercury},"
                                 " {rect: [80, 80, 30, 16], material: sand},"
                                 " {rect: [50, 10, 20, 10], material: iron, body: a, spin: 3}]}");
    dye(world, (silt_rect){0, 50, 30, 20}, RED);
    dye(world, (silt_rect){50, 10, 10, 10}, RED);
    assert_true(silt_world_blast(world, 95, 88, 12, NULL));
    run(world, 3);
    assert_true(silt_sand_flying_count(world) > 0);
    silt_stroke stroke = {.width = 128, .height = 96, .replaces = id_of(world, "sand"), .dye = BLUE, .only_dyes = true};
    assert_true(silt_world_paint(world, &stroke, NULL));
    for (int i = 0; i < 10; i++) {
        assert_true(count_dyed(world, RED) == 700 && count_dyed(world, BLUE) == 480);
        run(world, 12);
        world = resumed(world);
    }
    silt_world_destroy(world);
}

static void the_cells_of_a_body_that_a_wall_hides_are_dyed_too(void **state) {
    (void)state;
    silt_world *world =
        world_of("sand: {size: [64, 64], paint: [{rect: [10, 10, 24, 8], material: iron, body: a, spin: 4},"
                 " {rect: [10, 30, 30, 8], material: iron, body: b},"
                 " {line: [0, 42, 63, 63], radius: 2, material: wall}]}");
    bool has_hidden = false;
    for (int tick = 0; tick < 120; tick++) {
        run(world, 1);
        has_hidden |= census(world, "iron").count < 432;
        const uint8_t number = (uint8_t)(1 + tick % SILT_DYE_COUNT);
        dye(world, silt_sand_bounds(world), number);
        assert_int_equal(count_dyed(world, number), 432 + census(world, "wall").count);
    }
    assert_true(has_hidden);
    silt_world_destroy(world);
}

static void assert_same_but_for_shades(const silt_world *one, const silt_world *other) {
    const silt_rect grid = silt_sand_bounds(one);
    for (int y = 0; y < grid.height; y++)
        for (int x = 0; x < grid.width; x++) {
            const silt_cell a = silt_sand_cell(one, x, y), b = silt_sand_cell(other, x, y);
            assert_true(a.material == b.material && a.temperature == b.temperature && a.aux == b.aux &&
                        a.life == b.life);
        }
    assert_int_equal(silt_body_count(one), silt_body_count(other));
    for (size_t i = 0; i < silt_body_count(one); i++) {
        const silt_body a = silt_body_at(one, i), b = silt_body_at(other, i);
        assert_true(a.x == b.x && a.y == b.y && a.angle == b.angle && a.is_asleep == b.is_asleep);
    }
}

static void dyeing_changes_nothing_that_is_simulated(void **state) {
    (void)state;
    static const char scene[] =
        "sand: {size: [128, 64], paint: [{rect: [0, 30, 20, 34], material: water}, {rect: [40, 40, 2, 24], material: "
        "wall},"
        " {rect: [24, 20, 10, 5], material: wood, body: raft}, {rect: [110, 56, 12, 8], material: iron, body: block},"
        " {rect: [50, 50, 12, 14], material: wood}, {rect: [50, 40, 12, 6], material: lava},"
        " {rect: [84, 20, 4, 2], material: clone}, {rect: [84, 10, 4, 2], material: sand},"
        " {rect: [100, 30, 2, 34], material: wall}]}";
    silt_world *plain = world_of("%s", scene), *dyed = world_of("%s", scene);
    for (int tick = 0; tick < 240; tick++) {
        dye(dyed, silt_sand_bounds(dyed), (uint8_t)(tick % (SILT_DYE_COUNT + 1)));
        silt_stroke spray = {.x = 70, .width = 8, .height = 2, .material = id_of(plain, "fire"), .fill = 0.3};
        assert_true(silt_world_paint(plain, &spray, NULL));
        spray.dye = BLUE;
        assert_true(silt_world_paint(dyed, &spray, NULL));
        run(plain, 1);
        run(dyed, 1);
        assert_same_but_for_shades(plain, dyed);
    }
    assert_true(census(dyed, "sand").count > 50 && silt_body_at(dyed, 1).is_asleep);
    silt_world_destroy(plain);
    silt_world_destroy(dyed);
}

/* Ids of more than 255 need the shade. Past 510 there is no room for a dye as well. */
static void a_dyed_clone_gives_what_it_remembers_whatever_its_id(void **state) {
    (void)state;
    static Script scene;
    script_print(&scene, "materials: [");
    for (int i = 0; i < 300; i++) script_print(&scene, "{name: m%d, family: powder},", i);
    script_print(&scene, "]\nsand: {size: [8, 16], paint: {rect: [0, 8, 8, 1], material: clone}}");
    static const char *const names[] = {"sand", "m0", "m299"};
    for (int i = 0; i < 6; i++) {
        silt_world *world = world_on(NULL, scene.text);
        const char *name = names[i / 2];
        if (i % 2) dye(world, silt_sand_bounds(world), RED);
        paint_rect(world, (silt_rect){0, 7, 8, 1}, name);
        run(world, 10);
        if (i % 2 == 0) dye(world, (silt_rect){0, 8, 8, 1}, RED);
        paint_rect(world, (silt_rect){0, 9, 8, 7}, "empty");
        run(world, 60);
        assert_true(census_in(world, (silt_rect){0, 9, 8, 7}, name).count > 8);
        assert_int_equal(dye_at(world, 4, 8), id_of(world, name) <= 510 ? RED : SILT_NO_DYE);
        silt_world_destroy(world);
    }
}

static void set_shades(silt_world *world, const char *name, uint8_t least, uint8_t most) {
    static silt_material materials[SILT_MAX_MATERIALS];
    const size_t count = silt_material_count(world);
    for (size_t id = 0; id < count; id++) materials[id] = *silt_material_get(world, (silt_material_id)id);
    materials[id_of(world, name)].shade[0] = least;
    materials[id_of(world, name)].shade[1] = most;
    assert_true(
        silt_world_apply(world, &(silt_command){SILT_COMMAND_MATERIALS, .as.materials = {materials, count}}, NULL));
}

static void no_shade_of_a_material_is_taken_for_a_dye(void **state) {
    (void)state;
    silt_world *world = world_of("{materials: {name: a, family: static, shade: [1, 255]},"
                                 " sand: {size: [64, 12], paint: {rect: [0, 0, 64, 4], material: a}}}");
    world = resumed(world);
    assert_int_equal(count_dyed(world, SILT_NO_DYE), 256);
    dye(world, (silt_rect){0, 0, 1, 1}, RED);
    world = resumed(world);
    paint_rect(world, (silt_rect){0, 4, 64, 4}, "a");
    set_shades(world, "a", 200, 255);
    paint_rect(world, (silt_rect){0, 8, 64, 4}, "a");
    assert_true(dye_at(world, 0, 0) == RED && count_dyed(world, SILT_NO_DYE) == 767);
    silt_world_destroy(world);
}

static void a_pattern_of_shades_takes_a_dye_to_another_world(void **state) {
    (void)state;
    silt_world *from = world_of("sand: {size: [4, 4], paint: {rect: [0, 0, 1, 1], material: stone}}");
    silt_world *to = world_of("sand: {size: [4, 4]}");
    dye(from, silt_sand_bounds(from), BLUE);
    const silt_cell cell = silt_sand_cell(from, 0, 0);
    const silt_stroke stroke = {SILT_SHAPE_PATTERN, .width = 1, .height = 1, .pattern = &cell.material,
                                .shade_pattern = &cell.shade};
    assert_true(silt_world_paint(to, &stroke, NULL));
    assert_int_equal(dye_at(to, 0, 0), BLUE);
    silt_world_destroy(from);
    silt_world_destroy(to);
}

static void the_table_of_cells_names_the_dye(void **state) {
    (void)state;
    silt_world *world = world_of("sand: {size: [2, 1], paint: {rect: [0, 0, 2, 1], material: stone}}");
    dye(world, (silt_rect){1, 0, 1, 1}, BLUE);
    silt_output *output = silt_output_open("cells.csv", NULL, NULL);
    assert_true(silt_write_cells(output, world, NULL) && silt_output_commit(output, NULL));
    silt_output_destroy(output);
    assert_non_null(
        strstr(scratch_read("cells.csv"), ",dye\n0,0,stone,20,0,0,0,0,0,0,0,\n1,0,stone,20,0,0,0,0,0,0,0,blue\n"));
    silt_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_dye_has_a_name_and_a_colour_of_its_own),
        cmocka_unit_test(a_stroke_gives_a_dye_changes_it_and_takes_it_away),
        cmocka_unit_test(a_dye_stays_with_its_cell_as_it_flows_flies_and_tumbles),
        cmocka_unit_test(the_cells_of_a_body_that_a_wall_hides_are_dyed_too),
        cmocka_unit_test(dyeing_changes_nothing_that_is_simulated),
        cmocka_unit_test(a_dyed_clone_gives_what_it_remembers_whatever_its_id),
        cmocka_unit_test(no_shade_of_a_material_is_taken_for_a_dye),
        cmocka_unit_test(a_pattern_of_shades_takes_a_dye_to_another_world),
        cmocka_unit_test(the_table_of_cells_names_the_dye),
    };
    return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
