/* One cell, and the bit masks that describe 64 of them. */
#pragma once

#include <stdint.h>

/* A material's place in the order of density, so that a vector can compare weights with no table. Empty is 0.
 * The palette turns a kind into a material's id and back. */
typedef int16_t DensityRank;

/* Eighths of a degree Celsius. The difference of any two temperatures fits too. */
typedef int16_t Temperature;
enum { UNITS_PER_DEGREE = 8 };

typedef struct CellData {
    uint8_t shade, aux;
    uint16_t life;
} CellData;

/* Every field of an empty cell is 0, so moving into one is a swap. */
typedef struct Cell {
    DensityRank rank;
    Temperature temperature;
    CellData data;
} Cell;

_Static_assert(sizeof(Cell) == 8, "a cell is eight bytes");

/* What the passes need to know of a cell's material without looking it up. */
typedef enum Mask {
    FILLED,       /* not empty; also set, alone and with no kind, beyond a walled edge and where a body is */
    FALLS,        /* powder or liquid */
    FLUID,        /* liquid or gas */
    DISPLACEABLE, /* displaceable */
    NEEDS_LOOKUP, /* its kind alone does not decide its moves: it is viscous, or another material has its density */
    MASK_COUNT
} Mask;

enum { TILE = 64 };

/* A tile is 64 cells of one row: the unit of vector work and of sleep. Bit i of each mask is its cell i from the left.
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
    uint64_t taken;   /* marks of one pass, which clears them when it ends */
} Tile;

/* The mask of the cells `dx` (-1, 0 or 1) to the right of those of a tile, from its own and its neighbours' masks. */
static inline uint64_t mask_beside(uint64_t left, uint64_t own, uint64_t right, int dx) {
    return dx < 0 ? own << 1 | left >> 63 : dx > 0 ? own >> 1 | right << 63 : own;
}

/* The cells of a tile whose neighbour at `dx` has a property. */
static inline uint64_t tile_beside(const Tile *tile, Mask property, int dx) {
    return mask_beside(tile[-1].is[property], tile->is[property], tile[1].is[property], dx);
}

static inline uint64_t tile_moved_beside(const Tile *tile, int dx) {
    return mask_beside(tile[-1].moved, tile->moved, tile[1].moved, dx);
}

static inline uint64_t tile_liquid(const Tile *tile) { return tile->is[FLUID] & tile->is[FALLS]; }
static inline uint64_t tile_gas(const Tile *tile) { return tile->is[FLUID] & ~tile->is[FALLS]; }

static inline Temperature temperature_from_degrees(double degrees) {
    return (Temperature)(degrees * UNITS_PER_DEGREE + (degrees < 0 ? -0.5 : 0.5));
}

/* A block is this many tiles, one above the other. Coarse records are kept by block. */
enum { BLOCK_ROWS = 16 };
