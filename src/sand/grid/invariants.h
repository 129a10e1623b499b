/* What must hold of the grid between phases. Each of these reads all that is awake, so call them inside CHECK. */
#pragma once

#include "sand/sand.h"

/* The masks say of each cell what its material does, an empty cell is all zeros, and no scratch mark is left. */
bool masks_match_planes(const Sand *sand);

/* Every flying cell has a material, lies within the grid and is below the top speed. */
bool flying_cells_are_valid(const Sand *sand);

/* A sum over all cells that can move, wherever they lie: in the grid, in its margin or in flight. A phase that only
 * permutes cells leaves it as it was.  */
uint64_t cells_checksum(const Sand *sand);
