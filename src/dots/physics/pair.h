/* The forces between one pair of dots, in doubles: gravity and charge, which fall as 1 / r^2, and magnets, as 1 / r^4.
 * Within the sum of the radii each falls linearly to zero, as in the kernels. Either dot may be static or massless. */
#pragma once

#include "dots/dots.h"

/* The law of a force along the line between two dots: square / r^2 + fourth / r^4. It repels where it is positive. */
typedef struct CentralLaw {
    double square, fourth;
} CentralLaw;

typedef struct Pair {
    CentralLaw force;
    CentralLaw acceleration; /* of the second dot relative to the first */
    double shares[2];        /* of the relative acceleration that each dot takes; they sum to 1, or are both 0 */
    double radii_squared;    /* the square of the sum of the radii */
} Pair;

static inline Pair pair_of(const Dots *dots, size_t first, size_t second) {
    const DotsSettings *settings = &dots->settings;
    const Dot *a = &dots->items[first], *b = &dots->items[second];
    const double electric = settings->coulomb * dots->attributes[first].charge * dots->attributes[second].charge;
    const double magnetic = settings->magnetism * dots->attributes[first].moment * dots->attributes[second].moment;
    const double radii = a->radius + b->radius;
    Pair pair = {.force = {electric - settings->gravity * a->mass * b->mass, magnetic}, .radii_squared = radii * radii};

    /* Each dot's acceleration is in proportion to the other's mass. */
    const double on_first = a->flags & DOT_STATIC ? 0 : b->mass;
    const double on_second = b->flags & DOT_STATIC ? 0 : a->mass;
    const double both = on_first + on_second;
    if (both == 0) return pair;
    pair.shares[0] = on_first / both;
    pair.shares[1] = on_second / both;
    pair.acceleration.square = -settings->gravity * both;
    if (a->mass == 0 || b->mass == 0) return pair; /* a massless dot has no charge and no moment */
    const double inverse_reduced_mass = both / (a->mass * b->mass);
    pair.acceleration.square += electric * inverse_reduced_mass;
    pair.acceleration.fourth = magnetic * inverse_reduced_mass;
    return pair;
}

/* The relative acceleration over the offset, in 1/s². With `offset` from the first dot to the second, the second is
 * accelerated by offset * result * shares[1], and the first by -offset * result * shares[0]. */
static inline double pair_acceleration(const Pair *pair, double distance_squared) {
    const double inverse2 = 1 / max_double(distance_squared, pair->radii_squared);
    return (pair->acceleration.square + pair->acceleration.fourth * inverse2) * inverse2 * sqrt(inverse2);
}

/* A bound on how fast the relative acceleration changes with the offset: the square of an angular frequency. */
static inline double pair_stiffness(const Pair *pair, double distance_squared) {
    const double inverse2 = 1 / max_double(distance_squared, pair->radii_squared);
    return (2 * fabs(pair->acceleration.square) + 4 * fabs(pair->acceleration.fourth) * inverse2) * inverse2 *
           sqrt(inverse2);
}

/* The potential energy, which is 0 at infinity. */
static inline double pair_potential(const Pair *pair, double distance_squared) {
    const double softened = max_double(distance_squared, pair->radii_squared);
    const double depth = (1 - distance_squared / softened) / 2; /* 0 unless the discs overlap */
    return (pair->force.square * (1 + depth) + pair->force.fourth / softened * (1.0 / 3 + depth)) / sqrt(softened);
}
