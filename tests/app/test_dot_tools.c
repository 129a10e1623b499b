#include "common/tools/dots/dot_tools.h"
#include "tool_fixture.h"

static DotTools tools_for(Session *session, Tool tool) {
    *session = session_of(world_of("dots: {count: 0}"));
    DotTools tools = {.session = session};
    dot_tools_refresh(&tools);
    tools.tool = tool;
    tools.tolerance = 5;
    return tools;
}

static void drag(DotTools *tools, WorldPoint from, WorldPoint to) {
    tools->pointer = from;
    dot_tools_press(tools);
    tools->pointer = to;
    dot_tools_release(tools);
}

static void a_throw_is_not_cut_to_the_speed_limit(void **state) {
    (void)state;
    Session session;
    DotTools tools = tools_for(&session, TOOL_BRUSH);
    assert_true(session_set(&session, &(silt_setting){"dots.max_speed", {100}}));
    drag(&tools, (WorldPoint){100, 100}, (WorldPoint){500, 100});
    run(session.world, 2);
    assert_true(silt_dot_at(session.world, 0).vx > 300);
    session_release(&session);
}

static void a_click_adds_a_dot_at_rest_and_a_drag_throws_one(void **state) {
    (void)state;
    Session session;
    DotTools tools = tools_for(&session, TOOL_BRUSH);
    tools.type = 1;
    tools.mass = 7;
    drag(&tools, (WorldPoint){100, 100}, (WorldPoint){102, 101});
    drag(&tools, (WorldPoint){300, 100}, (WorldPoint){360, 80});
    drag(&tools, (WorldPoint){-50, 100}, (WorldPoint){-50, 100});
    assert_int_equal(silt_dot_count(session.world), 2);
    silt_dot dots[2];
    silt_dots_read(session.world, dots);
    assert_true(dots[0].x == 100 && dots[0].vx == 0 && dots[0].mass == 7 && dots[0].type == 1);
    assert_true(dots[1].x == 300 && dots[1].vx == 60 && dots[1].vy == -20);
    assert_true(session_undo(&session));
    assert_int_equal(silt_dot_count(session.world), 1);
    session_release(&session);
}

static void a_density_sets_the_radius_of_a_dot_beside_sand(void **state) {
    (void)state;
    Session session;
    DotTools tools = tools_for(&session, TOOL_BRUSH);
    tools.density = 0.5;
    drag(&tools, (WorldPoint){100, 100}, (WorldPoint){100, 100});
    assert_true(silt_dot_at(session.world, 0).radius == 12.5);
    assert_true(session_adopt(&session, world_of("{sand: {}, dots: {count: 0}}"), NULL, "both"));
    dot_tools_refresh(&tools);
    drag(&tools, (WorldPoint){100, 100}, (WorldPoint){100, 100});
    assert_between(silt_dot_at(session.world, 0).density, 0.499, 0.501);
    assert_true(silt_dot_at(session.world, 0).mass == tools.mass);
    session_release(&session);
}

static void the_dot_on_top_is_removed_and_a_miss_removes_none(void **state) {
    (void)state;
    Session session;
    DotTools tools = tools_for(&session, TOOL_BRUSH);
    drag(&tools, (WorldPoint){100, 100}, (WorldPoint){100, 100});
    drag(&tools, (WorldPoint){103, 100}, (WorldPoint){103, 100});
    tools.pointer = (WorldPoint){200, 100};
    dot_tools_remove(&tools);
    tools.pointer = (WorldPoint){100, 100};
    dot_tools_remove(&tools);
    assert_int_equal(silt_dot_count(session.world), 1);
    assert_int_equal(silt_dot_at(session.world, 0).id, 0);
    session_release(&session);
}

static void a_selection_follows_its_dot_but_not_into_another_world(void **state) {
    (void)state;
    Session session;
    DotTools tools = tools_for(&session, TOOL_BRUSH);
    drag(&tools, (WorldPoint){400, 100}, (WorldPoint){400, 100});
    drag(&tools, (WorldPoint){100, 300}, (WorldPoint){100, 330});
    tools.tool = TOOL_INSPECT;
    drag(&tools, (WorldPoint){100, 300}, (WorldPoint){150, 300});
    silt_dot thrown = silt_dot_at(session.world, dot_tools_selected(&tools));
    assert_true(thrown.vx == 50 && thrown.vy == 0);
    run(session.world, 30);
    assert_int_equal(silt_dot_at(session.world, dot_tools_selected(&tools)).id, 1);
    assert_true(session_adopt(&session, world_of("dots: {count: 5}"), NULL, "next"));
    dot_tools_refresh(&tools);
    assert_true(dot_tools_selected(&tools) == SILT_NO_DOT);
    session_release(&session);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(a_click_adds_a_dot_at_rest_and_a_drag_throws_one),
        scratch_test(a_throw_is_not_cut_to_the_speed_limit),
        scratch_test(a_density_sets_the_radius_of_a_dot_beside_sand),
        cmocka_unit_test(the_dot_on_top_is_removed_and_a_miss_removes_none),
        scratch_test(a_selection_follows_its_dot_but_not_into_another_world),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
