/* The signs with which the Classic look shows what a dot is doing, and what has just happened. */
#pragma once

#include "render/common/canvas.h"
#include "silt/dots.h"
#include "silt/event.h"

#define MIN_MARKED_RADIUS 1.75 /* pixels of radius; a smaller dot carries no sign */

enum { EVENT_MARK_TICKS = 36 };

/* The width of the pen, in pixels, for a dot whose lesser radius is given. */
static inline double marks_pen(double radius) { return clamp_double(radius / 9, 1.25, 3); }

/* How far beyond the rim of such a dot its signs and its bar may reach. */
static inline double marks_reach(double radius) { return 11 * marks_pen(radius); }

/* Paints over a disc that is already there. `heading` has a length of 1. */
void marks_paint_state(const Canvas *canvas, Vec2 at, Vec2 radii, Vec2 heading, uint32_t state);

/* `age` runs from 0 to 1. Some kinds of event have no sign. */
void marks_paint_event(const Canvas *canvas, Vec2 at, Vec2 radii, silt_event_kind kind, double age);
