/* Liquid that a paddle sweeps has two ways: up to the surface before it, or under it to the space behind. It divides
 * between them as a potential flow does. So the narrower the gap under the paddle, the more of it heaps up. */
#include "world/bodies/raster/raster.h"

/* The share that goes under a plate in deep liquid: 1 - 2 / pi. */
static const double deep_share = 0.36;

/* In cells: how far the bed is looked for, and how far a swell is spread at once. */
enum { FURTHEST_SOUNDING = 256, FURTHEST_REACH = 256 };

static bool is_liquid(const Sand *sand, int x, int y) {
    return sand_contains(sand, x, y) && sand_is(sand, x, y, LIQUID_CELLS);
}

/* The cells of liquid in a column from a position down. */
static int sound(const Sand *sand, GridPoint from) {
    int length = 0;
    while (length < FURTHEST_SOUNDING && is_liquid(sand, from.x, from.y + length)) length++;
    return length;
}

/* Whether a cell is liquid that was struck from the side, and not pressed down or lifted. */
static bool is_swept(const Sand *sand, const RasterMove *move, const StruckCell *cell) {
    const MaterialInfo *info = sand_material(sand, cell->cell.rank);
    const Vec2 push = body_velocity_at(&move->body->rigid, point_centre(cell->from));
    return !cell->is_placed && material_is_fluid(info) && !info->is_airy && fabs(push.x) > fabs(push.y) &&
           is_liquid(sand, cell->start.x, cell->start.y);
}

bool choose_heaping(Bodies *bodies, const RasterMove *move, Sweep *sweep) {
    const Sand *sand = bodies->sand;
    RasterScratch *scratch = bodies->raster;
    const StruckCell *deepest = NULL;
    int top = sand_height(sand);
    for (const StruckCell *cell = scratch->pending.items; cell < list_end(&scratch->pending); cell++) {
        if (!is_swept(sand, move, cell)) continue;
        top = min_int(top, cell->start.y);
        if (!deepest || cell->start.y > deepest->start.y) deepest = cell;
    }
    if (!deepest) return false;
    const int keel = deepest->start.y + 1, draught = keel - top, gap = sound(sand, point_at(deepest->start.x, keel));
    *sweep = (Sweep){keel, min_int(2 * draught, FURTHEST_REACH)};
    const double speed = fabs(body_velocity_at(&move->body->rigid, point_centre(deepest->from)).x);
    if (speed * (draught + gap) <= GENTLE_SPEED * gap) return false; /* even in the gap the current is gentle */
    const double share_under = deep_share * gap / (draught + gap);
    double owed = 0.5;
    for (StruckCell *cell = scratch->pending.items; cell < list_end(&scratch->pending); cell++) {
        if (!is_swept(sand, move, cell)) continue;
        owed += share_under;
        cell->heaps = owed < 1;
        owed -= !cell->heaps;
    }
    return true;
}
