/* Linear light, and the way back to it from the colour of a pixel.
 *
 * A channel of light x becomes the pixel value sqrt(p / (1 + p)), where p = x + x * x / 2. That is close to film's
 * 1 - exp(-x) under a gamma of 2, but is made of operations that round alike on every machine. tonemap.h
 * follows it to within two steps of a byte. */
#pragma once

#include <math.h>

#include "silt/material.h"

enum { PRIMARIES = 3 };

typedef struct Rgb {
    float r, g, b;
} Rgb;

static inline Rgb rgb_add(Rgb a, Rgb b) { return (Rgb){a.r + b.r, a.g + b.g, a.b + b.b}; }
static inline float rgb_sum(Rgb a) { return a.r + a.g + a.b; }

static inline Rgb rgb_scale(Rgb a, double factor) {
    const float by = (float)factor;
    return (Rgb){a.r * by, a.g * by, a.b * by};
}

static inline Rgb rgb_mix(Rgb a, Rgb b, double share) { return rgb_add(rgb_scale(a, 1 - share), rgb_scale(b, share)); }

/* `shown` is from 0 to below 1. */
static inline float channel_shown_as(float shown) {
    float linear = shown * shown;
    return sqrtf(1 + 2 * linear / (1 - linear)) - 1;
}

/* The light that shows as `color` times `level`, which is below 1: no amount of light shows as full white. */
static inline Rgb light_shown_as(silt_color color, double level) {
    const float by = (float)level / UINT8_MAX;
    return (Rgb){channel_shown_as((float)color.r * by), channel_shown_as((float)color.g * by),
                 channel_shown_as((float)color.b * by)};
}

/* The same for faint light, where the curve is still straight. Full white is 1. */
static inline Rgb light_tinted(silt_color color) {
    const Rgb shown = rgb_scale((Rgb){color.r, color.g, color.b}, 1.0 / UINT8_MAX);
    return (Rgb){shown.r * shown.r, shown.g * shown.g, shown.b * shown.b};
}
