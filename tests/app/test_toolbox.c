/* The tools as one: their keys, and Erase, Clear, Hand, Wind, Colour, Sign and the clipboard. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/tools/status.h"
#include "support/sanitized.h"
#include "toolbox_fixture.h"

#define YARD "sand: {size: [120, 80], paint: [{rect: [10, 60, 20, 20], material: stone}]}"
#define ONE_DOT "dots: {ecosystem: false, place: [{at: [240, 160], radius: 8}]}"

static const char *const worlds[] = {"{" YARD "}", "{" ONE_DOT "}", "{" YARD ", " ONE_DOT "}"};

static void write_sign(double x, double y, const char *text) {
    key('s');
    click(BUTTON_LEFT, x, y);
    assert_true(tools->sign.writing);
    snprintf(tools->sign.text, sizeof tools->sign.text, "%s", text);
    sign_tool_commit(&tools->sign);
}

static void each_key_takes_its_tool_from_any_other_or_says_why_not(void **state) {
    for (size_t i = 0; i < sizeof worlds / sizeof *worlds; i++) {
        silt_world *world = start(world_of("%s", worlds[i]));
        for (Tool from = 0; from < TOOL_CLEAR; from++)
            for (Tool to = 0; to < TOOL_CLEAR; to++) {
                key('a');
                tools_select(tools, from);
                assert_true(key((uint32_t)tool_table[to].key));
                if (tool_applies(to, world))
                    assert_int_equal(tools_current(tools), to);
                else
                    assert_contains(last_notice(&session), "needs a world with sand");
                tools->requests = 0;
                assert_true(chord('f') && tools->requests == REQUEST_SEARCH);
                assert_true(tool_has(tools_current(tools), TOOL_PAINTS));
            }
        finish(state);
    }
}

/* A tool that asks a world for a layer which it lacks would crash, or give an error. */
static void no_use_of_the_tools_gives_an_error_in_any_world(void **state) {
    static const char keys[] = "abcdefghijknopqrstuvwxy1234[]\x1b\x7f";
    for (size_t i = 0; i < sizeof worlds / sizeof *worlds; i++) {
        start(world_of("%s", worlds[i]));
        uint64_t dice = 7;
        for (int turn = 0; turn < (SANITIZED ? 100 : 600); turn++) {
            const Button button = (Button)draw_below(&dice, 3);
            key((uint32_t)keys[draw_below(&dice, sizeof keys - 1)]);
            press(button, draw_below(&dice, 140) - 10, draw_below(&dice, 100) - 10);
            if (turn % 7 == 0) key((uint32_t)keys[draw_below(&dice, sizeof keys - 1)]);
            glide(draw_below(&dice, 140) - 10, draw_below(&dice, 100) - 10, 1);
            assert_true(*tools_status(tools, true).text);
            tools_release(tools, button);
            assert_false(tools_are_dragging(tools));
            for (int k = 0; k < session.notice_count; k++)
                if (session.notices[k].is_error) fail_msg("turn %d: %s", turn, session.notices[k].text);
            if (turn % 100 == 99) chord(KEY_DELETE);
        }
        finish(state);
    }
}

static void one_brush_paints_cells_and_dots_by_what_is_chosen(void **state) {
    (void)state;
    silt_world *world = start(world_of("{" YARD ", dots: {count: 0}}"));
    click(BUTTON_LEFT, 60, 20);
    assert_true(cell_is(world, 60, 20, "sand"));
    tools_choose(tools, palette_find(&tools->palette, ITEM_DISC, "predator"));
    click(BUTTON_LEFT, 80, 20);
    assert_true(silt_dot_count(world) == 1 && cell_is(world, 80, 20, "empty"));
    key('u');
    drag(BUTTON_LEFT, 40, 30, 80, 50);
    assert_between((double)silt_dot_count(world), 8, 30);
    key('2');
    drag(BUTTON_LEFT, 100, 10, 102, 12);
    assert_int_equal(census_in(world, (silt_rect){90, 0, 30, 30}, "stone").count, 9);
}

