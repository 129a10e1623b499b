/* The colours of the heat look. The scale is fixed, so a colour means the same in every picture. */
#pragma once

#include "render/common/pixel.h"
#include "sand/cell.h"

/* The marks of the scale, in degrees. They lie evenly along it, and it is linear between them. */
enum { HEAT_MARKS = 8 };
extern const int heat_marks[HEAT_MARKS];

/* The colour at a share, from 0 to 1, of the way along the scale. */
silt_color heat_map_color(double share);

/* A table with the colour of each Temperature on the scale. The caller releases it. */
Pixel *heat_map_create(const silt_allocator *allocator, silt_error *error);

/* An empty cell has no temperature, and is darker than any that has. `out` need not be aligned. */
void heat_map_color_row(const Pixel *map, const DensityRank *rank, const Temperature *temperature, size_t count,
                        uint8_t *out);
