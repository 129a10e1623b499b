#include "common/tools/field_tool.h"
#include "tool_fixture.h"

static FieldTool tool_for(Session *session, const char *scene, bool in_cells) {
    *session = session_of(world_of("%s", scene));
    FieldTool tool = field_tool_start(session);
    tool.tolerance = 3;
    field_tool_refresh(&tool, in_cells);
    return tool;
}

static void drag(FieldTool *tool, WorldPoint from, WorldPoint to) {
    tool->pointer = from;
    field_tool_press(tool);
    tool->pointer = to;
    field_tool_release(tool);
}

static void fields_are_dragged_out_and_the_smallest_is_removed_first(void **state) {
    (void)state;
    for (int in_cells = 0; in_cells < 2; in_cells++) {
        Session session;
        FieldTool tool = tool_for(&session, in_cells ? "sand:" : "dots: {count: 0}", in_cells);
        tool.kind = SILT_FIELD_VORTEX;
        drag(&tool, (WorldPoint){200, 200}, (WorldPoint){230, 240});
        tool.kind = SILT_FIELD_WIND;
        drag(&tool, (WorldPoint){400, 300}, (WorldPoint){100, 100});
        drag(&tool, (WorldPoint){50, 50}, (WorldPoint){51, 51});
        size_t count;
        const silt_field *fields = silt_world_fields(session.world, &count);
        assert_int_equal(count, 2);
        assert_true(fields[0].radius == 50 && fields[1].x == 100 && fields[1].width == 300);
        tool.pointer = (WorldPoint){200, 200};
        field_tool_remove(&tool, field_tool_hovered(&tool));
        fields = silt_world_fields(session.world, &count);
        assert_true(count == 1 && fields[0].kind == SILT_FIELD_WIND && fields[0].in_cells == in_cells);
        session_release(&session);
    }
}

static void beside_dots_a_field_of_the_sand_is_in_cells_and_lies_where_it_was_drawn(void **state) {
    (void)state;
    Session session;
    FieldTool tool = tool_for(&session, "{sand: {}, dots: {count: 0, scale: 4}}", true);
    drag(&tool, (WorldPoint){100, 200}, (WorldPoint){180, 240});
    size_t count;
    const silt_field *field = silt_world_fields(session.world, &count);
    assert_true(count == 1 && field->x == 25 && field->y == 50 && field->width == 20 && field->strength == 100);
    tool.pointer = (WorldPoint){170, 230};
    assert_int_equal(field_tool_hovered(&tool), 0);
    tool.pointer = (WorldPoint){30, 55};
    assert_int_equal(field_tool_hovered(&tool), -1);
    session_release(&session);
}

static void a_turn_to_the_sand_ends_the_drag_and_drops_the_magnetic_kind(void **state) {
    (void)state;
    Session session;
    FieldTool tool = tool_for(&session, "{sand: {}, dots: {count: 0}}", false);
    tool.kind = SILT_FIELD_MAGNETIC;
    field_tool_press(&tool);
    field_tool_refresh(&tool, true);
    assert_true(!tool.dragging && tool.kind == SILT_FIELD_WIND);
    session_release(&session);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(fields_are_dragged_out_and_the_smallest_is_removed_first),
        cmocka_unit_test(beside_dots_a_field_of_the_sand_is_in_cells_and_lies_where_it_was_drawn),
        cmocka_unit_test(a_turn_to_the_sand_ends_the_drag_and_drops_the_magnetic_kind),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
