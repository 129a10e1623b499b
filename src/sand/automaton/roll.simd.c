/* Rolling: a grain whose tread is too short for its angle of repose moves along its row, to where it can slide. */
#include "sand/automaton/repose.h"
#include "sand/automaton/schedule.h"
#include "sand/grid/tile_kernels.h"

INLINE uint64_t soft_cells(const Tile *tile) { return ~tile->is[FILLED] | (tile->is[FLUID] & tile->is[DISPLACEABLE]); }

/* The cells of a tile that have a soft cell `distance` to their right, or to their left if it is negative. */
INLINE uint64_t soft_at(const Tile *tile, int distance) {
    if (distance > 0) return soft_cells(tile) >> distance | soft_cells(tile + 1) << (TILE - distance);
    return soft_cells(tile) << -distance | soft_cells(tile - 1) >> (TILE + distance);
}

/* Those that have a way down within the longest tread. */
INLINE uint64_t near_an_edge(const Tile *tile, const Tile *below, int dx) {
    const uint64_t clear = soft_at(tile, dx) & soft_at(tile, 2 * dx);
    return clear & (soft_at(below, 2 * dx) | (soft_at(tile, 3 * dx) & soft_at(below, 3 * dx)));
}

INLINE bool gives_way(const Pass *pass, const MaterialInfo *grain, int x, int y) {
    return soft_cells(grid_tile(pass->grid, column_of(x), y)) & bit_of(x) &&
           grid_rank(pass->grid, x, y) < grain->density_class;
}

/* How far the grain must roll to that side in order to slide, or 0 if it stays. */
INLINE int roll_distance(const Pass *pass, int x, int y, int dx) {
    const MaterialInfo *grain = &pass->materials->by_rank[grid_rank(pass->grid, x, y)];
    const int tread = tread_of(grain, y);
    if (tread < 2 || !gives_way(pass, grain, x + dx, y)) return 0;
    for (int distance = 2; distance <= tread && gives_way(pass, grain, x + distance * dx, y); distance++)
        if (gives_way(pass, grain, x + distance * dx, y + 1)) return distance - 1;
    return 0;
}

int SIMD_NAME(plan_rolls)(const Pass *pass, const Columns *columns, int y, uint64_t row_key) {
    int count = 0;
    for (int i = 0; i < columns->count; i++) {
        const Tile *tile = grid_tile(pass->grid, columns->at[i], y),
                   *below = grid_tile(pass->grid, columns->at[i], y + 1);
        const uint64_t resting = tile_powder(tile) & ~tile->moved & ~soft_cells(below) & ~below->moved;
        if (!resting) continue;
        const uint64_t to_left = resting & near_an_edge(tile, below, -1),
                       to_right = resting & near_an_edge(tile, below, 1);
        for (uint64_t cells = to_left | to_right; cells;) {
            const int x = columns->at[i] * TILE + take_bit(&cells);
            const int left = to_left & bit_of(x) ? roll_distance(pass, x, y, -1) : 0;
            const int right = to_right & bit_of(x) ? roll_distance(pass, x, y, 1) : 0;
            if (!left && !right) continue;
            const bool goes_left = !right || (left && random_at(row_key, (uint64_t)x) & 1);
            pass->shifts[count++] = (Shift){(int16_t)x, (int16_t)(goes_left ? x - left : x + right)};
        }
    }
    return count;
}
