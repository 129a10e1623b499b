#include "sand_fixture.h"
#include "support/dots.h"

static void what_is_loose_goes_round_what_is_there(void **state) {
    (void)state;
    Fixture fixture;
    SandTools *tools = start(&fixture, world_drawn(1, "", "..#..\n..w..\n"), TOOL_BRUSH, "sand");
    drag(tools, (CellPoint){0, 0}, (CellPoint){4, 0}, false);
    sand_tools_choose(tools, id_of(fixture.session.world, "wall"));
    drag(tools, (CellPoint){0, 1}, (CellPoint){4, 1}, false);
    assert_drawn(fixture.session.world, "ss#ss\n#####\n");
    drag(tools, (CellPoint){1, 0}, (CellPoint){2, 0}, true);
    assert_drawn(fixture.session.world, "s..ss\n#####\n");
    finish(&fixture);
}

/* The grains that a brush of one cell pours when it is held for so many ticks. The world then runs on. */
static int poured_in(int ticks, const char *flow) {
    Fixture fixture;
    SandTools *tools = start(&fixture, world_of("sand: {size: [9, 200], flow: %s}", flow), TOOL_BRUSH, "sand");
    point(tools, (CellPoint){4, 0});
    sand_tools_press(tools, false, false);
    for (int tick = 0; tick < ticks + 10; tick++) {
        if (tick == ticks) sand_tools_release(tools);
        sand_tools_tick(tools);
        assert_true(session_step(&fixture.session));
    }
    const int grains = census(fixture.session.world, "sand").count;
    finish(&fixture);
    return grains;
}

/* With momentum a grain starts from rest, and takes up to seven ticks to leave the brush. */
static void a_held_brush_pours_once_a_tick(void **state) {
    (void)state;
    assert_int_equal(poured_in(20, "false"), 20);
    assert_between(poured_in(70, "true"), 10, 70);
}

/* The velocity that a stroke gives a cell, when the pointer throws at 120 cells a second. */
static double thrown_by(Tool tool, bool straight, bool paused) {
    Fixture fixture;
    SandTools *tools = start(&fixture, world_of("sand: {size: [32, 32]}"), tool, "sand");
    fixture.session.paused = paused;
    tools->throw_velocity = (WorldPoint){120, -60};
    point(tools, (CellPoint){4, 10});
    sand_tools_press(tools, false, straight);
    point(tools, (CellPoint){12, 10});
    sand_tools_release(tools);
    assert_true(cell_is(fixture.session.world, 8, 10, "sand"));
    double vx, vy;
    silt_sand_velocity(fixture.session.world, 8, 10, &vx, &vy);
    assert_near(vy, -vx / 2, 0.1);
    finish(&fixture);
    return vx;
}

static void only_a_freehand_stroke_in_a_running_world_throws(void **state) {
    (void)state;
    assert_near(thrown_by(TOOL_BRUSH, false, false), 120, 0.1);
    assert_near(thrown_by(TOOL_BRUSH, true, false), 0, 0);
    assert_near(thrown_by(TOOL_BRUSH, false, true), 0, 0);
    assert_near(thrown_by(TOOL_BOX, false, false), 0, 0);
}

static void a_straight_line_ignores_the_way_between_its_ends(void **state) {
    (void)state;
    Fixture fixture;
    SandTools *tools = start(&fixture, world_drawn(1, "", "...\n...\n...\n"), TOOL_BRUSH, "wall");
    point(tools, (CellPoint){0, 0});
    sand_tools_press(tools, false, true);
    point(tools, (CellPoint){2, 0});
    point(tools, (CellPoint){2, 2});
    sand_tools_release(tools);
    assert_drawn(fixture.session.world, "#..\n.#.\n..#\n");
    finish(&fixture);
}

static void a_rectangle_can_be_dragged_backward_from_outside(void **state) {
    (void)state;
    Fixture fixture;
    SandTools *tools = start(&fixture, world_drawn(1, "", "...\n...\n...\n"), TOOL_BOX, "wall");
    drag(tools, (CellPoint){9, 9}, (CellPoint){1, 1}, false);
    assert_drawn(fixture.session.world, "...\n.##\n.##\n");
    finish(&fixture);
}

