/* One rigid body. Lengths are cells, times are steps of the sand, and angles are radians, clockwise on the screen. */
#pragma once

#include "rigid/shape/shape.h"

/* Where a frame lies in the world. */
typedef struct Pose {
    Vec2 origin, rotation;
} Pose;

static inline Vec2 pose_to_world(Pose pose, Vec2 local) {
    return vec2_add(pose.origin, vec2_rotate(local, pose.rotation));
}

static inline Vec2 pose_to_local(Pose pose, Vec2 at) { return vec2_unrotate(vec2_sub(at, pose.origin), pose.rotation); }

/* All that acts on a body in a step, but for contacts and joints. */
typedef struct Loads {
    Vec2 force;
    double torque;
    double added_mass, added_inertia; /* of what has to move with it */
    double friction, bounce;
} Loads;

/* The forces of a contact in the last step, for the solver to start from. */
typedef struct ContactMemory {
    uint32_t other; /* a body's id, or 0 for the ground */
    Vec2 arm, normal;
    double normal_force, tangent_force;
} ContactMemory;

enum { MAX_BODY_SUBSTEPS = 64 };

typedef struct RigidBody {
    /* Saved state. */
    uint32_t id;
    BodyShape shape;
    Vec2 centre; /* of mass, in the shape's frame */
    double mass, inertia;
    Vec2 position, velocity; /* of that centre */
    double angle, spin;
    uint32_t sleeps_with; /* 0 while it is awake; otherwise a number that all of its island share */
    uint32_t still_steps; /* for which it has stayed near this place and angle: */
    Vec2 still_position;
    double still_angle;
    int substeps;                 /* that its island last had */
    LIST(ContactMemory) contacts; /* with the ground, and with bodies of lower ids */

    /* These follow from the state. */
    Vec2 rotation;
    double reach; /* from the centre to the furthest point */
    Aabb bounds;  /* in the world; during a step, of all the way that it may go */

    /* A disc that is not made of cells, and that something else moves while it touches no body. Its list of contacts
     * never grows.  */
    bool is_guest;
    bool is_pushed; /* of a guest: a body has pushed it, in any step so far */

    /* Scratch of one step. */
    Loads loads;
    Vec2 old_velocity;
    double old_spin;
    Vec2 shift; /* how far it is expected to go, and then how far it does */
    double turn;
    double share_of_move; /* that it has not been stopped from making */
    Pose from, to;
    uint32_t index;   /* among those that are awake */
    bool is_touched;  /* by another body */
    bool has_swerved; /* it does not go the way that was last checked, or goes deep into something */
    bool is_suspect;  /* it is being checked again for that */
    bool keeps_awake; /* of the root of an island: something in that still moves */
    struct Joint *first_joint;
} RigidBody;

static inline bool body_is_asleep(const RigidBody *body) { return body->sleeps_with != 0; }

static inline Pose pose_about(Vec2 local, Vec2 position, Vec2 rotation) {
    return (Pose){vec2_sub(position, vec2_rotate(local, rotation)), rotation};
}

static inline Pose body_pose(const RigidBody *body) { return pose_about(body->centre, body->position, body->rotation); }

/* At a place in the world. */
static inline Vec2 body_velocity_at(const RigidBody *body, Vec2 at) {
    return vec2_add_scaled(body->velocity, vec2_perpendicular(vec2_sub(at, body->position)), body->spin);
}

/* No point of it is faster. */
static inline double body_top_speed(const RigidBody *body) {
    return vec2_length(body->velocity) + fabs(body->spin) * body->reach;
}

static inline void body_apply_impulse(RigidBody *body, Vec2 at, Vec2 impulse) {
    body->velocity = vec2_add_scaled(body->velocity, impulse, 1 / body->mass);
    body->spin += vec2_cross(vec2_sub(at, body->position), impulse) / body->inertia;
}

static inline void loads_add_force(Loads *loads, Vec2 arm, Vec2 force) {
    loads->force = vec2_add(loads->force, force);
    loads->torque += vec2_cross(arm, force);
}

/* Gives it a new centre of mass, and leaves every point of it where it is and as fast. */
void body_set_centre(RigidBody *body, Vec2 centre);

/* Works out all that follows from the state, after a change to the shape or the pose. */
void body_update(RigidBody *body);

/* Holds it to the top speed. */
void body_limit_speed(RigidBody *body);

/* Sets `from`, `to` and `bounds`, by `shift` and `turn`. */
void body_sweep(RigidBody *body);

/* Moves it by `shift` and `turn`. */
void body_advance(RigidBody *body);

void body_release(RigidBody *body, const silt_allocator *allocator);

/* In cells a step, for the centre and for the rim about it; and in radians a step. */
#define TOP_BODY_SPEED 12.0
#define TOP_BODY_SPIN 1.5

/* A guest that is slower than this, in cells a step, neither wakes a body nor keeps one awake. */
#define GUEST_AT_REST 0.03
static inline bool guest_is_moving(const RigidBody *guest) { return vec2_length(guest->velocity) > GUEST_AT_REST; }
