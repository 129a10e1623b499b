#include "common/tools/dots/dot_tools.h"

#include <math.h>

/* A thrown dot would cover the length of the drag in this time. */
static const double seconds_of_a_throw = 1;

static uint32_t commonest_type(const silt_world *world) {
    uint64_t counts[SILT_MAX_DOT_TYPES];
    silt_dots_counts(world, counts);
    uint32_t best = 0;
    for (uint32_t type = 1; type < silt_dot_type_count(world); type++)
        if (counts[type] > counts[best]) best = type;
    return best;
}

void dot_tools_refresh(DotTools *tools) {
    const silt_world *world = tools->session->world;
    if (tools->generation == tools->session->generation) return;
    tools->generation = tools->session->generation;
    tools->dragging = false;
    /* Ids begin again in a new world, whose history has nothing in it yet. */
    silt_history_info history = silt_history_describe(tools->session->history);
    if (!history.has_future && !history.can_undo) tools->has_selection = false;
    if (!silt_world_has_dots(world)) return;
    silt_setting range = silt_world_setting(world, "dots.mass");
    if (range.value[0] != tools->masses[0] || range.value[1] != tools->masses[1] ||
        tools->type >= silt_dot_type_count(world)) {
        tools->masses[0] = range.value[0];
        tools->masses[1] = range.value[1];
        tools->mass = (range.value[0] + range.value[1]) / 2;
        tools->type = commonest_type(world);
    }
}

size_t dot_near(const silt_world *world, WorldPoint at, double tolerance) {
    enum { MAX_NEAR = 1024 };
    size_t near[MAX_NEAR];
    size_t best = SILT_NO_DOT;
    size_t count =
        silt_dots_within(world, at.x - tolerance, at.y - tolerance, 2 * tolerance, 2 * tolerance, near, MAX_NEAR);
    silt_dot_id best_id = 0;
    for (size_t i = 0; i < count && i < MAX_NEAR; i++) {
        silt_dot dot = silt_dot_at(world, near[i]);
        double gap = fmax(hypot(dot.x - at.x, dot.y - at.y) - dot.radius, 0);
        if (gap > tolerance || (gap == tolerance && dot.id < best_id)) continue; /* newer dots lie over older ones */
        best = near[i];
        best_id = dot.id;
        tolerance = gap;
    }
    return best;
}

size_t dot_tools_hovered(const DotTools *tools) {
    return dot_near(tools->session->world, tools->pointer, tools->tolerance);
}

size_t dot_tools_selected(const DotTools *tools) {
    return tools->has_selection ? silt_dot_find(tools->session->world, tools->selected) : SILT_NO_DOT;
}

static double drag_length(const DotTools *tools) {
    return hypot(tools->pointer.x - tools->anchor.x, tools->pointer.y - tools->anchor.y);
}

Vector2 dot_tools_throw(const DotTools *tools) {
    if (drag_length(tools) <= tools->tolerance) return (Vector2){0, 0};
    return (Vector2){(tools->pointer.x - tools->anchor.x) / seconds_of_a_throw,
                     (tools->pointer.y - tools->anchor.y) / seconds_of_a_throw};
}

void dot_tools_select(DotTools *tools) {
    size_t index = dot_tools_hovered(tools);
    tools->has_selection = index != SILT_NO_DOT;
    if (tools->has_selection) tools->selected = silt_dot_at(tools->session->world, index).id;
}

static bool is_in_world(const DotTools *tools) {
    double width, height;
    silt_world_extent(tools->session->world, &width, &height);
    const WorldPoint at = tools->pointer;
    return at.x >= 0 && at.y >= 0 && at.x <= width && at.y <= height;
}

void dot_tools_press(DotTools *tools) {
    tools->anchor = tools->pointer;
    if (tools->tool == TOOL_INSPECT) dot_tools_select(tools);
    if (tools->tool == TOOL_INSPECT)
        tools->dragging = tools->has_selection;
    else
        tools->dragging = is_in_world(tools) || silt_world_setting(tools->session->world, "dots.walls").value[0] == 0;
}

static void act(DotTools *tools, silt_command command) {
    session_begin_action(tools->session);
    session_apply(tools->session, &command);
}

bool dot_tools_place(const DotTools *tools, WorldPoint at, Vector2 velocity) {
    silt_dot_desc dot = {.x = at.x,
                         .y = at.y,
                         .vx = velocity.x,
                         .vy = velocity.y,
                         .mass = tools->mass,
                         .type = silt_dot_type_get(tools->session->world, tools->type)->name,
                         .is_static = tools->is_static,
                         .charge = tools->charge,
                         .density = silt_world_has_sand(tools->session->world) ? tools->density : 0};
    return session_apply(tools->session, &(silt_command){SILT_COMMAND_PLACE, {.place = dot}});
}

static void add_dot(DotTools *tools) {
    session_begin_action(tools->session);
    dot_tools_place(tools, tools->anchor, tools->is_static ? (Vector2){0, 0} : dot_tools_throw(tools));
}

static void throw_selected(DotTools *tools) {
    size_t index = dot_tools_selected(tools);
    if (index == SILT_NO_DOT || drag_length(tools) <= tools->tolerance) return;
    silt_dot dot = silt_dot_at(tools->session->world, index);
    Vector2 velocity = dot_tools_throw(tools);
    silt_dot_change push = {.id = dot.id, .vx = velocity.x - dot.vx, .vy = velocity.y - dot.vy};
    act(tools, (silt_command){SILT_COMMAND_PUSH, {.dot = push}});
}

void dot_tools_release(DotTools *tools) {
    if (!tools->dragging) return;
    tools->dragging = false;
    if (tools->tool == TOOL_BRUSH) add_dot(tools);
    if (tools->tool == TOOL_INSPECT) throw_selected(tools);
}

void dot_tools_remove_dot(DotTools *tools, size_t index) {
    if (index == SILT_NO_DOT) return;
    act(tools, (silt_command){SILT_COMMAND_REMOVE, {.dot = {.id = silt_dot_at(tools->session->world, index).id}}});
}

void dot_tools_remove(DotTools *tools) { dot_tools_remove_dot(tools, dot_tools_hovered(tools)); }
