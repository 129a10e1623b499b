/* How far each part of the world is from the open sky, along the cheapest way. Air costs next to nothing, a cell of
 * water or glass 1, and rock and earth many times that. So the inside of a house or a jar is near the sky, and a cave
 * is not. It is found for the whole world, on a grid of blocks, and so does not depend on the view. */
#pragma once

#include "core/memory.h"
#include "sand/cells.h"

enum { DEPTH_UNIT = 8 }; /* depths are given in these parts of a cell of water, or they would show as bands */

/* Start one zeroed, and release its `blocks.items`. */
typedef struct DepthMap {
    LIST(int16_t) blocks; /* row by row, the depths and then the costs */
    int width, height;
    int shift; /* a block is 2^shift cells wide. In a great world, whose blocks are larger, a cell counts for less. */
} DepthMap;

bool depth_map_find(DepthMap *map, const Sand *sand, const silt_allocator *allocator, silt_error *error);

/* For any position. */
int depth_at(const DepthMap *map, int x, int y);

/* The same for many cells of a row. depth_row fills `width + 2` values, which depth_along interpolates. */
void depth_row(const DepthMap *map, int y, int32_t *row);

INLINE int depth_along(const int32_t *row, int shift, int x) {
    const int side = 1 << shift, place = x + side / 2, block = place >> shift;
    const int share = place & (side - 1);
    return (row[block] * (side - share) + row[block + 1] * share) >> shift;
}
