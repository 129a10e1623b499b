/* The colours of the velocity look: a hue for each direction, which is the brighter the faster. The scale is fixed. */
#pragma once

#include "render/common/pixel.h"
#include "sand/cells.h"

/* The marks of the scale, in cells a second. They lie evenly along it, and it is linear between them. */
enum { SPEED_MARKS = 6 };
extern const double speed_marks[SPEED_MARKS];

/* The velocity of the air, the flowing liquid or the airborne cell at a position in the grid, in cells a step. */
Vec2 velocity_map_read(const Sand *sand, int x, int y);

/* How far along the scale a speed in cells a step lies, from 0 to 1. */
double velocity_map_share(const Sand *sand, double speed);

/* The colour of what moves along `heading`, which has a length of 1, at a share of the way along the scale. */
silt_color velocity_map_color(Vec2 heading, double share);

/* The colour of a cell of a family, or of the air, at a velocity in cells a step. */
Pixel velocity_map_color_of(const Sand *sand, silt_family family, Vec2 velocity);

/* `out` need not be aligned. */
void velocity_map_color_row(const Sand *sand, int first, int y, int count, uint8_t *out);
