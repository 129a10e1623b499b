/* Antialiased, translucent shapes, painted over a band of an image's rows. Positions are in pixels and may lie
 * outside the image. A shape costs only its visible pixels, and looks the same wherever the band ends. */
#pragma once

#include "core/numbers.h"
#include "core/vec2.h"
#include "render/common/pixel.h"
#include "silt/render.h"

enum { FULL_COVERAGE = 256 }; /* the coverage of a pixel that is painted over completely */

/* The whole numbers from `first` up to, but not including, `end`. */
typedef struct Interval {
    int32_t first, end;
} Interval;

typedef struct Canvas {
    silt_image image; /* with its stride filled in */
    Interval rows;    /* the rows that may be written */
} Canvas;

typedef struct Ink {
    silt_color color;
    double opacity; /* from 0 to 1 */
} Ink;

static inline Canvas canvas_of(const silt_image *image) { return (Canvas){*image, {0, image->height}}; }
static inline Interval canvas_columns(const Canvas *canvas) { return (Interval){0, canvas->image.width}; }

static inline uint8_t *canvas_at(const Canvas *canvas, int32_t x, int32_t y) {
    return canvas->image.pixels + (size_t)y * canvas->image.stride + (size_t)x * CHANNELS;
}

/* The pixels of `within` whose centres lie between two positions. */
static inline Interval interval_between(double from, double to, Interval within) {
    return (Interval){(int32_t)clamp_double(from + 0.5, within.first, within.end),
                      (int32_t)clamp_double(to + 0.5, within.first, within.end)};
}

static inline Interval interval_around(double middle, double reach, Interval within) {
    return interval_between(middle - reach, middle + reach, within);
}

static inline Interval interval_clip(Interval interval, Interval within) {
    return (Interval){max_int(interval.first, within.first), min_int(interval.end, within.end)};
}

/* Blends two channels with each multiplication. Each has a spare byte above it for the product. */
INLINE Pixel pixel_mix(Pixel under, Pixel color, uint32_t coverage) {
    const uint32_t mask = 0x00ff00ff;
    uint32_t even = (color & mask) * coverage + (under & mask) * (FULL_COVERAGE - coverage);
    uint32_t odd = (color >> 8 & mask) * coverage + (under >> 8 & mask) * (FULL_COVERAGE - coverage);
    return (even >> 8 & mask) | (odd & ~mask);
}

INLINE void pixel_blend(uint8_t *at, Pixel color, uint32_t coverage) {
    Pixel under;
    memcpy(&under, at, sizeof under);
    Pixel mixed = pixel_mix(under, color, coverage);
    memcpy(at, &mixed, sizeof mixed);
}

/* Converts a fraction to a coverage, clamping it to the range from 0 to 1. */
INLINE uint32_t coverage_of(double share) { return (uint32_t)(clamp_double(share, 0, 1) * FULL_COVERAGE); }

/* `corner` is the top left one. */
void canvas_box(const Canvas *canvas, Vec2 corner, Vec2 size, Ink ink);

/* A line whose ends are cut so that a straight chain of lines paints no pixel twice. */
void canvas_line(const Canvas *canvas, Vec2 from, Vec2 to, double width, Ink ink);

/* A line with round ends. */
void canvas_stroke(const Canvas *canvas, Vec2 from, Vec2 to, double width, Ink ink);

/* Two strokes that meet at `tip`, and point along `heading`, which has a length of 1. */
void canvas_chevron(const Canvas *canvas, Vec2 tip, Vec2 heading, double size, double width, Ink ink);

/* The outline of an ellipse, `width` pixels wide on its inner side. A width of INFINITY fills it. */
void canvas_ring(const Canvas *canvas, Vec2 centre, Vec2 radii, double width, Ink ink);
