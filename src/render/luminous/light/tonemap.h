/* From the sum of all light to pixels. A lane is one pixel of a row, in one primary. */
#pragma once

#include "core/simd.h"
#include "render/luminous/light/color.h"

enum { OCTAVES = 16 };

#define CURVE_LIFT 0x1p-11F

/* The curve of color.h, as a parabola for each octave of the light plus CURVE_LIFT. Octave 1 begins at no light, and
 * octave 0 is all zeros. A share s of the way through one, a pixel has `start + s * (slope - s * bend)`.
 * Light is scaled so that a float's exponent is its octave and its fraction is s, which leaves no root to take. */
typedef struct Curve {
    uint8_t start[OCTAVES], slope[OCTAVES], bend[OCTAVES];
} Curve;

Curve film_curve(void);

typedef struct Film {
    Curve curve;
    float exposure;
    bool over_sand;      /* the pixels hold the sand's colours, which the light falls on */
    Rgb moonlight;       /* falls on all of it */
    size_t width, pitch; /* as in a Strip */
} Film;

/* Mixes a share of the light that was into `light`, and copies the result to `after`. */
typedef void FilmLinger(float *light, const float *before, float share, float *after, size_t count);
SIMD_DECLARE(FilmLinger, film_linger);

typedef void FilmDevelop(const Film *film, const float *row, uint8_t *pixels);
SIMD_DECLARE(FilmDevelop, film_develop);
