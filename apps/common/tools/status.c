#include "common/tools/status.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "common/tools/cells/readout.h"
#include "common/tools/dots/inspector.h"

#define APART "   ·   "

__attribute__((format(printf, 2, 3))) static void append(Status *status, const char *format, ...) {
    const size_t used = strlen(status->text);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(status->text + used, sizeof status->text - used, format, arguments);
    va_end(arguments);
}

static void describe_paint(Status *status, const Tools *tools) {
    const SandTools *sand = &tools->sand;
    const PaletteItem *item = tools_chosen(tools);
    if (!item) return;
    append(status, ": %s", item->name);
    if (item->kind == ITEM_DISC) append(status, " of mass %.3g", tools->dots.mass);
    if (item->kind != ITEM_MATERIAL) return;
    append(status, "%s", readout_of_aux(tools->session->world, sand->material, sand->aux).text);
    if (sand->tint) append(status, ", dyed %s", silt_dye_name(sand->tint));
    if (sand_tools_makes_body(sand)) append(status, ", as a body");
}

static void describe_joint(Status *status, const JointTool *tool) {
    const silt_world *world = tool->session->world;
    append(status, ": %s", silt_joint_kind_name(tool->kind));
    const silt_joint joint = tool->dragging ? joint_tool_dragged(tool) : (silt_joint){0};
    if (joint.body != SILT_NO_BODY)
        append(status, " from %s to %s", joint_end_label(world, joint.body).text,
               joint_end_label(world, joint.to).text);
}

static void describe_tool(Status *status, const Tools *tools) {
    const Tool tool = tools_current(tools);
    append(status, "%s", tool_table[tool].name);
    if (tool_has(tool, TOOL_PAINTS)) describe_paint(status, tools);
    if (tool == TOOL_COLOUR) append(status, ": %s", tools->sand.dye ? silt_dye_name(tools->sand.dye) : "wash");
    if (tool == TOOL_FIELD) append(status, ": %s", silt_field_kind_name(tools->field.kind));
    if (tool == TOOL_JOINT) describe_joint(status, &tools->joint);
}

static void describe_cell(Status *status, const silt_world *world, CellPoint at) {
    const silt_cell cell = silt_sand_cell(world, at.x, at.y);
    append(status, APART "%s, %.0f °C%s at %d, %d", silt_material_get(world, cell.material)->name,
           (double)cell.temperature, readout_of_cell(world, at).text, at.x, at.y);
    if (readout_lacks_current(world, at)) append(status, APART "No current: a circuit needs a path to a ground");
    const silt_air air = silt_sand_air(world, at.x, at.y);
    if (hypot(air.vx, air.vy) >= 0.5) append(status, ", wind %.0f cells/s", hypot(air.vx, air.vy));
    if (fabs(air.pressure) >= 0.05) append(status, ", pressure %+.1f", air.pressure);
    const silt_body_id id = silt_sand_body(world, at.x, at.y);
    if (id == SILT_NO_BODY) return;
    const silt_body body = silt_body_at(world, silt_body_index(world, id));
    append(status, APART "%s: mass %.*f, %.0f cells/s", body_label(&body).text, body.mass < 100, body.mass,
           hypot(body.vx, body.vy));
}

static void describe_dot(Status *status, const silt_world *world, size_t index) {
    if (index == SILT_NO_DOT) return;
    const silt_dot dot = silt_dot_at(world, index);
    append(status, APART "%s, %s", silt_dot_type_get(world, dot.type)->name, inspector_state(world, &dot).text);
}

Status tools_status(const Tools *tools, bool hovered) {
    const silt_world *world = tools->session->world;
    const Vector2 velocity = dot_tools_throw(&tools->dots);
    Status status = {""};
    if (tools->sand.pasting)
        append(&status, "Paste: T rotates, X mirrors, Esc ends");
    else if (tools->dots.dragging)
        append(&status, "Throw: %.0f px/s", hypot(velocity.x, velocity.y));
    else if (hovered && sand_tools_toggles(&tools->sand))
        append(&status, "Click to flip");
    else
        describe_tool(&status, tools);
    if (!hovered) return status;
    describe_dot(&status, world, dot_tools_hovered(&tools->dots));
    if (silt_world_has_sand(world) && sand_tools_is_on_grid(&tools->sand))
        describe_cell(&status, world, tools->sand.pointer);
    return status;
}
