/* One step of the Gauss-Radau method of order 15 for x'' = a(x, x') (Everhart 1985; Rein and Spiegel 2015).
 *
 * Over the step the acceleration is a polynomial of degree 7 in time, through its values at 8 nodes. Integrating it
 * gives the path, and the path gives better values at the nodes, until neither changes. The polynomial is kept in
 * Newton's form, whose last coefficient measures the error. No step depends on the one before. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

#include "core/vec2.h"

enum { RADAU_NODES = 8 };

/* Constants that follow from the nodes. The first index is a node, or RADAU_NODES for the end of the step. */
typedef struct RadauTables {
    double once[RADAU_NODES + 1][RADAU_NODES]; /* each of Newton's polynomials, integrated up to the node */
    double twice[RADAU_NODES + 1][RADAU_NODES];
    double inverse_gap[RADAU_NODES][RADAU_NODES]; /* 1 over the time from an earlier node */
} RadauTables;

/* One dot, during a step. */
typedef struct Flight {
    Vec2 at, velocity;           /* at the start of the step */
    Vec2 at_rest, velocity_rest; /* what rounding has left out of those two */

    /* The point of the path that is being tried. Close dots take their offset from `at` and `shift` separately, so that
     * it keeps its digits far from the origin. */
    Vec2 shift, boost; /* added to `at` and to `velocity` */
    Vec2 acceleration;
    double magnitude; /* the sum of the sizes of the terms of `acceleration`, which sets its rounding error */

    Vec2 differences[RADAU_NODES]; /* the divided differences of the acceleration */
    double peak;                   /* the greatest acceleration at a node */
} Flight;

typedef struct RadauProblem {
    const RadauTables *tables;
    Flight *flights;
    size_t count;
    void (*accelerate)(void *context); /* sets each `acceleration` and `magnitude` */
    void *context;
    double tolerance; /* for the last coefficient. The relative error of a smooth step goes as its square. */
} RadauProblem;

void radau_make_tables(RadauTables *tables);

/* Tries a step, and leaves its end in `shift` and `boost`. Returns its error over the tolerance, which is finite. */
double radau_try(const RadauProblem *problem, double seconds);

/* Takes the step that was last tried. */
void radau_accept(const RadauProblem *problem);

/* How many times longer than a step with this error the next one should be. */
double radau_growth(double error);
