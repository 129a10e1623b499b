/* Some rows of one level of the light map, and the kernels that fill them. A lane is one texel of a row, in one
 * primary colour. */
#pragma once

#include "core/simd.h"
#include "render/luminous/light/lights.h"

/* Every build works on whole groups of this many texels, the width of the widest vector, so that all give the same
 * sums. */
enum { TEXEL_GROUP = 8 };

/* Each row is `pitch` floats of red, then of green, then of blue. */
typedef struct Strip {
    float *texels;   /* with room for an even number of rows */
    size_t pitch;    /* a multiple of 2 * TEXEL_GROUP */
    int top, bottom; /* `top` is even */
} Strip;

static inline float *strip_row(const Strip *strip, int y) {
    return strip->texels + (size_t)(y - strip->top) * PRIMARIES * strip->pitch;
}

/* Fills a strip with the next coarser level, enlarged bilinearly to twice its size. */
typedef void StripUpsample(const Strip *strip, const Strip *coarser);
SIMD_DECLARE(StripUpsample, strip_upsample);

/* Adds the lights whose indices are in `chosen`. */
typedef void StripAddLights(const Strip *strip, const Light *lights, const uint32_t *chosen, size_t count);
SIMD_DECLARE(StripAddLights, strip_add_lights);
