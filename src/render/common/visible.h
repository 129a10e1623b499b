/* What a frame shows, gathered once for whichever look draws it. */
#pragma once

#include "render/common/dots/discs.h"
#include "render/common/flashes.h"
#include "render/common/sand/sprites.h"

typedef struct Visible {
    const CellPicture *cells;
    const Sprites *sprites;
    const Flashes *flashes;
    const Discs *discs; /* null without dots, and in Luminous unless the layers are coupled */
} Visible;
