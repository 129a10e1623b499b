/* What the N-body solver and its kernels share. */
#pragma once

#include "dots/physics/nbody.h"

typedef struct Multipole {
    Vec2 centre;
    double strength;        /* never negative */
    double xx, xy, yy;      /* second moments about the centre, weighted by strength */
    double extent;          /* from the centre to the furthest source */
    double radius, radius2; /* the mean radius and mean squared radius, weighted by strength */
    uint32_t sources;
} Multipole;

typedef struct NbodyProblem {
    NbodyRequest request;
    const Dots *dots;
    const Tree *tree;   /* of the points that take part */
    FieldSample *field; /* by point of that tree; the kernels add to it */

    /* For Barnes-Hut. A mix of both signs has no useful centre, so each sign has a pass of its own. */
    const Multipole *multipoles;
    float sign;
} NbodyProblem;

enum { MAX_TARGETS = 128 };

static inline FieldSample field_sample_add(FieldSample a, FieldSample b) {
    return (FieldSample){vec2_add(a.vector, b.vector), a.potential + b.potential, a.flux + b.flux};
}

/* The direct sum cuts the points into blocks of MAX_TARGETS. */
static inline size_t direct_block_count(const Tree *tree) {
    return (tree->points.count + MAX_TARGETS - 1) / MAX_TARGETS;
}

/* Adds one block's share of all the pairs to `field`, at both ends of each pair. */
typedef void NbodyDirectSum(const NbodyProblem *problem, size_t block, FieldSample *field);
SIMD_DECLARE(NbodyDirectSum, nbody_direct_sum);

/* Adds the field by Barnes-Hut at the points of one region. */
typedef void NbodyBarnesHut(const NbodyProblem *problem, uint32_t region_node);
SIMD_DECLARE(NbodyBarnesHut, nbody_barnes_hut);

/* Fills one multipole for each node, from the points whose strength has this sign. */
void multipoles_compute(const Tree *tree, float sign, Multipole *multipoles);
