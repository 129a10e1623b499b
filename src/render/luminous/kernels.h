/* The work on every texel. A lane is one texel of a row, in one primary. */
#pragma once

#include "core/simd.h"
#include "render/luminous/lights.h"

/* Every build works on whole runs of texels, as wide as the widest vector, so that all touch the same ones. */
enum { RUN = 8 };

/* Rows of a level. Each is `pitch` floats of red, then of green, then of blue. */
typedef struct Strip {
    float *texels;
    size_t pitch; /* a multiple of 2 * RUN */
    int top, bottom;
} Strip;

static inline float *strip_row(const Strip *strip, int y) {
    return strip->texels + (size_t)(y - strip->top) * PRIMARIES * strip->pitch;
}

/* How a row of light becomes pixels. */
typedef struct Film {
    float exposure;
    bool over_sand; /* the pixels hold the sand's colours, which the light falls on */
    Rgb moonlight;  /* falls on all of it */
    size_t width, pitch;
} Film;

typedef struct LightKernels {
    /* Fills a strip with the next coarser level, at twice its size. */
    void (*stretch)(const Strip *strip, const Strip *coarser);
    void (*shine)(const Strip *strip, const Light *lights, const uint32_t *chosen, size_t count);

    /* Mixes a share of the light that was into `light`, and copies the result to `after`. */
    void (*linger)(float *light, const float *before, float share, float *after, size_t count);
    void (*develop)(const Film *film, const float *row, uint8_t *pixels);
} LightKernels;

typedef const LightKernels *LightKernelsGet(void);
SIMD_DECLARE(LightKernelsGet, light_kernels);
