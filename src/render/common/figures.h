/* The creatures that a picture shows. Each cell of a creature's own picture is drawn as one of the grid would be. */
#pragma once

#include "render/common/canvas.h"
#include "render/common/frame.h"
#include "render/common/sand/cell_picture.h"

typedef struct Figure {
    silt_dot_id id;
    const silt_creature *creature;
    silt_pose pose;
    double injury; /* from 0 to 1 */
} Figure;

/* Start one zeroed, and release its `items`. */
typedef LIST(Figure) Figures; /* the oldest first */

bool figures_gather(Figures *figures, const Frame *frame, silt_error *error);
void figures_paint(const Figures *figures, const Frame *frame, const CellPicture *cells, const Canvas *canvas);
