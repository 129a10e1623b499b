/* Rigid bodies and their joints. This module knows the shapes of bodies, but not the grid that their cells lie in: it
 * reads the ground, and is told the loads, through the world's callbacks. A step is:
 *
 *     step.c                     finds what is awake, and the loads on it
 *     collision/broadphase.c     pairs the bodies whose ways come near each other, and wakes those that are hit
 *     collision/contacts.c       finds the points at which they touch, and their forces of the last step
 *     islands.c                  solves each group of bodies that touch or are joined, with src/contact
 *     collision/backstop.c       cuts short any move that would still go through something
 *     sleep.c                    puts the islands that have stood still to sleep
 *
 * Sleep changes the result, so it is saved state. Everything goes in an order that the state alone fixes. */
#pragma once

#include "rigid/collision/terrain.h"
#include "rigid/joint.h"

typedef LIST(RigidBody *) BodyList;

/* `b` has the higher id. `a` is null for the ground. */
typedef struct BodyPair {
    RigidBody *a, *b;
} BodyPair;

typedef struct BodyContact {
    BodyPair pair;
    Vec2 at;
    double closing_speed; /* before the step */
    double rebound;       /* the impulse that makes it bounce */
    Constraint constraint;
} BodyContact;

/* Two things have hit each other. */
typedef struct Blow {
    uint32_t ids[2];    /* of a, or 0, and of b */
    Vec2 at, normal;    /* on b, in its frame; and from a to b, in the world */
    double speed, mass; /* at which they closed, and their reduced mass */
    bool is_soft;       /* the ground yielded */
} Blow;

typedef struct Rigid {
    silt_allocator allocator;
    BodyList bodies;    /* in the order of their ids. The world owns them. */
    LIST(Joint) joints; /* likewise, so the hand is first */
    BodyList guests;    /* the world sets them before a step */
    double steps_per_second;
    Terrain terrain;

    /* Sets a body's `loads`, and may call rigid_add_support. It gets the terrain's context. */
    bool (*apply_loads)(void *context, RigidBody *body, silt_error *error);

    /* What the last step did. */
    BodyList awake; /* all that it may have moved */
    LIST(Blow) blows;

    /* Scratch. */
    Narrowphase narrowphase;
    BodyList sorted;
    LIST(BodyPair) pairs;
    LIST(BodyContact) contacts;
    struct IslandScratch *islands;
} Rigid;

/* Makes room in a list of bodies, whose items are pointers. */
static inline bool body_list_reserve(const Rigid *rigid, BodyList *list, size_t count, silt_error *error) {
    return memory_reserve(&rigid->allocator, (void *)&list->items, &list->capacity, count, sizeof(void *), error);
}

void rigid_release(Rigid *rigid);

/* The index of a body, or the number of bodies if it is gone. */
size_t rigid_find(const Rigid *rigid, uint32_t id);

/* Takes it out of the list with its joints, and wakes what it slept with. */
void rigid_remove(Rigid *rigid, RigidBody *body);

/* Call it after any other change to the list of joints, or to their ends. */
void rigid_link_joints(Rigid *rigid);

/* These wake its bodies. */
bool rigid_insert_joint(Rigid *rigid, size_t index, const Joint *joint, silt_error *error);
void rigid_remove_joint(Rigid *rigid, size_t index);

/* With all of its island. It accepts null. */
void rigid_wake(Rigid *rigid, RigidBody *body);

/* For a body that is about to get much lighter: the forces that its contacts and joints last had would fling it. */
void rigid_forget_forces(Rigid *rigid, RigidBody *body);

bool rigid_step(Rigid *rigid, silt_error *error);

/* After a step: moves a guest toward a place, as far as the bodies that are awake allow. */
bool rigid_move_guest(Rigid *rigid, RigidBody *guest, Vec2 to, silt_error *error);

/* Ground that yields: it pushes a body along `normal`, with no more than `strength`. It lies on `bed`, if that is not
 * null. */
bool rigid_add_support(Rigid *rigid, RigidBody *body, RigidBody *bed, Vec2 at, Vec2 normal, double strength,
                       silt_error *error);
