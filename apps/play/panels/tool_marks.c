/* What the tools draw over the world: outlines, previews, and the ring round a dot. */
#include <math.h>

#include "play/panels/toolbox.h"

static const UiColor bright = {255, 255, 255, 210};
static const UiColor faint = {255, 255, 255, 90};
static const UiColor wash = {255, 255, 255, 24};
static const UiColor accent = {255, 200, 110, 255};

static const float ring_gap = 4;    /* pixels */
static const float arrow_head = 10; /* pixels */

static UiPoint pixel_of(const Camera *camera, WorldPoint place) {
    ScreenPoint pixel = camera_to_screen(camera, place);
    return (UiPoint){(float)pixel.x, (float)pixel.y};
}

/* A dark outline keeps the ring visible on sand. */
static void mark_ring(UiPoint centre, float radius, UiColor color) {
    ui_mark_circle(centre, radius + 1, (UiColor){0, 0, 0, color.a / 2}, false);
    ui_mark_circle(centre, radius, color, false);
}

static void mark_arrow(UiPoint from, UiPoint to) {
    const float spread = 0.45F;
    float angle = atan2f(from.y - to.y, from.x - to.x);
    if (hypotf(from.x - to.x, from.y - to.y) < arrow_head) return;
    ui_mark_line(from, to, bright);
    for (int side = -1; side <= 1; side += 2) {
        float barb = angle + (float)side * spread;
        ui_mark_line(to, (UiPoint){to.x + arrow_head * cosf(barb), to.y + arrow_head * sinf(barb)}, bright);
    }
}

typedef struct CellView {
    const Camera *camera;
    double cell_size;
} CellView;

/* The top left corner of a cell. */
static UiPoint corner_of(CellView view, double x, double y) {
    return pixel_of(view.camera, (WorldPoint){x * view.cell_size, y * view.cell_size});
}

static void mark_cells(CellView view, silt_rect cells, UiColor color, bool filled) {
    ui_mark_rect(corner_of(view, cells.x, cells.y), corner_of(view, cells.x + cells.width, cells.y + cells.height),
                 color, filled);
}

/* Along the very edges of the cells, where these are large enough to tell apart. */
static void mark_brush(CellView view, const Brush *brush, CellPoint at, UiColor color) {
    const double min_cell_pixels = 2;
    int32_t radius = brush->radius;
    double cell_pixels = view.cell_size * camera_scale(view.camera);
    if (brush->square) {
        mark_cells(view, (silt_rect){at.x - radius, at.y - radius, 2 * radius + 1, 2 * radius + 1}, color, false);
        return;
    }
    if (cell_pixels < min_cell_pixels) {
        ui_mark_circle(corner_of(view, at.x + 0.5, at.y + 0.5), (float)((radius + 0.5) * cell_pixels), color, false);
        return;
    }
    for (int32_t row = -radius; row <= radius + 1; row++) {
        double half = fmax(brush_half_width(brush, row) + 0.5, 0);
        double above = fmax(brush_half_width(brush, row - 1) + 0.5, 0);
        for (int side = -1; side <= 1; side += 2) {
            double x = at.x + 0.5;
            double y = at.y + row;
            UiPoint turn = corner_of(view, x + side * half, y);
            if (half != above) ui_mark_line(corner_of(view, x + side * above, y), turn, color);
            if (half > 0) ui_mark_line(turn, corner_of(view, x + side * half, y + 1), color);
        }
    }
}

static void mark_sketch(CellView view, const SandTools *tools) {
    const Sketch *sketch = &tools->sketch;
    const silt_color color = silt_material_get(tools->session->world, tools->material)->color;
    const int32_t right = sketch->bounds.x + sketch->bounds.width;
    const int32_t bottom = sketch->bounds.y + sketch->bounds.height;
    const int32_t step = (int32_t)ceil(1 / (view.cell_size * camera_scale(view.camera))); /* the cells in a pixel */
    for (int32_t y = sketch->bounds.y; y < bottom; y += step)
        for (int32_t x = sketch->bounds.x, end = x; x < right; x = end) {
            while (end < right && sketch_has(sketch, end, y) == sketch_has(sketch, x, y)) end += step;
            if (sketch_has(sketch, x, y))
                mark_cells(view, (silt_rect){x, y, end - x, step}, (UiColor){color.r, color.g, color.b, UINT8_MAX},
                           true);
        }
}

/* A large clip is shown in coarser blocks. */
static void mark_clip(CellView view, const SandTools *tools) {
    enum { MAX_BLOCKS = 128, OPACITY = 170 };
    const Clip *clip = &tools->clip;
    silt_rect bounds = clip_bounds(clip, tools->pointer);
    int32_t step = 1 + SDL_max(clip->width, clip->height) / MAX_BLOCKS;
    silt_color color;
    for (int32_t y = 0; y < clip->height; y += step)
        for (int32_t x = 0; x < clip->width; x += step)
            if (clip_color_at(clip, x, y, &color))
                mark_cells(view, (silt_rect){bounds.x + x, bounds.y + y, step, step},
                           (UiColor){color.r, color.g, color.b, OPACITY}, true);
    mark_cells(view, bounds, accent, false);
}

