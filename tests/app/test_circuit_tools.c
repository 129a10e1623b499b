#include <stdio.h>

#include "common/tools/cells/readout.h"
#include "sand_fixture.h"

static silt_world *bench_with(const char *strokes) {
    return world_of(
        "materials:\n"
        "- {name: lead-in, family: static, fixed: true, resistance: 0.002}\n"
        "- {name: load, family: static, fixed: true, resistance: 1000}\n"
        "- {name: plus, family: static, fixed: true, voltage: 12}\n"
        "- {name: minus, family: static, fixed: true, voltage: 0}\n"
        "- {name: knob, family: static, fixed: true, resistance: 0.01, toggles: true}\n"
        "- {name: blower, family: static, directed: true, aux: 192}\n"
        "- {name: gun, family: static, directed: true, rules: {above: 3000, emits: sand}}\n"
        "- {name: mouth, family: static, rules: {touching: powder, sends_to: spout}}\n"
        "- {name: spout, family: static}\n"
        "- {name: mimic, family: static, shade: [90, 160], rules: {touching: liquid, aux: 0, remembers: true}}\n"
        "sand: {size: [60, 40], paint: [%s]}",
        strokes);
}

static int aux_at(const Fixture *fixture, int x, int y) { return silt_sand_cell(fixture->session.world, x, y).aux; }
static int count_of(const Fixture *fixture, const char *material) {
    return census(fixture->session.world, material).count;
}
static void choose(SandTools *tools, const char *material) {
    sand_tools_choose(tools, id_of(tools->session->world, material));
}

static void a_click_with_any_painting_tool_flips_a_switch_and_paints_nothing(void **state) {
    (void)state;
    for (Tool tool = TOOL_BRUSH; tool <= TOOL_REPLACE; tool++) {
        Fixture fixture;
        SandTools *tools = start(&fixture, bench_with("{rect: [10, 10, 4, 4], material: knob}"), tool, "wall");
        tools->brush.radius = 5;
        tools->tolerance = 2;
        drag(tools, (CellPoint){10, 10}, (CellPoint){9, 10}, false);
        assert_true(session_step(&fixture.session));
        assert_true(aux_at(&fixture, 13, 13) >= SILT_AUX_ON);
        assert_int_equal(count_of(&fixture, "wall"), 0);
        assert_true(session_undo(&fixture.session));
        assert_int_equal(aux_at(&fixture, 13, 13), 0);
        finish(&fixture);
    }
}

static void a_switch_can_still_be_extended_and_erased(void **state) {
    (void)state;
    Fixture fixture;
    SandTools *tools = start(&fixture, bench_with("{rect: [10, 10, 1, 1], material: knob}"), TOOL_BRUSH, "knob");
    tools->tolerance = 2;
    drag(tools, (CellPoint){10, 10}, (CellPoint){19, 10}, false);
    assert_int_equal(count_of(&fixture, "knob"), 10);
    assert_int_equal(aux_at(&fixture, 10, 10), 0);
    drag(tools, (CellPoint){10, 10}, (CellPoint){10, 10}, true);
    assert_int_equal(count_of(&fixture, "knob"), 9);
    finish(&fixture);
}

/* A thread of wire beside the load would carry thousands of amperes. */
static void a_component_dabbed_on_the_edge_of_a_wire_takes_all_of_its_current(void **state) {
    (void)state;
    static const struct {
        const char *wire;
        CellPoint dab;
    } cases[] = {{"line: [5, 5, 55, 5], radius: 4", {30, 1}},
                 {"line: [5, 5, 35, 35], radius: 3", {22, 18}},
                 {"line: [5, 5, 55, 30], radius: 4", {30, 21}}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        char strokes[300];
        snprintf(
            strokes, sizeof strokes,
            "{%s, material: lead-in}, {rect: [0, 0, 8, 40], material: plus}, {rect: [50, 0, 10, 40], material: minus},"
            "{rect: [25, 34, 25, 6], material: minus}",
            cases[i].wire);
        Fixture fixture;
        SandTools *tools = start(&fixture, bench_with(strokes), TOOL_BRUSH, "load");
        click(tools, cases[i].dab.x, cases[i].dab.y);
        assert_true(session_step(&fixture.session));
        assert_between(silt_sand_electricity(fixture.session.world, 9, 7).current, 1e-4, 0.1);
        finish(&fixture);
    }
}

static void a_dab_on_a_block_of_metal_is_only_a_dab(void **state) {
    (void)state;
    Fixture fixture;
    SandTools *tools = start(&fixture, bench_with("{rect: [10, 10, 20, 20], material: lead-in}"), TOOL_BRUSH, "load");
    click(tools, 20, 20);
    assert_int_equal(count_of(&fixture, "load"), 1);
    finish(&fixture);
}

static void a_wire_goes_round_components_and_through_all_else(void **state) {
    (void)state;
    Fixture fixture;
    SandTools *tools = start(&fixture,
                             bench_with("{rect: [10, 8, 3, 5], material: load}, {rect: [20, 8, 3, 5], material: wall},"
                                        "{rect: [30, 8, 3, 5], material: plus}"),
                             TOOL_BRUSH, "lead-in");
    drag(tools, (CellPoint){1, 10}, (CellPoint){40, 10}, false);
    assert_int_equal(count_of(&fixture, "load") + count_of(&fixture, "plus"), 30);
    assert_int_equal(count_of(&fixture, "lead-in"), 34);
    finish(&fixture);
}

