/* A dot's footprint: the cells that it keeps free of powder and liquid. It is a disc of whole cells round the cell that
 * holds the dot's centre. Its shape does not change as it moves, so a dot in a liquid frees as many cells behind it as
 * it takes in front. It is a little smaller than the dot, and a dot not much larger than a cell has none. */
#pragma once

#include "world/coupling/parts.h"

typedef struct Footprint {
    int x, y;
    int rows;               /* above and below the middle one; negative if there is no footprint */
    int64_t radius_squared; /* rounded down */
} Footprint;

static inline Footprint footprint_of(const Coupling *coupling, Vec2 at, double dot_radius) {
    double radius = dot_radius * coupling->cells_per_pixel - 0.4;
    bool exists = radius >= 1 && coupling->settings.displacement;
    return (Footprint){cell_at(at.x * coupling->cells_per_pixel), cell_at(at.y * coupling->cells_per_pixel),
                       exists ? (int)radius : -1, (int64_t)(radius * radius)};
}

/* How many cells the footprint extends to each side in row `y`. Negative if it has no cell in that row. */
static inline int footprint_half_width(Footprint footprint, int y) {
    static const int8_t roots[] = {0, 1, 1, 1, 2, 2, 2, 2, 2, 3, 3, 3, 3, 3, 3, 3};
    int64_t dy = y - footprint.y, left = footprint.radius_squared - dy * dy;
    if (footprint.rows < 0 || left < 0) return -1;
    return left < (int64_t)LENGTH(roots) ? roots[left] : (int)sqrt((double)left);
}

static inline bool footprint_contains(Footprint footprint, int x, int y) {
    int64_t dx = x - footprint.x, dy = y - footprint.y;
    return footprint.rows >= 0 && dx * dx + dy * dy <= footprint.radius_squared;
}

/* Iterates over the tiles of a footprint that lie within the grid, from the bottom up. `cells` is the footprint's mask
 * in the tile at `column` and `y`. */
typedef struct FootprintIterator {
    int column, y;
    uint64_t cells;
    int left, right;
} FootprintIterator;

static inline FootprintIterator footprint_iterator(const Sand *sand, Footprint footprint) {
    return (FootprintIterator){.y = min_int(footprint.y + footprint.rows, sand_height(sand) - 1) + 1, .right = -1};
}

static inline bool footprint_next(FootprintIterator *it, const Sand *sand, Footprint footprint) {
    while (it->left > it->right || it->column >= column_of(it->right)) {
        it->y--;
        if (it->y < max_int(footprint.y - footprint.rows, 0)) return false;
        int half = footprint_half_width(footprint, it->y);
        it->left = max_int(footprint.x - half, 0);
        it->right = min_int(footprint.x + half, sand_width(sand) - 1);
        it->column = column_of(it->left) - 1;
    }
    it->column++;
    it->cells = cells_between(it->column, it->left, it->right);
    return true;
}
