/* A joint between two bodies, or between a body and the world. */
#pragma once

#include "contact/joint.h"
#include "rigid/body.h"

typedef struct JointEnd {
    RigidBody *body; /* null for the world */
    Vec2 anchor;     /* in its frame */
    GridPoint cell;  /* of its shape, that the joint holds on to */
} JointEnd;

/* Its speeds are for a second, so that they stay when the number of steps in one changes. */
typedef struct Joint {
    uint32_t id; /* 0 for the hand */
    JointKind kind;
    JointEnd ends[2]; /* the second is never the world */
    Vec2 axis;        /* of a slider, in the frame of the first */
    double twist;     /* of a slider: the angle of the second, less that of the first */
    double range[2], length, frequency, damping;
    bool has_motor, reverses;
    double motor, strength;
    JointForces forces;

    /* Of a hinge without a motor of its own, for one tick: a torque in mass x cells^2 / s^2, which falls to 0 at a
     * speed. */
    struct {
        double torque, speed;
    } drive;

    struct Joint *next[2]; /* scratch: of the body at each end */
} Joint;

static inline Vec2 joint_end_at(const JointEnd *end) {
    return end->body ? pose_to_world(body_pose(end->body), end->anchor) : end->anchor;
}

static inline Vec2 joint_axis(const Joint *joint) {
    return joint->ends[0].body ? vec2_rotate(joint->axis, joint->ends[0].body->rotation) : joint->axis;
}

/* The joint after this one, in the list of one of its bodies. */
static inline Joint *joint_next_of(const Joint *joint, const RigidBody *body) {
    return joint->next[joint->ends[1].body == body];
}

/* All but `a` and `b`. */
SolverJoint joint_for_solver(const Joint *joint, double steps_per_second);

/* Turns the motor of a slider back, if that has driven it to an end of its range. */
void joint_reverse_at_stop(Joint *joint);

/* Whether a hinge or a slider joins two bodies. They then pass through each other. */
bool joints_let_overlap(const RigidBody *a, const RigidBody *b);

/* Whether a slider to the world takes all the load along a normal. Ground that faces that way then bears none, and so
 * has no friction: a piston does not seize in its bore. */
bool joints_bear_across(const RigidBody *body, Vec2 normal);

/* Whether a place is so near a hinge between a body and the world that the ground there is its bearing. */
bool joints_are_seated_at(const RigidBody *body, Vec2 at);
