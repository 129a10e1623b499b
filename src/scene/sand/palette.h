/* Chooses a material for each pixel of a picture. */
#pragma once

#include "scene/reader.h"

typedef struct Picture {
    size_t width, height;
    unsigned char (*pixels)[4]; /* red, green, blue and alpha, row by row */
} Picture;

/* Fills one cell for each pixel. `node` is the stroke's `palette`, or null for data/palette.yaml. */
bool palette_apply(Reader *reader, const Node *node, const Picture *picture, silt_material_id *cells);
