/* Straight ways through the grid. */
#pragma once

#include "core/vec2.h"
#include "sand/cells.h"

/* A walk over every cell that a way touches, in order and never across a corner. Units are cells. */
typedef struct CellWalk {
    int x, y;
    double share; /* of the way, at which it entered this cell */
    double last_share;
    int step_x, step_y;
    double next_x, next_y, each_x, each_y; /* the shares at the next edges, and from one edge to the next */
} CellWalk;

/* Both return whether the walk is on a cell of the grid. */
bool walk_begin(CellWalk *walk, const Sand *sand, Vec2 from, Vec2 to);
bool walk_on(CellWalk *walk, const Sand *sand);
