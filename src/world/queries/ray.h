/* Ray casting through the grid. */
#pragma once

#include "core/vec2.h"
#include "sand/cells.h"

/* Visits in order every cell that a segment touches (a DDA traversal), and never steps diagonally. Lengths are in
 * cells, and a share is a fraction of the segment, as in silt_hit. */
typedef struct RayWalk {
    int x, y;
    double share; /* where the segment entered this cell */
    double last_share;
    int step_x, step_y;
    double next_x, next_y, step_share_x, step_share_y; /* where it next crosses an edge, and the step between edges */
} RayWalk;

/* Both return whether the walk is on a cell of the grid. */
bool ray_walk_begin(RayWalk *walk, const Sand *sand, Vec2 from, Vec2 to);
bool ray_walk_next(RayWalk *walk, const Sand *sand);