static void a_flood_turns_corners_and_leaks_through_no_diagonal(void **state) {
    (void)state;
    Fixture fixture;
    SandTools *tools = start(&fixture, world_drawn(1, "", ".#.#.\n.#.#.\n...#.\n###..\n"), TOOL_FILL, "water");
    click(tools, -1, 0);
    assert_false(silt_history_describe(fixture.session.history).can_undo);
    click(tools, 0, 0);
    assert_drawn(fixture.session.world, "w#w#.\nw#w#.\nwww#.\n###..\n");
    finish(&fixture);
}

static void replace_changes_only_what_the_stroke_began_on(void **state) {
    (void)state;
    Fixture fixture;
    SandTools *tools = start(&fixture, world_drawn(1, "", "w#.ws\n"), TOOL_REPLACE, "oil");
    drag(tools, (CellPoint){0, 0}, (CellPoint){4, 0}, false);
    assert_drawn(fixture.session.world, "o#.os\n");
    finish(&fixture);
}

static void heat_and_cool_change_nothing_but_temperature(void **state) {
    (void)state;
    Fixture fixture;
    SandTools *tools = start(&fixture, world_drawn(1, "", "ss.\n"), TOOL_HEAT, "water");
    click(tools, 0, 0);
    sand_tools_select_tool(tools, TOOL_COOL);
    drag(tools, (CellPoint){1, 0}, (CellPoint){2, 0}, false);
    assert_true(silt_sand_cell(fixture.session.world, 0, 0).temperature > 20);
    assert_true(silt_sand_cell(fixture.session.world, 1, 0).temperature < 20);
    assert_drawn(fixture.session.world, "ss.\n");
    finish(&fixture);
}

static void each_use_of_each_tool_is_one_step_of_undo(void **state) {
    (void)state;
    for (Tool tool = TOOL_BRUSH; tool < TOOL_SELECT; tool++) {
        if (tool == TOOL_HAND || tool == TOOL_WIND) continue;
        Fixture fixture;
        silt_world *world = world_of("sand: {size: [40, 40]}");
        paint_rect(world, (silt_rect){0, 20, 40, 20}, "sand");
        SandTools *tools = start(&fixture, world, TOOL_BRUSH, "stone");
        click(tools, 1, 1);
        uint64_t before = silt_world_hash(world);
        tools->brush = (Brush){.radius = 4, .square = true};
        tools->dye = 1;
        sand_tools_select_tool(tools, tool);
        drag(tools, (CellPoint){5, 30}, (CellPoint){30, 22}, false);
        assert_true(silt_world_hash(world) != before);
        assert_true(session_undo(&fixture.session));
        assert_true(silt_world_hash(world) == before);
        finish(&fixture);
    }
}

static const char sand_pit[] = "sand: {size: [80, 80], paint: [{rect: [0, 50, 80, 30], material: sand}]}";

static void a_blast_is_as_strong_as_the_brush_is_large(void **state) {
    (void)state;
    Fixture fixture;
    SandTools *tools = start(&fixture, world_of(sand_pit), TOOL_BLAST, "stone");
    sand_tools_turn_wheel(tools, 2);
    click(tools, 40, 50);
    assert_true(sand_tools_blast_strength(tools) == 12 && silt_sand_flying_count(fixture.session.world) > 50);
    assert_true(cell_is(fixture.session.world, 36, 50, "empty"));
    assert_int_equal(census_in(fixture.session.world, (silt_rect){0, 50, 28, 30}, "sand").count, 28 * 30);

    tools->brush.radius = BRUSH_MAX_RADIUS;
    assert_true(sand_tools_blast_strength(tools) == SILT_MAX_BLAST);
    sand_tools_turn_wheel(tools, -1);
    assert_true(sand_tools_blast_strength(tools) < SILT_MAX_BLAST);
    finish(&fixture);
}

