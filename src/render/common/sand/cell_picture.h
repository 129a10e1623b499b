/* Draws the sand layer, a band of rows at a time. Bands are independent, and the picture is the same however it is
 * cut into them. */
#pragma once

#include "render/common/maps/liquid_pressure.h"
#include "render/common/maps/voltage_map.h"
#include "render/common/sand/open_air.h"
#include "render/common/sand/shades.h"
#include "rigid/body.h"
#include "sand/cells.h"
#include "silt/render.h"

typedef struct CellPicture {
    const Sand *sand; /* read only where both axes show cells */
    const Shades *shades;
    int style; /* a SILT_LOOK. Luminous draws gas as empty here, and shows it in another way. */

    /* Each is set only for the looks that need it. */
    const OpenAir *open_air;
    const Pixel *heat_map;
    const LiquidPressure *liquid_pressure;
    const VoltageMap *voltage_map;

    /* Both are null in a world that has no bodies. */
    const struct Bodies *bodies;
    const struct Backdrop *backdrop;

    const Axis *columns, *rows;
    silt_image image; /* with its stride filled in */
    silt_simd simd;
} CellPicture;

static inline Area cells_in_view(const CellPicture *picture) {
    const Axis *columns = picture->columns, *rows = picture->rows;
    return (Area){(int)columns->first_cell, (int)rows->first_cell, (int)(columns->first_cell + columns->cell_count),
                  (int)(rows->first_cell + rows->cell_count)};
}

/* The colour of one cell at rest, wherever it is. */
Pixel cells_color_of(const CellPicture *picture, Cell cell);

/* The colour of a cell that stands in for the one at a position, whose velocity, pressure and voltage it shares. */
Pixel cells_color_as_at(const CellPicture *picture, Cell cell, int x, int y);

/* The colour of a cell of a body, at a place in the world. */
Pixel cells_color_in_body(const CellPicture *picture, Cell cell, const RigidBody *body, Vec2 at);

/* How many words of scratch one band needs. */
size_t cells_scratch_words(const CellPicture *picture);

/* Fills each segment of a row with its colour. */
void cells_spread(const Axis *columns, const Pixel *colors, uint8_t *row);

/* Writes every pixel of the rows from `first` up to `end`. Returns false if they have no facing to be shown. */
bool cells_draw(const CellPicture *picture, size_t first, size_t end, uint32_t *scratch);
