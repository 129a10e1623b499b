/* Drawing bodies, dragging them and joining them, as the window does it. */
#include <math.h>
#include <string.h>

#include "common/tools/bodies/joint_tool.h"
#include "common/tools/cells/selection.h"
#include "common/tools/hand_tool.h"
#include "support/stores.h"
#include "tool_fixture.h"

typedef struct Fixture {
    Session session;
    SandTools sand;
    HandTool hand;
    JointTool joint;
} Fixture;

static void refresh(Fixture *fixture) {
    sand_tools_refresh(&fixture->sand);
    hand_tool_refresh(&fixture->hand);
    joint_tool_refresh(&fixture->joint);
}

static void before_tick(Session *session, void *user) {
    (void)session;
    Fixture *fixture = user;
    refresh(fixture);
    sand_tools_tick(&fixture->sand);
    hand_tool_tick(&fixture->hand);
}

/* With wood, a brush of three cells across, and the switch for bodies on. */
static silt_world *start_with(Fixture *fixture, silt_world *world) {
    Session *session = &fixture->session;
    *fixture = (Fixture){session_of(world), {.session = session}, {.session = session}, joint_tool_start(session)};
    session->before_tick = (TickHook){before_tick, fixture};
    refresh(fixture);
    fixture->sand.brush.radius = 1;
    fixture->sand.draws_bodies = true;
    fixture->hand.tolerance = 1.5;
    fixture->joint.tolerance = 1.5;
    sand_tools_choose(&fixture->sand, id_of(world, "wood"));
    return world;
}

static silt_world *start(Fixture *fixture, const char *strokes) {
    return start_with(fixture, world_of("sand: {size: [200, 100], paint: [%s]}", strokes));
}

static void finish(Fixture *fixture) {
    sand_tools_destroy(&fixture->sand);
    session_release(&fixture->session);
}

static void play(Fixture *fixture, int ticks) {
    for (int i = 0; i < ticks; i++) assert_true(session_step(&fixture->session));
}

static void point(Fixture *fixture, double x, double y) {
    sand_tools_point(&fixture->sand, (WorldPoint){x, y});
    fixture->hand.pointer = (GridPoint){x, y};
    fixture->joint.pointer = (GridPoint){x, y};
}

static void drag(Fixture *fixture, Tool tool, GridPoint from, GridPoint to) {
    sand_tools_select_tool(&fixture->sand, tool);
    point(fixture, from.x, from.y);
    sand_tools_press(&fixture->sand, false, false);
    point(fixture, to.x, to.y);
    sand_tools_release(&fixture->sand);
}

static void join(Fixture *fixture, silt_joint_kind kind, GridPoint from, GridPoint to) {
    fixture->joint.kind = kind;
    point(fixture, from.x, from.y);
    joint_tool_press(&fixture->joint);
    point(fixture, to.x, to.y);
    joint_tool_release(&fixture->joint);
}

static void a_drawn_body_falls_only_once_it_is_let_go(void **state) {
    (void)state;
    Fixture fixture;
    silt_world *world = start(&fixture, "");
    point(&fixture, 20, 10);
    sand_tools_press(&fixture.sand, false, false);
    play(&fixture, 30);
    point(&fixture, 40, 10);
    play(&fixture, 30);
    sand_tools_release(&fixture.sand);
    assert_int_equal(silt_body_count(world), 1);
    assert_int_equal(silt_body_at(world, 0).cells, 3 * 21 + 2);
    assert_true(fabs(silt_body_at(world, 0).y - 10.5) < 1e-6);
    play(&fixture, 120);
    assert_true(silt_body_at(world, 0).y > 95);
    assert_true(session_undo(&fixture.session));
    assert_true(silt_body_count(world) == 0 && census(world, "wood").count == 0);
    finish(&fixture);
}

static void the_thinnest_slanting_line_is_one_body(void **state) {
    (void)state;
    Fixture fixture;
    silt_world *world = start(&fixture, "");
    fixture.sand.brush.radius = 0;
    point(&fixture, 20, 10);
    sand_tools_press(&fixture.sand, false, true);
    point(&fixture, 40, 25);
    sand_tools_release(&fixture.sand);
    play(&fixture, 5);
    assert_int_equal(silt_body_count(world), 1);
    assert_int_equal(silt_body_at(world, 0).cells, 20 + 15 + 1);
    finish(&fixture);
}

