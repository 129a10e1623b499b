/* Where two colliders touch, or will in this step. Each corner of one is followed along its way past the edges of the
 * other, so nothing is too fast or too thin to be met, and what is only passed closely is not. */
#pragma once

#include "rigid/body.h"

/* In cells: what is this near counts as touching. */
#define CONTACT_MARGIN 0.5

/* A collider on its way through a step. */
typedef struct SweptCollider {
    const Collider *collider;
    Pose from, to;
} SweptCollider;

static inline SweptCollider swept_collider(const RigidBody *body) {
    return (SweptCollider){&body->shape.collider, body->from, body->to};
}

typedef struct ContactPoint {
    Vec2 at[2];          /* the places on each that meet, where they are as the step begins */
    Vec2 normal;         /* from the first to the second */
    double gap, end_gap; /* now, and at the end of the way if nothing stops them */
} ContactPoint;

/* Start one as `{.allocator = ...}`. */
typedef struct Narrowphase {
    silt_allocator allocator;
    LIST(ContactPoint) points;
    LIST(struct Corner) corners; /* scratch */
} Narrowphase;

/* Adds to `points` those that are not there yet. */
bool narrowphase_collide(Narrowphase *narrowphase, const SweptCollider *a, const SweptCollider *b, silt_error *error);

void narrowphase_release(Narrowphase *narrowphase);
