/* The linear system of a window: the psi whose flow is nearest to the cells' momentum, in kinetic energy.
 *
 * A vector has an entry for each node, `stride` to a row, and then one for each island. An element is *regular* if it
 * touches no wall, *solid* if all its corners are one island, and otherwise *cut*. A regular element puts its mass on
 * its four edges, and the flux across an edge is the difference of psi between its ends. A cut has a small matrix. */
#pragma once

#include "core/layout.h"
#include "core/simd.h"
#include "sand/flow/solver/shape.h"

enum {
    MAX_MODES = 3,
    SAVED_VECTORS = 2 + MAX_MODES,
    MAX_LEVELS = 14,
    ROW_ALIGNMENT = 16, /* every row of nodes, and every vector, is a multiple of this many floats */
    NO_ISLAND = -1
};

/* Where water has 1. */
#define AIR_DENSITY (1.0F / 256)

typedef struct Cut {
    int x, y;  /* of the element */
    int count; /* of its unknowns */
    int32_t unknowns[MAX_UNKNOWNS];
    uint32_t first_basis;
    bool is_wet;
    float matrix[MAX_UNKNOWNS][MAX_UNKNOWNS];
    float momentum[MAX_UNKNOWNS];
    float mean_u, mean_v; /* of its heavy cells, before the solve */
} Cut;

/* Island 0 is the rim of the window with all that touches it, where psi is 0. */
typedef struct Island {
    int32_t x, y;  /* a cell of its lowest row */
    int32_t size;  /* the longer side of its box */
    int32_t shore; /* how many wet cuts touch it */
    bool has_mode; /* otherwise the multigrid takes it for stiff fluid */
    float diagonal;
} Island;

/* From a node to an island with no mode. */
typedef struct IslandLink {
    int32_t node, island;
    float share;
} IslandLink;

/* One grid of the multigrid. An edge has the index of the node at its left or top. */
typedef struct MultigridLevel {
    int width, height, stride; /* in nodes */
    float *right, *down;       /* the weights of edges */
    float *ground;             /* the weight that ties a node to 0 */
    float *diagonal, *inverse; /* the latter is damped, for Jacobi's method */
    float *solution, *target, *spare;
} MultigridLevel;

typedef struct System {
    int width, height;       /* in elements */
    int stride, nodes;       /* the islands' entries begin at `nodes` */
    int max_islands, length; /* `length` covers the islands that there are */

    /* Geometry. An element has the index of its top left node. */
    float *regular;        /* 1 or 0, for each element */
    int16_t *solid_island; /* for each element, or NO_ISLAND */
    int16_t *node_island;  /* for each node, or NO_ISLAND */
    float *is_free;        /* 1 or 0, for each unknown */
    LIST(Cut) cuts;        /* row by row */
    int32_t *first_cut;    /* of each row of elements, and of one more */
    LIST(Island) islands;

    /* Of each regular element, for its left, right, top and bottom edge: its heavy cells' mass, and their flux times
     * that. */
    Quad *element_mass, *element_momentum;

    /* The same for each edge, with the air's. Flux crosses a `down` edge rightward, and a `right` edge downward. */
    float *right_mass, *down_mass, *right_momentum, *down_momentum;
    float *target; /* the right-hand side */

    float *psi, *previous;
    float *modes[MAX_MODES]; /* the flow round each large island, which the multigrid cannot see; kept as warm starts */
    int mode_count, mode_islands[MAX_MODES];

    /* What the solve did: the change of velocity on each edge, and gravity as each element feels it, from -1 to 1. That
     * is 0 in free fall. */
    float *change_u, *change_v, *felt_x, *felt_y;

    /* Scratch. */
    float *residual, *direction, *product, *correction, *conjugates[MAX_MODES];
    float *in_multigrid;
    LIST(IslandLink) links;
    MultigridLevel levels[MAX_LEVELS];
    int level_count;
} System;

void system_lay_out(System *system, int width, int height, Layout *layout);
void system_release(System *system, const silt_allocator *allocator);

static inline float *system_saved_vector(const System *system, int index) {
    if (index == 0) return system->psi;
    return index == 1 ? system->previous : system->modes[index - 2];
}

/* Improves `psi` by a fixed number of iterations. `turn` counts the solves, and chooses the mode to refresh. */
typedef void Solve(System *system, uint32_t turn);
SIMD_DECLARE(Solve, solve_system);

typedef void BuildLevels(System *system);
SIMD_DECLARE(BuildLevels, multigrid_build);

/* An approximate inverse of the matrix, with the islands that have modes held still. */
typedef void Precondition(const System *system, float *out, const float *residual);
SIMD_DECLARE(Precondition, multigrid_apply);