static void a_cancelled_drawing_leaves_nothing(void **state) {
    (void)state;
    Fixture fixture;
    silt_world *world = start(&fixture, "");
    point(&fixture, 20, 10);
    sand_tools_press(&fixture.sand, false, false);
    assert_true(sand_tools_cancel(&fixture.sand));
    sand_tools_release(&fixture.sand);
    drag(&fixture, TOOL_BRUSH, (GridPoint){-50, -9}, (GridPoint){300, -9});
    assert_true(census(world, "wood").count == 0 && !fixture.session.unsaved);
    finish(&fixture);
}

static void box_fill_and_paste_make_bodies_but_sand_stays_loose(void **state) {
    (void)state;
    Fixture fixture;
    silt_world *world = start(&fixture, "{rect: [100, 10, 6, 5], material: wood}");
    drag(&fixture, TOOL_BOX, (GridPoint){10, 10}, (GridPoint){13, 12});
    drag(&fixture, TOOL_FILL, (GridPoint){101, 11}, (GridPoint){101, 11});
    drag(&fixture, TOOL_SELECT, (GridPoint){10, 10}, (GridPoint){11, 11});
    assert_true(selection_copy(&fixture.sand));
    selection_paste(&fixture.sand);
    point(&fixture, 60, 40);
    sand_tools_press(&fixture.sand, false, false);
    sand_tools_choose(&fixture.sand, id_of(world, "sand"));
    drag(&fixture, TOOL_BRUSH, (GridPoint){150, 10}, (GridPoint){150, 10});
    const size_t cells[] = {12, 30, 4};
    assert_int_equal(silt_body_count(world), 3);
    for (size_t i = 0; i < 3; i++) assert_int_equal(silt_body_at(world, i).cells, cells[i]);
    assert_int_equal(census(world, "sand").count, 5);
    finish(&fixture);
}

static void a_selection_becomes_a_body_and_static_cells_again(void **state) {
    (void)state;
    Fixture fixture;
    silt_world *world =
        start(&fixture, "{rect: [10, 10, 6, 2], material: wood}, {rect: [10, 12, 6, 2], material: iron},"
                        "{rect: [50, 10, 6, 2], material: wall}");
    drag(&fixture, TOOL_SELECT, (GridPoint){45, 5}, (GridPoint){60, 20});
    selection_make_body(&fixture.sand);
    assert_non_null(strstr(last_notice(&fixture.session), "Nothing here"));
    drag(&fixture, TOOL_SELECT, (GridPoint){5, 5}, (GridPoint){60, 20});
    selection_make_body(&fixture.sand);
    assert_true(silt_body_count(world) == 1 && silt_body_at(world, 0).cells == 24);
    play(&fixture, 20);
    drag(&fixture, TOOL_SELECT, (GridPoint){0, 0}, (GridPoint){11, 99});
    selection_fix_bodies(&fixture.sand);
    const int top = census(world, "wood").top;
    play(&fixture, 20);
    assert_true(top > 10 && census(world, "wood").top == top && silt_body_count(world) == 0);
    finish(&fixture);
}

static void things_that_stand_apart_become_separate_bodies(void **state) {
    (void)state;
    Fixture fixture;
    silt_world *world =
        start(&fixture, "{rect: [10, 10, 2, 9], material: wood}, {rect: [13, 10, 2, 3], material: wood},"
                        "{rect: [13, 14, 1, 5], material: iron}, {rect: [15, 14, 2, 2], material: iron}, {rect: [14, "
                        "18, 1, 1], material: cloud}");
    drag(&fixture, TOOL_SELECT, (GridPoint){10, 10}, (GridPoint){60, 18});
    selection_make_body(&fixture.sand);
    const size_t cells[] = {18, 6, 5, 4};
    assert_int_equal(silt_body_count(world), 4);
    for (size_t i = 0; i < 4; i++) assert_int_equal(silt_body_at(world, i).cells, cells[i]);
    assert_true(session_undo(&fixture.session));
    assert_int_equal(silt_body_count(world), 0);
    finish(&fixture);
}

