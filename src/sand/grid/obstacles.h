/* Obstacles: empty positions that count as filled for the length of a tick, so that powder piles on a dot and water
 * flows round it. Between ticks they are empty again, and nothing that reads the grid need know of them. */
#pragma once

#include "sand/grid/grid.h"

/* A mask for each tile, and a list of the tiles whose masks are not 0. */
typedef struct ObstacleMap {
    uint64_t *cells;
    LIST(uint32_t) tiles; /* each as y * MAX_COLUMNS + its column */
} ObstacleMap;

typedef struct Obstacles {
    bool enabled;
    ObstacleMap current, previous; /* of this tick, and of the last */
} Obstacles;

void obstacles_destroy(Obstacles *obstacles, const silt_allocator *allocator);
