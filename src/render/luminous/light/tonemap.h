/* Tone mapping, from the sum of all light to pixels. A lane is one pixel of a row, in one primary colour. */
#pragma once

#include "core/simd.h"
#include "render/luminous/light/color.h"

enum { OCTAVES = 16 };

#define CURVE_LIFT 0x1p-11F

/* The curve of color.h, as a parabola for each octave of the light plus CURVE_LIFT. Octave 1 begins at no light, and
 * octave 0 is all zeros. A share s of the way through one, a pixel has `start + s * (slope - s * bend)`.
 * Light is scaled so that a float's exponent is its octave and its fraction is s, which leaves no root to take. */
typedef struct ToneCurve {
    uint8_t start[OCTAVES], slope[OCTAVES], bend[OCTAVES];
} ToneCurve;

ToneCurve tonemap_curve(void);

typedef struct Tonemap {
    ToneCurve curve;
    float exposure;
    bool over_sand;      /* the pixels hold the sand's colours, which the light falls on */
    Rgb ambient;         /* the light of the sky. At 1, the sand shows in its own colours. */
    size_t width, pitch; /* as in a Strip */
} Tonemap;

/* Blends a share of the previous tick's light into `light`, and copies the result to `after`. */
typedef void BlendPersistence(float *light, const float *before, float share, float *after, size_t count);
SIMD_DECLARE(BlendPersistence, blend_persistence);

typedef void TonemapRow(const Tonemap *tonemap, const float *row, uint8_t *pixels);
SIMD_DECLARE(TonemapRow, tonemap_row);
