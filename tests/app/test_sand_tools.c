#include "sand_fixture.h"
#include "support/dots.h"

static void what_is_loose_goes_round_what_is_there(void **state) {
    (void)state;
    Fixture fixture;
    SandTools *tools = start(&fixture, world_drawn(1, "", "..#..\n..w..\n"), SAND_BRUSH, "sand");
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
    SandTools *tools = start(&fixture, world_of("sand: {size: [9, 200], flow: %s}", flow), SAND_BRUSH, "sand");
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
static double thrown_by(SandTool tool, bool straight, bool paused) {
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
    assert_near(thrown_by(SAND_BRUSH, false, false), 120, 0.1);
    assert_near(thrown_by(SAND_BRUSH, true, false), 0, 0);
    assert_near(thrown_by(SAND_BRUSH, false, true), 0, 0);
    assert_near(thrown_by(SAND_RECTANGLE, false, false), 0, 0);
}

static void a_straight_line_ignores_the_way_between_its_ends(void **state) {
    (void)state;
    Fixture fixture;
    SandTools *tools = start(&fixture, world_drawn(1, "", "...\n...\n...\n"), SAND_BRUSH, "wall");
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
    SandTools *tools = start(&fixture, world_drawn(1, "", "...\n...\n...\n"), SAND_RECTANGLE, "wall");
    drag(tools, (CellPoint){9, 9}, (CellPoint){1, 1}, false);
    assert_drawn(fixture.session.world, "...\n.##\n.##\n");
    finish(&fixture);
}

static void a_flood_turns_corners_and_leaks_through_no_diagonal(void **state) {
    (void)state;
    Fixture fixture;
    SandTools *tools = start(&fixture, world_drawn(1, "", ".#.#.\n.#.#.\n...#.\n###..\n"), SAND_FILL, "water");
    click(tools, -1, 0);
    assert_false(silt_history_describe(fixture.session.history).can_undo);
    click(tools, 0, 0);
    assert_drawn(fixture.session.world, "w#w#.\nw#w#.\nwww#.\n###..\n");
    finish(&fixture);
}

static void replace_changes_only_what_the_stroke_began_on(void **state) {
    (void)state;
    Fixture fixture;
    SandTools *tools = start(&fixture, world_drawn(1, "", "w#.ws\n"), SAND_REPLACE, "oil");
    drag(tools, (CellPoint){0, 0}, (CellPoint){4, 0}, false);
    assert_drawn(fixture.session.world, "o#.os\n");
    finish(&fixture);
}

static void heat_and_cool_change_nothing_but_temperature(void **state) {
    (void)state;
    Fixture fixture;
    SandTools *tools = start(&fixture, world_drawn(1, "", "ss.\n"), SAND_HEAT, "water");
    click(tools, 0, 0);
    sand_tools_select_tool(tools, SAND_COOL);
    drag(tools, (CellPoint){1, 0}, (CellPoint){2, 0}, false);
    assert_true(silt_sand_cell(fixture.session.world, 0, 0).temperature > 20);
    assert_true(silt_sand_cell(fixture.session.world, 1, 0).temperature < 20);
    assert_drawn(fixture.session.world, "ss.\n");
    finish(&fixture);
}

static void each_use_of_each_tool_is_one_step_of_undo(void **state) {
    (void)state;
    for (SandTool tool = SAND_BRUSH; tool < SAND_SELECT; tool++) {
        Fixture fixture;
        silt_world *world = world_of("sand: {size: [40, 40]}");
        paint_rect(world, (silt_rect){0, 20, 40, 20}, "sand");
        SandTools *tools = start(&fixture, world, SAND_BRUSH, "stone");
        click(tools, 1, 1);
        uint64_t before = silt_world_hash(world);
        tools->brush = (Brush){.radius = 4, .square = true};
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
    SandTools *tools = start(&fixture, world_of(sand_pit), SAND_BLAST, "stone");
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
    SandTools *tools = start(&fixture, world_of(sand_pit), SAND_BLAST, "stone");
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
        SandTools *tools = start(&fixture, world_of(sand_pit), SAND_BLAST, "stone");
        assert_true(silt_world_set(fixture.session.world, "sand.edges", open, NULL));
        assert_true(silt_world_set(fixture.session.world, "sand.blast.speed", 3, NULL));
        tools->brush.radius = 8;
        click(tools, 40, 50);
        for (int tick = 0; tick < 20; tick++) assert_true(session_step(&fixture.session));
        assert_true(silt_sand_flying_count(fixture.session.world) > 0);
        tools->selection = tools->grid;
        assert_true(sand_tools_delete(tools));
        assert_int_equal(silt_sand_flying_count(fixture.session.world), 0);
        finish(&fixture);
    }
}

static void a_cut_is_turned_mirrored_and_pasted_round_what_is_there(void **state) {
    (void)state;
    Fixture fixture;
    SandTools *tools = start(&fixture, world_drawn(1, "", "sw#..o\n#.....\n......\n"), SAND_SELECT, "sand");
    drag(tools, (CellPoint){0, 0}, (CellPoint){2, 1}, false);
    sand_tools_rotate(tools, false);
    click(tools, 1, 1);
    assert_drawn(fixture.session.world, "#s...o\n.w....\n.#....\n");
    sand_tools_paste(tools);
    sand_tools_mirror(tools);
    click(tools, 5, 0);
    assert_drawn(fixture.session.world, "#s..wo\n.w..#.\n.#....\n");
    finish(&fixture);
}

static void a_cell_is_as_wide_as_the_scale_of_the_dots(void **state) {
    (void)state;
    Fixture fixture;
    SandTools *tools = start(&fixture, world_of("{sand: {}, dots: {count: 0, scale: 4}}"), SAND_BRUSH, "wall");
    click(tools, 43, 8);
    assert_true(cell_is(fixture.session.world, 10, 2, "wall"));
    finish(&fixture);
}

static void the_palette_offers_staples_then_a_scenes_own_and_finds_by_any_case(void **state) {
    (void)state;
    silt_world *world = world_drawn(1, "{name: a, like: sand, group: custom}", ".\n");
    static const char *const expected[] = {"sand", "stone", "water", "oil", "a", "fire"};
    silt_material_id digits[PALETTE_DIGITS], ids[SILT_MAX_MATERIALS];
    palette_digits(world, digits);
    for (size_t i = 0; i < sizeof expected / sizeof *expected; i++)
        assert_int_equal(digits[i], id_of(world, expected[i]));
    size_t shown = 0;
    for (size_t id = 1; id < silt_material_count(world); id++)
        shown += !silt_material_get(world, (silt_material_id)id)->hidden;
    assert_int_equal(palette_search(world, "", ids), shown);
    assert_int_equal(palette_best_match(world, "GUNP"), id_of(world, "gunpowder"));
    assert_int_equal(palette_best_match(world, "qqq"), SILT_NO_MATERIAL);
    silt_world_destroy(world);
}

static void a_search_reads_help_by_the_starts_of_its_words(void **state) {
    (void)state;
    silt_world *world = world_drawn(1, "{name: a, like: sand, help: It sqzes. Wzx too.}", ".\n");
    assert_int_equal(palette_best_match(world, "sqz"), id_of(world, "a"));
    assert_int_equal(palette_best_match(world, "wzx"), id_of(world, "a"));
    assert_int_equal(palette_best_match(world, "qze"), SILT_NO_MATERIAL);
    silt_world_destroy(world);
}

static void only_a_search_finds_what_is_hidden_and_it_reads_synonyms(void **state) {
    (void)state;
    silt_world *world = world_drawn(1,
                                    "{name: a, like: sand, group: custom, hidden: true, synonyms: [zqa, zqd]},"
                                    "{name: b, like: sand, synonyms: big zqb}, {name: c, like: sand, help: Zqb.}",
                                    ".\n");
    silt_material_id ids[SILT_MAX_MATERIALS], digits[PALETTE_DIGITS];
    for (size_t i = palette_search(world, "", ids); i-- > 0;) assert_int_not_equal(ids[i], id_of(world, "a"));
    palette_digits(world, digits);
    assert_int_not_equal(digits[4], id_of(world, "a"));
    assert_int_equal(palette_search(world, "zq", ids), 3);
    assert_int_equal(palette_best_match(world, "ZQD"), id_of(world, "a"));
    assert_int_equal(palette_best_match(world, "zq"), id_of(world, "b"));
    silt_world_destroy(world);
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
        scratch_test(the_palette_offers_staples_then_a_scenes_own_and_finds_by_any_case),
        scratch_test(a_search_reads_help_by_the_starts_of_its_words),
        scratch_test(only_a_search_finds_what_is_hidden_and_it_reads_synonyms),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
