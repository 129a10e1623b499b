/* The features that spread over a region. Each function draws the canvas's present one. */
#pragma once

#include "scene/landscape/canvas.h"

void terrain_ground(Canvas *canvas);
void terrain_fill(Canvas *canvas);
void terrain_strata(Canvas *canvas);
void terrain_patches(Canvas *canvas);
void terrain_veins(Canvas *canvas);
void terrain_strays(Canvas *canvas);
void terrain_cover(Canvas *canvas);
void terrain_coat(Canvas *canvas);
void terrain_heap(Canvas *canvas);
