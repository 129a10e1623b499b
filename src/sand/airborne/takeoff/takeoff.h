/* What has lost its support takes off. takeoff.simd.c finds it, as runs along each row. powder.c and liquid.simd.c say
 * which runs are free to fall, and at what speed. */
#pragma once

#include "sand/airborne/airborne.h"

static inline uint64_t open_cells(const Grid *grid, int column, int y) {
    return tile_clear(grid_tile(grid, column, y)) | grid_motion(grid, column, y)->airborne;
}

static inline bool is_open(const Grid *grid, int x, int y) { return open_cells(grid, column_of(x), y) & bit_of(x); }

/* Makes the cells from `left` to `right` airborne, with the velocities that their positions have. */
void launch_run(Sand *sand, int left, int right, int y);

/* Launches a run of unsupported cells, if it is free to fall. */
typedef void Release(Sand *sand, int left, int right, int y);
void release_powder(Sand *sand, int left, int right, int y);
SIMD_DECLARE(Release, release_liquid);

void crumble_cliffs(Sand *sand, int column, int y);

/* These ask for the flow where the liquid of a tile needs it: under a head, and as an airborne body. */
typedef bool LookAtLiquid(Sand *sand, int column, int y, silt_error *error);
SIMD_DECLARE(LookAtLiquid, look_for_head);
SIMD_DECLARE(LookAtLiquid, gather_bodies);
