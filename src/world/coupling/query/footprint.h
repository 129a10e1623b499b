/* The cells that a body keeps to itself: a disc of whole cells round the one that holds its centre. It keeps its shape
 * as it moves, so what a body in a liquid takes in front is exactly what it gives back behind. All of them reach well
 * into the body, and one that is not much larger than a cell has none. */
#pragma once

#include "world/coupling/parts.h"

typedef struct Footprint {
    int x, y;
    int rows;       /* above and below the middle one; negative if there is no footprint */
    int64_t square; /* of its radius, rounded down */
} Footprint;

static inline Footprint footprint_of(const Coupling *coupling, Vec2 at, double body_radius) {
    double radius = body_radius * coupling->per_pixel - 0.4;
    bool exists = radius >= 1 && coupling->settings.displacement;
    return (Footprint){cell_at(at.x * coupling->per_pixel), cell_at(at.y * coupling->per_pixel),
                       exists ? (int)radius : -1, (int64_t)(radius * radius)};
}

/* How far it goes to either side in a row; negative if it has no cell there. */
static inline int footprint_half(Footprint print, int y) {
    static const int8_t roots[] = {0, 1, 1, 1, 2, 2, 2, 2, 2, 3, 3, 3, 3, 3, 3, 3};
    int64_t dy = y - print.y, left = print.square - dy * dy;
    if (print.rows < 0 || left < 0) return -1;
    return left < (int64_t)LENGTH(roots) ? roots[left] : (int)sqrt((double)left);
}

static inline bool footprint_has(Footprint print, int x, int y) {
    int64_t dx = x - print.x, dy = y - print.y;
    return print.rows >= 0 && dx * dx + dy * dy <= print.square;
}

/* A walk over its tiles within the grid, from the bottom up. `cells` are its own in the tile at `column` and `y`. */
typedef struct FootprintWalk {
    int column, y;
    uint64_t cells;
    int left, right;
} FootprintWalk;

static inline FootprintWalk footprint_walk(const Sand *sand, Footprint print) {
    return (FootprintWalk){.y = min_int(print.y + print.rows, sand_height(sand) - 1) + 1, .right = -1};
}

static inline bool footprint_walk_on(FootprintWalk *walk, const Sand *sand, Footprint print) {
    while (walk->left > walk->right || walk->column >= column_of(walk->right)) {
        if (--walk->y < max_int(print.y - print.rows, 0)) return false;
        int half = footprint_half(print, walk->y);
        walk->left = max_int(print.x - half, 0);
        walk->right = min_int(print.x + half, sand_width(sand) - 1);
        walk->column = column_of(walk->left) - 1;
    }
    walk->cells = cells_between(++walk->column, walk->left, walk->right);
    return true;
}
