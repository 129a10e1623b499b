/* The marks of the tool in use. Those of the tools that work on cells are in cell_marks.c. */
#include <math.h>

#include "common/challenge.h"
#include "play/panels/marks.h"

static void mark_field(const Camera *camera, const silt_field *field, UiColor color, bool filled) {
    UiPoint start = pixel_of(camera, (WorldPoint){field->x, field->y});
    if (field->radius > 0)
        ui_mark_circle(start, (float)(field->radius * camera_scale(camera)), color, filled);
    else
        ui_mark_rect(start, pixel_of(camera, (WorldPoint){field->x + field->width, field->y + field->height}), color,
                     filled);
}

static void field_marks(const FieldTool *tool, const Camera *camera, bool hovered) {
    size_t count;
    const silt_field *fields = silt_world_fields(tool->session->world, &count);
    int under = hovered && !tool->dragging ? field_tool_hovered(tool) : -1;
    for (int i = 0; i < (int)count; i++) {
        const silt_field area = field_tool_area(tool, fields[i]);
        mark_field(camera, &area, i == under ? accent : faint, false);
    }
    if (!tool->dragging) return;
    const silt_field area = field_tool_area(tool, field_tool_dragged(tool));
    mark_field(camera, &area, wash, true);
    mark_field(camera, &area, bright, false);
}

static void mark_dot(const DotTools *tools, const Camera *camera, size_t index, UiColor color) {
    if (index == SILT_NO_DOT) return;
    silt_dot dot = silt_dot_at(tools->session->world, index);
    mark_ring(pixel_of(camera, (WorldPoint){dot.x, dot.y}), (float)(dot.radius * camera_scale(camera)) + ring_gap,
              color);
}

static void dot_marks(const DotTools *tools, const Camera *camera, bool hovered) {
    if (tools->dragging) {
        UiPoint start = pixel_of(camera, tools->anchor);
        if (tools->tool == TOOL_BRUSH) {
            const silt_color color = silt_dot_type_get(tools->session->world, tools->type)->color;
            ui_mark_circle(start, 2 * ring_gap, (UiColor){color.r, color.g, color.b, 200}, true);
        }
        mark_arrow(start, pixel_of(camera, tools->pointer));
    } else if (hovered) {
        mark_dot(tools, camera, dot_tools_hovered(tools), faint);
    }
}

static UiPoint pixel_in_grid(CellView view, GridPoint point) { return corner_of(view, point.x, point.y); }

/* A cross at its centre of mass. */
static void mark_body(CellView view, const silt_world *world, silt_body_id id, UiColor color) {
    if (id == SILT_NO_BODY) return;
    const silt_body body = silt_body_at(world, silt_body_index(world, id));
    const UiPoint at = corner_of(view, body.x, body.y);
    ui_mark_line((UiPoint){at.x - ring_gap, at.y}, (UiPoint){at.x + ring_gap, at.y}, color);
    ui_mark_line((UiPoint){at.x, at.y - ring_gap}, (UiPoint){at.x, at.y + ring_gap}, color);
}

static void mark_reach(CellView view, GridPoint centre, double radius, UiColor color) {
    mark_ring(pixel_in_grid(view, centre), (float)(radius * view.cell_size * camera_scale(view.camera)), color);
}

static void hand_marks(const Tools *tools, CellView view) {
    const silt_world *world = tools->session->world;
    const HandTool *hand = &tools->hand;
    const Hold target = hand_tool_target(hand);
    const UiPoint pointer = pixel_in_grid(view, hand->pointer);
    const bool holds = hand->held.kind != HOLD_NOTHING;
    if (target.kind == HOLD_CELLS)
        mark_reach(view, holds ? hand->grip : hand->pointer, hand->radius, holds ? accent : bright);
    if (target.kind == HOLD_DOT) mark_dot(&tools->dots, view.camera, silt_dot_find(world, target.dot), accent);
    if (target.kind == HOLD_BODY) mark_ring(pointer, 2 * ring_gap, accent);
    if (target.kind == HOLD_BODY && holds) ui_mark_circle(pointer, ring_gap, accent, true);
    if (target.kind == HOLD_BODY && !holds) body_tooltip(world, target.body);
    if (target.kind == HOLD_DOT && !holds) dot_tooltip(tools);
    ui_show_hand_cursor();
}

static void wind_marks(const WindTool *tool, CellView view) {
    mark_reach(view, tool->pointer, tool->radius, tool->dragging ? bright : faint);
    if (!tool->dragging) return;
    const GridPoint tip = {tool->pointer.x + tool->radius * tool->direction.x,
                           tool->pointer.y + tool->radius * tool->direction.y};
    mark_arrow(pixel_in_grid(view, tool->pointer), pixel_in_grid(view, tip));
}

static void sign_marks(const SignTool *tool, const Camera *camera, bool hovered) {
    const int index = tool->dragging || tool->writing ? tool->index : sign_tool_hovered(tool);
    if (!tool->writing && (!hovered || index == NO_SIGN)) return;
    const UiPoint place = pixel_of(camera, sign_tool_place(tool, index));
    mark_ring(place, 1.5F * ring_gap, accent);
    if (tool->writing) return;
    ui_show_hand_cursor();
    if (!tool->dragging) return;
    ui_begin_tooltip();
    ui_text(UI_PLAIN, silt_sign_at(tool->session->world, (size_t)index).text);
    ui_end_tooltip();
}

