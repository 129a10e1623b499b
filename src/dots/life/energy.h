/* Energy: what a dot holds, what that makes of it, and what living costs. */
#pragma once

#include "dots/dots.h"

static inline double capacity_of(const DotsSettings *settings, const Dot *body) {
    return settings->energy.capacity * body->mass;
}

static inline double fullness_of(const DotsSettings *settings, const Dot *body, const Life *life) {
    return min_double(life->energy / capacity_of(settings, body), 1);
}

static inline bool is_growing(const DotsSettings *settings, const Life *life, double fullness) {
    return fullness > settings->energy.grow_above + life->leaning[GROW_ABOVE];
}

static inline bool is_starving(const DotsSettings *settings, const Life *life, double fullness) {
    return fullness < settings->energy.burn_below + life->leaning[BURN_BELOW];
}

static inline bool used_within(const Life *life, AbilityNumber ability, double seconds) {
    return life->since[ability] < seconds * SILT_TICKS_PER_SECOND;
}

/* From 0.5 when empty, through 1, to 2 when full. */
static inline double vigour_of(const DotsSettings *settings, const Life *life, double fullness) {
    double high = settings->energy.vigour_above + life->leaning[VIGOUR_ABOVE];
    double low = settings->energy.vigour_below + life->leaning[VIGOUR_BELOW];
    if (fullness > high) return 1 + (fullness - high) / (1 - high);
    return fullness < low ? 0.5 + 0.5 * fullness / low : 1;
}

/* A tick of gain, upkeep, growth and wasting, among `crowd` others. Returns whether the dot lives. */
bool metabolise(const DotsSettings *settings, Dot *body, Life *life, double crowd);
