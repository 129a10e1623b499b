/* The shapes and queries with which the coupling reads the grid. Lengths are in cells, except the members of a Dot,
 * which are in pixels. */
#pragma once

#include "world/bodies/bodies.h"
#include "world/coupling/coupling.h"

typedef struct CellDisc {
    Vec2 at;
    double radius;
} CellDisc;

/* Inclusive, and within the grid. It is empty if `left` is past `right`, or `top` past `bottom`. */
typedef struct CellBox {
    int left, top, right, bottom;
} CellBox;

/* What an area may contain, according to the coarse grid. False is certain, and true is only possible. */
typedef struct AreaContents {
    bool firm, liquid, dry, food_or_harm;
} AreaContents;

static inline CellDisc disc_of(const Coupling *coupling, const Dot *dot) {
    return (CellDisc){vec2_scale(dot->at, coupling->cells_per_pixel), dot->radius * coupling->cells_per_pixel};
}

/* The cell that holds a coordinate. It is clamped so that sums of cells fit in an int. */
static inline int cell_at(double coordinate) {
    const double limit = 1 << 24;
    return (int)(clamp_double(coordinate, -limit, limit) + limit) - (int)limit;
}

/* The bounding box of two points, widened by `margin` and clipped to the grid. */
static inline CellBox box_between(const Sand *sand, Vec2 a, Vec2 b, double margin) {
    return (CellBox){max_int(cell_at(min_double(a.x, b.x) - margin), 0),
                     max_int(cell_at(min_double(a.y, b.y) - margin), 0),
                     min_int(cell_at(max_double(a.x, b.x) + margin), sand_width(sand) - 1),
                     min_int(cell_at(max_double(a.y, b.y) + margin), sand_height(sand) - 1)};
}

/* Returns 0, the rank of an empty cell, outside the grid. */
static inline DensityRank rank_at(const Coupling *coupling, int x, int y) {
    const Sand *sand = coupling->sand;
    return (DensityRank)(sand_contains(sand, x, y) ? sand_rank(sand, x, y) : 0);
}

static inline const MaterialInfo *material_at(const Coupling *coupling, int x, int y) {
    return sand_material(coupling->sand, rank_at(coupling, x, y));
}

static inline bool is_liquid(const MaterialInfo *info) { return info->family == SILT_FAMILY_LIQUID; }

/* Whether a cell blocks sight. A grain of powder does so only if something is under it. */
static inline bool is_opaque_at(const Coupling *coupling, int x, int y) {
    return coupling->effects[rank_at(coupling, x, y)].is_solid &&
           (material_at(coupling, x, y)->is_hard || sand_is(coupling->sand, x, y + 1, FILLED_CELLS));
}

/* Whether it stops dots too. A rigid body that is awake does that itself: see guests.c. */
static inline bool is_solid_at(const Coupling *coupling, int x, int y) {
    if (!is_opaque_at(coupling, x, y)) return false;
    const CellBody *body = bodies_owner(coupling->bodies, x, y);
    return !body || body_is_asleep(&body->rigid);
}

/* The vector from the nearest point of a cell to `point`. */
static inline Vec2 offset_from_cell(int x, int y, Vec2 point) {
    return (Vec2){point.x - clamp_double(point.x, x, x + 1), point.y - clamp_double(point.y, y, y + 1)};
}

static inline Vec2 cell_centre(int x, int y) { return (Vec2){x + 0.5, y + 0.5}; }

/* Iterates, row by row, over the cells of one class that overlap a disc. */

typedef struct DiscIterator {
    int x, y;
    CellDisc disc;
    CellClass class;
    CellBox box;
    int column, left, right;
    uint64_t cells;
} DiscIterator;

DiscIterator disc_iterator(const Sand *sand, CellDisc disc, CellClass class);

/* Advances `x` and `y` to the next cell. Returns false at the end. */
bool disc_next(DiscIterator *it, const Sand *sand);
