/* A dot's energy: its capacity, the states that depend on how full it is, and the cost of living. */
#pragma once

#include "dots/dots.h"

static inline double capacity_of(const DotsSettings *settings, const Dot *dot) {
    return settings->energy.capacity * dot->mass;
}

static inline double fullness_of(const DotsSettings *settings, const Dot *dot, const Life *life) {
    if (dot_is_massless(dot)) return 1;
    return min_double(life->energy / capacity_of(settings, dot), 1);
}

static inline bool is_growing(const DotsSettings *settings, const Life *life, double fullness) {
    return fullness > settings->energy.grow_above + life->threshold_offsets[GROW_ABOVE];
}

static inline bool is_starving(const DotsSettings *settings, const Life *life, double fullness) {
    return fullness < settings->energy.burn_below + life->threshold_offsets[BURN_BELOW];
}

static inline bool used_within(const Life *life, AbilityNumber ability, double seconds) {
    return life->ticks_since_use[ability] < seconds * SILT_TICKS_PER_SECOND;
}

/* A multiplier of speed: 0.5 when the dot is empty, 1 between the two thresholds, and 2 when it is full. */
static inline double vigour_of(const DotsSettings *settings, const Life *life, double fullness) {
    double high = settings->energy.vigour_above + life->threshold_offsets[VIGOUR_ABOVE];
    double low = settings->energy.vigour_below + life->threshold_offsets[VIGOUR_BELOW];
    if (fullness > high) return 1 + (fullness - high) / (1 - high);
    return fullness < low ? 0.5 + 0.5 * fullness / low : 1;
}

/* Applies one tick of growth or wasting. */
void grow_or_waste(const DotsSettings *settings, Dot *dot, Life *life);

/* The mass that a dot pays upkeep for. Its metabolic rate is this to the power "dots.energy.exponent". */
double upkeep_mass(const DotsSettings *settings, const Dot *dot);

/* Applies one tick of gain and upkeep. `diet` is that of its type, and `crowd` is the weighted number of neighbours.
 * Returns whether the dot survives. */
bool metabolise(const DotsSettings *settings, const Dot *dot, Life *life, double diet, double crowd,
                double metabolic_rate);

/* What multiplies "dots.max_speed" for one dot. */
static inline float speed_factor_of(const DotsSettings *settings, const Dot *dot, const Life *life, bool is_bursting) {
    const double burst = is_bursting ? settings->burst.ceiling : 1;
    return (float)(burst * vigour_of(settings, life, fullness_of(settings, dot, life)) * life->genes[GENE_SPEED]);
}
