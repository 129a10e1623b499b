/* The round brush: its size, its shape in cells, and the strokes that it makes. */
#pragma once

#include "logic/camera.h"
#include "silt/command.h"

enum { BRUSH_MOST_REACH = 512 };

typedef struct Brush {
    int32_t reach; /* cells from the middle one to the rim; 0 is a single cell */
    double turned; /* the part of a notch that a smooth wheel has turned since the size last changed */
} Brush;

/* A brush in proportion to the grid. */
Brush brush_for_grid(Extent grid);

/* Upward notches enlarge it, each by about a quarter. */
void brush_turn_wheel(Brush *brush, double notches);

/* In the row that lies `row` cells from the middle, how many cells it covers to either side of the middle column;
 * -1 in a row that it does not touch. */
int32_t brush_half_width(const Brush *brush, int32_t row);

/* Covers all that the brush passes over on its way between two cells. */
silt_stroke brush_stroke(const Brush *brush, Point from, Point to, silt_material_id material);
