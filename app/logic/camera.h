/* Where the grid lies in the window. Pixels are the display's own, counted from the window's top left corner. */
#pragma once

#include "silt/base.h"

typedef struct Point {
    int32_t x, y;
} Point;

typedef struct Extent {
    int32_t width, height;
} Extent;

typedef struct Camera {
    Extent grid;       /* cells */
    silt_rect picture; /* the pixels that show them; never empty */
} Camera;

/* The whole grid, as large as fits in `room`, centred and in its own shape. */
Camera camera_fit(Extent grid, Extent room);

/* The cell that a pixel shows. Beside the picture, the grid's numbering goes on. */
Point camera_cell(const Camera *camera, Point pixel);

/* The first pixel that shows a cell. */
Point camera_corner(const Camera *camera, Point cell);

/* A size for the grid's picture within `most`: a whole number of pixels to the cell, where one fits. */
Extent camera_natural_size(Extent grid, Extent most);
