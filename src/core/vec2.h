/* 2D vectors, and powers. They use only + - * / and sqrt, which give the same bits on every machine. */
#pragma once

#include <math.h>

#include "core/numbers.h"
#include "core/random.h"

typedef struct Vec2 {
    double x, y;
} Vec2;

static inline Vec2 vec2_add(Vec2 a, Vec2 b) { return (Vec2){a.x + b.x, a.y + b.y}; }
static inline Vec2 vec2_sub(Vec2 a, Vec2 b) { return (Vec2){a.x - b.x, a.y - b.y}; }
static inline Vec2 vec2_scale(Vec2 a, double factor) { return (Vec2){a.x * factor, a.y * factor}; }
static inline Vec2 vec2_add_scaled(Vec2 a, Vec2 b, double factor) {
    return (Vec2){a.x + b.x * factor, a.y + b.y * factor};
}
static inline double vec2_dot(Vec2 a, Vec2 b) { return a.x * b.x + a.y * b.y; }
static inline double vec2_length(Vec2 a) { return sqrt(vec2_dot(a, a)); }

/* A quarter turn, clockwise on a screen. */
static inline Vec2 vec2_perpendicular(Vec2 a) { return (Vec2){-a.y, a.x}; }

static inline double vec2_cross(Vec2 a, Vec2 b) { return a.x * b.y - a.y * b.x; }

/* A rotation is a unit complex number: the cosine and sine of its angle. */
static inline Vec2 vec2_rotate(Vec2 a, Vec2 by) { return (Vec2){a.x * by.x - a.y * by.y, a.x * by.y + a.y * by.x}; }
static inline Vec2 vec2_unrotate(Vec2 a, Vec2 by) { return vec2_rotate(a, (Vec2){by.x, -by.y}); }

/* The vector scaled to length 1, or zero if it is too short to have a direction. */
static inline Vec2 vec2_unit(Vec2 a) {
    double length = vec2_length(a);
    return length > 1e-100 ? vec2_scale(a, 1 / length) : (Vec2){0, 0};
}

static inline double random_between(uint64_t bits, const double range[2]) {
    return range[0] + (range[1] - range[0]) * random_unit(bits);
}

/* The same angle, within a half turn of 0. */
static inline double wrap_angle(double angle) {
    return fabs(angle) <= PI ? angle : angle - 2 * PI * floor(angle / (2 * PI) + 0.5);
}

/* The cosine and sine of an angle within a half turn of 0, good to 12 digits and the same on every machine. */
Vec2 vec2_at_angle(double angle);

/* A unit vector, uniformly distributed over all directions. */
Vec2 random_direction(uint64_t key);

/* `base` is positive, and the result within the range of a double. It is good to 12 digits. The C library's `pow`
 * differs from one machine to the next. */
double power(double base, double exponent);

/* The natural logarithm of a positive number, likewise. */
double logarithm(double x);
