/* What makes a liquid look wet: a bright surface, and foam where it is fast and meets the air. It is worked out in
 * whole numbers from the cells as they are now, so a world at rest gives the same picture in every frame. */
#pragma once

#include "render/common/pixel.h"
#include "render/common/sand/open_air.h"

/* Lightens the liquid among `count` cells of row `y`, from `first` on, for which `air` was found. `out` holds their
 * plain colours. */
void liquid_light_row(const Sand *sand, const OpenAir *air, int first, int y, int count, uint8_t *out);

/* The colour of a cell in flight, given its plain one. A fast drop is spray, and all else is left as it is. */
Pixel liquid_light_drop(const Sand *sand, const FlyingCell *flying, Pixel color);
