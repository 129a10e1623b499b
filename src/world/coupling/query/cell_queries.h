/* How the parts of the coupling look at the grid. Lengths are in cells unless they are a body's own. */
#pragma once

#include "world/coupling/coupling.h"

typedef struct Disc {
    Vec2 at;
    double radius;
} Disc;

/* Inclusive, and within the grid. It is empty if `left` is past `right`, or `top` past `bottom`. */
typedef struct CellBox {
    int left, top, right, bottom;
} CellBox;

/* What a box may hold, by the chart. Where one is false, it surely holds none. */
typedef struct Glance {
    bool firm, liquid, shallow, notable;
} Glance;

static inline Disc disc_of(const Coupling *coupling, const Dot *body) {
    return (Disc){vec2_scale(body->at, coupling->per_pixel), body->radius * coupling->per_pixel};
}

/* Rounded down, and held near enough to the grid for sums of them to fit. */
static inline int cell_at(double place) {
    const double far = 1 << 24;
    return (int)(clamp_double(place, -far, far) + far) - (int)far;
}

static inline CellBox box_between(const Sand *sand, Vec2 a, Vec2 b, double margin) {
    return (CellBox){max_int(cell_at(min_double(a.x, b.x) - margin), 0),
                     max_int(cell_at(min_double(a.y, b.y) - margin), 0),
                     min_int(cell_at(max_double(a.x, b.x) + margin), sand_width(sand) - 1),
                     min_int(cell_at(max_double(a.y, b.y) + margin), sand_height(sand) - 1)};
}

/* Outside the grid, 0. */
static inline DensityRank kind_at(const Coupling *coupling, int x, int y) {
    const Sand *sand = coupling->sand;
    return (DensityRank)(sand_contains(sand, x, y) ? sand_rank(sand, x, y) : 0);
}

static inline const MaterialInfo *info_at(const Coupling *coupling, int x, int y) {
    return sand_material(coupling->sand, kind_at(coupling, x, y));
}

static inline bool is_liquid(const MaterialInfo *info) { return info->family == SILT_FAMILY_LIQUID; }

/* A grain in the air stops nothing. */
static inline bool is_solid_at(const Coupling *coupling, int x, int y) {
    return coupling->matter[kind_at(coupling, x, y)].is_solid &&
           (info_at(coupling, x, y)->is_hard || sand_is(coupling->sand, x, y + 1, FILLED_CELLS));
}

/* The way to a point from the nearest point of a cell. */
static inline Vec2 way_from_cell(int x, int y, Vec2 point) {
    return (Vec2){point.x - clamp_double(point.x, x, x + 1), point.y - clamp_double(point.y, y, y + 1)};
}

static inline Vec2 middle_of_cell(int x, int y) { return (Vec2){x + 0.5, y + 0.5}; }

/* A walk over the cells of some sort that reach into a disc, row by row. */

typedef struct DiscWalk {
    int x, y;
    Disc disc;
    CellClass class;
    CellBox box;
    int column, left, right;
    uint64_t cells;
} DiscWalk;

DiscWalk disc_walk(const Sand *sand, Disc disc, CellClass class);

/* Returns whether there was another. */
bool disc_walk_on(DiscWalk *walk, const Sand *sand);
