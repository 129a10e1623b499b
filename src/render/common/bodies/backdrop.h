/* What the grid shows at the positions of bodies. A body's cells lie up to a cell from its cutout, so some of its
 * positions peep out. Each of those has a *stand-in*: a position close by, on the same side of the body, whose contents
 * it shows. */
#pragma once

#include "render/common/bodies/cutouts.h"

/* Start one zeroed, and release its `stand_ins.items`. */
typedef struct Backdrop {
    LIST(GridPoint) stand_ins; /* row by row over the box; set only at the positions of bodies */
    Area box;                  /* the cells in view; empty if there are no cutouts */
} Backdrop;

bool backdrop_find(Backdrop *backdrop, const Cutouts *cutouts, const Frame *frame, const CellPicture *picture,
                   silt_error *error);

/* For any position. It is that position itself if it has no stand-in. */
static inline GridPoint backdrop_at(const CellPicture *picture, int x, int y) {
    const Area box = picture->backdrop->box;
    if (!area_has(box, x, y) || !sand_is_in_body(picture->sand, x, y)) return point_at(x, y);
    return picture->backdrop->stand_ins.items[(ptrdiff_t)(y - box.top) * (box.right - box.left) + x - box.left];
}

/* The cell that a position in the grid shows. For a seal with no stand-in, it is one of the body's next to it. */
Cell backdrop_cell(const CellPicture *picture, int x, int y);

/* Corrects the positions of bodies in a row of the cells in view, which is otherwise coloured. */
void backdrop_color_row(const CellPicture *picture, int y, uint8_t *out);
