/* The signs with which the Classic look shows what a dot is doing, and what has just happened. */
#pragma once

#include "dots/dots.h"
#include "render/common/canvas.h"
#include "silt/dots.h"
#include "silt/event.h"

#define MIN_MARKED_RADIUS 1.75 /* pixels of radius; a smaller dot carries no sign */

enum { EVENT_MARK_TICKS = 36 };

/* Under friction a dot has a spot, so that it is seen to turn. Its distance from the centre and its size are in radii.
 */
#define SPOT_DISTANCE 0.62
#define SPOT_RADIUS 0.2
#define MIN_SPOTTED_RADIUS 3.0 /* pixels of radius */

/* `radius` is in pixels. */
static inline bool marks_has_spot(const Dots *dots, size_t index, double radius) {
    return dots->settings.friction > 0 && radius >= MIN_SPOTTED_RADIUS && !(dots->items[index].flags & DOT_STATIC);
}

/* From the dot's centre, in radii. */
static inline Vec2 marks_spot(const Dots *dots, size_t index) {
    return vec2_scale(vec2_at_angle(dots->attributes[index].angle), SPOT_DISTANCE);
}

/* The width of the pen, in pixels, for a dot whose lesser radius is given. */
static inline double marks_pen(double radius) { return clamp_double(radius / 9, 1.25, 3); }

/* How far beyond the rim of such a dot its signs and its bar may reach. */
static inline double marks_reach(double radius) { return 11 * marks_pen(radius); }

/* Paints over a disc that is already there. `heading` has a length of 1. */
void marks_paint_state(const Canvas *canvas, Vec2 at, Vec2 radii, Vec2 heading, uint32_t state);

/* `age` runs from 0 to 1. Some kinds of event have no sign. */
void marks_paint_event(const Canvas *canvas, Vec2 at, Vec2 radii, silt_event_kind kind, double age);