static void the_eraser_takes_cells_dots_and_signs_along_its_way(void **state) {
    (void)state;
    silt_world *world = start(world_of("{" YARD ", " ONE_DOT "}"));
    write_sign(40, 55, "near");
    write_sign(100, 10, "far");
    const uint64_t before = silt_world_hash(world);
    key('r');
    drag(BUTTON_LEFT, 20, 70, 80, 25);
    assert_true(cell_is(world, 20, 70, "empty") && cell_is(world, 11, 78, "stone"));
    assert_true(silt_dot_count(world) == 0 && silt_sign_count(world) == 1);
    assert_string_equal(silt_sign_at(world, 0).text, "far");
    assert_true(session_undo(&session) && silt_world_hash(world) == before);
}

static void clear_leaves_nothing_and_is_one_step_of_undo(void **state) {
    (void)state;
    silt_world *world = start(world_of("{" YARD ", " ONE_DOT "}"));
    write_sign(40, 55, "here");
    key('w');
    drag(BUTTON_LEFT, 5, 5, 30, 30);
    key('o');
    key('2');
    click(BUTTON_LEFT, 90, 20);
    key('j');
    click(BUTTON_LEFT, 90, 20);
    size_t fields;
    silt_world_fields(world, &fields);
    assert_true(fields == 1 && silt_joint_count(world) == 1);
    const uint64_t before = silt_world_hash(world);
    chord(KEY_DELETE);
    play(4);
    silt_world_fields(world, &fields);
    assert_int_equal(census(world, "empty").count, 120 * 80);
    assert_int_equal(fields + silt_dot_count(world) + silt_sign_count(world), 0);
    assert_int_equal(silt_body_count(world) + silt_joint_count(world), 0);
    assert_true(session_undo(&session) && silt_world_hash(world) == before);
}

static void clear_leaves_no_hidden_cell_and_no_wind(void **state) {
    (void)state;
    silt_world *world = start(world_of(
        "sand: {size: [120, 80], edges: open, paint: [{rect: [40, 40, 40, 20], material: stone, body: frame},"
        " {rect: [58, 10, 4, 30], material: wood, body: arm}, {rect: [100, 5, 20, 4], material: iron, body: ram}],"
        " joints: [{slider: [60, 50], body: frame}, {slider: [110, 6], body: ram, motor: 20, range: [0, 10]},"
        " {slider: [60, 39], body: arm, to: frame, direction: [0, 1], range: [0, 15]}]}"));
    play(60);
    key('n');
    press(BUTTON_LEFT, 5, 20);
    glide(30, 20, 20);
    tools_release(tools, BUTTON_LEFT);
    assert_true(silt_sand_air(world, 30, 20).vx > 10);
    chord(KEY_DELETE);
    play(4);
    assert_int_equal(census(world, "empty").count, 120 * 80);
    assert_int_equal(silt_body_count(world) + silt_sand_flying_count(world), 0);
    assert_true(silt_sand_air(world, 30, 20).vx == 0);
}

static void a_wire_with_no_current_says_that_it_needs_a_ground(void **state) {
    (void)state;
    silt_world *world =
        start(world_of("sand: {size: [120, 80], paint: [{rect: [10, 20, 4, 2], material: battery},"
                       " {rect: [14, 20, 30, 2], material: wire}, {rect: [44, 20, 4, 2], material: lamp}]}"));
    play(2);
    point(30, 20);
    assert_contains(tools_status(tools, true).text, "a path to a ground");
    const silt_stroke ground = {SILT_SHAPE_RECT, 48, 20, 4, 2, .material = id_of(world, "ground")};
    assert_true(silt_world_paint(world, &ground, NULL));
    play(2);
    assert_null(strstr(tools_status(tools, true).text, "a path to a ground"));
}

static void the_hand_lifts_a_handful_and_throws_it(void **state) {
    static const char *const materials[] = {"water", "sand"};
    for (int i = 0; i < 2; i++) {
        silt_world *world =
            start(world_of("sand: {size: [200, 100], paint: [{rect: [0, 84, 200, 16], material: %s}]}", materials[i]));
        key('p');
        tools->sand.brush.radius = 6;
        press(BUTTON_LEFT, 30, 90);
        glide(30, 30, 40);
        play(30);
        assert_between(census_in(world, (silt_rect){20, 20, 20, 20}, materials[i]).count, 100, 300);
        glide(60, 30, 15);
        tools_release(tools, BUTTON_LEFT);
        play(15);
        assert_between(census_in(world, (silt_rect){0, 0, 200, 70}, materials[i]).mean_x, 70, 100);
        assert_true(session_undo(&session) && silt_world_tick(world) == 0);
        finish(state);
    }
}

