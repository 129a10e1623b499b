#include "common/tools/cells/sand_tools.h"

#include <math.h>
#include <stdio.h>

#include "common/challenge.h"
#include "common/tools/bodies/bodies.h"
#include "common/tools/cells/flood.h"
#include "common/tools/eraser.h"

static const double spray_share = 0.04;
static const double degrees_a_touch = 12;
static const double fastest_throw =
    1e5; /* cells a second: beyond what any cell can do, and within what a stroke takes */

/* The aux stays while other materials are used, such as the wire between two fans, and a channel carries over from one
 * end of a portal to the other. */
static void fit_aux(SandTools *tools) {
    const silt_world *world = tools->session->world;
    tools->aux_use = aux_use_of(world, tools->material);
    if (tools->aux_use == AUX_UNUSED) return;
    const silt_material_id owner = silt_material_find(world, tools->aux_owner.text);
    const bool shares_channel =
        owner != SILT_NO_MATERIAL && tools->aux_use == AUX_CHANNEL && aux_use_of(world, owner) == AUX_CHANNEL;
    if (owner != tools->material && !shares_channel)
        tools->aux = (uint8_t)silt_material_get(world, tools->material)->aux;
    tools->aux_owner = tools->material_name;
}

/* Of the metals, only those that stay where they are drawn are for circuits alone. */
static void fit_brush(SandTools *tools) {
    const silt_material *material = silt_material_get(tools->session->world, tools->material);
    if (tools->has_wire_brush == (wiring_is_wire(material) && material->fixed)) return;
    const int32_t radius = tools->brush.radius;
    tools->brush.radius = tools->other_radius;
    tools->other_radius = radius;
    tools->has_wire_brush = !tools->has_wire_brush;
}

static void set_material(SandTools *tools, silt_material_id id) {
    tools->material = id;
    snprintf(tools->material_name.text, SILT_MAX_NAME, "%s", silt_material_get(tools->session->world, id)->name);
    fit_aux(tools);
    fit_brush(tools);
}

void sand_tools_refresh(SandTools *tools) {
    const silt_world *world = tools->session->world;
    if (tools->generation == tools->session->generation) return;
    tools->generation = tools->session->generation;
    tools->drag = DRAG_NONE;
    silt_rect grid = cell_bounds_of(world);
    if (grid.width != tools->grid.width || grid.height != tools->grid.height) {
        tools->grid = grid;
        tools->brush.radius = brush_default_radius(grid);
        tools->other_radius = tools->brush.radius / 3;
        tools->has_wire_brush = false;
        tools->selection = (silt_rect){0};
    }
    if (!silt_world_has_sand(world)) {
        tools->aux_use = AUX_UNUSED;
        return;
    }
    silt_material_id id = silt_material_find(world, tools->material_name.text);
    if (id == SILT_NO_MATERIAL) id = silt_material_count(world) > 1 ? 1 : SILT_EMPTY;
    set_material(tools, id);
}

void sand_tools_destroy(SandTools *tools) {
    clip_release(&tools->clip);
    sketch_release(&tools->sketch);
}

bool sand_tools_uses_brush(const SandTools *tools) { return !tools->pasting && tool_has(tools->tool, TOOL_HAS_BRUSH); }

void sand_tools_select_tool(SandTools *tools, Tool tool) {
    tools->tool = tool;
    tools->drag = DRAG_NONE;
    tools->pasting = false;
    if (tool != TOOL_SELECT) tools->selection = (silt_rect){0};
}

bool sand_tools_blasts(const SandTools *tools) { return !tools->pasting && tools->tool == TOOL_BLAST; }

double sand_tools_blast_strength(const SandTools *tools) {
    return fmin(BLAST_TIMES_BRUSH * (tools->brush.radius + 1), SILT_MAX_BLAST);
}

static void fit_brush_to_blast(SandTools *tools) {
    if (sand_tools_blasts(tools))
        tools->brush.radius = (int32_t)sand_tools_blast_strength(tools) / BLAST_TIMES_BRUSH - 1;
}

void sand_tools_turn_wheel(SandTools *tools, double notches) {
    fit_brush_to_blast(tools);
    brush_turn_wheel(&tools->brush, notches);
    fit_brush_to_blast(tools);
}

bool sand_tools_paints(const SandTools *tools) {
    return !tools->pasting && !tools->paints_dots && tool_has(tools->tool, TOOL_PAINTS);
}

