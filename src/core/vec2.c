#include "core/vec2.h"

#include <string.h>

/* The Taylor series of the cosine and the sine, by Horner's rule. */
Vec2 vec2_at_angle(double angle) {
    const double square = angle * angle;
    Vec2 sum = {1, 1};
    UNROLLED for (int n = 24; n > 0; n -= 2) {
        sum.x = 1 - sum.x * (square * (1.0 / (n * (n - 1))));
        sum.y = 1 - sum.y * (square * (1.0 / (n * (n + 1))));
    }
    return (Vec2){sum.x, sum.y * angle};
}

Vec2 random_direction(uint64_t key) {
    for (uint64_t attempt = 0;; attempt++) {
        uint64_t bits = random_at(key, attempt);
        Vec2 point = {(double)(bits >> 32) * 0x1p-31 - 1, (double)(bits & UINT32_MAX) * 0x1p-31 - 1};
        double square = vec2_dot(point, point);
        if (square <= 1 && square > 1e-6) return vec2_unit(point);
    }
}

static const double ln_2 = 0.6931471805599453;

/* x = m 2^e with m near 1, and ln m = 2 atanh((m - 1) / (m + 1)). */
double logarithm(double x) {
    uint64_t bits;
    memcpy(&bits, &x, sizeof bits);
    int64_t exponent = (int64_t)(bits - 0x3fe6a09e667f3bcdU) >> 52; /* the bits of sqrt(1/2) */
    bits -= (uint64_t)exponent << 52;
    memcpy(&x, &bits, sizeof x);
    double t = (x - 1) / (x + 1);
    double t2 = t * t;
    double t4 = t2 * t2;
    double series = (1 + t2 * (1.0 / 3)) + t4 * (1.0 / 5 + t2 * (1.0 / 7)) +
                    t4 * t4 * ((1.0 / 9 + t2 * (1.0 / 11)) + t4 * (1.0 / 13 + t2 * (1.0 / 15)));
    return (double)exponent * ln_2 + 2 * t * series;
}

/* e^x = 2^n e^r with r small, and Taylor's series for e^r. */
static double exponential(double x) {
    int64_t whole = (int64_t)(x * (1 / ln_2) + (x < 0 ? -0.5 : 0.5));
    double r = x - (double)whole * ln_2;
    double r2 = r * r;
    double r4 = r2 * r2;
    double series = (1 + r) + r2 * (1.0 / 2 + r * (1.0 / 6)) +
                    r4 * ((1.0 / 24 + r * (1.0 / 120)) + r2 * (1.0 / 720 + r * (1.0 / 5040))) +
                    r4 * r4 * (1.0 / 40320 + r * (1.0 / 362880) + r2 * (1.0 / 3628800));
    uint64_t bits = (uint64_t)(whole + 1023) << 52;
    double scale;
    memcpy(&scale, &bits, sizeof scale);
    return series * scale;
}

double power(double base, double exponent) { return exponential(exponent * logarithm(base)); }
