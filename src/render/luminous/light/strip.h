/* Some rows of one level of the field of light, and the work on their texels. A lane is one texel of a row, in one
 * primary. */
#pragma once

#include "core/simd.h"
#include "render/luminous/light/lights.h"

/* Every build works on whole runs of texels, as wide as the widest vector, so that all touch the same ones. */
enum { RUN = 8 };

/* Each row is `pitch` floats of red, then of green, then of blue. */
typedef struct Strip {
    float *texels;   /* with room for an even number of rows */
    size_t pitch;    /* a multiple of 2 * RUN */
    int top, bottom; /* `top` is even */
} Strip;

static inline float *strip_row(const Strip *strip, int y) {
    return strip->texels + (size_t)(y - strip->top) * PRIMARIES * strip->pitch;
}

/* Fills a strip with the next coarser level, at twice its size. */
typedef void StripStretch(const Strip *strip, const Strip *coarser);
SIMD_DECLARE(StripStretch, strip_stretch);

/* Adds the lights whose numbers are chosen. */
typedef void StripShine(const Strip *strip, const Light *lights, const uint32_t *chosen, size_t count);
SIMD_DECLARE(StripShine, strip_shine);