static void the_hand_carries_a_dot_and_throws_it_at_its_own_speed(void **state) {
    (void)state;
    start(world_of("{" ONE_DOT "}"));
    key('p');
    press(BUTTON_LEFT, dot_in_cells(0).x, dot_in_cells(0).y);
    glide(40, 100, 10);
    play(40);
    assert_between(dot_in_cells(0).x, 39.5, 40.5);
    glide(70, 100, 30);
    tools_release(tools, BUTTON_LEFT);
    play(2);
    assert_between(dot_in_cells(0).vx, 54, 66);
}

static void wind_blows_along_the_drag_and_goes_on_while_it_is_held(void **state) {
    (void)state;
    silt_world *world = start(world_of("{" YARD ", " ONE_DOT "}"));
    key('n');
    press(BUTTON_LEFT, 70, 40);
    play(3);
    assert_int_equal(session.commands, 0);
    glide(60, 40, 5);
    play(30);
    const silt_air air = silt_sand_air(world, 60, 40);
    assert_true(air.vx < -30 && air.vx < -3 * abs((int)air.vy));
    assert_true(dot_in_cells(0).x < 55);
    tools_release(tools, BUTTON_LEFT);
    const uint64_t commands = session.commands;
    play(3);
    assert_int_equal(session.commands, commands);
}

static uint8_t dye_at(int x, int y) { return silt_cell_dye(session.world, silt_sand_cell(session.world, x, y)); }

static void colour_dyes_what_is_there_and_the_right_button_washes(void **state) {
    (void)state;
    silt_world *world = start(world_of("{" YARD "}"));
    key('d');
    tools->sand.dye = 5;
    drag(BUTTON_LEFT, 0, 70, 50, 70);
    assert_true(dye_at(12, 70) == 5 && dye_at(28, 70) == 5 && dye_at(12, 78) == SILT_NO_DYE);
    click(BUTTON_RIGHT, 28, 70);
    assert_true(dye_at(12, 70) == 5 && dye_at(28, 70) == SILT_NO_DYE);
    assert_int_equal(census(world, "empty").count, 120 * 80 - 400);
}

static void new_cells_keep_their_tint_until_another_material_is_chosen(void **state) {
    (void)state;
    start(world_of("{" YARD "}"));
    key('2');
    tools->sand.tint = 3;
    click(BUTTON_LEFT, 60, 20);
    key('1');
    click(BUTTON_LEFT, 70, 20);
    click(BUTTON_MIDDLE, 60, 20);
    click(BUTTON_LEFT, 80, 20);
    assert_true(dye_at(60, 20) == 3 && dye_at(70, 20) == SILT_NO_DYE && dye_at(80, 20) == 3);
}

static void a_sign_is_written_changed_moved_and_removed(void **state) {
    for (size_t i = 0; i < sizeof worlds / sizeof *worlds; i++) {
        silt_world *world = start(world_of("%s", worlds[i]));
        const double unit = cell_size_of(world) / sign_unit(world);
        write_sign(40, 30, " 50%s\tgrün\r\nzwei \r\n");
        assert_string_equal(silt_sign_at(world, 0).text, "50%s grün\nzwei");
        write_sign(40, 30, "new");
        drag(BUTTON_LEFT, 40, 30, 70, 20);
        assert_true(silt_sign_count(world) == 1 && !tools->sign.writing);
        assert_string_equal(silt_sign_at(world, 0).text, "new");
        assert_between(silt_sign_at(world, 0).x / unit, 69.99, 70.01);
        write_sign(70, 20, "bad \x01");
        assert_true(tools->sign.writing);
        assert_string_equal(silt_sign_at(world, 0).text, "new");
        click(BUTTON_RIGHT, 70, 20);
        write_sign(10, 10, "  ");
        assert_int_equal(silt_sign_count(world), 0);
        finish(state);
    }
}

static void inspecting_a_cell_opens_the_page_of_its_material(void **state) {
    (void)state;
    start(world_of("{" YARD "}"));
    key('i');
    click(BUTTON_LEFT, 15, 70);
    assert_true(tools->requests == REQUEST_PAGE && tools_current(tools) == TOOL_INSPECT && !session.unsaved);
    assert_string_equal(tools_chosen(tools)->name, "stone");
}