/* Shows the blast's radius in open air, and inside it the brush that the right button erases with. */
static void mark_blast(CellView view, const SandTools *tools) {
    double radius = sand_tools_blast_strength(tools) * view.cell_size * camera_scale(view.camera);
    mark_ring(corner_of(view, tools->pointer.x + 0.5, tools->pointer.y + 0.5), (float)radius, accent);
    mark_brush(view, &tools->brush, tools->pointer, faint);
}

/* From the middle of the brush to beyond its rim. */
static void mark_facing(CellView view, const SandTools *tools) {
    const double radius = sand_tools_uses_brush(tools) ? tools->brush.radius + 0.5 : 0.5;
    const double length = radius * view.cell_size * camera_scale(view.camera) + 2.4 * arrow_head;
    const double angle = facing_degrees(tools->aux) * SDL_PI_D / 180;
    const UiPoint from = corner_of(view, tools->pointer.x + 0.5, tools->pointer.y + 0.5);
    mark_arrow(from, (UiPoint){from.x + (float)(length * cos(angle)), from.y + (float)(length * sin(angle))});
}

static void mark_splice(CellView view, const SandTools *tools) {
    Splice splice;
    if (tools->drag != DRAG_NONE || !sand_tools_splices(tools, &splice)) return;
    ui_mark_line(corner_of(view, splice.from.x + 0.5, splice.from.y + 0.5),
                 corner_of(view, splice.to.x + 0.5, splice.to.y + 0.5), accent);
}

/* In place of the brush, which a click would not use. */
void toggle_marks(const SandTools *tools, const Camera *camera) {
    const CellView view = {camera, sand_tools_cell_size(tools)};
    mark_ring(corner_of(view, tools->pointer.x + 0.5, tools->pointer.y + 0.5), 2.5F * ring_gap, accent);
    ui_show_hand_cursor();
}

void sand_marks(const SandTools *tools, const Camera *camera, bool hovered) {
    CellView view = {camera, sand_tools_cell_size(tools)};
    CellPoint from = tools->anchor;
    CellPoint to = tools->pointer;
    bool boxing = tools->drag == DRAG_RECTANGLE || tools->drag == DRAG_SELECTION;
    silt_rect box = boxing ? sand_tools_dragged(tools) : tools->selection;
    if (box.width) {
        mark_cells(view, box, wash, true);
        mark_cells(view, box, tools->drag == DRAG_RECTANGLE ? bright : accent, false);
    }
    if (tools->drag == DRAG_SKETCH) mark_sketch(view, tools);
    if (tools->drag == DRAG_LINE) {
        mark_brush(view, &tools->brush, from, faint);
        ui_mark_line(corner_of(view, from.x + 0.5, from.y + 0.5), corner_of(view, to.x + 0.5, to.y + 0.5), bright);
    }
    if (boxing || (!hovered && tools->drag == DRAG_NONE)) return;
    if (sand_tools_blasts(tools) && tools->drag == DRAG_NONE)
        mark_blast(view, tools);
    else if (tools->pasting)
        mark_clip(view, tools);
    else
        mark_brush(view, sand_tools_uses_brush(tools) ? &tools->brush : &(Brush){.square = true}, to, bright);
    if (sand_tools_paints(tools) && aux_is_facing(tools->aux_use)) mark_facing(view, tools);
    mark_splice(view, tools);
}

static void mark_field(const Camera *camera, const silt_field *field, UiColor color, bool filled) {
    UiPoint start = pixel_of(camera, (WorldPoint){field->x, field->y});
    if (field->radius > 0)
        ui_mark_circle(start, (float)(field->radius * camera_scale(camera)), color, filled);
    else
        ui_mark_rect(start, pixel_of(camera, (WorldPoint){field->x + field->width, field->y + field->height}), color,
                     filled);
}

void field_marks(const FieldTool *tool, const Camera *camera, bool hovered) {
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

void dot_marks(const DotTools *tools, const Camera *camera, bool hovered) {
    mark_dot(tools, camera, dot_tools_selected(tools), accent);
    if (tools->dragging) {
        UiPoint start = pixel_of(camera, tools->anchor);
        silt_color color = silt_dot_type_get(tools->session->world, tools->type)->color;
        if (tools->tool == DOT_ADD)
            ui_mark_circle(start, 2 * ring_gap, (UiColor){color.r, color.g, color.b, 200}, true);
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

void hand_marks(const HandTool *tool, const Camera *camera, double cell_size) {
    const CellView view = {camera, cell_size};
    const silt_body_id target = hand_tool_target(tool);
    const UiPoint pointer = pixel_in_grid(view, tool->pointer);
    mark_ring(pointer, 2 * ring_gap, target == SILT_NO_BODY ? faint : accent);
    if (tool->body != SILT_NO_BODY) ui_mark_circle(pointer, ring_gap, accent, true);
}

static void mark_joint(CellView view, const silt_joint *joint, UiColor color) {
    const UiPoint from = corner_of(view, joint->x, joint->y);
    const UiPoint to = corner_of(view, joint->to_x, joint->to_y);
    ui_mark_line(from, to, color);
    mark_ring(from, 1.5F * ring_gap, color);
    if (joint->kind != SILT_JOINT_HINGE) mark_ring(to, 1.5F * ring_gap, color);
}

void joint_marks(const JointTool *tool, const Camera *camera, double cell_size, bool hovered) {
    const CellView view = {camera, cell_size};
    const silt_world *world = tool->session->world;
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
