/* What hurts a dot, and which dots can be hurt. */
#pragma once

#include "world/coupling/parts.h"

/* A dot feels the cells round it once in this many ticks, with as many times the effect. */
enum { TOUCH_PERIOD = 4 };

static inline bool is_time_to_touch(const Dots *dots, const Dot *dot) {
    return (dot->id + dots->tick) % TOUCH_PERIOD == 0;
}

/* The cells that a dot touches lie in this disc. */
static inline CellDisc touch_disc(const Coupling *coupling, const Dot *dot) {
    const double margin = 0.6; /* cells beyond its rim */
    CellDisc disc = disc_of(coupling, dot);
    disc.radius += margin;
    return disc;
}

static inline bool can_be_hurt(const Dots *dots, const Dot *dot) {
    return dots_have_energy(dots) && !dot_is_inert(dot);
}

/* The fraction of its capacity that a dot loses in each second that it touches such a cell. */
static inline double harm_beyond(const Coupling *coupling, const double comfort[2], DensityRank rank,
                                 Temperature temperature) {
    const double gas_factor = 0.5; /* for a gas or a flame */
    const CouplingSettings *settings = &coupling->settings;
    double degrees = (double)temperature / UNITS_PER_DEGREE;
    double excess = max_double(degrees - comfort[1], comfort[0] - degrees);
    if (!settings->harm || (excess <= 0 && !coupling->effects[rank].is_harmful)) return 0;
    double harm = max_double(excess, 0) / 100 * settings->burning;
    if (coupling->effects[rank].is_harmful) harm += settings->corrosion;
    return sand_material(coupling->sand, rank)->is_airy ? harm * gas_factor : harm;
}

static inline double harm_of(const Coupling *coupling, DensityRank rank, Temperature temperature) {
    return harm_beyond(coupling, coupling->settings.comfort, rank, temperature);
}

/* Takes energy from a dot, as a fraction of its capacity. It is killed if none is left. */
void hurt_dot(Dots *dots, size_t index, double fraction);

/* Applies TOUCH_PERIOD ticks of the worst harm among the cells that a dot touches. */
void hurt_by_touch(Coupling *coupling, size_t index);
