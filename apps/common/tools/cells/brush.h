/* The brush: its size, its shape in cells, and the strokes that it makes. */
#pragma once

#include "common/session/camera.h"
#include "common/session/session.h"

enum { BRUSH_MAX_RADIUS = 512 };

/* A cell, which may lie outside the grid. */
typedef struct CellPoint {
    int32_t x, y;
} CellPoint;

typedef Vector2 GridPoint; /* in cells, with fractions */

/* The world's units in a cell, and the cells that it has. A world without sand is given some, to size a brush by. */
double cell_size_of(const silt_world *world);
silt_rect cell_bounds_of(const silt_world *world);

typedef struct Brush {
    int32_t radius; /* in cells; 0 is a single cell */
    double turned;  /* the part of a notch that a smooth wheel has turned since the size last changed */
    bool square;
} Brush;

/* A radius in proportion to the size of the grid. */
int32_t brush_default_radius(silt_rect grid);

/* Upward notches enlarge it, each by about a quarter. */
void brush_turn_wheel(Brush *brush, double notches);

/* In the row that lies `row` cells from the middle, how many cells it covers to either side of the middle column;
 * -1 in a row that it does not touch. */
int32_t brush_half_width(const Brush *brush, int32_t row);

/* Applies `stroke` once to each cell that the brush passes over between two points. The shape of `stroke` is ignored.
 */
bool brush_stroke(const Brush *brush, Session *session, CellPoint from, CellPoint to, silt_stroke stroke);

/* Likewise for a rectangle. */
bool brush_fill_rect(Session *session, silt_rect cells, silt_stroke stroke);
