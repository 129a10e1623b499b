/* The light of a coupled world: a sky that pales toward the ground and shines down into it. Surfaces are bright and
 * depths are dim, which gives hills and seas some depth and makes the dots on them stand out. */
#pragma once

#include "render/common/canvas.h"
#include "render/common/frame.h"
#include "render/common/sand/cell_picture.h"

/* Start one zeroed. */
typedef struct Skylight {
    LIST(uint8_t) light; /* row by row, for one cell in `step` each way; 255 is the open sky's */
    int step, width, height;
    int left, top; /* the first cell */
} Skylight;

bool skylight_prepare(Skylight *skylight, const Frame *frame, const CellPicture *cells, silt_error *error);

/* How bright the cell at a position is, out of FULL_COVERAGE. Far from the view it is only a guess. */
uint32_t skylight_at(const Skylight *skylight, int x, int y);

/* Shades cells that are already drawn. `scratch` is as for cells_draw. */
void skylight_paint(const Skylight *skylight, const Frame *frame, const CellPicture *cells, const Canvas *canvas,
                    uint32_t *scratch);