static void a_blast_happens_again_after_a_rewind_and_a_miss_is_no_action(void **state) {
    (void)state;
    Fixture fixture;
    SandTools *tools = start(&fixture, world_of(sand_pit), TOOL_BLAST, "stone");
    click(tools, -1, 50);
    assert_false(silt_history_describe(fixture.session.history).can_undo || fixture.session.unsaved);
    tools->brush.radius = 4;
    for (int tick = 0; tick < 20; tick++) {
        if (tick == 5) click(tools, 40, 50);
        assert_true(session_step(&fixture.session));
    }
    uint64_t hash = silt_world_hash(fixture.session.world);
    assert_true(session_seek(&fixture.session, 2));
    assert_int_equal(silt_sand_flying_count(fixture.session.world), 0);
    for (int tick = 2; tick < 20; tick++) assert_true(session_step(&fixture.session));
    assert_true(silt_sand_flying_count(fixture.session.world) > 0 && silt_world_hash(fixture.session.world) == hash);
    finish(&fixture);
}

static void erasing_all_leaves_nothing_in_flight(void **state) {
    (void)state;
    for (int open = 0; open < 2; open++) {
        Fixture fixture;
        SandTools *tools = start(&fixture, world_of(sand_pit), TOOL_BLAST, "stone");
        assert_true(silt_world_set(fixture.session.world, "sand.edges", open, NULL));
        assert_true(silt_world_set(fixture.session.world, "sand.blast.speed", 3, NULL));
        tools->brush.radius = 8;
        click(tools, 40, 50);
        for (int tick = 0; tick < 20; tick++) assert_true(session_step(&fixture.session));
        assert_true(silt_sand_flying_count(fixture.session.world) > 0);
        tools->selection = tools->grid;
        assert_true(selection_delete(tools));
        assert_int_equal(silt_sand_flying_count(fixture.session.world), 0);
        finish(&fixture);
    }
}

static void a_cut_is_turned_mirrored_and_pasted_round_what_is_there(void **state) {
    (void)state;
    Fixture fixture;
    SandTools *tools = start(&fixture, world_drawn(1, "", "sw#..o\n#.....\n......\n"), TOOL_SELECT, "sand");
    drag(tools, (CellPoint){0, 0}, (CellPoint){2, 1}, false);
    selection_rotate(tools, false);
    click(tools, 1, 1);
    assert_drawn(fixture.session.world, "#s...o\n.w....\n.#....\n");
    selection_paste(tools);
    selection_mirror(tools);
    click(tools, 5, 0);
    assert_drawn(fixture.session.world, "#s..wo\n.w..#.\n.#....\n");
    finish(&fixture);
}

static void a_cell_is_as_wide_as_the_scale_of_the_dots(void **state) {
    (void)state;
    Fixture fixture;
    SandTools *tools = start(&fixture, world_of("{sand: {}, dots: {count: 0, scale: 4}}"), TOOL_BRUSH, "wall");
    click(tools, 43, 8);
    assert_true(cell_is(fixture.session.world, 10, 2, "wall"));
    finish(&fixture);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(what_is_loose_goes_round_what_is_there),
        scratch_test(a_held_brush_pours_once_a_tick),
        scratch_test(only_a_freehand_stroke_in_a_running_world_throws),
        scratch_test(a_straight_line_ignores_the_way_between_its_ends),
        scratch_test(a_rectangle_can_be_dragged_backward_from_outside),
        scratch_test(a_flood_turns_corners_and_leaks_through_no_diagonal),
        scratch_test(replace_changes_only_what_the_stroke_began_on),
        scratch_test(heat_and_cool_change_nothing_but_temperature),
        scratch_test(each_use_of_each_tool_is_one_step_of_undo),
        scratch_test(a_blast_is_as_strong_as_the_brush_is_large),
        scratch_test(a_blast_happens_again_after_a_rewind_and_a_miss_is_no_action),
        scratch_test(erasing_all_leaves_nothing_in_flight),
        scratch_test(a_cut_is_turned_mirrored_and_pasted_round_what_is_there),
        scratch_test(a_cell_is_as_wide_as_the_scale_of_the_dots),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