static void a_body_that_is_held_by_its_edge_comes_to_rest(void **state) {
    (void)state;
    Fixture fixture;
    silt_world *world =
        start(&fixture,
              "{rect: [20, 90, 10, 10], material: wood, body: a}, {rect: [30, 90, 10, 10], material: copper, body: a}");
    point(&fixture, 24, 95);
    hand_tool_press(&fixture.hand);
    point(&fixture, 24, 20);
    play(&fixture, 180);
    const silt_body body = silt_body_at(world, 0);
    assert_between(hypot(body.vx, body.vy), 0, 5);
    finish(&fixture);
}

#define CRATE "{rect: [20, 90, 10, 10], material: wood, body: crate}"

static void lift_crate(Fixture *fixture) {
    point(fixture, 25, 95);
    hand_tool_press(&fixture->hand);
    point(fixture, 60, 30);
    play(fixture, 120);
}

static void the_hand_carries_a_body_and_throws_it(void **state) {
    (void)state;
    Fixture fixture;
    silt_world *world = start(&fixture, CRATE);
    lift_crate(&fixture);
    assert_true(hypot(silt_body_at(world, 0).x - 60, silt_body_at(world, 0).y - 30) < 2);
    for (int tick = 1; tick <= 20; tick++) {
        point(&fixture, 60 + 2 * tick, 30);
        play(&fixture, 1);
    }
    hand_tool_release(&fixture.hand);
    play(&fixture, 10);
    assert_between(silt_body_at(world, 0).vx, 90, 150); /* the pointer went at 120 cells a second */
    assert_true(session_undo(&fixture.session));
    assert_true(silt_world_tick(world) == 0 && silt_world_hand(world).body == SILT_NO_BODY);
    finish(&fixture);
}

static void a_click_while_time_is_stopped_changes_nothing(void **state) {
    (void)state;
    Fixture fixture;
    start(&fixture, CRATE);
    point(&fixture, 25, 95);
    hand_tool_press(&fixture.hand);
    assert_int_equal(fixture.hand.held.body, 1);
    hand_tool_release(&fixture.hand);
    play(&fixture, 1);
    assert_int_equal(fixture.session.commands, 0);
    finish(&fixture);
}

static void a_rewound_drag_happens_again_until_the_past_is_changed(void **state) {
    (void)state;
    Fixture fixture;
    silt_world *world = start(&fixture, CRATE);
    lift_crate(&fixture);
    hand_tool_release(&fixture.hand);
    play(&fixture, 30);
    const uint64_t hash = silt_world_hash(world);
    assert_true(session_seek(&fixture.session, 50));
    play(&fixture, 100);
    assert_int_equal(silt_world_hash(world), hash);

    assert_true(session_seek(&fixture.session, 50));
    refresh(&fixture);
    assert_int_equal(silt_world_hand(world).body, 1);
    drag(&fixture, TOOL_BOX, (GridPoint){150, 10}, (GridPoint){153, 12});
    play(&fixture, 1);
    assert_int_equal(silt_world_hand(world).body, SILT_NO_BODY);
    finish(&fixture);
}

static void a_save_that_was_made_in_mid_drag_lets_go(void **state) {
    (void)state;
    Fixture fixture;
    silt_world *world = start(&fixture, CRATE);
    lift_crate(&fixture);
    silt_bytes bytes = saved(world);
    finish(&fixture);
    world = start_with(&fixture, loaded(bytes, 1));
    silt_bytes_release(&bytes);
    assert_int_equal(silt_world_hand(world).body, 1);
    play(&fixture, 120);
    assert_true(silt_body_at(world, 0).y > 90 && !fixture.session.unsaved);
    finish(&fixture);
}

#define RING_AND_BAR                                                                                                   \
    "{circle: [50, 40, 10], material: wood, body: ring}, {circle: [50, 40, 6], material: empty},"                      \
    "{rect: [100, 38, 30, 4], material: wood, body: bar}"

static void a_hinge_near_the_centre_of_a_ring_makes_it_run_true(void **state) {
    (void)state;
    Fixture fixture;
    silt_world *world = start(&fixture, RING_AND_BAR);
    fixture.joint.motors[SILT_JOINT_HINGE].is_on = true;
    join(&fixture, SILT_JOINT_HINGE, (GridPoint){51.2, 39.8}, (GridPoint){51.4, 39.8});
    play(&fixture, 100);
    const silt_body ring = silt_body_at(world, 0);
    assert_true(hypot(ring.x - 50.5, ring.y - 40.5) < 0.1 && fabs(ring.spin - 2) < 0.05);
    finish(&fixture);
}

