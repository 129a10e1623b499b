/* Joints, for the solver. Unlike a contact, a joint is measured again in each substep, as its bodies turn. Its ends
 * move on arcs, and the solver aims at where those lead (as in SHAKE). Otherwise whatever swings would lose its energy.
 */
#pragma once

#include "contact/solver.h"

typedef enum JointKind {
    JOINT_HINGE,
    JOINT_SLIDER,
    JOINT_SPRING,
    JOINT_ROPE,
    JOINT_HAND /* a soft hinge of limited strength */
} JointKind;

/* On b. They are kept from one step to the next. */
typedef struct JointForces {
    Vec2 at_point;         /* of a hinge or a hand */
    double along;          /* a spring, a rope, or a slider at the end of its range */
    double across, torque; /* of a slider */
    double motor;
} JointForces;

/* Vectors are in the world's axes, as they lie when the step begins. */
typedef struct SolverJoint {
    JointKind kind;
    uint32_t a, b;
    Vec2 arms[2];    /* from the centre of each body to its end */
    Vec2 separation; /* from the centre of a to that of b */

    Vec2 axis;                       /* of a slider; it turns with a */
    double twist;                    /* of a slider: how far b has turned against a */
    double range[2];                 /* of a slider */
    double length;                   /* of a spring or a rope */
    double stiffness, damping_ratio; /* of a spring or a hand: the force for each unit of stretch */
    double motor_speed;
    double strength; /* of the hand or the motor; 0 if there is none */

    JointForces forces; /* in and out */
} SolverJoint;

/* One substep for all the joints of an island. */
void joints_solve(const Island *island, double seconds);

/* Takes back the speed with which they correct their errors, and leaves their forces as they are. */
void joints_relax(const Island *island, double seconds);
