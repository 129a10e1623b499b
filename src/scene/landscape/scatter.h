/* The features that are things, each at a site of its own. */
#pragma once

#include "scene/landscape/canvas.h"

/* Draws the canvas's present feature. */
bool scatter_things(Canvas *canvas);

/* Grows the present feature's plant from this cell. */
void plant_grow(Canvas *canvas, int x, int y, uint64_t key);