bool sand_tools_makes_body(const SandTools *tools) {
    if (!tools->draws_bodies || !challenge_allows_tool(tools->session->world, SILT_TOOL_BODY)) return false;
    if (tools->pasting) return true;
    if (!sand_tools_paints(tools)) return false;
    return (tools->tool == TOOL_BRUSH || tools->tool == TOOL_BOX || tools->tool == TOOL_FILL) &&
           body_suits_material(silt_material_get(tools->session->world, tools->material));
}

static bool is_drawing_body(const SandTools *tools) { return !tools->erasing && sand_tools_makes_body(tools); }

void sand_tools_choose(SandTools *tools, silt_material_id material) {
    if (material >= silt_material_count(tools->session->world)) return;
    if (material != tools->material) tools->tint = SILT_NO_DYE;
    set_material(tools, material);
    tools->pasting = false;
    tools->paints_dots = false;
    if (!sand_tools_paints(tools)) sand_tools_select_tool(tools, TOOL_BRUSH);
}

static silt_material_id under_pointer(const SandTools *tools) {
    return silt_sand_cell(tools->session->world, tools->pointer.x, tools->pointer.y).material;
}

void sand_tools_pick(SandTools *tools) {
    const silt_cell cell = silt_sand_cell(tools->session->world, tools->pointer.x, tools->pointer.y);
    if (cell.material == SILT_EMPTY) return;
    const uint8_t dye = silt_cell_dye(tools->session->world, cell);
    if (tools->tool == TOOL_COLOUR) {
        tools->dye = dye;
        return;
    }
    if (!challenge_allows_material(tools->session->world, cell.material)) return;
    sand_tools_choose(tools, cell.material);
    tools->tint = dye;
    if (tools->aux_use != AUX_UNUSED) tools->aux = cell.aux;
}

static bool has_switch_at(const SandTools *tools, CellPoint at) {
    const silt_world *world = tools->session->world;
    return silt_world_has_sand(world) && challenge_allows_tool(world, SILT_TOOL_SWITCH) &&
           silt_material_get(world, silt_sand_cell(world, at.x, at.y).material)->toggles;
}

bool sand_tools_toggles(const SandTools *tools) {
    if (tools->drag != DRAG_NONE) return tools->drag == DRAG_TOGGLE;
    return (sand_tools_paints(tools) || (tools->tool == TOOL_HAND && !tools->pasting)) &&
           has_switch_at(tools, tools->pointer);
}

bool sand_tools_toggle(SandTools *tools, CellPoint at) {
    if (!has_switch_at(tools, at)) return false;
    session_begin_action(tools->session);
    return session_apply(tools->session, &(silt_command){SILT_COMMAND_TOGGLE, {.toggle = {at.x, at.y}}});
}

static const silt_material *chosen(const SandTools *tools) {
    return silt_material_get(tools->session->world, tools->material);
}

silt_color sand_tools_color(const SandTools *tools) {
    return tools->tint ? silt_dye_color(tools->tint) : chosen(tools)->color;
}

/* A source has no two sides to keep apart. */
bool sand_tools_splices(const SandTools *tools, Splice *splice) {
    return sand_tools_paints(tools) && (tools->tool == TOOL_BRUSH || tools->tool == TOOL_REPLACE) &&
           !sand_tools_makes_body(tools) && wiring_is_component(chosen(tools)) && !chosen(tools)->has_voltage &&
           wiring_find_splice(tools->session->world, &tools->brush, tools->pointer, splice);
}

/* A stroke with no shape. */
static silt_stroke current_paint(const SandTools *tools) {
    if (tools->erasing) return (silt_stroke){.material = SILT_EMPTY};
    return (silt_stroke){
        .material = tools->material, .has_aux = tools->aux_use != AUX_UNUSED, .aux = tools->aux, .dye = tools->tint};
}

static bool is_loose(const silt_material *material) {
    return material->family == SILT_FAMILY_POWDER || material->family == SILT_FAMILY_LIQUID ||
           material->family == SILT_FAMILY_GAS;
}

/* Powders, liquids and gases fill only empty cells, so that pouring does not cut through a container. A static material
 * covers anything, so that a dam can be built in a lake, but only while the brush moves, or its texture would flicker.
 */
