/* Where in a window the liquid moves. */
#include "sand/flow/windows.h"
#include "sand/grid/tile_kernels.h"

/* In cells a step, under the default gravity. Below the first, motion is no more than the noise of the method. */
static const double moving_speed = 0.06, fast_speed = 1.2;

enum { ROWS_PER_SAMPLE = 4, MIN_MOVING_CELLS = 3, MIN_FAST_CELLS = 8 };

typedef struct BlockCounts {
    int liquid, moving, fast; /* in the rows that are sampled */
    int creeping;
    uint64_t wet;
} BlockCounts;

INLINE uint64_t faster_than(const Grid *grid, ptrdiff_t at, double speed) {
    const int16_t limit = velocity_from(speed);
    return shorts_outside(grid->vx + at, (int16_t)-limit, limit) |
           shorts_outside(grid->vy + at, (int16_t)-limit, limit);
}

static uint64_t flowing_cells(const Grid *grid, int column, int y) {
    return tile_liquid(grid_tile(grid, column, y)) & ~grid_motion(grid, column, y)->airborne;
}

/* Viscous liquid keeps too little of its velocity to count as moving, but sinks while it lies on a lighter liquid. */
static uint64_t creeping_cells(const Sand *sand, int column, int y, uint64_t liquid) {
    const Grid *grid = &sand->grid;
    const ptrdiff_t at = grid_index(grid, column * TILE, y);
    const Tile *below = grid_tile(grid, column, y + 1);
    liquid &= grid_tile(grid, column, y)->is[NEEDS_LOOKUP] & tile_liquid(below) & below->is[DISPLACEABLE];
    return liquid ? tile_denser(grid, &sand->materials, at, grid->stride, liquid) : 0;
}

static BlockCounts count_block(const FlowWindow *window, int column, int top, int bottom) {
    const Grid *grid = &window->sand->grid;
    const double scale = max_double(speed_scale(window->sand), 0.25);
    BlockCounts counts = {0};
    for (int y = top; y < bottom; y++) {
        const uint64_t liquid = flowing_cells(grid, column, y);
        counts.wet |= liquid;
        counts.creeping += count_bits(creeping_cells(window->sand, column, y, liquid));
        if (!liquid || (uint32_t)y % ROWS_PER_SAMPLE != window->age / ROWS_PER_SAMPLE % ROWS_PER_SAMPLE) continue;
        const ptrdiff_t at = grid_index(grid, column * TILE, y);
        counts.liquid += count_bits(liquid);
        counts.moving += count_bits(liquid & faster_than(grid, at, moving_speed * scale));
        counts.fast += count_bits(liquid & faster_than(grid, at, fast_speed * scale));
    }
    return counts;
}

/* Whether the rim holds back liquid of this block that would otherwise spill out of the window. */
static bool leans_on_rim(const FlowWindow *window, int column, int top, int bottom) {
    const Grid *grid = &window->sand->grid;
    uint64_t spilling = 0;
    for (int y = top; y < bottom; y++) {
        const Tile *tile = grid_tile(grid, column, y);
        if (column == window->box.left)
            spilling |= flowing_cells(grid, column, y) & ~tile_beside(tile, FILLED, -1) & bit_of(0);
        if (column == window->box.right - 1)
            spilling |= flowing_cells(grid, column, y) & ~tile_beside(tile, FILLED, 1) & bit_of(TILE - 1);
    }
    if (bottom == window->y0 + window->height)
        spilling |= flowing_cells(grid, column, bottom - 1) & ~grid_tile(grid, column, bottom)->is[FILLED];
    return spilling;
}

WindowActivity SIMD_NAME(measure_activity)(const FlowWindow *window) {
    const Grid *grid = &window->sand->grid;
    WindowActivity activity = {.wanted = window->box};
    for (int row = max_int(window->box.top, 0); row < window->box.bottom && row * BLOCK_ROWS < grid->height; row++)
        for (int column = max_int(window->box.left, 0); column < min_int(window->box.right, grid->columns); column++) {
            const int top = row * BLOCK_ROWS, bottom = min_int(top + BLOCK_ROWS, grid->height);
            const BlockCounts counts = count_block(window, column, top, bottom);
            if (!counts.wet) continue;
            const BlockBox block = box_of_block(column, row);
            activity.wet = activity.has_liquid ? box_union(activity.wet, block) : block;
            activity.has_liquid = true;
            const bool is_fast = counts.fast >= MIN_FAST_CELLS && 4 * counts.fast >= counts.liquid;
            const bool is_moving = counts.fast >= MIN_MOVING_CELLS || counts.creeping >= MIN_MOVING_CELLS ||
                                   (counts.moving >= MIN_MOVING_CELLS && 2 * counts.moving >= counts.liquid);
            activity.is_fast |= is_fast;
            activity.is_moving |= is_moving;
            if (is_moving || leans_on_rim(window, column, top, bottom))
                activity.wanted = box_union(activity.wanted, box_with_margin(block));
        }
    return activity;
}
