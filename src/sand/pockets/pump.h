/* The pump. A *body* is connected liquid of any kinds, flowing or not. Where it lies under several regions of air,
 * cells go from the surface that is pressed hardest to the one that is pressed least, until the heads balance the
 * pressures. Within one region the flow and the leveller keep it level. */
#pragma once

#include "sand/pockets/pockets.h"

/* Positions of air in one tile and one region, that touch a body. */
typedef struct PumpSite {
    Span air;
    int16_t dx, dy; /* the way out of the liquid: up at a surface, and otherwise through a hole in a wall */
    Pocket *pocket; /* null for open air */

    /* The pressure that it puts on the body, in cells of water, at the height of the top of the world. In a body at
     * rest it is the same everywhere. */
    double drive;
} PumpSite;

typedef struct Body {
    DensityRank densest;
    bool is_mixed;
} Body;

/* Floods the body that holds a cell, marks it, and leaves its sites in `sites`, in the order of reading. */
bool body_find_sites(Sand *sand, int x, int y, Body *body, silt_error *error);
