/* The dots as the adaptive integrator sees them: a list of bodies, and of the pairs that act on each other. It is made
 * anew from the dots in each tick. */
#pragma once

#include "dots/physics/adaptive/radau.h"
#include "dots/physics/pair.h"

typedef struct Body {
    double radius;
    double charge_per_mass;
    double pull;   /* downward, in px/s² */
    bool is_fixed; /* static, or removed */

    /* What the last system_find_forces found to depend on the velocity. */
    double gyration; /* the rate at which it is turned clockwise, in radians a second */
    double drag;     /* the rate at which it is slowed */

    /* Its group. See groups.c. */
    bool is_anchored; /* it holds its group still */
    uint32_t leader;
    double weight;     /* its share of the group's mass */
    Vec2 mean;         /* of some vector, over the group */
    Vec2 own_velocity; /* relative to the group, while that is locked */
} Body;

typedef struct Link {
    uint32_t first, second;
    Pair pair;
    double gyration[2]; /* of each dot in the field of the other's magnet, times r^3 */
    bool can_touch;
} Link;

typedef struct System {
    RadauTables tables;
    LIST(Flight) flights; /* by dot */
    LIST(Body) bodies;    /* by dot */
    LIST(Link) links;
    bool has_locks;

    Dots *dots;
    const silt_field *fields;
    size_t field_count;
    double damping; /* as a rate */

    /* If not 0, each body feels the fields as they are where it will be after this many seconds, wherever it is. */
    double field_lead;
} System;

/* In system.c. */
bool system_load(System *system, silt_error *error);
void system_store(const System *system);

/* Sets the accelerations that do not depend on the velocity, and the rates of those that do. */
void system_find_forces(System *system);

/* Sets the whole accelerations. `context` is the System. */
void system_accelerate(void *context);

/* In touch.c: the share of the step just tried that is sure to pass before a dot touches another or a wall, or reaches
 * the speed limit. It is 1 only if none can. */
double system_free_share(const System *system, double seconds);

/* In binaries.c: locks the pairs that would take too many steps to follow for this long, and frees them again. */
void system_lock_binaries(System *system, double seconds);
void system_unlock_binaries(System *system);

/* In groups.c. After the joins, groups_weigh makes the groups ready for use. */
void groups_join(System *system, const Link *link);
void groups_weigh(System *system);

/* Replaces each body's `mean` with the mean of those of its group, by mass. */
void groups_average(System *system);

/* Sets each body's `mean` to the acceleration of its group's centre of mass. */
void groups_average_accelerations(System *system);

/* In leapfrog.c: advances the dots themselves, contacts and all, in substeps. The system must be freshly
 * loaded, and is left so. */
bool system_leapfrog(System *system, double seconds, silt_error *error);

/* From the first dot of a link to the second, at the start of the step. */
static inline Vec2 link_offset(const System *system, const Link *link) {
    return vec2_sub(system->flights.items[link->second].at, system->flights.items[link->first].at);
}
