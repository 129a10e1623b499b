/* The pressure that liquid would have at rest: that of the air on its surface, and the weight of the liquid between.
 * The simulation keeps no such field, so the pressure look works it out for each picture. */
#pragma once

#include "core/memory.h"
#include "sand/cells.h"

/* Start one zeroed, and release its `cells.items`. */
typedef struct LiquidPressure {
    LIST(float) cells;            /* row by row, over the tiles that hold liquid and all between them */
    int left, top, right, bottom; /* `right` and `bottom` are the first that it leaves out */
} LiquidPressure;

bool liquid_pressure_find(LiquidPressure *pressure, const Sand *sand, const silt_allocator *allocator,
                          silt_error *error);

static inline float *liquid_pressure_row(const LiquidPressure *pressure, int y) {
    return pressure->cells.items + (ptrdiff_t)(y - pressure->top) * (pressure->right - pressure->left);
}

/* In cells of water above that of the open air, at the middle of a cell that is liquid. */
static inline double liquid_pressure_at(const LiquidPressure *pressure, int x, int y) {
    return liquid_pressure_row(pressure, y)[x - pressure->left];
}
