/* The N-body solver: the inverse-square field at each point of the tree from the `strength` of all the others, which is
 * never negative. The field is softened: where two discs overlap it falls linearly to zero as their centres meet, as
 * inside a uniform ball whose radius is the sum of theirs.
 *
 * Few dots use a direct sum. Many use Barnes-Hut (Barnes and Hut 1986, with the groups of Barnes 1990): a node that is
 * far from a group is replaced by its multipole expansion, up to the quadrupole. The far field of a whole region is
 * evaluated at only 4 x 4 positions and interpolated, so the cost for each dot does not grow with their number. */
#pragma once

#include "dots/scratch.h"

/* The field at one point. */
typedef struct FieldSample {
    Vec2 vector;      /* the sum of strength / r^2, toward each other point */
    double potential; /* the sum of strength / r; only if asked for */
} FieldSample;

typedef struct Multipole {
    Vec2 centre;
    double strength;
    double xx, xy, yy;      /* second moments about the centre, weighted by strength */
    double extent;          /* from the centre to the furthest point */
    double radius, radius2; /* the mean radius and mean squared radius, weighted by strength */
} Multipole;

/* Fills `scratch->field`. `opening` is the Barnes-Hut opening angle: a node's extent over its distance. */
bool nbody_solve(const Dots *dots, double opening, bool with_potential, silt_error *error);

typedef struct NbodyProblem {
    const Dots *dots;
    double opening;
    bool with_potential;
} NbodyProblem;

enum { MAX_TARGETS = 128 };

/* Sums the field directly at `count` points from index `first` on. `count` is at most MAX_TARGETS. */
typedef void NbodyDirectSum(const NbodyProblem *problem, uint32_t first, uint32_t count);
SIMD_DECLARE(NbodyDirectSum, nbody_direct_sum);

/* Evaluates the field by Barnes-Hut at the points of one region. */
typedef void NbodyBarnesHut(const NbodyProblem *problem, uint32_t region_node);
SIMD_DECLARE(NbodyBarnesHut, nbody_barnes_hut);
