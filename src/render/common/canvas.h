/* Smooth, translucent shapes, painted over a band of an image's rows. Places are in pixels and may lie anywhere: a
 * shape costs only the pixels of it that show, and none of them depends on where the band ends. */
#pragma once

#include "core/numbers.h"
#include "core/vec2.h"
#include "render/common/pixel.h"
#include "silt/render.h"

enum { WHOLE = 256 }; /* of coverage */

typedef struct Run {
    int32_t first, end;
} Run;

typedef struct Canvas {
    silt_image image; /* with its stride filled in */
    Run rows;         /* those that may be written */
} Canvas;

typedef struct Ink {
    silt_color color;
    double opacity; /* from 0 to 1 */
} Ink;

static inline Canvas canvas_of(const silt_image *image) { return (Canvas){*image, {0, image->height}}; }
static inline Run canvas_columns(const Canvas *canvas) { return (Run){0, canvas->image.width}; }

static inline uint8_t *canvas_at(const Canvas *canvas, int32_t x, int32_t y) {
    return canvas->image.pixels + (size_t)y * canvas->image.stride + (size_t)x * CHANNELS;
}

/* The pixels of `within` whose centres lie between two places. */
static inline Run run_between(double from, double to, Run within) {
    return (Run){(int32_t)clamp_double(from + 0.5, within.first, within.end),
                 (int32_t)clamp_double(to + 0.5, within.first, within.end)};
}

static inline Run run_around(double middle, double reach, Run within) {
    return run_between(middle - reach, middle + reach, within);
}

/* Two channels at a time, each with a byte of room above it. */
INLINE Pixel pixel_mix(Pixel under, Pixel color, uint32_t coverage) {
    const uint32_t mask = 0x00ff00ff;
    uint32_t even = (color & mask) * coverage + (under & mask) * (WHOLE - coverage);
    uint32_t odd = (color >> 8 & mask) * coverage + (under >> 8 & mask) * (WHOLE - coverage);
    return (even >> 8 & mask) | (odd & ~mask);
}

INLINE void pixel_blend(uint8_t *at, Pixel color, uint32_t coverage) {
    Pixel under;
    memcpy(&under, at, sizeof under);
    Pixel mixed = pixel_mix(under, color, coverage);
    memcpy(at, &mixed, sizeof mixed);
}

/* `share` may be any number. */
INLINE uint32_t coverage_of(double share) { return (uint32_t)(clamp_double(share, 0, 1) * WHOLE); }

/* `corner` is the top left one. */
void canvas_box(const Canvas *canvas, Vec2 corner, Vec2 size, Ink ink);

/* Its ends are cut so that a chain of lines paints no pixel twice where it runs straight on. */
void canvas_line(const Canvas *canvas, Vec2 from, Vec2 to, double width, Ink ink);

/* A short line with round ends. It costs all of the box round it. */
void canvas_stroke(const Canvas *canvas, Vec2 from, Vec2 to, double width, Ink ink);

/* Two strokes that meet at `tip`, and point along `heading`, which has a length of 1. */
void canvas_chevron(const Canvas *canvas, Vec2 tip, Vec2 heading, double size, double width, Ink ink);

/* The rim of an ellipse, `width` pixels wide on its inner side. INFINITY fills it. */
void canvas_ring(const Canvas *canvas, Vec2 centre, Vec2 radii, double width, Ink ink);
