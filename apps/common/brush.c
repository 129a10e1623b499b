#include "common/brush.h"

#include <math.h>
#include <stdlib.h>

/* At a whole radius a disc has a lone cell sticking out on each side; a little more rounds it off. */
static double radius(const Brush *brush) { return brush->reach ? brush->reach + 0.4 : 0; }

int32_t brush_reach_for(silt_rect grid) {
    const int32_t reaches_across = 50;
    return (grid.width < grid.height ? grid.width : grid.height) / reaches_across;
}

void brush_turn_wheel(Brush *brush, double notches) {
    double whole = trunc(brush->turned + notches);
    brush->turned += notches - whole;
    /* The two steps undo each other. */
    for (int i = 0; i < whole && brush->reach < BRUSH_MOST_REACH; i++) brush->reach += 1 + brush->reach / 4;
    for (int i = 0; i > whole && brush->reach > 0; i--) brush->reach -= 1 + (brush->reach - 1) / 5;
    if (brush->reach > BRUSH_MOST_REACH) brush->reach = BRUSH_MOST_REACH;
}

int32_t brush_half_width(const Brush *brush, int32_t row) {
    if (brush->square) return abs(row) <= brush->reach ? brush->reach : -1;
    double squared = radius(brush) * radius(brush) - (double)row * row;
    return squared < 0 ? -1 : (int32_t)sqrt(squared);
}

bool brush_cover(Session *session, silt_rect cells, silt_stroke ink) {
    ink.shape = SILT_SHAPE_RECT;
    ink.x = cells.x, ink.y = cells.y, ink.width = cells.width, ink.height = cells.height;
    return session_apply(session, &(silt_command){SILT_COMMAND_PAINT, {.paint = ink}});
}

/* What a square covers of one row, on a way that does not lead upward. */
static silt_rect swept_row(int32_t reach, Point from, Point to, int32_t y) {
    double rise = to.y - from.y, run = to.x - from.x, half = reach + 0.5;
    double enters = rise > 0 ? fmax((y - half - from.y) / rise, 0) : 0;
    double leaves = rise > 0 ? fmin((y + half - from.y) / rise, 1) : 1;
    int32_t a = from.x + (int32_t)lround(enters * run), b = from.x + (int32_t)lround(leaves * run);
    return (silt_rect){(a < b ? a : b) - reach, y, abs(a - b) + 2 * reach + 1, 1};
}

/* Rows that are alike go as one rectangle. */
static bool sweep_square(int32_t reach, Session *session, Point from, Point to, silt_stroke ink) {
    int32_t top = (int32_t)fmax(from.y - reach, 0);
    int32_t bottom = (int32_t)fmin(to.y + reach, silt_sand_bounds(session->world).height - 1);
    if (top > bottom) return true;
    silt_rect band = swept_row(reach, from, to, top);
    for (int32_t y = top + 1; y <= bottom; y++) {
        silt_rect row = swept_row(reach, from, to, y);
        if (row.x == band.x && row.width == band.width) {
            band.height++;
            continue;
        }
        if (!brush_cover(session, band, ink)) return false;
        band = row;
    }
    return brush_cover(session, band, ink);
}

bool brush_sweep(const Brush *brush, Session *session, Point from, Point to, silt_stroke ink) {
    if (brush->square && brush->reach)
        return sweep_square(brush->reach, session, from.y < to.y ? from : to, from.y < to.y ? to : from, ink);
    ink.shape = SILT_SHAPE_LINE;
    ink.x = from.x, ink.y = from.y, ink.to_x = to.x, ink.to_y = to.y;
    ink.radius = radius(brush);
    return session_apply(session, &(silt_command){SILT_COMMAND_PAINT, {.paint = ink}});
}
