/* The N-body solver: the field at each point of the tree from the `strength` of all the others. The field is softened:
 * where two discs overlap it falls linearly to zero as their centres meet, as inside a uniform ball whose radius is the
 * sum of theirs.
 *
 * Few dots use a direct sum. Many use Barnes-Hut (Barnes and Hut 1986, with the groups of Barnes 1990): a node that is
 * far from a group is replaced by its multipole expansion, up to the quadrupole. The far field of a whole region is
 * evaluated at only 4 x 4 positions and interpolated, so the cost for each dot does not grow with their number. */
#pragma once

#include "dots/scratch.h"

/* The value is n, where the potential falls as 1 / r^n and the force as 1 / r^(n + 1). */
typedef enum NbodyLaw { LAW_INVERSE_SQUARE = 1, LAW_DIPOLE = 3 } NbodyLaw;

/* The field at one point. The two scalars are summed only if they are asked for. */
typedef struct FieldSample {
    Vec2 vector;      /* the sum of strength / r^(n + 1), toward each other point */
    double potential; /* the sum of strength / (n r^n), softened so that `vector` is its gradient */
    double flux;      /* the sum of strength / r^3, where r is at least the sum of the radii; for dipoles only */
} FieldSample;

typedef struct NbodyRequest {
    NbodyLaw law;
    double opening; /* the Barnes-Hut opening angle: a node's extent over its distance */
    bool with_scalars;

    /* Whether a dot of no strength needs its field. Null means that all do. */
    bool (*is_probe)(const Dots *dots, size_t index);
} NbodyRequest;

/* Fills `scratch->field`, for the points that have a strength and for the probes. */
bool nbody_solve(const Dots *dots, const NbodyRequest *request, silt_error *error);
