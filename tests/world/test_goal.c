/* How a goal is judged, what it lets the player do, and that it lasts through saves and rewinds. */
#include <string.h>

#include "export/goal.h"
#include "support/shortage.h"

#define GRID "sand: {size: [40, 40], paint: [%s]}\n"
#define NEVER "text: Play., win: {cells: gold}"

static const silt_goal_state *state_of(const silt_world *world) { return silt_world_goal_state(world); }

static bool paint(silt_world *world, silt_rect rect, const char *material, silt_error *error) {
    const silt_stroke stroke = {
        .x = rect.x, .y = rect.y, .width = rect.width, .height = rect.height, .material = id_of(world, material)};
    return silt_world_paint(world, &stroke, error);
}

static void each_measure_reads_only_its_own_region(void **state) {
    (void)state;
    silt_world *world = world_of(
        GRID
        "dots: {ecosystem: false, scale: 4, place: [{at: [20, 60], static: true}, {at: [120, 60], static: true}]}\n"
        "goal: {text: Look., win: [{cells: rock, rect: [-5, 0, 8, 2]}, {cells: anything, rect: [0, 0, 40, 1]},"
        " {temperature: heater, rect: [0, 4, 2, 1], at_least: 0}, {temperature: lava, at_most: 5000},"
        " {current: resistor, at_least: 1}, {on: switch}, {body: crate, rect: [20, 30, 20, 10]},"
        " {body: crate, rect: [0, 30, 20, 10]}, {dots: anything, rect: [0, 10, 10, 10]}]}",
        "{rect: [0, 0, 10, 2], material: stone}, {rect: [0, 4, 3, 1], material: heater, temperature: 100},"
        "{rect: [0, 4, 1, 1], material: heater, temperature: 300}, {rect: [30, 36, 4, 4], material: wood, body: crate},"
        "{at: [10, 8], rows: [BsRRG..s], legend: {B: battery, s: switch, R: resistor, G: ground}}");
    assert_true(silt_world_toggle(world, 11, 8, NULL));
    run(world, 10);
    const double expected[] = {6, 10, 200, 0, 12.0 / 200, 1, 1, 0, 1};
    for (size_t i = 0; i < sizeof expected / sizeof *expected; i++)
        assert_between(state_of(world)->win[i].value, expected[i] * 0.99, expected[i] * 1.01);
    assert_false(state_of(world)->win[3].holds);
    silt_world_destroy(world);
}

static void a_goal_is_won_only_when_all_its_conditions_hold_without_a_break(void **state) {
    (void)state;
    const silt_rect spot = {0, 0, 2, 2};
    silt_world *world =
        world_of(GRID "goal: {text: Build., win: [{cells: stone, at_least: 4}, {cells: wood}], hold: 1}", "");
    paint_rect(world, spot, "stone");
    run(world, 100);
    paint_rect(world, (silt_rect){9, 0, 1, 1}, "wood");
    run(world, 50);
    paint_rect(world, (silt_rect){0, 1, 1, 1}, "empty");
    run(world, 10);
    assert_between(state_of(world)->win[0].share, 0.75, 0.75);
    paint_rect(world, spot, "stone");
    run(world, 50);
    assert_int_equal(state_of(world)->outcome, SILT_GOAL_OPEN);
    run(world, 10);
    paint_rect(world, spot, "empty");
    run(world, 50);
    assert_int_equal(state_of(world)->outcome, SILT_GOAL_WON);
    assert_int_equal(state_of(world)->tick, 220);
    silt_world_destroy(world);
}

static void a_losing_condition_beats_a_win_and_time_runs_out(void **state) {
    (void)state;
    for (size_t is_late = 0; is_late < 2; is_late++) {
        silt_world *world = world_of(
            GRID "goal: {text: Hurry., win: {cells: static}, hold: 0, lose: {cells: wood}, time_limit: 2}", "");
        run(world, 110);
        assert_int_equal(state_of(world)->outcome, SILT_GOAL_OPEN);
        if (!is_late) paint_rect(world, (silt_rect){0, 0, 1, 1}, "wood");
        run(world, 10);
        assert_int_equal(state_of(world)->outcome, SILT_GOAL_LOST);
        assert_int_equal(state_of(world)->lost_by, is_late);
        silt_world_destroy(world);
    }
}

