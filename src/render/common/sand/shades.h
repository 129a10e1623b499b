/* The pixel for every material at every shade, so that colouring a cell is one look-up. A material with a ramp is there
 * as it looks at rest: at the ambient temperature, with no life running, an aux of 0 and no voltage.
 * Dyes are not in the table: the few rows of a picture that have any are gone over again.
 *
 * A material whose aux shows, as a colour or a facing, is *marked*: its pixels are not quite opaque. So colouring a row
 * tells at no cost whether it needs a closer look. */
#pragma once

#include "render/common/pixel.h"
#include "render/common/sand/ramps.h"
#include "sand/materials/dyes.h"

enum { SHADE_COUNT = 256 };

/* Start one zeroed. */
typedef struct Shades {
    Pixel *pixels; /* SHADE_COUNT for each rank */
    size_t capacity;
    Pixel outside; /* the colour of what lies outside the world */
    Ramps ramps;
    Temperature ambient;
    const MaterialTable *materials; /* those of the last update */
} Shades;

/* Brings the table up to date. An unchanged colour costs one comparison. `table` may be null. */
bool shades_update(Shades *shades, const MaterialTable *table, Temperature ambient, const silt_allocator *allocator,
                   silt_error *error);

void shades_release(Shades *shades, const silt_allocator *allocator);

static inline bool pixel_is_marked(Pixel pixel) { return pixel != pixel_of(color_of_pixel(pixel)); }

/* For a cell that has no place in the grid, and so no voltage. */
Pixel shades_color_cell(const Shades *shades, Cell cell);

/* For a cell that has the voltage and current of a position. The first is its colour before its shade and
 * its dye are applied. */
silt_color shades_plain_color_at(const Shades *shades, const Sand *sand, Cell cell, int x, int y);
Pixel shades_color_at(const Shades *shades, const Sand *sand, Cell cell, int x, int y);

/* What a cell's dye, if it has one, makes of its plain colour. */
silt_color shades_dyed(const Shades *shades, Cell cell, silt_color plain);

/* `pixels` is the table in Shades. */
static inline Pixel shades_at_rest(const Pixel *pixels, DensityRank rank, uint8_t shade) {
    return pixels[(size_t)(uint16_t)rank * SHADE_COUNT + shade];
}

/* Given a row of cells that is coloured as if all were at rest, corrects those with a ramp that are not. */
void shades_follow_ramps(const Shades *shades, const DensityRank *rank, const Temperature *temperature,
                         const CellData *data, size_t count, uint8_t *out);

/* Likewise for the cells that are marked, which become opaque; those that are dyed; and those that are live. */
void shades_follow_dyes(const Shades *shades, CellRow row, size_t count, uint8_t *out);
void shades_follow_aux(const Shades *shades, CellRow row, size_t count, uint8_t *out);
void shades_follow_electricity(const Shades *shades, const Sand *sand, int first, int y, int count, uint8_t *out);
