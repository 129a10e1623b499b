/* Points and directions in the plane, and powers, out of the five operations that are exact on every machine. */
#pragma once

#include <math.h>

#include "core/random.h"

typedef struct Vec {
    double x, y;
} Vec;

static inline Vec vec_add(Vec a, Vec b) { return (Vec){a.x + b.x, a.y + b.y}; }
static inline Vec vec_sub(Vec a, Vec b) { return (Vec){a.x - b.x, a.y - b.y}; }
static inline Vec vec_scale(Vec a, double factor) { return (Vec){a.x * factor, a.y * factor}; }
static inline Vec vec_add_scaled(Vec a, Vec b, double factor) { return (Vec){a.x + b.x * factor, a.y + b.y * factor}; }
static inline double vec_dot(Vec a, Vec b) { return a.x * b.x + a.y * b.y; }
static inline double vec_length(Vec a) { return sqrt(vec_dot(a, a)); }

/* A quarter turn, clockwise on a screen. */
static inline Vec vec_turned(Vec a) { return (Vec){-a.y, a.x}; }

/* Of length 1, or 0 if it has no length to speak of. */
static inline Vec vec_unit(Vec a) {
    double length = vec_length(a);
    return length > 1e-100 ? vec_scale(a, 1 / length) : (Vec){0, 0};
}

static inline double random_between(uint64_t bits, const double range[2]) {
    return range[0] + (range[1] - range[0]) * random_unit(bits);
}

/* Of length 1. No direction is likelier than another. */
Vec random_direction(uint64_t key);

/* `base` is positive, and the result within the range of a double. It is good to 12 digits. The C library's `pow`
 * differs from one machine to the next. */
double power(double base, double exponent);
