/* Heat. A step is these passes, over the tiles that are near something warm and near a change:
 *
 *     convection.simd.c   warm liquid changes places with cooler liquid above it
 *     conduction.simd.c   neighbours exchange heat, sources emit it, and cells drift to the ambient temperature
 *     thresholds.simd.c   cells past a threshold change, by way of latent.c if that takes latent heat
 *     radiation.c         surfaces exchange heat across gaps of air, once in a few steps
 *
 * What one cell gives, another takes, to the last unit of Heat. What is too little to change a temperature waits in
 * `sand->heat_remainder`. */
#pragma once

#include "sand/pass.h"

/* No run leaves more in one position, and no step overflows from it. */
enum { MAX_REMAINDER = 1 << 28 };

/* The thermal numbers of a tile's cells, looked up once for the three rows that read them. */
typedef struct Thermal {
    uint64_t stamp; /* the step and row that they are for */
    bool emits;
    int16_t conduct[TILE + 2], emit[TILE + 2]; /* from the cell before the tile to the one after it */
    int16_t cooling_rate[TILE], capacity[TILE];
} Thermal;

/* Heat on its way across a gap. */
typedef struct Radiated {
    int16_t x, y;
    int32_t heat;
} Radiated;

/* Works on rows y and y + 1, for every other y. */
SIMD_DECLARE(RowPass, convect_rows);

/* Reads the grid, and writes `next_temperature`. */
SIMD_DECLARE(RowPass, exchange_heat);

/* Copies `next_temperature` to the grid, and changes the cells that are past a threshold. */
SIMD_DECLARE(RowPass, settle_heat);

/* For a cell of a material with latent heat, which is past a threshold or has left one at which it holds some. Returns
 * whether it may still change with no more heat, by chance. */
bool latent_settle(Sand *sand, int x, int y, uint64_t bits);

bool radiate_heat(Sand *sand, silt_error *error);

void heat_code(Codec *codec, Sand *sand);

/* Makes sure of `heat_remainder` and of the passes' scratch. */
bool heat_prepare(Sand *sand, silt_error *error);
