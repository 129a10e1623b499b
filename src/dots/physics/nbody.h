/* The inverse-square field that the points of the tree make at one another, by their `strength`, which is never
 * negative. Where two discs overlap, it falls in a straight line to nothing at one centre, as inside a ball of both
 * their radii.
 *
 * For few dots it is a direct sum. For many, a node that is far from a group stands in for all that it holds, by its
 * total, its centre and its second moments (Barnes and Hut 1986, with the groups of Barnes 1990). What is remote
 * from a whole region is summed at 4 x 4 places only, and interpolated, so the cost of a dot does not grow with their
 * number. */
#pragma once

#include "dots/scratch.h"

/* At one point. */
typedef struct Felt {
    Vec2 pull;    /* the sum of strength / r^2, toward each other point */
    double depth; /* the sum of strength / r; only if asked for */
} Felt;

typedef struct Multipole {
    Vec2 centre;
    double strength;
    double xx, xy, yy;      /* the means, by strength, of the products of offsets from the centre */
    double extent;          /* from the centre to the furthest point */
    double radius, radius2; /* the means of its radii and of their squares, by strength */
} Multipole;

/* Fills `scratch->felt`. `opening` is as the tunable of that name. */
bool pull_solve(const Dots *dots, double opening, bool with_depth, silt_error *error);

typedef struct Solve {
    const Dots *dots;
    double opening;
    bool with_depth;
} Solve;

enum { MOST_TARGETS = 128 };

/* For `count` points from the place `first` on. */
typedef void PullDirectly(const Solve *solve, uint32_t first, uint32_t count);
SIMD_DECLARE(PullDirectly, pull_directly);

/* For the points of a region. */
typedef void PullByTree(const Solve *solve, uint32_t region_node);
SIMD_DECLARE(PullByTree, pull_by_tree);
