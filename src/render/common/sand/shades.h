/* The pixel for every material at every shade, so that colouring a cell is one look-up. A material with a ramp is there
 * as it looks at rest: at the ambient temperature, with no life running. */
#pragma once

#include "render/common/pixel.h"
#include "render/common/sand/ramps.h"

enum { SHADE_COUNT = 256, PLAIN_SHADE = 128 };

/* Start one zeroed. */
typedef struct Shades {
    Pixel *pixels; /* SHADE_COUNT for each rank */
    size_t capacity;
    Pixel outside; /* the colour of what lies outside the world */
    Ramps ramps;
    Temperature ambient;
} Shades;

/* Brings the table up to date. An unchanged colour costs one comparison. `table` may be null. */
bool shades_update(Shades *shades, const MaterialTable *table, Temperature ambient, const silt_allocator *allocator,
                   silt_error *error);

void shades_release(Shades *shades, const silt_allocator *allocator);

Pixel shades_color_cell(const Shades *shades, Cell cell);

/* `pixels` is the table in Shades. */
static inline Pixel shades_at_rest(const Pixel *pixels, DensityRank rank, uint8_t shade) {
    return pixels[(size_t)(uint16_t)rank * SHADE_COUNT + shade];
}

/* Given a row of cells that is coloured as if all were at rest, corrects those with a ramp that are not. */
void shades_follow_ramps(const Shades *shades, const DensityRank *rank, const Temperature *temperature,
                         const CellData *data, size_t count, uint8_t *out);