static void a_drag_joins_what_is_at_its_ends(void **state) {
    (void)state;
    Fixture fixture;
    silt_world *world = start(&fixture, RING_AND_BAR);
    join(&fixture, SILT_JOINT_HINGE, (GridPoint){58, 40}, (GridPoint){102, 40});
    join(&fixture, SILT_JOINT_ROPE, (GridPoint){128, 10}, (GridPoint){128, 40});
    join(&fixture, SILT_JOINT_SLIDER, (GridPoint){105, 40}, (GridPoint){106, 70});
    join(&fixture, SILT_JOINT_SPRING, (GridPoint){102, 40}, (GridPoint){128, 40});
    assert_non_null(strstr(last_notice(&fixture.session), "to another one"));
    join(&fixture, SILT_JOINT_HINGE, (GridPoint){10, 10}, (GridPoint){10, 10});
    assert_non_null(strstr(last_notice(&fixture.session), "needs a body"));
    assert_int_equal(silt_joint_count(world), 3);
    const silt_joint hinge = silt_joint_at(world, 0);
    const silt_joint rope = silt_joint_at(world, 1);
    const silt_joint slider = silt_joint_at(world, 2);
    assert_true(hinge.body == 1 && hinge.to == 2 && fabs(hinge.x - 58) < 1e-6);
    assert_true(rope.body == 2 && rope.to == SILT_NO_BODY && fabs(rope.to_y - 10) < 1e-6 &&
                fabs(rope.length - 30) < 1e-6);
    assert_true(slider.direction[0] == 0 && slider.direction[1] > 0 && fabs(slider.range[1] - 30) < 0.1);

    point(&fixture, 129, 25);
    joint_tool_remove(&fixture.joint, joint_tool_hovered(&fixture.joint));
    assert_true(silt_joint_count(world) == 2 && silt_joint_at(world, 1).kind == SILT_JOINT_SLIDER);
    assert_true(session_undo(&fixture.session));
    assert_int_equal(silt_joint_count(world), 3);
    finish(&fixture);
}

static void a_joint_begins_where_it_was_pressed_on_a_body_that_has_since_moved(void **state) {
    (void)state;
    Fixture fixture;
    silt_world *world = start(&fixture, RING_AND_BAR);
    fixture.joint.kind = SILT_JOINT_ROPE;
    point(&fixture, 102, 40);
    joint_tool_press(&fixture.joint);
    play(&fixture, 30);
    point(&fixture, 102, 5);
    joint_tool_release(&fixture.joint);
    assert_true(silt_body_at(world, 1).y > 50);
    assert_true(fabs(silt_joint_at(world, 0).y - silt_body_at(world, 1).y) < 0.5);
    finish(&fixture);
}

static void body_strokes_that_overlap_join_and_those_that_touch_do_not(void **state) {
    (void)state;
    Fixture fixture;
    silt_world *world = start(&fixture, "");
    drag(&fixture, TOOL_BOX, (GridPoint){20, 80}, (GridPoint){23, 99});
    drag(&fixture, TOOL_BOX, (GridPoint){56, 80}, (GridPoint){59, 99});
    assert_int_equal(silt_body_count(world), 2);
    drag(&fixture, TOOL_BOX, (GridPoint){20, 96}, (GridPoint){59, 99});
    assert_true(silt_body_count(world) == 1 && silt_body_at(world, 0).cells == 2 * 4 * 16 + 40 * 4);
    play(&fixture, 60);
    sand_tools_choose(&fixture.sand, id_of(world, "iron"));
    drag(&fixture, TOOL_BRUSH, (GridPoint){40, 97}, (GridPoint){40, 70});
    assert_int_equal(silt_body_count(world), 1);
    drag(&fixture, TOOL_BOX, (GridPoint){26, 90}, (GridPoint){31, 95});
    play(&fixture, 60);
    assert_true(silt_body_count(world) == 2 && silt_body_at(world, 1).cells == 36);
    assert_true(silt_sand_body(world, 40, 72) == 1 && silt_sand_body(world, 57, 82) == 1);
    finish(&fixture);
}

