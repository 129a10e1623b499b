/* One pixel of an image, as a word. */
#pragma once

#include <string.h>

#include "core/numbers.h"
#include "silt/material.h"

/* Red, green, blue and alpha, in that order in memory. */
typedef uint32_t Pixel;

enum { CHANNELS = 4 };

/* The background of a world that has no sand. */
#define BACKGROUND_COLOR ((silt_color){0x10, 0x12, 0x18})

static inline Pixel pixel_of(silt_color color) {
    const uint8_t bytes[CHANNELS] = {color.r, color.g, color.b, UINT8_MAX};
    Pixel pixel;
    memcpy(&pixel, bytes, sizeof pixel);
    return pixel;
}

static inline silt_color color_of_pixel(Pixel pixel) {
    uint8_t bytes[CHANNELS];
    memcpy(bytes, &pixel, sizeof pixel);
    return (silt_color){bytes[0], bytes[1], bytes[2]};
}

/* `share` is how much of `to` there is, from 0 to 1. */
static inline silt_color color_mix(silt_color from, silt_color to, double share) {
    return (silt_color){(uint8_t)(from.r + (to.r - from.r) * share + 0.5),
                        (uint8_t)(from.g + (to.g - from.g) * share + 0.5),
                        (uint8_t)(from.b + (to.b - from.b) * share + 0.5)};
}

/* Interpolates through two or more evenly spaced colours. `share` is from 0 to 1. */
static inline silt_color color_along(const silt_color *colors, int count, double share) {
    double place = clamp_double(share, 0, 1) * (count - 1);
    int below = min_int((int)place, count - 2);
    return color_mix(colors[below], colors[below + 1], place - below);
}

static inline void pixels_fill(uint8_t *row, size_t first, size_t end, Pixel pixel) {
#pragma GCC unroll 8
    for (size_t x = first; x < end; x++) memcpy(row + x * CHANNELS, &pixel, sizeof pixel);
}