/* The creature as it would be put down. */
static void mark_creature(CellView view, const PaletteItem *item, GridPoint middle) {
    const uint8_t opacity = 170;
    Sprite sprite;
    palette_swatch(item, &sprite);
    const CellPoint corner = {(int32_t)floor(middle.x) - sprite.width / 2,
                              (int32_t)floor(middle.y) - sprite.height / 2};
    for (int i = 0; i < sprite.width * sprite.height; i++) {
        const SpritePixel pixel = sprite.pixels[i];
        if (pixel.a)
            mark_cells(view, (silt_rect){corner.x + i % sprite.width, corner.y + i / sprite.width, 1, 1},
                       (UiColor){pixel.r, pixel.g, pixel.b, opacity}, true);
    }
}

static void dot_brush_marks(const Tools *tools, CellView view, bool hovered) {
    const DotBrush *brush = &tools->dot_brush;
    const PaletteItem *item = tools_chosen(tools);
    if (brush->dragging && brush->tool == TOOL_BOX) {
        ui_mark_rect(pixel_in_grid(view, brush->anchor), pixel_in_grid(view, brush->pointer), wash, true);
        ui_mark_rect(pixel_in_grid(view, brush->anchor), pixel_in_grid(view, brush->pointer), bright, false);
    }
    if (!hovered || !item) return;
    if (item->kind == ITEM_CREATURE && !brush->dragging) mark_creature(view, item, brush->pointer);
    if (tools_current(tools) == TOOL_SPRAY) mark_brush(view, &tools->sand.brush, tools->sand.pointer, faint);
}

static void mark_joint(CellView view, const silt_joint *joint, UiColor color) {
    const UiPoint from = corner_of(view, joint->x, joint->y);
    const UiPoint to = corner_of(view, joint->to_x, joint->to_y);
    ui_mark_line(from, to, color);
    mark_ring(from, 1.5F * ring_gap, color);
    if (joint->kind != SILT_JOINT_HINGE) mark_ring(to, 1.5F * ring_gap, color);
}

static void joint_marks(const JointTool *tool, CellView view, bool hovered) {
    const silt_world *world = tool->session->world;
    const size_t chosen = joint_tool_chosen(tool);
    if (chosen != SILT_NO_INDEX) {
        const silt_joint joint = silt_joint_at(world, chosen);
        mark_joint(view, &joint, accent);
        mark_ring(corner_of(view, joint.x, joint.y), 3 * ring_gap, accent);
    }
    if (tool->dragging) {
        const silt_joint joint = joint_tool_dragged(tool);
        mark_joint(view, &joint, joint.body == SILT_NO_BODY ? faint : accent);
        mark_body(view, world, joint.to, bright);
    } else if (hovered) {
        const size_t under = joint_tool_hovered(tool);
        if (under != SILT_NO_INDEX) {
            const silt_joint joint = silt_joint_at(world, under);
            mark_joint(view, &joint, bright);
        }
        const JointEnd end = joint_tool_end_at_pointer(tool);
        mark_body(view, world, end.body, bright);
        mark_ring(pixel_in_grid(view, end.point), 1.5F * ring_gap, end.body == SILT_NO_BODY ? faint : accent);
    }
}

/* Where a challenge lets the player work. */
static void mark_areas(const silt_world *world, const Camera *camera) {
    const CellView view = {camera, sign_unit(world)};
    size_t count;
    const silt_rect *areas = challenge_areas(world, &count);
    for (size_t i = 0; i < count; i++) {
        mark_cells(view, areas[i], wash, true);
        mark_cells(view, areas[i], accent, false);
    }
}

void tool_marks(const Tools *tools, const Camera *camera, bool hovered) {
    const CellView view = {camera, cell_size_of(tools->session->world)};
    const Tool tool = tools_current(tools);
    mark_areas(tools->session->world, camera);
    mark_dot(&tools->dots, camera, dot_tools_selected(&tools->dots), accent);
    if (hovered && sand_tools_toggles(&tools->sand) && tools->hand.held.kind == HOLD_NOTHING) {
        toggle_marks(&tools->sand, view);
    } else if (tools->sand.drag != DRAG_NONE) {
        sand_marks(&tools->sand, view, hovered);
    } else if (tool == TOOL_INSPECT || tools_throw_discs(tools)) {
        dot_marks(&tools->dots, camera, hovered);
        if (hovered && !tools->dots.dragging) dot_tooltip(tools);
    } else if (tools->sand.paints_dots && tool_has(tool, TOOL_PAINTS)) {
        dot_brush_marks(tools, view, hovered);
    } else {
        switch (tool) {
        case TOOL_HAND:
            if (hovered) hand_marks(tools, view);
            break;
        case TOOL_WIND:
            if (hovered) wind_marks(&tools->wind, view);
            break;
        case TOOL_SIGN: sign_marks(&tools->sign, camera, hovered); break;
        case TOOL_JOINT: joint_marks(&tools->joint, view, hovered); break;
        case TOOL_FIELD: field_marks(&tools->field, camera, hovered); break;
        default: sand_marks(&tools->sand, view, hovered);
        }
    }
}
