#include "scene/landscape/noise.h"

#define OCTAVE_DEVIATION 0.18 /* of one octave whose gradients are uniform in a square from -1 to 1 */
#define PERSISTENCE 0.45
#define LOGISTIC_TO_NORMAL 0.588

/* Along a row, the gradients at two corners of a lattice square blend into one straight line. */
typedef struct Line {
    double slope, offset;
} Line;

static double smoothstep(double t) { return t * t * (3 - 2 * t); }

static Vec2 gradient_at(uint64_t key, int column, int row) {
    const uint64_t bits = random_at(random_at(key, (uint64_t)row), (uint64_t)column);
    return (Vec2){(double)(bits >> 32) * 0x1p-31 - 1, (double)(bits & UINT32_MAX) * 0x1p-31 - 1};
}

static Line line_at(uint64_t key, int column, double y) {
    const int row = floor_int(y);
    const double t = y - row, blend = smoothstep(t);
    const Vec2 upper = gradient_at(key, column, row), lower = gradient_at(key, column, row + 1);
    return (Line){upper.x + (lower.x - upper.x) * blend, upper.y * t * (1 - blend) + lower.y * (t - 1) * blend};
}

static void add_octave(Noise octave, double amplitude, int x, int y, int count, double *values) {
    /* Gradient noise is 0 at each corner, so no two lattices may line up. */
    const double phase = random_unit(random_at(~octave.key, 0)), step = 1 / octave.wavelength.x;
    const double v = y / octave.wavelength.y + random_unit(random_at(~octave.key, 1));
    int column = floor_int(x * step + phase);
    Line left = line_at(octave.key, column, v), right = line_at(octave.key, column + 1, v);
    for (int i = 0; i < count; i++) {
        const double u = (x + i) * step + phase;
        while (u >= column + 1) {
            column++;
            left = right;
            right = line_at(octave.key, column + 1, v);
        }
        const double t = u - column, blend = smoothstep(t);
        const double from_left = left.slope * t + left.offset, from_right = right.slope * (t - 1) + right.offset;
        values[i] += amplitude * (from_left + (from_right - from_left) * blend);
    }
}

void noise_row(Noise noise, int x, int y, int count, double *values) {
    Noise octave = {.wavelength = {max_double(noise.wavelength.x, 1), max_double(noise.wavelength.y, 1)}};
    double amplitude = sqrt(1 - PERSISTENCE * PERSISTENCE) / OCTAVE_DEVIATION;
    for (int i = 0; i < count; i++) values[i] = 0;
    for (int i = 0; i < noise.octaves && (i == 0 || octave.wavelength.x >= 2); i++) {
        octave.key = random_at(noise.key, (uint64_t)i);
        add_octave(octave, amplitude, x, y, count, values);
        octave.wavelength = vec2_scale(octave.wavelength, 0.5);
        amplitude *= PERSISTENCE;
    }
}

double noise_threshold(double share) {
    share = clamp_double(share, 1e-9, 1 - 1e-9);
    return LOGISTIC_TO_NORMAL * logarithm((1 - share) / share);
}
