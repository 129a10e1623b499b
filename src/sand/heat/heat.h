/* Heat: conduction, emission and the drift to the ambient temperature, and then the thresholds. */
#pragma once

#include "sand/pass.h"

/* The thermal numbers of a tile's cells, looked up once for the three rows that read them. */
typedef struct Thermal {
    uint64_t stamp; /* the step and row that they are for */
    bool emits;
    int16_t conduct[TILE + 2], emit[TILE + 2]; /* from the cell before the tile to the one after it */
    int16_t cooling_rate[TILE];
} Thermal;

/* Reads the grid, and writes `next_temperature`. */
SIMD_DECLARE(RowPass, exchange_heat);

/* Copies `next_temperature` to the grid, and changes the cells that are past a threshold. */
SIMD_DECLARE(RowPass, settle_heat);
