/* The way into a world, through the C API. */
#include <math.h>
#include <stdlib.h>

#include "core/numbers.h"
#include "support/worlds.h"

static silt_world *painted(int width, int height, silt_stroke stroke) {
    silt_world *world = world_of("sand: {size: [%d, %d]}", width, height);
    stroke.material = id_of(world, "wall");
    assert_true(silt_world_paint(world, &stroke, NULL));
    return world;
}

static void a_circle_is_the_cells_within_its_radius(void **state) {
    (void)state;
    silt_world *world = painted(5, 4, (silt_stroke){SILT_SHAPE_CIRCLE, .x = 2, .y = 1, .radius = 2});
    assert_drawn(world, ".###.\n#####\n.###.\n..#..\n");
    silt_world_destroy(world);
}

static void a_thin_line_has_one_cell_for_each_step(void **state) {
    (void)state;
    uint64_t draws = 0;
    for (int i = 0; i < 60; i++) {
        silt_stroke line = {SILT_SHAPE_LINE, .x = draw_below(&draws, 20), .y = draw_below(&draws, 20)};
        line.to_x = draw_below(&draws, 20);
        line.to_y = draw_below(&draws, 20);
        silt_world *world = painted(20, 20, line);
        assert_int_equal(census(world, "wall").count, max_int(abs(line.to_x - line.x), abs(line.to_y - line.y)) + 1);
        assert_true(cell_is(world, line.x, line.y, "wall") && cell_is(world, line.to_x, line.to_y, "wall"));
        silt_world_destroy(world);
    }
}

static void a_vast_stroke_is_clipped(void **state) {
    (void)state;
    const int far = SILT_MAX_COORDINATE;
    silt_world *world = painted(3, 3, (silt_stroke){SILT_SHAPE_LINE, .x = -far, .y = 1, .to_x = far, .to_y = 1});
    assert_drawn(world, "...\n###\n...\n");
    silt_world_destroy(world);
}

static void a_bad_command_is_refused_and_changes_nothing(void **state) {
    (void)state;
    silt_world *world = world_of("sand: {size: [9, 9]}");
    uint64_t hash = silt_world_hash(world);
    silt_error error;
    assert_false(silt_world_paint(world, &(silt_stroke){.width = 3, .height = 3, .material = 9999}, &error));
    assert_contains(error.message, "material 9999");
    assert_false(silt_world_paint(world, &(silt_stroke){.material = silt_material_find(world, "snad")}, &error));
    assert_contains(error.message, "a name that was not found");
    assert_false(silt_world_paint(world, &(silt_stroke){SILT_SHAPE_CIRCLE, .radius = NAN, .material = 1}, &error));
    assert_contains(error.message, "radius must be from 0");
    assert_false(silt_world_paint(world, &(silt_stroke){.width = 3, .height = 3, .material = 1, .vy = NAN}, &error));
    assert_contains(error.message, "vy must be from");
    assert_false(silt_world_set(world, "sand.speed", 0, &error));
    assert_contains(error.message, "from 1 to 64");
    assert_false(silt_world_set(world, "sand.size", 5, &error));
    assert_contains(error.message, "cannot change");
    assert_int_equal(silt_world_hash(world), hash);
    silt_world_destroy(world);
}

static void an_event_comes_before_the_step_that_leaves_its_tick(void **state) {
    (void)state;
    silt_world *world =
        world_of("{sand: {size: [1, 3], flow: false}, events: [{tick: 2, paint: [{rect: [0, 0, 1, 1], material: oil}]},"
                 "{tick: 2, paint: [{rect: [0, 0, 1, 1], material: sand}]}]}");
    run(world, 2);
    assert_drawn(world, ".\n.\n.\n");
    run(world, 1);
    assert_drawn(world, ".\ns\n.\n");
    silt_world_destroy(world);
}

static void the_changed_rectangles_cover_a_change_and_little_else(void **state) {
    (void)state;
    silt_world *world = world_of("sand: {size: [640, 320], paint: [{rect: [0, 300, 640, 20], material: stone}]}");
    run(world, 5);
    assert_int_equal(silt_sand_changes(world, 5, NULL, 0), 0);
    paint_rect(world, (silt_rect){200, 100, 1, 1}, "sand");
    run(world, 3);
    silt_rect rect;
    assert_int_equal(silt_sand_changes(world, 5, &rect, 1), 1);
    assert_true(rect.x <= 200 && rect.x + rect.width > 200 && rect.y <= 100 && rect.y + rect.height > 103);
    assert_true(rect.width * rect.height <= 1024);
    silt_world_destroy(world);
}

static void a_circle_whose_shape_was_forgotten_is_refused(void **state) {
    (void)state;
    silt_world *world = world_of("sand: {size: [9, 9]}");
    silt_error error;
    assert_false(silt_world_paint(world, &(silt_stroke){.x = 4, .y = 4, .radius = 3, .material = 1}, &error));
    assert_contains(error.message, "SILT_SHAPE_CIRCLE");
    silt_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_circle_whose_shape_was_forgotten_is_refused),
        cmocka_unit_test(a_circle_is_the_cells_within_its_radius),
        cmocka_unit_test(a_thin_line_has_one_cell_for_each_step),
        cmocka_unit_test(a_vast_stroke_is_clipped),
        cmocka_unit_test(a_bad_command_is_refused_and_changes_nothing),
        cmocka_unit_test(an_event_comes_before_the_step_that_leaves_its_tick),
        cmocka_unit_test(the_changed_rectangles_cover_a_change_and_little_else),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