static void assert_save_goes_on_alike(Fixture *fixture) {
    silt_bytes bytes = saved(fixture->session.world);
    silt_world *copy = loaded(bytes, 1);
    play(fixture, 100);
    run(copy, 100);
    assert_int_equal(silt_world_hash(copy), silt_world_hash(fixture->session.world));
    silt_world_destroy(copy);
    silt_bytes_release(&bytes);
}

static void turned_bodies_join_with_all_their_cells_and_outer_joints(void **state) {
    (void)state;
    for (int ticks = 3; ticks < 40; ticks += 6) {
        Fixture fixture;
        silt_world *world = start_with(
            &fixture,
            world_of("sand: {size: [200, 100], paint: [{circle: [50, 40, 12], material: wood, body: big, spin: 2},"
                     " {circle: [80, 40, 8], material: wood, body: small, spin: -3}],"
                     " joints: [{hinge: [80, 40], body: small}, {rope: [50, 40, 50, 5], body: big},"
                     " {rope: [50, 40, 80, 40], body: big, to: small}]}"));
        play(&fixture, ticks);
        const size_t before = silt_body_at(world, 0).cells + silt_body_at(world, 1).cells;
        drag(&fixture, TOOL_BOX, (GridPoint){50, 38}, (GridPoint){80, 42});
        assert_true(silt_body_count(world) == 1 && silt_joint_count(world) == 2);
        assert_string_equal(silt_body_at(world, 0).name, "big");
        assert_between((double)(silt_body_at(world, 0).cells - before), 40, 70); /* the gap is some 10 cells by 5 */
        assert_save_goes_on_alike(&fixture);
        const silt_joint hinge = silt_joint_at(world, 0);
        assert_true(silt_body_count(world) == 1 && hinge.body == 1 && hypot(hinge.x - 80.5, hinge.y - 40.5) < 0.5);
        finish(&fixture);
    }
}

static void the_eraser_takes_what_is_hidden_behind_a_body(void **state) {
    (void)state;
    Fixture fixture;
    silt_world *world = start_with(
        &fixture, world_of("sand: {size: [200, 100], paint: [{rect: [40, 40, 60, 20], material: stone, body: frame},"
                           " {rect: [68, 10, 4, 30], material: wood, body: arm}],"
                           " joints: [{slider: [70, 50], body: frame}, {slider: [70, 39], body: arm, to: frame, "
                           "direction: [0, 1], range: [0, 15]}]}"));
    play(&fixture, 60);
    assert_int_equal(census(world, "wood").count, 4 * 15);
    drag(&fixture, TOOL_SELECT, (GridPoint){0, 40}, (GridPoint){199, 99});
    selection_delete(&fixture.sand);
    assert_save_goes_on_alike(&fixture);
    assert_true(silt_body_count(world) == 1 && silt_body_at(world, 0).cells == 4 * 15);
    assert_int_equal(census(world, "wood").count, 4 * 15);
    finish(&fixture);
}

static void a_jar_that_is_cleared_and_drawn_again_at_once_is_sealed(void **state) {
    (void)state;
    Fixture fixture;
    silt_world *world =
        start(&fixture, "{rect: [20, 20, 30, 30], material: wall}, {rect: [24, 24, 22, 22], material: empty}");
    play(&fixture, 40);
    paint_rect(world, silt_sand_bounds(world), "empty");
    paint_rect(world, (silt_rect){20, 20, 30, 30}, "wall");
    paint_rect(world, (silt_rect){24, 24, 22, 22}, "empty");
    assert_save_goes_on_alike(&fixture);
    finish(&fixture);
}

/* Plays until the bar has turned back, and returns where. */
static double next_turn(Fixture *fixture) {
    const silt_world *world = fixture->session.world;
    const double before = silt_joint_at(world, 0).motor;
    for (int tick = 0; tick < 200 && silt_joint_at(world, 0).motor == before; tick++) play(fixture, 1);
    assert_true(silt_joint_at(world, 0).motor == -before);
    return silt_body_at(world, 0).y;
}

