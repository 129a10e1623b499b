/* The moves of airborne cells down and up. A lane is one cell. The cells of a tile look along their columns together,
 * and all that stop in one row are put there at once, so a move costs the same at any speed.
 *
 * Threads take columns of tiles. They share the words of the tile sets, so those are changed atomically. */
#include "sand/airborne/airborne.h"
#include "sand/grid/tile_kernels.h"

typedef struct Mover {
    Sand *sand;
    Grid *grid;
    int16_t phases[TILE];
} Mover;

static void remove_cells(const Mover *mover, int column, int y, uint64_t cells) {
    Grid *grid = mover->grid;
    grid_erase(grid, column, y, cells);
    grid_motion(grid, column, y)->airborne &= ~cells;
    grid_zero_velocities(grid, column, y, cells);
}

INLINE void put_cells(const Mover *mover, int column, int y, int to_y, uint64_t cells) {
    Grid *grid = mover->grid;
    const Row from = grid_row(grid, y), to = grid_row(grid, to_y);
    tile_swap_straight(&from, &to, column, cells);
    const ptrdiff_t source = grid_index(grid, column * TILE, y), target = grid_index(grid, column * TILE, to_y);
    swap_two_byte_lanes((char *)(grid->vx + source), (char *)(grid->vx + target), cells);
    swap_two_byte_lanes((char *)(grid->vy + source), (char *)(grid->vy + target), cells);
    grid_motion(grid, column, y)->airborne &= ~cells;
    grid_motion(grid, column, to_y)->airborne |= cells;
    tileset_add_shared(&grid->airborne_tiles, column, to_y);
    grid_note_exchange_shared(grid, column, y, to_y);
}

/* Cells that come to lie on something land at once, so that those above them land on them in this same step. */
static void touch_ground(const Mover *mover, int column, int y, uint64_t cells) {
    const Grid *grid = mover->grid;
    const ptrdiff_t at = grid_index(grid, column * TILE, y);
    TileMotion *motion = grid_motion(grid, column, y);
    cells &= shorts_above(grid->vy + at, -1);
    const uint64_t meets_liquid = tile_liquid(grid_tile(grid, column, y + 1)) | grid_flowing(grid, column, y);
    const uint64_t skidding = shorts_outside(grid->vx + at, -SKID_VELOCITY, SKID_VELOCITY) & ~meets_liquid;
    motion->landed |= cells;
    motion->airborne &= ~(cells & ~skidding);
}

static void hit_airborne(const Mover *mover, int column, int y, int dy, uint64_t cells) {
    const Grid *grid = mover->grid;
    const uint64_t key = sand_row_key(~mover->sand->key, RANDOM_COLLISION, y);
    const uint64_t drops = grid_tile(grid, column, y)->is[FLUID] & grid_tile(grid, column, y + dy)->is[FLUID];
    while (cells) {
        const int x = column * TILE + take_bit(&cells);
        const ptrdiff_t at = grid_index(grid, x, y);
        const ptrdiff_t other = at + (ptrdiff_t)dy * grid->stride;
        collide(grid->vy, grid->vx, at, other, dy, drops & bit_of(x), random_at(key, (uint64_t)x));
    }
}

static void hit_ceiling(const Mover *mover, int column, int y, uint64_t cells) {
    const Grid *grid = mover->grid;
    grid_motion(grid, column, y)->jammed |= cells;
    const uint64_t key = sand_row_key(~mover->sand->key, RANDOM_COLLISION, y);
    while (cells) {
        const int x = column * TILE + take_bit(&cells);
        const ptrdiff_t at = grid_index(grid, x, y);
        deflect(grid->vy + at, grid->vx + at, grid_is_liquid(grid, x, y), random_at(key, (uint64_t)x));
    }
}

INLINE void move_tile(const Mover *mover, int column, int y, int dy) {
    const Grid *grid = mover->grid;
    const int16_t *vy = grid->vy + grid_index(grid, column * TILE, y);
    int16_t distances[TILE];
    UNROLLED for (int i = 0; i < TILE; i += SHORTS) {
        const Shorts downward = (shorts_load(vy + i) + shorts_load(mover->phases + i)) >> VELOCITY_BITS;
        shorts_store(distances + i, dy > 0 ? downward : -downward);
    }
    uint64_t cells = grid_motion(grid, column, y)->airborne;
    for (int row = y; cells; row += dy) {
        if (!grid_contains(grid, 0, row)) { /* they have left by an open edge */
            remove_cells(mover, column, y, cells);
            return;
        }
        const uint64_t clear = tile_clear(grid_tile(grid, column, row + dy));
        const uint64_t wanting = cells & shorts_above(distances, (int16_t)((row - y) * dy));
        const uint64_t stopping = cells & ~(wanting & clear);
        cells ^= stopping;
        if (stopping && row != y) put_cells(mover, column, y, row, stopping);
        if (!(stopping & ~clear)) continue;
        const TileMotion *ahead = grid_motion(grid, column, row + dy);
        const uint64_t airborne = ahead->airborne & ~ahead->jammed;
        const uint64_t at_solid = stopping & ~clear & ~airborne;
        if (wanting & airborne) hit_airborne(mover, column, row, dy, wanting & airborne);
        if (dy > 0 && at_solid) touch_ground(mover, column, row, at_solid);
        if (dy < 0 && at_solid & wanting) hit_ceiling(mover, column, row, at_solid & wanting);
    }
}

INLINE bool has_rising_cells(const Grid *grid, int column, int y) {
    return grid_motion(grid, column, y)->airborne & ~shorts_above(grid->vy + grid_index(grid, column * TILE, y), -1);
}

void SIMD_NAME(move_vertically)(void *context, size_t first, size_t end, int job) {
    (void)job;
    Sand *sand = context;
    Mover mover = {.sand = sand, .grid = &sand->grid};
    for (int i = 0; i < TILE; i++) mover.phases[i] = move_phase(sand, (uint64_t)i);
    int top_rising = sand->grid.height, bottom_rising = -1;
    Columns columns;
    for (int y = sand->grid.height - 1; y >= 0; y--) {
        tileset_list(&sand->chosen, y, &columns);
        for (int i = columns.count - 1; i >= 0; i--) {
            if ((size_t)columns.at[i] < first || (size_t)columns.at[i] >= end) continue;
            if (has_rising_cells(mover.grid, columns.at[i], y)) {
                top_rising = y;
                bottom_rising = max_int(bottom_rising, y);
                grid_motion(mover.grid, columns.at[i], y)->has_rising = true;
            }
            move_tile(&mover, columns.at[i], y, 1);
        }
    }
    for (int y = top_rising; y <= bottom_rising; y++) {
        tileset_list(&sand->chosen, y, &columns);
        for (int i = 0; i < columns.count; i++) {
            if ((size_t)columns.at[i] < first || (size_t)columns.at[i] >= end) continue;
            TileMotion *motion = grid_motion(mover.grid, columns.at[i], y);
            if (motion->has_rising) move_tile(&mover, columns.at[i], y, -1);
            motion->has_rising = false;
        }
    }
}
