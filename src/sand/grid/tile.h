/* A tile is 64 cells of one row: the unit of vector work and of sleep. Bit masks describe its cells, so that a rule of
 * movement is a few operations on words. */
#pragma once

#include "core/numbers.h"

enum { TILE = 64 };

/* A block is this many tiles, one above the other. Coarse records are kept for each block. */
enum { BLOCK_ROWS = 16 };

/* What the passes need to know about a cell's material without looking it up. */
typedef enum Mask {
    FILLED, /* not empty. It is also set, alone and with rank 0, beyond a walled edge, in an obstacle and in a seal. */
    FALLS,  /* powder or liquid */
    FLUID,  /* liquid or gas */
    DISPLACEABLE, /* something denser can sink through it */
    NEEDS_LOOKUP, /* its rank does not decide its moves: it is viscous or steep, or has the density of a lower rank */
    MASK_COUNT
} Mask;

/* Bit i of each mask is cell i from the left.
 *
 *     cells        . . s s w w . # ...
 *     is[FILLED]   0 0 1 1 1 1 0 1
 *     is[FALLS]    0 0 1 1 1 1 0 0
 *     is[FLUID]    0 0 0 0 1 1 0 0
 */
typedef struct Tile {
    _Alignas(64) uint64_t is[MASK_COUNT];
    uint64_t moved;   /* cells that have had their one move of this step */
    uint64_t falling; /* cells that were in free fall when this step began */
    uint64_t taken;   /* scratch marks of one pass, which clears them when it ends */
} Tile;

/* The column of the tile that holds x, and the bit of x within it. */
static inline int column_of(int x) { return x >> 6; }
static inline uint64_t bit_of(int x) { return (uint64_t)1 << (x & 63); }

/* The cells of a tile from x = `left` to `right`, inclusive. That range must reach into the tile. */
static inline uint64_t cells_between(int column, int left, int right) {
    uint64_t from_left = UINT64_MAX << max_int(left - column * TILE, 0);
    uint64_t to_right = UINT64_MAX >> max_int(column * TILE + TILE - 1 - right, 0);
    return from_left & to_right;
}

/* Shifts a mask so that each bit describes the cell `dx` (-1, 0 or 1) to its right. The neighbours give the end bit. */
static inline uint64_t mask_beside(uint64_t left, uint64_t own, uint64_t right, int dx) {
    if (dx < 0) return own << 1 | left >> 63;
    if (dx > 0) return own >> 1 | right << 63;
    return own;
}

/* Grows `cells` along the runs of `within` that hold them, by doubling strides. */
INLINE uint64_t whole_runs(uint64_t cells, uint64_t within) {
    uint64_t upward = within, downward = within;
    UNROLLED for (int stride = 1; stride < TILE; stride *= 2) {
        cells |= (cells << stride & upward) | (cells >> stride & downward);
        upward &= upward << stride;
        downward &= downward >> stride;
    }
    return cells;
}

/* The cells of a tile whose neighbour at `dx` is in a mask. */
static inline uint64_t tile_beside(const Tile *tile, Mask mask, int dx) {
    return mask_beside(tile[-1].is[mask], tile->is[mask], tile[1].is[mask], dx);
}

static inline uint64_t tile_moved_beside(const Tile *tile, int dx) {
    return mask_beside(tile[-1].moved, tile->moved, tile[1].moved, dx);
}

/* In a row of tiles: the 64 cells to the right of x, the nearest in the lowest bit; or those to the left, the nearest
 * in the highest. */
static inline uint64_t filled_after(const Tile *row, int x) {
    const Tile *tile = row + column_of(x);
    return tile->is[FILLED] >> (x & 63) >> 1 | tile[1].is[FILLED] << (63 - (x & 63));
}

static inline uint64_t filled_before(const Tile *row, int x) {
    const Tile *tile = row + column_of(x);
    return tile->is[FILLED] << (63 - (x & 63)) << 1 | tile[-1].is[FILLED] >> (x & 63);
}

static inline uint64_t tile_powder(const Tile *tile) { return tile->is[FALLS] & ~tile->is[FLUID]; }
static inline uint64_t tile_liquid(const Tile *tile) { return tile->is[FLUID] & tile->is[FALLS]; }
static inline uint64_t tile_gas(const Tile *tile) { return tile->is[FLUID] & ~tile->is[FALLS]; }

/* Filled, and never moving by itself: static or organic matter, walls and obstacles. */
static inline uint64_t tile_stationary(const Tile *tile) {
    return tile->is[FILLED] & ~(tile->is[FALLS] | tile->is[FLUID]);
}

/* Those of the stationary cells that nothing passes, as it does a cloud. */
static inline uint64_t tile_wall(const Tile *tile) { return tile_stationary(tile) & ~tile->is[DISPLACEABLE]; }

static inline uint64_t tile_wall_beside(const Tile *tile, int dx) {
    return mask_beside(tile_wall(tile - 1), tile_wall(tile), tile_wall(tile + 1), dx);
}
