/* Tells the open air from bubbles and crevices. Only liquid near the open air is lit as a surface, so the cost of that
 * follows the length of the surface even in a slurry that is full of holes.
 *
 * The grid is cut into blocks of 8 x 8 cells. A block is open if at most a quarter of it is liquid or powder. */
#pragma once

#include "render/common/sand/axis.h"
#include "sand/cells.h"

enum { AIR_BLOCK = 8 };

/* Start one zeroed, and release its `blocks.items`. */
typedef struct OpenAir {
    /* A byte for the eight blocks across a tile. A bit is set where a block is open, or lies next to one that is. */
    LIST(uint8_t) blocks;
    int first_column, first_row; /* in tiles, and in blocks */
    int pitch;
} OpenAir;

/* Covers the cells that the axes show. */
bool open_air_find(OpenAir *air, const Sand *sand, const Axis *columns, const Axis *rows,
                   const silt_allocator *allocator, silt_error *error);

/* The bytes for a row of cells, from that of `first_column`. */
static inline const uint8_t *open_air_row(const OpenAir *air, int y) {
    return air->blocks.items + (ptrdiff_t)(y / AIR_BLOCK - air->first_row) * air->pitch;
}

/* The cells of a tile that lie in some of its blocks. */
static inline uint64_t cells_of_blocks(uint8_t blocks) {
    uint64_t bits = blocks;
    bits = (bits | bits << 28) & UINT64_C(0x0000000f0000000f);
    bits = (bits | bits << 14) & UINT64_C(0x0003000300030003);
    bits = (bits | bits << 7) & UINT64_C(0x0101010101010101);
    return bits * UINT8_MAX;
}