static silt_stroke current_stroke(const SandTools *tools, bool resting) {
    if (tools->tool == TOOL_COLOUR)
        return (silt_stroke){.only_dyes = true, .dye = tools->erasing ? SILT_NO_DYE : tools->dye};
    silt_stroke stroke = current_paint(tools);
    if (tools->tool == TOOL_SPRAY) stroke.fill = spray_share;
    if (tools->tool == TOOL_REPLACE) {
        stroke.replaces = tools->replaced;
        stroke.only_empty = tools->replaced == SILT_EMPTY;
    } else if (!tools->erasing && (tools->tool == TOOL_HEAT || tools->tool == TOOL_COOL)) {
        stroke.warming = tools->tool == TOOL_HEAT ? degrees_a_touch : -degrees_a_touch;
    } else if (stroke.material != SILT_EMPTY) {
        stroke.only_empty = resting || is_loose(silt_material_get(tools->session->world, stroke.material));
    }
    return stroke;
}

/* While the world is paused, what is drawn stays as it was drawn. */
static bool throws(const SandTools *tools) {
    return tools->drag == DRAG_FREEHAND && !tools->session->paused && !tools->erasing &&
           (tools->tool == TOOL_BRUSH || tools->tool == TOOL_SPRAY);
}

/* Replace and a spray of cells erase as they paint: only some cells. */
static bool erases_things(const SandTools *tools) {
    if (!tools->erasing || tools->tool == TOOL_COLOUR) return false;
    return tools->paints_dots || (tools->tool != TOOL_REPLACE && tools->tool != TOOL_SPRAY);
}

static bool touches_cells(const SandTools *tools) {
    const silt_world *world = tools->session->world;
    if (!silt_world_has_sand(world) || (tools->paints_dots && tool_has(tools->tool, TOOL_PAINTS))) return false;
    return tools->tool != TOOL_ERASE || challenge_allows_material(world, SILT_EMPTY);
}

static void stroke_from(SandTools *tools, CellPoint from, bool resting) {
    if (erases_things(tools)) erase_things_along(tools->session, &tools->brush, from, tools->pointer);
    if (!touches_cells(tools)) return;
    silt_stroke stroke = current_stroke(tools, resting);
    if (throws(tools)) {
        const double size = cell_size_of(tools->session->world);
        stroke.vx = fmin(fmax(tools->throw_velocity.x / size, -fastest_throw), fastest_throw);
        stroke.vy = fmin(fmax(tools->throw_velocity.y / size, -fastest_throw), fastest_throw);
    }
    const bool lays_wire = tools->tool == TOOL_BRUSH && !tools->erasing && !resting && wiring_is_wire(chosen(tools));
    if (!(lays_wire ? wiring_stroke : brush_stroke)(&tools->brush, tools->session, from, tools->pointer, stroke))
        tools->drag = DRAG_NONE;
}

static int32_t cell_at(double point, double cell_size) {
    const double far = 1e6;
    return (int32_t)fmin(fmax(floor(point / cell_size), -far), far);
}

bool sand_tools_is_on_grid(const SandTools *tools) {
    CellPoint at = tools->pointer;
    return at.x >= 0 && at.y >= 0 && at.x < tools->grid.width && at.y < tools->grid.height;
}

static void detonate(SandTools *tools) {
    if (!sand_tools_is_on_grid(tools)) return;
    const silt_blast blast = {tools->pointer.x, tools->pointer.y, sand_tools_blast_strength(tools)};
    session_begin_action(tools->session);
    session_apply(tools->session, &(silt_command){SILT_COMMAND_BLAST, {.blast = blast}});
}

/* Begins with the line from the press to the pointer. */
static bool begin_sketch(SandTools *tools) {
    if (!sketch_begin(&tools->sketch, tools->session)) return false;
    sketch_add_stroke(&tools->sketch, &tools->brush, tools->anchor, tools->pointer);
    return true;
}

static void begin_freehand(SandTools *tools) {
    Splice splice;
    tools->drag = DRAG_FREEHAND;
    session_begin_action(tools->session);
    if (!tools->erasing && sand_tools_splices(tools, &splice))
        wiring_splice(tools->session, &tools->brush, splice, current_paint(tools));
    stroke_from(tools, tools->anchor, false);
}

/* Sets the tool to work at the anchor. */
static void begin_tool(SandTools *tools, bool straight) {
    tools->drag = DRAG_NONE;
    if (tools->tool == TOOL_BLAST && !tools->erasing) {
        detonate(tools);
    } else if (tools->tool == TOOL_FILL && is_drawing_body(tools)) {
        flood_fill_body(tools->session, tools->anchor, current_paint(tools));
    } else if (tools->tool == TOOL_FILL) {
        flood_fill(tools->session, tools->anchor, current_paint(tools));
    } else if (!sand_tools_uses_brush(tools)) {
        tools->drag = tools->tool == TOOL_SELECT ? DRAG_SELECTION : DRAG_RECTANGLE;
    } else if (straight || tools->draws_lines) {
        tools->drag = DRAG_LINE;
    } else if (is_drawing_body(tools)) {
        if (begin_sketch(tools)) tools->drag = DRAG_SKETCH;
    } else {
        begin_freehand(tools);
    }
}

