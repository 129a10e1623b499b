/* The sky of a world with sand: its light on the cells, and what shows between them. The sun brightens surfaces and
 * casts short shadows. Depth dims all light, and puts rock in the place of the scenery. */
#pragma once

#include "render/common/sand/cell_picture.h"
#include "render/luminous/sky/burrows.h"
#include "render/luminous/sky/depth.h"
#include "render/luminous/sky/scenery.h"

enum { PATTERN_SIDE = 128, SHAFT_PERIOD = 512 }; /* cells */

/* The sun that reaches the cells in and near the view. */
typedef struct SunMap {
    LIST(int16_t) rows; /* for one row of cells in `step`, and then two to work in */
    int left, top, width, height, step;
} SunMap;

/* Start one zeroed. */
typedef struct Skylight {
    SkyPalette palette;
    Scenery scenery;
    DepthMap depths;
    Burrows burrows;
    SunMap sun;
    uint8_t optics[SILT_MAX_MATERIALS];       /* by rank */
    uint8_t rock[PATTERN_SIDE][PATTERN_SIDE]; /* it repeats */
    uint8_t shafts[SHAFT_PERIOD];             /* across the way that they fall */
    bool has_rock;
} Skylight;

bool skylight_prepare(Skylight *skylight, const Frame *frame, const CellPicture *cells, silt_error *error);
void skylight_release(Skylight *skylight, const silt_allocator *allocator);

/* The first is as cells_draw, but leaves out the rows of pixels that repeat the one above. The second lights the cells
 * so drawn, fills in what lies behind them, and completes every row. */
bool skylight_draw_cells(const CellPicture *cells, Interval rows, uint32_t *scratch);
size_t skylight_scratch_words(const Skylight *skylight, const CellPicture *cells);
void skylight_paint(const Skylight *skylight, const CellPicture *cells, const Canvas *canvas, uint32_t *scratch);

/* Lights opaque colours as if they lay at these positions. Far from the view it is only a guess. */
enum { SKYLIGHT_BATCH = 64 };
void skylight_shade(const Skylight *skylight, const CellPicture *cells, const GridPoint *at,
                    Pixel colors[SKYLIGHT_BATCH], size_t count);

/* How much of the light that a cell casts is seen: daylight drowns it, but not underground. */
double skylight_halo_at(const Skylight *skylight, int x, int y);
