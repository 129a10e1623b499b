/* Value noise that repeats, for hills, rock and shafts of light. */
#pragma once

#include "core/numbers.h"
#include "core/random.h"

enum { NOISE_PERIOD = 64 };

typedef struct Noise {
    float knots[NOISE_PERIOD];
} Noise;

static inline Noise noise_of(uint64_t key) {
    Noise noise;
    for (uint64_t i = 0; i < NOISE_PERIOD; i++) noise.knots[i] = (float)random_unit(random_at(key, i));
    return noise;
}

static inline float smoothstep(float share) { return share * share * (3 - 2 * share); }

/* From 0 to 1. `place` is not negative. */
static inline float noise_at(const Noise *noise, float place) {
    const int knot = (int)place;
    const float from = noise->knots[knot & (NOISE_PERIOD - 1)], to = noise->knots[(knot + 1) & (NOISE_PERIOD - 1)];
    return from + (to - from) * smoothstep(place - (float)knot);
}
