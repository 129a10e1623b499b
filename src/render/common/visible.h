/* What a frame shows, gathered once for whichever look draws it. */
#pragma once

#include "render/common/dots/discs.h"
#include "render/common/flashes.h"
#include "render/common/sand/flying_cells.h"

typedef struct Scene {
    const CellPicture *cells;
    const Spray *spray;
    const Flashes *flashes;
    const Discs *discs; /* null without dots, and in Luminous unless the layers are coupled */
} Scene;
