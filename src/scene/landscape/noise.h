/* Fractal gradient noise. Its values have a mean of 0 and a standard deviation of about 1. */
#pragma once

#include "core/vec2.h"

typedef struct Noise {
    uint64_t key;
    Vec2 wavelength; /* of the longest octave, in cells */
    int octaves;     /* at most; those that are finer than two cells are left out */
} Noise;

/* Fills `values` with the noise at `count` cells of a row, from `x` on. */
void noise_row(Noise noise, int x, int y, int count, double *values);

/* The value that this share of the noise exceeds. */
double noise_threshold(double share);
