/* What a frame shows, gathered once for whichever look draws it. */
#pragma once

#include "render/discs.h"
#include "render/flashes.h"
#include "render/spray.h"

typedef struct Scene {
    const CellPicture *cells;
    const Spray *spray;
    const Flashes *flashes;
    const Discs *discs; /* null without dots, and in Luminous unless the layers are coupled */
} Scene;
