/* Heat: conduction, emission and the drift to the ambient temperature, and then the thresholds. */
#pragma once

#include "sand/pass.h"

bool heat_step(Sand *sand, uint64_t key, silt_error *error);

/* The thermal numbers of a tile's cells, looked up once for the three rows that read them. */
typedef struct Thermal {
    uint64_t stamp; /* the step and row that they are for */
    bool emits;
    int16_t conduct[TILE + 2], emit[TILE + 2]; /* from the cell before the tile to the one after it */
    int16_t loss[TILE];
} Thermal;

/* Reads the grid, and writes `next_heat`. */
SIMD_DECLARE(RowPass, exchange_heat);

/* Copies `next_heat` to the grid, and changes the cells that are past a threshold. */
SIMD_DECLARE(RowPass, settle_heat);