static void wire_has_a_thinner_brush_and_gives_the_other_back(void **state) {
    (void)state;
    Fixture fixture;
    SandTools *tools = start(&fixture, world_of("sand: {size: [300, 200]}"), TOOL_BRUSH, "lamp");
    tools->brush.radius = 6;
    choose(tools, "wire");
    assert_int_equal(tools->brush.radius, 1);
    choose(tools, "iron");
    assert_int_equal(tools->brush.radius, 6);
    finish(&fixture);
}

static void every_tool_paints_the_facing_that_was_chosen(void **state) {
    (void)state;
    for (int as_body = 0; as_body < 2; as_body++)
        for (Tool tool = TOOL_BRUSH; tool <= TOOL_REPLACE; tool++) {
            if (tool == TOOL_SPRAY) continue;
            Fixture fixture;
            SandTools *tools = start(&fixture, bench_with(""), tool, "blower");
            tools->draws_bodies = as_body;
            assert_int_equal(tools->aux, SILT_FACING_UP);
            selection_rotate(tools, true);
            selection_mirror(tools);
            drag(tools, (CellPoint){5, 5}, (CellPoint){9, 5}, false);
            assert_int_equal(aux_at(&fixture, 7, 5), SILT_FACING_LEFT);
            finish(&fixture);
        }
}

static void a_fill_turns_what_is_there_and_the_picker_takes_its_facing(void **state) {
    (void)state;
    Fixture fixture;
    SandTools *tools = start(&fixture, bench_with("{rect: [10, 10, 5, 5], material: gun}"), TOOL_FILL, "gun");
    selection_rotate(tools, true);
    click(tools, 10, 10);
    assert_int_equal(aux_at(&fixture, 14, 14), 4);
    choose(tools, "blower");
    sand_tools_pick(tools);
    assert_int_equal(tools->aux, 4);
    finish(&fixture);
}

static void a_channel_carries_over_to_the_other_end_and_to_nothing_else(void **state) {
    (void)state;
    Fixture fixture;
    SandTools *tools = start(&fixture, bench_with(""), TOOL_BRUSH, "mouth");
    tools->aux = 7;
    choose(tools, "wall");
    click(tools, 1, 1);
    choose(tools, "spout");
    click(tools, 2, 1);
    assert_int_equal(aux_at(&fixture, 1, 1), 0);
    assert_int_equal(aux_at(&fixture, 2, 1), 7);
    finish(&fixture);
}

static const char machine[] =
    "{rect: [0, 0, 1, 1], material: gun, aux: 10}, {rect: [1, 0, 1, 1], material: mouth, aux: 10},"
    "{rect: [2, 0, 9, 1], material: mimic, aux: 33}";

static void turning_a_copy_turns_its_facings_but_not_its_channels(void **state) {
    (void)state;
    Fixture fixture;
    SandTools *tools = start(&fixture, bench_with(machine), TOOL_SELECT, "sand");
    drag(tools, (CellPoint){0, 0}, (CellPoint){1, 0}, false);
    selection_rotate(tools, false);
    selection_mirror(tools);
    click(tools, 20, 21);
    assert_int_equal(aux_at(&fixture, 20, 20), SILT_FACING_DOWN - 10);
    assert_int_equal(aux_at(&fixture, 20, 21), 10);
    finish(&fixture);
}

static void the_readout_gives_volts_amperes_and_what_the_aux_means(void **state) {
    (void)state;
    silt_world *world =
        bench_with("{rect: [0, 0, 1, 1], material: plus}, {rect: [1, 0, 3, 1], material: load},"
                   "{rect: [4, 0, 1, 1], material: minus}, {rect: [0, 5, 1, 1], material: knob},"
                   "{rect: [0, 39, 1, 1], material: gun, facing: 45}, {rect: [2, 39, 1, 1], material: blower},"
                   "{rect: [4, 39, 1, 1], material: spout, aux: 3}, {rect: [6, 39, 1, 1], material: wall}");
    run(world, 1);
    static const struct {
        CellPoint at;
        const char *text;
    } cases[] = {{{2, 0}, ", 6 V, 4 mA"},  {{0, 5}, ", off"},        {{0, 39}, ", facing 45°"},
                 {{2, 39}, ", facing up"}, {{4, 39}, ", channel 3"}, {{6, 39}, ""}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
        assert_string_equal(readout_of_cell(world, cases[i].at).text, cases[i].text);
    silt_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(a_click_with_any_painting_tool_flips_a_switch_and_paints_nothing),
        scratch_test(a_switch_can_still_be_extended_and_erased),
        scratch_test(a_component_dabbed_on_the_edge_of_a_wire_takes_all_of_its_current),
        scratch_test(a_dab_on_a_block_of_metal_is_only_a_dab),
        scratch_test(a_wire_goes_round_components_and_through_all_else),
        scratch_test(wire_has_a_thinner_brush_and_gives_the_other_back),
        scratch_test(every_tool_paints_the_facing_that_was_chosen),
        scratch_test(a_fill_turns_what_is_there_and_the_picker_takes_its_facing),
        scratch_test(a_channel_carries_over_to_the_other_end_and_to_nothing_else),
        scratch_test(turning_a_copy_turns_its_facings_but_not_its_channels),
        scratch_test(the_readout_gives_volts_amperes_and_what_the_aux_means),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
