/* Faint chevrons on directed cells, which point the way that they face, and move that way while current flows. */
#pragma once

#include "render/common/bodies/cutouts.h"

/* Both paint over cells that are drawn already. The first leaves out those that a cutout shows. */
void facings_paint_grid(const Frame *frame, const CellPicture *picture, const Cutouts *cutouts, const Canvas *canvas);
void facings_paint_cutouts(const Frame *frame, const CellPicture *picture, const Cutouts *cutouts,
                           const Canvas *canvas);
