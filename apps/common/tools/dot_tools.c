#include "common/tools/dot_tools.h"

#include <math.h>

/* A thrown dot would cover the length of the drag in this time. */
static const double seconds_of_a_throw = 1;
static const double pi = 3.141592653589793;

DotTools dot_tools_start(Session *session) {
    return (DotTools){.session = session,
                      .strengths = {[SILT_FIELD_WIND] = 100,
                                    [SILT_FIELD_ATTRACTOR] = 100,
                                    [SILT_FIELD_VORTEX] = 100,
                                    [SILT_FIELD_DRAG] = 2,
                                    [SILT_FIELD_MAGNETIC] = 3}};
}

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

size_t dot_tools_hovered(const DotTools *tools) {
    enum { MAX_NEAR = 1024 };
    const silt_world *world = tools->session->world;
    WorldPoint at = tools->pointer;
    double tolerance = tools->tolerance;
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

size_t dot_tools_selected(const DotTools *tools) {
    return tools->has_selection ? silt_dot_find(tools->session->world, tools->selected) : SILT_NO_DOT;
}

static bool covers(const silt_field *field, WorldPoint place) {
    double x = place.x - field->x;
    double y = place.y - field->y;
    return field->radius > 0 ? hypot(x, y) <= field->radius
                             : x >= 0 && y >= 0 && x <= field->width && y <= field->height;
}

int dot_tools_hovered_field(const DotTools *tools) {
    size_t count;
    const silt_field *fields = silt_world_fields(tools->session->world, &count);
    int best = -1;
    double least = INFINITY;
    for (size_t i = 0; i < count; i++) {
        const silt_field *field = &fields[i];
        double area = field->radius > 0 ? pi * field->radius * field->radius : field->width * field->height;
        if (covers(field, tools->pointer) && area <= least) {
            best = (int)i;
            least = area;
        }
    }
    return best;
}

static double drag_length(const DotTools *tools) {
    return hypot(tools->pointer.x - tools->anchor.x, tools->pointer.y - tools->anchor.y);
}

silt_field dot_tools_dragged_field(const DotTools *tools) {
    WorldPoint a = tools->anchor;
    WorldPoint b = tools->pointer;
    silt_field field = {.kind = tools->field_kind, .x = a.x, .y = a.y, .strength = tools->strengths[tools->field_kind]};
    if (field.kind == SILT_FIELD_ATTRACTOR || field.kind == SILT_FIELD_VORTEX) {
        field.radius = drag_length(tools);
        return field;
    }
    field.x = fmin(a.x, b.x);
    field.y = fmin(a.y, b.y);
    field.width = fabs(a.x - b.x);
    field.height = fabs(a.y - b.y);
    if (field.kind == SILT_FIELD_WIND) {
        field.direction[0] = cos(tools->wind_angle * pi / 180);
        field.direction[1] = sin(tools->wind_angle * pi / 180);
    }
    return field;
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
    silt_field all = {0};
    silt_world_extent(tools->session->world, &all.width, &all.height);
    return covers(&all, tools->pointer);
}

void dot_tools_press(DotTools *tools) {
    tools->anchor = tools->pointer;
    if (tools->tool == DOT_INSPECT) dot_tools_select(tools);
    bool walled = silt_world_setting(tools->session->world, "dots.walls").value[0] != 0;
    if (tools->tool == DOT_INSPECT)
        tools->dragging = tools->has_selection;
    else
        tools->dragging = tools->tool == DOT_FIELD || !walled || is_in_world(tools);
}

static void act(DotTools *tools, silt_command command) {
    session_begin_action(tools->session);
    session_apply(tools->session, &command);
}

static void add_dot(DotTools *tools) {
    Vector2 velocity = tools->is_static ? (Vector2){0, 0} : dot_tools_throw(tools);
    silt_dot_desc dot = {.x = tools->anchor.x,
                         .y = tools->anchor.y,
                         .vx = velocity.x,
                         .vy = velocity.y,
                         .mass = tools->mass,
                         .type = silt_dot_type_get(tools->session->world, tools->type)->name,
                         .is_static = tools->is_static,
                         .charge = tools->charge,
                         .density = silt_world_has_sand(tools->session->world) ? tools->density : 0};
    act(tools, (silt_command){SILT_COMMAND_PLACE, {.place = dot}});
}

static void throw_selected(DotTools *tools) {
    size_t index = dot_tools_selected(tools);
    if (index == SILT_NO_DOT || drag_length(tools) <= tools->tolerance) return;
    silt_dot dot = silt_dot_at(tools->session->world, index);
    Vector2 velocity = dot_tools_throw(tools);
    silt_dot_change push = {.id = dot.id, .vx = velocity.x - dot.vx, .vy = velocity.y - dot.vy};
    act(tools, (silt_command){SILT_COMMAND_PUSH, {.dot = push}});
}

static void add_field(DotTools *tools) {
    silt_field field = dot_tools_dragged_field(tools);
    if (field.radius > tools->tolerance || fmin(field.width, field.height) > tools->tolerance)
        act(tools, (silt_command){SILT_COMMAND_ADD_FIELD, {.field = field}});
}

void dot_tools_release(DotTools *tools) {
    if (!tools->dragging) return;
    tools->dragging = false;
    if (tools->tool == DOT_ADD) add_dot(tools);
    if (tools->tool == DOT_INSPECT) throw_selected(tools);
    if (tools->tool == DOT_FIELD) add_field(tools);
}

void dot_tools_remove_dot(DotTools *tools, size_t index) {
    if (index == SILT_NO_DOT) return;
    act(tools, (silt_command){SILT_COMMAND_REMOVE, {.dot = {.id = silt_dot_at(tools->session->world, index).id}}});
}

void dot_tools_remove_field(DotTools *tools, int index) {
    if (index >= 0) act(tools, (silt_command){SILT_COMMAND_REMOVE_FIELD, {.field_index = (uint32_t)index}});
}

void dot_tools_remove(DotTools *tools) {
    if (tools->tool == DOT_FIELD)
        dot_tools_remove_field(tools, dot_tools_hovered_field(tools));
    else
        dot_tools_remove_dot(tools, dot_tools_hovered(tools));
}
