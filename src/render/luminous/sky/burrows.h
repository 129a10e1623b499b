/* The tunnels of creatures, which are too narrow for the blocks of the depth map to see. They are known by their
 * linings. */
#pragma once

#include "render/common/sand/cell_picture.h"
#include "render/luminous/sky/kernels.h"

typedef struct Burrows {
    bool has_linings;
    bool is_lining[SILT_MAX_MATERIALS]; /* by rank */
} Burrows;

/* The world has sand. */
void burrows_prepare(Burrows *burrows, const silt_world *world);

/* Makes those in a row of cells deep enough to have rock behind them. `lighting` is by segment. */
void burrows_deepen(const Burrows *burrows, const CellPicture *cells, int y, Lighting *lighting);
