#include "common/tools/field_tool.h"

#include <math.h>

static const double pi = 3.141592653589793;

FieldTool field_tool_start(Session *session) {
    return (FieldTool){.session = session,
                       .strengths = {[SILT_FIELD_WIND] = 100,
                                     [SILT_FIELD_ATTRACTOR] = 100,
                                     [SILT_FIELD_VORTEX] = 100,
                                     [SILT_FIELD_DRAG] = 2,
                                     [SILT_FIELD_MAGNETIC] = 3}};
}

silt_field_kind field_tool_kind_count(const FieldTool *tool) {
    return tool->in_cells ? SILT_FIELD_MAGNETIC : SILT_FIELD_KIND_COUNT;
}

void field_tool_refresh(FieldTool *tool, bool in_cells) {
    if (tool->generation != tool->session->generation || tool->in_cells != in_cells) tool->dragging = false;
    tool->generation = tool->session->generation;
    tool->in_cells = in_cells;
    if (tool->kind >= field_tool_kind_count(tool)) tool->kind = SILT_FIELD_WIND;
}

/* The world's units in one of a field's. */
static double unit_of(const FieldTool *tool, bool in_cells) {
    const silt_world *world = tool->session->world;
    return in_cells && silt_world_has_dots(world) ? silt_world_setting(world, "dots.scale").value[0] : 1;
}

static silt_field scale_area(silt_field field, double factor) {
    field.x *= factor;
    field.y *= factor;
    field.radius *= factor;
    field.width *= factor;
    field.height *= factor;
    return field;
}

silt_field field_tool_area(const FieldTool *tool, silt_field field) {
    return scale_area(field, unit_of(tool, field.in_cells));
}

static bool covers(const silt_field *field, WorldPoint place) {
    double x = place.x - field->x;
    double y = place.y - field->y;
    if (field->radius > 0) return hypot(x, y) <= field->radius;
    return x >= 0 && y >= 0 && x <= field->width && y <= field->height;
}

int field_tool_hovered(const FieldTool *tool) {
    size_t count;
    const silt_field *fields = silt_world_fields(tool->session->world, &count);
    int best = -1;
    double least = INFINITY;
    for (size_t i = 0; i < count; i++) {
        const silt_field field = field_tool_area(tool, fields[i]);
        double area = field.radius > 0 ? pi * field.radius * field.radius : field.width * field.height;
        if (covers(&field, tool->pointer) && area <= least) {
            best = (int)i;
            least = area;
        }
    }
    return best;
}

silt_field field_tool_dragged(const FieldTool *tool) {
    WorldPoint a = tool->anchor;
    WorldPoint b = tool->pointer;
    silt_field field = {
        .kind = tool->kind, .x = a.x, .y = a.y, .strength = tool->strengths[tool->kind], .in_cells = tool->in_cells};
    if (field.kind == SILT_FIELD_ATTRACTOR || field.kind == SILT_FIELD_VORTEX) {
        field.radius = hypot(b.x - a.x, b.y - a.y);
    } else {
        field.x = fmin(a.x, b.x);
        field.y = fmin(a.y, b.y);
        field.width = fabs(a.x - b.x);
        field.height = fabs(a.y - b.y);
    }
    if (field.kind == SILT_FIELD_WIND) {
        field.direction[0] = cos(tool->wind_angle * pi / 180);
        field.direction[1] = sin(tool->wind_angle * pi / 180);
    }
    return scale_area(field, 1 / unit_of(tool, tool->in_cells));
}

void field_tool_press(FieldTool *tool) {
    tool->anchor = tool->pointer;
    tool->dragging = true;
}

static void act(FieldTool *tool, silt_command command) {
    session_begin_action(tool->session);
    session_apply(tool->session, &command);
}

void field_tool_release(FieldTool *tool) {
    if (!tool->dragging) return;
    tool->dragging = false;
    const silt_field field = field_tool_dragged(tool);
    const silt_field area = field_tool_area(tool, field);
    if (area.radius > tool->tolerance || fmin(area.width, area.height) > tool->tolerance)
        act(tool, (silt_command){SILT_COMMAND_ADD_FIELD, {.field = field}});
}

void field_tool_remove(FieldTool *tool, int index) {
    if (index >= 0) act(tool, (silt_command){SILT_COMMAND_REMOVE_FIELD, {.field_index = (uint32_t)index}});
}
