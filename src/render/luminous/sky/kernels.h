/* The vector kernels of skylight.c. */
#pragma once

#include "core/simd.h"
#include "render/luminous/sky/channels.h"
#include "render/luminous/sky/depth.h"
#include "render/luminous/sky/palette.h"

enum { SUN_BITS = 12, FULL_SUN = (1 << SUN_BITS) - 1 };

/* Lets the sun through some tiles of a row of cells. `above` has one more value at each end. */
typedef void SunDescend(const Sand *sand, int first_column, int columns, int y, const int16_t *above, int16_t *below);
SIMD_DECLARE(SunDescend, sun_descend);

/* All that lights one cell, in a word: its sun and its pattern, of a byte each, whether it is a clear liquid, and its
 * depth. The pattern is that of the shafts in such a liquid, and elsewhere that of the rock behind. */
typedef uint32_t Lighting;

enum { PATTERN_SHIFT = 8, CLEAR_SHIFT = 16, DEPTH_SHIFT = 17 };

INLINE Lighting lighting_of(int sun, uint32_t pattern, uint32_t is_clear, int depth) {
    return (uint32_t)sun >> (SUN_BITS - 8) | pattern << PATTERN_SHIFT | is_clear << CLEAR_SHIFT |
           (uint32_t)depth << DEPTH_SHIFT;
}

#define HALF_DEEP (120.0F * DEPTH_UNIT) /* the depth at which the light is half way from `shade` to `deep` */

/* Rock sets in behind the cells between these depths. */
#define ROCK_FROM (36.0F * DEPTH_UNIT)
#define ROCK_FULL (80.0F * DEPTH_UNIT)

/* Lights some colours, whose alpha is their opacity. Afterwards it is the share of the scenery that is to be added. */
typedef void ShadeCells(const SkyPalette *palette, const Lighting *lighting, Pixel *colors, size_t count);
SIMD_DECLARE(ShadeCells, shade_cells);
