/* The colours of the pressure look: warm above the pressure of the open air, and cold below it. The scale is fixed. */
#pragma once

#include "render/common/maps/liquid_pressure.h"
#include "render/common/pixel.h"

/* The marks of the scale, in cells of water. They lie evenly along it, and it is linear between them. */
enum { PRESSURE_MARKS = 11 };
extern const double pressure_marks[PRESSURE_MARKS];

/* The colour at a share, from 0 to 1, of the way along the scale. */
silt_color pressure_map_color(double share);

/* `out` need not be aligned. */
void pressure_map_color_row(const Sand *sand, const LiquidPressure *liquid, int first, int y, int count, uint8_t *out);
