/* The solver for contacts that last: things that lie, slide or roll on each other. It is the "soft step" of Box2D 3
 * (Catto, Solver2D, 2024), and knows nothing of shapes.
 *
 *   - Time is cut into substeps, each with one Gauss-Seidel pass. That converges far better than many passes do.
 *   - Each contact starts from the force that it last had (warm starting).
 *   - A contact is a stiff, heavily damped spring, so it is steady under any load. More substeps make it stiffer.
 *     Against what cannot move the spring starts out compressed, so that a body rests on the surface and not in it.
 *   - A contact that is still open only keeps its bodies from closing faster than the gap allows (speculation).
 *
 * A solve makes no bounce: that is up to the caller. Contacts go in the order given, so a result is exact to the bit.
 */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "core/vec2.h"

/* Angles are radians, clockwise on the screen. What cannot move has inverses of 0. */
typedef struct SolverBody {
    Vec2 velocity;
    Vec2 shift;        /* out: how far it has moved */
    Vec2 acceleration; /* in: by all but the contacts. It is then used as scratch. */
    double inverse_mass;
    double spin, turn, angular_acceleration, inverse_inertia; /* likewise */
} SolverBody;

typedef struct Constraint {
    uint32_t a, b;   /* bodies */
    Vec2 normal;     /* from a to b. The tangent is a quarter turn clockwise from it. */
    double gap;      /* negative where they overlap */
    double recovery; /* of an overlap that its force does not account for, only so much is pushed out, lest it make a
                        jump */
    double friction;
    double strength; /* of ground that yields: the most force that it bears. 0 is no limit. */

    /* For a and for b: the cross product of the arm from its centre to the contact, with the normal and the tangent. */
    double normal_arm[2], tangent_arm[2];

    double normal_force, tangent_force; /* on b; in and out */

    /* Scratch. */
    double normal_mass, tangent_mass, total_force;
} Constraint;

/* Bodies that touch, directly or through others. */
typedef struct Island {
    SolverBody *bodies;
    Constraint *constraints;
    struct SolverJoint *joints;
    size_t body_count, constraint_count, joint_count;
    bool can_turn; /* false only if there is no joint, and no contact has friction, a strength or a `normal_arm` */
} Island;

void contact_solve(const Island *island, double seconds, int substeps);

/* After a solve: pushes the bodies of a contact until they part at `speed`. `impulse` starts at 0, and adds up over the
 * passes that contacts need if they share a body. */
void contact_bounce(const Island *island, const Constraint *contact, double speed, double *impulse);

/* Adds the contacts' forces to the bodies' accelerations. They are all 0 then if the island is in balance. */
void contact_apply_forces(const Island *island);

/* How many substeps it takes for a contact to bear an acceleration of its reduced mass, and overlap only so far. */
double contact_substeps_for(double acceleration, double overlap, double seconds);
