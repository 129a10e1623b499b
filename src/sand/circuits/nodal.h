/* Nodal analysis: the voltages at which the currents into every node add up to 0.
 *
 * Nodes are eliminated one by one by the star-mesh transform, which is Gaussian elimination with no subtraction
 * (Grassmann, Taksar and Heyman, 1985). So it keeps its precision where a megohm meets a microhm. The order is that of
 * nested dissection (George, 1973), and each separator is eliminated in one dense front (Duff and Reid, 1983). A wire
 * takes time in line with its length, and a plate with the 1.5th power of its area. */
#pragma once

#include "core/memory.h"
#include "core/simd.h"

typedef struct Node {
    int16_t at[2];
    double ground;    /* its conductance to things of a known voltage */
    double injection; /* the sum of each such conductance times that voltage */
    double voltage;   /* out. It is 0 where no way leads to a known voltage. */
} Node;

typedef struct Branch {
    int32_t a, b;
    double conductance;
} Branch;

/* Nodes that are eliminated together. */
typedef struct Front {
    int32_t first, count; /* in `order` */
    int32_t children;     /* the fronts before it whose remainders it takes in */

    int32_t size;         /* with the later nodes that those are linked to */
    size_t members, rows; /* where these lie, and the rows of its own, in `members` and `rows` */
} Front;

typedef struct Nodal {
    LIST(Node) nodes;
    LIST(Branch) branches;
    uint64_t work; /* out: about how many multiplications it took */

    /* Scratch. */
    LIST(Branch) adjacent; /* each branch from both ends, by `a` */
    LIST(int32_t) numbers; /* the four arrays below */
    int32_t *first_adjacent, *order, *place, *mark;
    LIST(Front) fronts;
    LIST(int32_t) members, waiting;
    LIST(double) rows, remainders, voltages;
} Nodal;

/* Fills in `adjacent`, `order`, its inverse `place`, and the first three members of each front. */
bool nodal_dissect(Nodal *nodal, const silt_allocator *allocator, silt_error *error);

/* After that. */
typedef bool NodalSolve(Nodal *nodal, const silt_allocator *allocator, silt_error *error);
SIMD_DECLARE(NodalSolve, nodal_solve);

void nodal_release(Nodal *nodal, const silt_allocator *allocator);
