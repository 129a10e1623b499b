/* The shape of a body that is being drawn. It enters the world in one piece, so it cannot fall before it is finished.
 */
#pragma once

#include "common/tools/cells/brush.h"

/* Zeroed, there is none. */
typedef struct Sketch {
    silt_rect grid;
    silt_rect bounds; /* of the cells so far; zeroed: none */
    uint8_t *cells;   /* of the whole grid, row by row: 1 where it is drawn */
} Sketch;

/* Starts a blank one. If memory is short, it gives a notice and fails. */
bool sketch_begin(Sketch *sketch, Session *session);
void sketch_release(Sketch *sketch);

/* What lies outside the grid is clipped. `left` and `right` are both included. */
void sketch_add_row(Sketch *sketch, int32_t left, int32_t right, int32_t y);
void sketch_add_stroke(Sketch *sketch, const Brush *brush, CellPoint from, CellPoint to);

/* The cell must be in the grid. */
bool sketch_has(const Sketch *sketch, int32_t x, int32_t y);

/* Paints it as a body, or as part of those that it overlaps, with the material and aux of `paint`, in one undoable
 * action, and releases it. */
void sketch_commit(Sketch *sketch, Session *session, silt_stroke paint);
