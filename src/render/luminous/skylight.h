/* The light of a coupled world: a sky that pales toward the ground, and shines into it. Surfaces are bright and depths
 * are dim, which gives hills and seas a body, and sets off the dots that stand on them. */
#pragma once

#include "render/common/canvas.h"
#include "render/common/sand/cell_picture.h"
#include "render/common/frame.h"

/* Start one zeroed. */
typedef struct Dusk {
    LIST(uint8_t) light; /* row by row, for one cell in `step` each way; 255 is the open sky's */
    int step, width;
    int left, top; /* the first cell */
} Dusk;

bool dusk_prepare(Dusk *dusk, const Frame *frame, const CellPicture *cells, silt_error *error);

/* Over cells that are drawn already. `scratch` is as for cells_draw. */
void dusk_paint(const Dusk *dusk, const Frame *frame, const CellPicture *cells, const Canvas *canvas,
                uint32_t *scratch);