static void a_stroke_stays_in_its_area_spares_the_scene_and_spends_its_supply(void **state) {
    (void)state;
    const silt_rect all = {0, 0, 40, 40};
    silt_world *world = world_of(GRID "goal: {" NEVER ", allow: {paint: {material: stone, cells: 120}, erase: stone,"
                                      " areas: {rect: [0, 0, 10, 10]}}}",
                                 "{rect: [0, 0, 40, 1], material: wood}, {rect: [0, 1, 5, 1], material: helium}");
    for (int i = 0; i < 2; i++) paint_rect(world, all, "stone");
    assert_int_equal(census(world, "stone").count, 90);
    assert_int_equal(state_of(world)->used[0], 90);
    paint_rect(world, all, "empty");
    assert_int_equal(census(world, "wood").count, 40);
    paint_rect(world, all, "stone");
    assert_int_equal(census(world, "stone").count, 30);
    silt_error error;
    assert_false(paint(world, all, "stone", &error));
    assert_string_equal(error.message, "the stone is used up");
    silt_world_destroy(world);
}

static void heat_and_blasts_act_only_in_an_area_and_new_cells_are_not_hot(void **state) {
    (void)state;
    silt_world *world = world_of(GRID "goal: {" NEVER ", allow: {paint: {material: brick}, tools: [heat, blast],"
                                      " areas: {rect: [0, 0, 10, 40]}}}",
                                 "{rect: [0, 30, 40, 10], material: stone}");
    assert_true(silt_world_paint(world, &(silt_stroke){.width = 40, .height = 40, .warming = 50}, NULL));
    assert_between(silt_sand_cell(world, 9, 35).temperature - silt_sand_cell(world, 10, 35).temperature, 50, 50);
    const silt_stroke hot = {
        .width = 1, .height = 1, .material = id_of(world, "brick"), .has_temperature = true, .temperature = 900};
    assert_true(silt_world_paint(world, &hot, NULL));
    assert_true(cell_is(world, 0, 0, "brick") && silt_sand_cell(world, 0, 0).temperature < 30);
    assert_true(silt_world_blast(world, 30, 30, 20, NULL));
    assert_int_equal(census(world, "stone").count, 400);
    assert_true(silt_world_blast(world, 5, 30, 20, NULL));
    assert_true(census(world, "stone").count < 400);
    silt_world_destroy(world);
}

static void what_is_not_allowed_is_refused_until_the_goal_is_decided(void **state) {
    (void)state;
    silt_world *world = world_of(GRID "goal: {text: Wait., win: {cells: wood}, allow: {paint: {material: sand}}}\n"
                                      "events: {tick: 5, paint: {rect: [0, 0, 1, 1], material: wood}}",
                                 "");
    const silt_material_id lava = id_of(world, "lava"), sand = id_of(world, "sand");
    const silt_command commands[] = {
        {SILT_COMMAND_PAINT, {.paint = {.width = 1, .height = 1, .material = lava}}},
        {SILT_COMMAND_PAINT, {.paint = {SILT_SHAPE_PATTERN, .width = 1, .height = 1, .pattern = &lava}}},
        {SILT_COMMAND_PAINT, {.paint = {.width = 1, .height = 1, .material = SILT_EMPTY}}},
        {SILT_COMMAND_PAINT, {.paint = {.width = 1, .height = 1, .material = sand, .body = ""}}},
        {SILT_COMMAND_PAINT, {.paint = {.width = 1, .height = 1, .material = sand, .warming = -9}}},
        {SILT_COMMAND_SET, {.set = {"sand.ambient", {900}}}},
        {SILT_COMMAND_BLAST, {.blast = {5, 5, 3}}},
        {SILT_COMMAND_TOGGLE, {.toggle = {5, 5}}},
        {SILT_COMMAND_BLOW, {.stir = {5, 5, 3, 60, 0}}},
        {SILT_COMMAND_CARRY, {.stir = {5, 5, 3, 60, 0}}},
        {SILT_COMMAND_MATERIALS, {.materials = {silt_material_get(world, 0), silt_material_count(world)}}},
    };
    const uint64_t hash = silt_world_hash(world);
    for (size_t i = 0; i < sizeof commands / sizeof *commands; i++) {
        silt_error error;
        assert_false(silt_world_apply(world, &commands[i], &error));
        assert_non_null(strstr(error.message, "this challenge does not allow"));
    }
    assert_int_equal(silt_world_hash(world), hash);
    assert_true(silt_world_set(world, "look.exposure", 2, NULL));
    run(world, 70);
    for (size_t i = 0; i < sizeof commands / sizeof *commands; i++)
        assert_true(silt_world_apply(world, &commands[i], NULL));
    silt_world_destroy(world);
}

