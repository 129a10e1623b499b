/* A coarse summary of the grid, with one entry for each block, computed on demand in each tick. Most dots are far from
 * anything that could stop, feed or hurt them, and this finds that out in a few reads. */
#pragma once

#include "world/coupling/parts.h"

/* One block of the grid. Each mask is the OR of the block's rows: it says which of the 64 columns have such a cell. */
typedef struct CoarseBlock {
    uint64_t firm, liquid;
    uint64_t dry;                           /* cells that are neither liquid nor inside a dot's footprint */
    uint64_t generation, around_generation; /* the masks, and `around`, are stale unless these match the coupling's */
    AreaContents around;                    /* the contents of this block and its eight neighbours */
    bool has_food_or_harm;                  /* it may hold a fluid that feeds or hurts */
} CoarseBlock;

void coarse_update_block(const Coupling *coupling, int column, int row);
void coarse_update_around(const Coupling *coupling, int column, int row);

/* What a box may contain. With `may_update` false it writes nothing and can run on any thread, and a stale block counts
 * as containing everything. */
INLINE AreaContents coarse_query_box(const Coupling *coupling, CellBox box, bool may_update) {
    if (box.left > box.right || box.top > box.bottom) return (AreaContents){0};
    CHECK(sand_contains(coupling->sand, box.left, box.top) && sand_contains(coupling->sand, box.right, box.bottom));
    uint64_t firm = 0, liquid = 0, dry = 0;
    bool food_or_harm = false;
    for (int column = column_of(box.left); column <= column_of(box.right); column++) {
        uint64_t cells = UINT64_MAX;
        if (column == column_of(box.left)) cells <<= box.left & 63;
        if (column == column_of(box.right)) cells &= UINT64_MAX >> (63 - (box.right & 63));
        for (int row = box.top >> 4; row <= box.bottom >> 4; row++) {
            const CoarseBlock *block = &coupling->coarse_grid[row * sand_columns(coupling->sand) + column];
            if (block->generation != coupling->generation && !may_update) return (AreaContents){true, true, true, true};
            if (block->generation != coupling->generation) coarse_update_block(coupling, column, row);
            firm |= block->firm & cells;
            liquid |= block->liquid & cells;
            dry |= block->dry & cells;
            food_or_harm |= block->has_food_or_harm;
        }
    }
    return (AreaContents){firm != 0, liquid != 0, dry != 0, food_or_harm};
}

_Static_assert(BLOCK_ROWS == 1 << 4, "a row of the coarse grid is found by a shift");

/* What may lie within `margin` of the segment between two points. */
INLINE AreaContents coarse_query_path(const Coupling *coupling, Vec2 from, Vec2 to, double margin) {
    return coarse_query_box(coupling, box_between(coupling->sand, from, to, margin), true);
}

/* What may lie within `margin` of a point. */
INLINE AreaContents coarse_query_near(const Coupling *coupling, Vec2 at, double margin) {
    const Sand *sand = coupling->sand;
    int x = cell_at(at.x);
    int y = cell_at(at.y);
    int reach = (int)min_double(margin, SILT_MAX_WORLD) + 1;
    CellBox box = {max_int(x - reach, 0), max_int(y - reach, 0), min_int(x + reach, sand_width(sand) - 1),
                   min_int(y + reach, sand_height(sand) - 1)};
    return coarse_query_box(coupling, box, true);
}

/* Like coarse_query_near, but it may cover a much larger area. It takes a single read where nothing firm, edible or
 * harmful is near. */
INLINE AreaContents coarse_query_wide(const Coupling *coupling, Vec2 at, double margin) {
    const Sand *sand = coupling->sand;
    if (margin < BLOCK_ROWS && at.x >= 0 && at.y >= 0 && at.x < sand_width(sand) && at.y < sand_height(sand)) {
        int column = column_of((int)at.x), row = (int)at.y >> 4;
        const CoarseBlock *block = &coupling->coarse_grid[row * sand_columns(sand) + column];
        if (block->around_generation != coupling->generation) coarse_update_around(coupling, column, row);
        if (!block->around.firm && !block->around.food_or_harm) return block->around;
    }
    return coarse_query_near(coupling, at, margin);
}

/* Marks a block as stale, after a cell has been moved into it. */
static inline void coarse_invalidate(const Coupling *coupling, int x, int y) {
    CHECK(sand_contains(coupling->sand, x, y));
    coupling->coarse_grid[y / BLOCK_ROWS * sand_columns(coupling->sand) + column_of(x)].generation = 0;
}