static void a_lift_turns_back_at_the_same_stops_whatever_its_speed_becomes(void **state) {
    (void)state;
    Fixture fixture;
    silt_world *world = start(&fixture, "{rect: [100, 96, 30, 4], material: wood, body: bar}");
    Motor *motor = &fixture.joint.motors[SILT_JOINT_SLIDER];
    motor->is_on = true;
    join(&fixture, SILT_JOINT_SLIDER, (GridPoint){115, 98}, (GridPoint){115, 68});
    for (int trip = 0; trip < 2; trip++) {
        assert_between(next_turn(&fixture), 67.7, 68.3);
        play(&fixture, 20);
        motor->speed = 40;
        joint_tool_change(&fixture.joint);
        assert_true(silt_joint_count(world) == 1 && silt_joint_at(world, 0).motor == -40);
        assert_between(next_turn(&fixture), 97.7, 98.3);
    }
    assert_save_goes_on_alike(&fixture);
    fixture.joint.reverses = false;
    joint_tool_change(&fixture.joint);
    play(&fixture, 150);
    assert_between(silt_body_at(world, 0).y, 67.9, 68.1);
    finish(&fixture);
}

static void a_click_chooses_a_joint_and_a_change_is_one_step_of_undo(void **state) {
    (void)state;
    Fixture fixture;
    silt_world *world = start(&fixture, RING_AND_BAR);
    JointTool *tool = &fixture.joint;
    join(&fixture, SILT_JOINT_HINGE, (GridPoint){50.5, 40.5}, (GridPoint){50.5, 40.5});
    tool->motors[SILT_JOINT_SLIDER].is_on = true;
    join(&fixture, SILT_JOINT_SLIDER, (GridPoint){105, 40}, (GridPoint){135, 40});
    assert_int_equal(joint_tool_chosen(tool), 1);
    join(&fixture, SILT_JOINT_SLIDER, (GridPoint){51, 40}, (GridPoint){51, 40});
    assert_true(silt_joint_count(world) == 2 && joint_tool_chosen(tool) == 0 && tool->kind == SILT_JOINT_HINGE);
    assert_true(!tool->motors[SILT_JOINT_HINGE].is_on && tool->motors[SILT_JOINT_SLIDER].is_on);
    const uint64_t before = silt_world_hash(world);
    tool->motors[SILT_JOINT_HINGE].is_on = true;
    joint_tool_change(tool);
    play(&fixture, 60);
    assert_true(silt_joint_count(world) == 2 && fabs(silt_body_at(world, 0).spin - 2) < 0.05);
    assert_true(session_undo(&fixture.session) && silt_world_hash(world) == before);
    finish(&fixture);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_drawn_body_falls_only_once_it_is_let_go),
        cmocka_unit_test(the_thinnest_slanting_line_is_one_body),
        cmocka_unit_test(a_cancelled_drawing_leaves_nothing),
        cmocka_unit_test(box_fill_and_paste_make_bodies_but_sand_stays_loose),
        cmocka_unit_test(a_selection_becomes_a_body_and_static_cells_again),
        cmocka_unit_test(things_that_stand_apart_become_separate_bodies),
        cmocka_unit_test(a_body_that_is_held_by_its_edge_comes_to_rest),
        cmocka_unit_test(the_hand_carries_a_body_and_throws_it),
        cmocka_unit_test(a_click_while_time_is_stopped_changes_nothing),
        cmocka_unit_test(a_rewound_drag_happens_again_until_the_past_is_changed),
        cmocka_unit_test(a_save_that_was_made_in_mid_drag_lets_go),
        cmocka_unit_test(a_hinge_near_the_centre_of_a_ring_makes_it_run_true),
        cmocka_unit_test(a_drag_joins_what_is_at_its_ends),
        cmocka_unit_test(a_joint_begins_where_it_was_pressed_on_a_body_that_has_since_moved),
        cmocka_unit_test(body_strokes_that_overlap_join_and_those_that_touch_do_not),
        cmocka_unit_test(turned_bodies_join_with_all_their_cells_and_outer_joints),
        cmocka_unit_test(the_eraser_takes_what_is_hidden_behind_a_body),
        cmocka_unit_test(a_jar_that_is_cleared_and_drawn_again_at_once_is_sealed),
        cmocka_unit_test(a_lift_turns_back_at_the_same_stops_whatever_its_speed_becomes),
        cmocka_unit_test(a_click_chooses_a_joint_and_a_change_is_one_step_of_undo),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
