/* The pixel for every material at every shade, so that colouring a cell is one look-up. */
#pragma once

#include "sand/palette.h"

/* Red, green, blue and alpha, in that order in memory. */
typedef uint32_t Pixel;

enum { SHADE_COUNT = 256, CHANNELS = 4 };

/* Start one zeroed. */
typedef struct Shades {
    Pixel *pixels; /* SHADE_COUNT for each kind */
    size_t capacity;
    Pixel matte; /* what lies outside the world */
} Shades;

/* Brings the table up to date, at one comparison for each colour that is as it was. `palette` may be null. */
bool shades_update(Shades *shades, const Palette *palette, const silt_allocator *allocator, silt_error *error);

/* Colours a row of cells. `out` need not be aligned. */
void shades_color_row(const Shades *shades, const Kind *kind, const Grain *grain, size_t count, uint8_t *out);