void sand_tools_press(SandTools *tools, bool erases, bool straight) {
    tools->anchor = tools->pointer;
    tools->erasing = erases || (tools->tool == TOOL_ERASE && !tools->pasting);
    tools->replaced = under_pointer(tools);
    if (erases && (tools->pasting || tools->tool == TOOL_SELECT)) {
        sand_tools_cancel(tools);
    } else if (tools->pasting) {
        clip_paste(&tools->clip, tools->session, tools->pointer, tools->draws_bodies);
        tools->pasting = straight;
    } else if (!erases && !straight && sand_tools_toggles(tools)) {
        tools->drag = DRAG_TOGGLE;
    } else {
        begin_tool(tools, straight);
    }
}

void sand_tools_point(SandTools *tools, WorldPoint point) {
    double size = cell_size_of(tools->session->world);
    CellPoint from = tools->pointer;
    CellPoint to = {cell_at(point.x, size), cell_at(point.y, size)};
    tools->pointer = to;
    if (from.x == to.x && from.y == to.y) return;
    if (tools->drag == DRAG_FREEHAND)
        stroke_from(tools, from, false);
    else if (tools->drag == DRAG_SKETCH)
        sketch_add_stroke(&tools->sketch, &tools->brush, from, to);
    else if (tools->drag == DRAG_TOGGLE && hypot(to.x - tools->anchor.x, to.y - tools->anchor.y) > tools->tolerance)
        begin_tool(tools, false);
}

silt_rect sand_tools_dragged(const SandTools *tools) {
    CellPoint a = tools->anchor;
    CellPoint b = tools->pointer;
    int32_t left = (int32_t)fmax(fmin(a.x, b.x), 0);
    int32_t right = (int32_t)fmin(fmax(a.x, b.x) + 1, tools->grid.width);
    int32_t top = (int32_t)fmax(fmin(a.y, b.y), 0);
    int32_t bottom = (int32_t)fmin(fmax(a.y, b.y) + 1, tools->grid.height);
    return left < right && top < bottom ? (silt_rect){left, top, right - left, bottom - top} : (silt_rect){0};
}

static void fill_box(SandTools *tools, silt_rect box) {
    session_begin_action(tools->session);
    if (erases_things(tools)) erase_things_within(tools->session, box);
    if (!touches_cells(tools)) return;
    silt_stroke stroke = current_stroke(tools, false);
    if (is_drawing_body(tools)) {
        stroke.body = "";
        stroke.welds = true;
    }
    brush_fill_rect(tools->session, box, stroke);
}

void sand_tools_release(SandTools *tools) {
    silt_rect dragged = sand_tools_dragged(tools);
    if (tools->drag == DRAG_TOGGLE) {
        sand_tools_toggle(tools, tools->anchor);
    } else if (tools->drag == DRAG_SKETCH) {
        sketch_commit(&tools->sketch, tools->session, current_paint(tools));
    } else if (tools->drag == DRAG_LINE && is_drawing_body(tools)) {
        if (begin_sketch(tools)) sketch_commit(&tools->sketch, tools->session, current_paint(tools));
    } else if (tools->drag == DRAG_LINE) {
        session_begin_action(tools->session);
        stroke_from(tools, tools->anchor, false);
    } else if (tools->drag == DRAG_RECTANGLE && dragged.width) {
        fill_box(tools, dragged);
    } else if (tools->drag == DRAG_SELECTION) {
        tools->selection = dragged.width > 1 || dragged.height > 1 ? dragged : (silt_rect){0};
    }
    tools->drag = DRAG_NONE;
}

void sand_tools_tick(SandTools *tools) {
    if (tools->drag == DRAG_FREEHAND) stroke_from(tools, tools->pointer, true);
}

bool sand_tools_cancel(SandTools *tools) {
    if (tools->drag != DRAG_NONE)
        tools->drag = DRAG_NONE;
    else if (tools->pasting)
        tools->pasting = false;
    else if (tools->selection.width)
        tools->selection = (silt_rect){0};
    else
        return false;
    return true;
}
