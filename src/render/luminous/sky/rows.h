/* What skylight.c, which finds the light, shares with rows.c, which paints it. */
#pragma once

#include "render/luminous/sky/skylight.h"

typedef enum Optics { OPTICS_OPEN, OPTICS_OPAQUE, OPTICS_CLEAR_LIQUID, OPTICS_PANE } Optics;

static inline Pixel empty_pixel(const CellPicture *cells) { return shades_color_cell(cells->shades, (Cell){0}); }
static inline bool shows_cells(const CellPicture *cells) {
    return cells->columns->cell_count && cells->rows->cell_count;
}

/* Index 0 is the cell at `sun->left`. */
static inline const int16_t *sun_row(const SunMap *sun, int y) {
    return sun->rows.items + (ptrdiff_t)clamp_int((y - sun->top) / sun->step, 0, sun->height - 1) * sun->width;
}
