/* The stages of a step, in their order. */
#pragma once

#include "rigid/rigid.h"

/* In cells a step: what closes faster than this is a blow, and may bounce. */
#define BLOW_SPEED 0.3

/* step.c. Adds a body to `awake`, and finds its loads and where they would take it. */
bool step_admit(Rigid *rigid, RigidBody *body, silt_error *error);

/* broadphase.c. Fills `pairs` with the bodies that are awake and whose bounds overlap. */
bool broadphase_pair_awake(Rigid *rigid, silt_error *error);

/* Adds such pairs of one that sleeps and one of `awake`, from `first` on. */
bool broadphase_add_sleepers(Rigid *rigid, size_t first, silt_error *error);

/* contacts.c. Leaves the points of a pair in the narrowphase. */
bool contacts_find_points(Rigid *rigid, BodyPair pair, silt_error *error);

/* Wakes and admits all that is hit, and then fills `contacts`. */
bool contacts_find(Rigid *rigid, silt_error *error);

/* Takes the solved forces into the bodies' memories, and lists the blows. */
bool contacts_remember(Rigid *rigid, silt_error *error);

/* islands.c. Sets each body's velocity, `shift` and `turn`. */
bool islands_solve(Rigid *rigid, silt_error *error);

/* The body that stands for the island of one that is awake. */
RigidBody *island_root(const Rigid *rigid, const RigidBody *body);

void islands_release(Rigid *rigid);

/* backstop.c */
bool backstop_moves(Rigid *rigid, silt_error *error);

/* sleep.c */
void sleep_still_islands(Rigid *rigid);
