/* A body's cells in its own frame, in which it never moves, and all that follows from them. */
#pragma once

#include "rigid/shape/collider.h"

enum { NO_CELL = -1 };

/* Start one zeroed. */
typedef struct BodyShape {
    GridPoints cells;

    /* These follow from the cells. */
    Area box;
    LIST(int32_t) numbers; /* for each point of the box: the index of its cell, or NO_CELL */
    Outline outline;
    Collider collider;
    bool has_welds;
} BodyShape;

/* Start one zeroed. */
typedef struct ShapeScratch {
    Bitmap cells, seen;
    Outline outline;
    ColliderScratch collider;
} ShapeScratch;

/* After a change to the cells, of which there is at least one. The first brings only `box` and `numbers` up to date,
 * and the second the rest. */
bool shape_number(BodyShape *shape, const silt_allocator *allocator, silt_error *error);
bool shape_trace(BodyShape *shape, ShapeScratch *scratch, const silt_allocator *allocator, silt_error *error);

void shape_release(BodyShape *shape, const silt_allocator *allocator);
void shape_scratch_release(ShapeScratch *scratch, const silt_allocator *allocator);

static inline int32_t *shape_number_at(const BodyShape *shape, int x, int y) {
    const Area box = shape->box;
    return &shape->numbers.items[(ptrdiff_t)(y - box.top) * (box.right - box.left) + x - box.left];
}

static inline int32_t shape_cell_at(const BodyShape *shape, int x, int y) {
    return area_has(shape->box, x, y) ? *shape_number_at(shape, x, y) : NO_CELL;
}

/* Whether the cells on either side of a corner of an empty one touch at that corner alone. */
static inline bool shape_is_pinched(const BodyShape *shape, int x, int y, int dx, int dy) {
    return shape_cell_at(shape, x + dx, y) != NO_CELL && shape_cell_at(shape, x, y + dy) != NO_CELL &&
           shape_cell_at(shape, x + dx, y + dy) == NO_CELL;
}

/* Whether a place lies in a cell, or in the *weld* round such a corner. With the welds, a shape is nowhere thinner than
 * a cell, so it is tight at every angle. */
static inline bool shape_covers(const BodyShape *shape, Vec2 at) {
    const double weld_begins = 0.28; /* from the middle of the empty cell, along both axes together */
    const int x = floor_int(at.x), y = floor_int(at.y);
    if (shape_cell_at(shape, x, y) != NO_CELL) return true;
    if (!shape->has_welds) return false;
    const Vec2 off = {at.x - x - 0.5, at.y - y - 0.5};
    for (int corner = 0; corner < 4; corner++) {
        const int dx = corner & 1 ? 1 : -1, dy = corner & 2 ? 1 : -1;
        if (off.x * dx + off.y * dy > weld_begins && shape_is_pinched(shape, x, y, dx, dy)) return true;
    }
    return false;
}

/* How far a place can go toward another before the shape covers it, as a share of the way: 1 if it arrives. */
double shape_free_share(const BodyShape *shape, Vec2 from, Vec2 to);

/* The index of the cell whose centre is nearest to a place. */
size_t shape_nearest_cell(const BodyShape *shape, Vec2 at);
