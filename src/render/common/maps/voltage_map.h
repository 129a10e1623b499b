/* The colours of the voltage look: a hue for the voltage, which is the brighter the more current flows, and dashes that
 * move from high voltage to low. The scales are fixed. */
#pragma once

#include "render/common/pixel.h"
#include "sand/cells.h"

/* The marks of the scales, in volts and in milliamperes. They lie evenly along them, which are linear in between. */
enum { VOLTAGE_MARKS = 9, CURRENT_MARKS = 6 };
extern const double voltage_marks[VOLTAGE_MARKS], current_marks[CURRENT_MARKS];

/* The colours at a share, from 0 to 1, of the way along each scale. */
silt_color voltage_map_color(double share);
silt_color current_map_color(double share);

typedef struct LiveCell {
    int32_t x, y;
    float voltage;
} LiveCell;

/* Start one zeroed. */
typedef struct VoltageMap {
    /* Row by row over the box round the live cells: 0 where no current reaches, and else 1 more than the distance that
     * it has come from its source, modulo the spacing of the dashes. */
    LIST(uint8_t) phases;
    int left, top, right, bottom; /* `right` and `bottom` are the first that it leaves out */
    int travel;                   /* of the dashes, in cells */
    LIST(LiveCell) sources, queue;
} VoltageMap;

bool voltage_map_find(VoltageMap *map, const Sand *sand, uint64_t tick, const silt_allocator *allocator,
                      silt_error *error);
void voltage_map_release(VoltageMap *map, const silt_allocator *allocator);

/* For a cell of some material that has the voltage and current of a position. */
Pixel voltage_map_color_at(const VoltageMap *map, const Sand *sand, DensityRank rank, int x, int y);

/* `out` need not be aligned. */
void voltage_map_color_row(const VoltageMap *map, const Sand *sand, int first, int y, int count, uint8_t *out);