static void a_copy_goes_as_text_into_another_world_with_its_signs(void **state) {
    start(world_of("{" YARD "}"));
    write_sign(20, 65, "rock");
    key('v');
    drag(BUTTON_LEFT, 10, 60, 29, 79);
    chord('x');
    assert_true(tools->requests == REQUEST_COPY && silt_sign_count(session.world) == 0);
    char *text = strdup(tools->shared_text);
    finish(state);

    silt_world *world = start(world_of("sand: {size: [60, 60]}"));
    tools_paste_shared(tools, "my shopping list");
    assert_contains(last_notice(&session), "cannot be pasted");
    assert_false(tools->sand.pasting);
    tools_paste_shared(tools, text);
    free(text);
    click(BUTTON_LEFT, 30, 30);
    assert_true(census(world, "stone").count == 400 && silt_sign_count(world) == 1);
}

#define QUEST                                                                                                          \
    "{" YARD ", goal: {text: Pour., win: [{cells: water, at_least: 5}], allow: {paint: [{material: water}, "           \
    "{material: oil}], tools: "                                                                                        \
    "[heat]}}}"

static void a_challenge_hands_out_only_its_own_until_it_is_won(void **state) {
    (void)state;
    start(world_of("{" YARD "}"));
    key('4');
    key('d');
    assert_true(session_adopt(&session, world_of(QUEST), NULL, "quest"));
    look();
    assert_int_equal(tools_current(tools), TOOL_BRUSH);
    assert_int_equal(tools->palette.count, 2);
    assert_string_equal(tools_chosen(tools)->name, "water");
    assert_false(tools_select(tools, TOOL_BLAST) || tools_select(tools, TOOL_CLEAR));
    assert_contains(last_notice(&session), "challenge does not allow Clear");
    click(BUTTON_MIDDLE, 15, 70);
    assert_string_equal(tools_chosen(tools)->name, "water");
    assert_true(tools_select(tools, TOOL_HEAT));
    key('u');
    drag(BUTTON_LEFT, 60, 70, 70, 75);
    play(90);
    assert_true(tools_select(tools, TOOL_BLAST) && tools->palette.count > 100);
}

static void a_flood_ends_when_its_supply_does(void **state) {
    (void)state;
    silt_world *world = start(world_of("{" YARD ", goal: {text: Wait., win: [{cells: gold}], "
                                       "allow: {paint: [{material: water, cells: 500}]}}}"));
    key('g');
    click(BUTTON_LEFT, 60, 40);
    assert_int_equal(census(world, "water").count, 500);
}

static void fill_with_a_tint_dyes_a_whole_thing(void **state) {
    (void)state;
    start(world_of("{" YARD "}"));
    key('2');
    key('g');
    tools->sand.tint = 7;
    click(BUTTON_LEFT, 15, 70);
    assert_true(dye_at(10, 60) == 7 && dye_at(29, 79) == 7);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        tools_test(each_key_takes_its_tool_from_any_other_or_says_why_not),
        tools_test(no_use_of_the_tools_gives_an_error_in_any_world),
        tools_test(one_brush_paints_cells_and_dots_by_what_is_chosen),
        tools_test(the_eraser_takes_cells_dots_and_signs_along_its_way),
        tools_test(clear_leaves_nothing_and_is_one_step_of_undo),
        tools_test(clear_leaves_no_hidden_cell_and_no_wind),
        tools_test(a_wire_with_no_current_says_that_it_needs_a_ground),
        tools_test(the_hand_lifts_a_handful_and_throws_it),
        tools_test(the_hand_carries_a_dot_and_throws_it_at_its_own_speed),
        tools_test(wind_blows_along_the_drag_and_goes_on_while_it_is_held),
        tools_test(colour_dyes_what_is_there_and_the_right_button_washes),
        tools_test(new_cells_keep_their_tint_until_another_material_is_chosen),
        tools_test(a_sign_is_written_changed_moved_and_removed),
        tools_test(inspecting_a_cell_opens_the_page_of_its_material),
        tools_test(a_copy_goes_as_text_into_another_world_with_its_signs),
        tools_test(a_challenge_hands_out_only_its_own_until_it_is_won),
        tools_test(a_flood_ends_when_its_supply_does),
        tools_test(fill_with_a_tint_dyes_a_whole_thing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
