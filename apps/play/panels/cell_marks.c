/* The marks of the tools that work on cells: the brush, boxes, and previews of what would be painted. */
#include <math.h>

#include "play/panels/marks.h"

/* Along the very edges of the cells, where these are large enough to tell apart. */
void mark_brush(CellView view, const Brush *brush, CellPoint at, UiColor color) {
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
    const silt_color color = sand_tools_color(tools);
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

static UiColor clip_color(const Clip *clip, int32_t x, int32_t y) {
    const uint8_t opacity = 190;
    silt_color color;
    return clip_color_at(clip, x, y, &color) ? (UiColor){color.r, color.g, color.b, opacity} : (UiColor){0};
}

static bool is_same_color(UiColor a, UiColor b) { return a.r == b.r && a.g == b.g && a.b == b.b && a.a == b.a; }

/* A large clip is shown in coarser blocks. */
static void mark_clip(CellView view, const SandTools *tools) {
    enum { MAX_BLOCKS = 128 };
    const Clip *clip = &tools->clip;
    silt_rect bounds = clip_bounds(clip, tools->pointer);
    int32_t step = 1 + SDL_max(clip->width, clip->height) / MAX_BLOCKS;
    for (int32_t y = 0; y < clip->height; y += step)
        for (int32_t x = 0, end = 0; x < clip->width; x = end) {
            const UiColor color = clip_color(clip, x, y);
            while (end < clip->width && is_same_color(clip_color(clip, end, y), color)) end += step;
            silt_rect run = {bounds.x + x, bounds.y + y, SDL_min(end, clip->width) - x,
                             SDL_min(step, clip->height - y)};
            if (color.a) mark_cells(view, run, color, true);
        }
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
void toggle_marks(const SandTools *tools, CellView view) {
    mark_ring(corner_of(view, tools->pointer.x + 0.5, tools->pointer.y + 0.5), 2.5F * ring_gap, accent);
    ui_show_hand_cursor();
}

void sand_marks(const SandTools *tools, CellView view, bool hovered) {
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