static silt_world *full_goal(int cells, int seconds) {
    return world_of(GRID
                    "goal: {name: 'yes', text: \"Pour: \\\"sand\\\",\\nthen wait. \xc3\xa9\", hint: '# 1', hold: 0.5,"
                    " win: [{text: '12', cells: powder, rect: [0, 30, 40, 10], at_least: 20, at_most: 99},"
                    " {on: switch, at_most: 0}], lose: {temperature: sand, at_most: -5.5}, time_limit: %d,"
                    " allow: {paint: [{material: sand, cells: %d}, {material: water}], erase: [gas],"
                    " tools: [wind, hand], areas: {rect: [-3, 0, 43, 20]}}}",
                    "", seconds, cells);
}

static void the_goal_and_its_state_are_saved_hashed_and_rewound(void **state) {
    (void)state;
    silt_world *world = full_goal(50, 9), *richer = full_goal(51, 9);
    assert_int_not_equal(silt_world_hash(world), silt_world_hash(richer));
    silt_history *history = silt_history_create(world, 1 << 24, NULL);
    run(world, 5);
    paint_rect(world, (silt_rect){10, 17, 10, 9}, "sand");
    while (!state_of(world)->held_ticks) run(world, 1);
    fail_each_allocation_of_load(world);
    silt_bytes bytes = saved(world);
    silt_world *copy = loaded(bytes, 1);
    run(world, 60);
    run(copy, 60);
    assert_int_equal(state_of(copy)->outcome, SILT_GOAL_WON);
    assert_int_equal(state_of(copy)->tick, state_of(world)->tick);
    assert_int_equal(state_of(copy)->used[0], 30);
    assert_int_equal(silt_world_hash(copy), silt_world_hash(world));

    const uint64_t end = silt_world_tick(world);
    assert_true(silt_history_seek(history, 2, NULL));
    assert_true(state_of(world)->outcome == SILT_GOAL_OPEN && state_of(world)->used[0] == 0);
    assert_true(silt_history_seek(history, end, NULL));
    assert_int_equal(silt_world_hash(world), silt_world_hash(copy));
    silt_history_destroy(history);
    silt_bytes_release(&bytes);
    silt_world_destroy(copy);
    silt_world_destroy(richer);
    silt_world_destroy(world);
}

static bool add_to_script(void *user, const void *bytes, size_t size) {
    script_print(user, "%.*s", (int)size, (const char *)bytes);
    return true;
}

static void a_written_goal_reads_back_with_what_is_left_of_its_supplies_and_time(void **state) {
    (void)state;
    silt_world *world = full_goal(50, 9), *expected = full_goal(46, 8);
    paint_rect(world, (silt_rect){0, 0, 2, 2}, "sand");
    run(world, 60);
    Script script = {.length = 0};
    silt_output *output = silt_output_open_sink(&(silt_sink){add_to_script, &script}, NULL, NULL);
    put_goal(output, world);
    assert_true(silt_output_commit(output, NULL));
    silt_output_destroy(output);
    silt_world *read = world_of(GRID "%s", "", script.text);
    assert_int_equal(silt_world_hash(read), silt_world_hash(expected));
    silt_world_destroy(read);
    silt_world_destroy(expected);
    silt_world_destroy(world);
}

static void a_program_gets_an_error_for_a_goal_that_cannot_be_judged(void **state) {
    (void)state;
    const silt_condition unlimited = {.of = "sand"}, nameless = {.has_most = true};
    const silt_goal goals[] = {{.text = "No condition"},
                               {.text = "No limit", .win = &unlimited, .win_count = 1},
                               {.text = "No name", .win = &nameless, .win_count = 1},
                               {.text = "No array", .win_count = 1}};
    const silt_material empty = {.name = "empty"};
    for (size_t i = 0; i < sizeof goals / sizeof *goals; i++) {
        silt_error error;
        const silt_world_desc desc = {.sand = true, .materials = &empty, .material_count = 1, .goal = &goals[i]};
        assert_null(silt_world_create(&desc, NULL, &error));
        assert_non_null(strstr(error.message, "condition"));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_measure_reads_only_its_own_region),
        cmocka_unit_test(a_goal_is_won_only_when_all_its_conditions_hold_without_a_break),
        cmocka_unit_test(a_losing_condition_beats_a_win_and_time_runs_out),
        cmocka_unit_test(a_stroke_stays_in_its_area_spares_the_scene_and_spends_its_supply),
        cmocka_unit_test(heat_and_blasts_act_only_in_an_area_and_new_cells_are_not_hot),
        cmocka_unit_test(what_is_not_allowed_is_refused_until_the_goal_is_decided),
        cmocka_unit_test(the_goal_and_its_state_are_saved_hashed_and_rewound),
        cmocka_unit_test(a_written_goal_reads_back_with_what_is_left_of_its_supplies_and_time),
        cmocka_unit_test(a_program_gets_an_error_for_a_goal_that_cannot_be_judged),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
