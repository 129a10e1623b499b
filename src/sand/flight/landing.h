/* The end of a flight, and what it shares with the flight itself. */
#pragma once

#include <stdlib.h>

#include "sand/solids.h"

enum { X, Y };

enum { SLOW = FLIGHT_UNIT / 2 }; /* below this a cell neither skids nor splashes, and is stopped by a falling one */

/* The context of one flying cell during one step. */
typedef struct Flight {
    Sand *sand;
    FlyingCell *flying;
    const MaterialInfo *info;
    uint64_t bits;
} Flight;

static inline int32_t speed_of(const FlyingCell *flying) { return abs(flying->velocity[X]) + abs(flying->velocity[Y]); }

static inline void slow_to(FlyingCell *flying, int sixteenths) {
    for (int axis = X; axis <= Y; axis++) flying->velocity[axis] = flying->velocity[axis] * sixteenths / 16;
}

/* It passes through what is airy, through the place of an obstacle, and at speed through loose cells that are
 * themselves in the air. Rubble that cannot move once it has landed sinks through liquid first. */
INLINE bool can_enter(const Flight *flight, int x, int y) {
    const Grid *grid = &flight->sand->grid;
    if (!grid_is(grid, x, y, FILLED)) return true;
    DensityRank rank = grid_rank(grid, x, y);
    if (!rank) return grid_contains(grid, x, y) && !sand_is_in_body(flight->sand, x, y);
    const MaterialInfo *met = &flight->sand->materials.by_rank[rank];
    if (met->is_airy) return true;
    if (!material_is(met, FALLS)) return false;
    if (speed_of(flight->flying) > SLOW && (!grid_is(grid, x, y + 1, FILLED) || grid_is_airborne(grid, x, y)))
        return true;
    return material_is(met, FLUID) && !material_is(flight->info, FALLS) && rank < flight->info->density_class;
}

/* Takes a cell that is inside others toward a free place. Returns whether it found one. */
bool landing_search(const Flight *flight);

/* Returns whether the flight is over. If the cell displaces a lighter one, that one becomes the flying cell. */
bool landing_try(const Flight *flight);
