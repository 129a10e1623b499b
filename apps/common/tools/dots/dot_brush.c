#include "common/tools/dots/dot_brush.h"

#include <math.h>

enum { MOST_AT_ONCE = 200, FIRST_SPRAY = 3, TICKS_A_SPRAY = 12 };

void dot_brush_refresh(DotBrush *brush) {
    if (brush->generation != brush->session->generation) brush->dragging = false;
    brush->generation = brush->session->generation;
}

static const PaletteItem *item_of(const DotBrush *brush) {
    return palette_find(brush->palette, brush->kind, brush->name);
}

/* The cells between two that are painted side by side. */
static double spacing_of(const DotBrush *brush) {
    const double least = 8, lengths = 2.5;
    const PaletteItem *item = item_of(brush);
    if (!item || item->kind != ITEM_CREATURE) return least;
    return fmax(lengths * fmax(item->type->creature->width, item->type->creature->height), least);
}

/* The R2 sequence: points of the unit square that never fall close together. */
static Vector2 scatter_at(uint32_t index) {
    return (Vector2){fmod(0.5 + index * 0.7548776662466927, 1), fmod(0.5 + index * 0.5698402909980532, 1)};
}

static void place(DotBrush *brush, GridPoint at) {
    Session *session = brush->session;
    const silt_rect cells = cell_bounds_of(session->world);
    const PaletteItem *item = item_of(brush);
    brush->placed++;
    if (!brush->dragging || !item || at.x < 0 || at.y < 0 || at.x >= cells.width || at.y >= cells.height) return;
    if (item->kind == ITEM_CREATURE) {
        brush->dragging = creature_place(session, item->type, at.x, at.y);
        palette_refresh(brush->palette, session);
        brush->generation = session->generation;
    } else {
        const double size = cell_size_of(session->world);
        brush->dragging = dot_tools_place(brush->discs, (WorldPoint){at.x * size, at.y * size}, (Vector2){0, 0});
    }
}

static void dab(DotBrush *brush, GridPoint at) {
    const double full_turn = 6.283185307179586;
    const Vector2 scatter = scatter_at(brush->placed);
    const double reach = brush->tool == TOOL_SPRAY ? fmax(brush->radius, spacing_of(brush)) * sqrt(scatter.x) : 0;
    brush->last = at;
    brush->ticks = 0;
    place(brush, (GridPoint){at.x + reach * cos(full_turn * scatter.y), at.y + reach * sin(full_turn * scatter.y)});
}

void dot_brush_press(DotBrush *brush, Tool tool, double radius) {
    brush->tool = tool;
    brush->radius = radius;
    brush->anchor = brush->pointer;
    brush->dragging = true;
    if (tool == TOOL_BOX) return;
    session_begin_action(brush->session);
    for (int i = 0; i < (tool == TOOL_SPRAY ? FIRST_SPRAY : 1); i++) dab(brush, brush->pointer);
}

void dot_brush_move(DotBrush *brush, GridPoint point) {
    brush->pointer = point;
    if (!brush->dragging || brush->tool == TOOL_BOX) return;
    const GridPoint from = brush->last;
    const double share = spacing_of(brush) / hypot(point.x - from.x, point.y - from.y); /* of the way, for each */
    for (int i = 1; i * share <= 1 && i <= MOST_AT_ONCE; i++)
        dab(brush, (GridPoint){from.x + i * share * (point.x - from.x), from.y + i * share * (point.y - from.y)});
}

static double held_within(double value, int32_t most) { return fmin(fmax(value, 0), most); }

static void fill_box(DotBrush *brush) {
    const silt_rect cells = cell_bounds_of(brush->session->world);
    const GridPoint a = {held_within(brush->anchor.x, cells.width), held_within(brush->anchor.y, cells.height)};
    const GridPoint b = {held_within(brush->pointer.x, cells.width), held_within(brush->pointer.y, cells.height)};
    const double spacing = spacing_of(brush);
    const double count = ceil(fabs(b.x - a.x) / spacing) * ceil(fabs(b.y - a.y) / spacing);
    session_begin_action(brush->session);
    if (count == 0) place(brush, brush->pointer);
    for (int i = 0; i < count && i < MOST_AT_ONCE; i++) {
        const Vector2 scatter = scatter_at(brush->placed);
        place(brush, (GridPoint){a.x + scatter.x * (b.x - a.x), a.y + scatter.y * (b.y - a.y)});
    }
}

void dot_brush_release(DotBrush *brush) {
    if (brush->dragging && brush->tool == TOOL_BOX) fill_box(brush);
    brush->dragging = false;
}

void dot_brush_tick(DotBrush *brush) {
    if (brush->dragging && brush->tool == TOOL_SPRAY && ++brush->ticks >= TICKS_A_SPRAY) dab(brush, brush->pointer);
}
