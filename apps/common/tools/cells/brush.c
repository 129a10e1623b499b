#include "common/tools/cells/brush.h"

#include <math.h>
#include <stdlib.h>

double cell_size_of(const silt_world *world) {
    const double cells_along_longer_side = 320;
    if (!silt_world_has_dots(world)) return 1;
    if (silt_world_has_sand(world)) return silt_world_setting(world, "dots.scale").value[0];
    double width, height;
    silt_world_extent(world, &width, &height);
    return fmax(width, height) / cells_along_longer_side;
}

silt_rect cell_bounds_of(const silt_world *world) {
    if (silt_world_has_sand(world)) return silt_sand_bounds(world);
    double width, height;
    silt_world_extent(world, &width, &height);
    return (silt_rect){0, 0, (int32_t)ceil(width / cell_size_of(world)), (int32_t)ceil(height / cell_size_of(world))};
}

/* At a whole radius a disc has a lone cell sticking out on each side; a little more rounds it off. */
static double disc_radius(const Brush *brush) { return brush->radius ? brush->radius + 0.4 : 0; }

int32_t brush_default_radius(silt_rect grid) {
    const int32_t reaches_across = 50;
    return (grid.width < grid.height ? grid.width : grid.height) / reaches_across;
}

void brush_turn_wheel(Brush *brush, double notches) {
    double whole = trunc(brush->turned + notches);
    brush->turned += notches - whole;
    /* The two steps undo each other. */
    for (int i = 0; i < whole && brush->radius < BRUSH_MAX_RADIUS; i++) brush->radius += 1 + brush->radius / 4;
    for (int i = 0; i > whole && brush->radius > 0; i--) brush->radius -= 1 + (brush->radius - 1) / 5;
    if (brush->radius > BRUSH_MAX_RADIUS) brush->radius = BRUSH_MAX_RADIUS;
}

int32_t brush_half_width(const Brush *brush, int32_t row) {
    if (brush->square) return abs(row) <= brush->radius ? brush->radius : -1;
    double squared = disc_radius(brush) * disc_radius(brush) - (double)row * row;
    return squared < 0 ? -1 : (int32_t)sqrt(squared);
}

bool brush_fill_rect(Session *session, silt_rect cells, silt_stroke stroke) {
    stroke.shape = SILT_SHAPE_RECT;
    stroke.x = cells.x;
    stroke.y = cells.y;
    stroke.width = cells.width;
    stroke.height = cells.height;
    return session_apply(session, &(silt_command){SILT_COMMAND_PAINT, {.paint = stroke}});
}

/* The cells of row `y` that a square brush covers as it moves. `to` must not be above `from`. */
static silt_rect stroke_row(int32_t radius, CellPoint from, CellPoint to, int32_t y) {
    double rise = to.y - from.y;
    double run = to.x - from.x;
    double half = radius + 0.5;
    double enters = rise > 0 ? fmax((y - half - from.y) / rise, 0) : 0;
    double leaves = rise > 0 ? fmin((y + half - from.y) / rise, 1) : 1;
    int32_t a = from.x + (int32_t)lround(enters * run);
    int32_t b = from.x + (int32_t)lround(leaves * run);
    return (silt_rect){(a < b ? a : b) - radius, y, abs(a - b) + 2 * radius + 1, 1};
}

/* Consecutive rows with the same span are painted as one rectangle. */
static bool stroke_square(int32_t radius, Session *session, CellPoint from, CellPoint to, silt_stroke stroke) {
    int32_t top = (int32_t)fmax(from.y - radius, 0);
    int32_t bottom = (int32_t)fmin(to.y + radius, silt_sand_bounds(session->world).height - 1);
    if (top > bottom) return true;
    silt_rect band = stroke_row(radius, from, to, top);
    for (int32_t y = top + 1; y <= bottom; y++) {
        silt_rect row = stroke_row(radius, from, to, y);
        if (row.x == band.x && row.width == band.width) {
            band.height++;
            continue;
        }
        if (!brush_fill_rect(session, band, stroke)) return false;
        band = row;
    }
    return brush_fill_rect(session, band, stroke);
}

bool brush_stroke(const Brush *brush, Session *session, CellPoint from, CellPoint to, silt_stroke stroke) {
    if (brush->square && brush->radius)
        return stroke_square(brush->radius, session, from.y < to.y ? from : to, from.y < to.y ? to : from, stroke);
    stroke.shape = SILT_SHAPE_LINE;
    stroke.x = from.x;
    stroke.y = from.y;
    stroke.to_x = to.x;
    stroke.to_y = to.y;
    stroke.radius = disc_radius(brush);
    return session_apply(session, &(silt_command){SILT_COMMAND_PAINT, {.paint = stroke}});
}
