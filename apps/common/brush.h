/* The brush: its size, its shape in cells, and the strokes that it makes. */
#pragma once

#include "common/session.h"

enum { BRUSH_MOST_REACH = 512 };

/* A cell, which may lie outside the grid. */
typedef struct Point {
    int32_t x, y;
} Point;

typedef struct Brush {
    int32_t reach; /* cells from the middle one to the rim; 0 is a single cell */
    double turned; /* the part of a notch that a smooth wheel has turned since the size last changed */
    bool square;
} Brush;

/* A reach in proportion to the grid. */
int32_t brush_reach_for(silt_rect grid);

/* Upward notches enlarge it, each by about a quarter. */
void brush_turn_wheel(Brush *brush, double notches);

/* In the row that lies `row` cells from the middle, how many cells it covers to either side of the middle column;
 * -1 in a row that it does not touch. */
int32_t brush_half_width(const Brush *brush, int32_t row);

/* Does what `ink` says, once, to each cell that the brush passes over on its way. The shape of `ink` is ignored. */
bool brush_sweep(const Brush *brush, Session *session, Point from, Point to, silt_stroke ink);

/* Likewise for a rectangle. */
bool brush_cover(Session *session, silt_rect cells, silt_stroke ink);
