/* What a frame shows, gathered once for whichever look draws it. */
#pragma once

#include "render/common/bodies/cutouts.h"
#include "render/common/bodies/joints.h"
#include "render/common/dots/discs.h"
#include "render/common/figures.h"
#include "render/common/flashes.h"
#include "render/common/sand/beams.h"

typedef struct Visible {
    const CellPicture *cells;
    const Cutouts *cutouts;
    const JointStrokes *joints;
    const Figures *figures;
    const Sprites *sprites;
    const Beams *beams;
    const Flashes *flashes;
    const Discs *discs; /* null without dots, and in Luminous unless the layers are coupled */
} Visible;
