/* Reading the dots layer. A world without one reads as having no dots. */
#ifndef SILT_DOTS_H
#define SILT_DOTS_H

#include "silt/dot.h"

SILT_BEGIN

/* What a dot is doing, or has just done. */
enum {
    SILT_DOT_STATIC = 1 << 0,
    SILT_DOT_HUNTING = 1 << 1,
    SILT_DOT_FLEEING = 1 << 2,
    SILT_DOT_EATING = 1 << 3,
    SILT_DOT_BREEDING = 1 << 4, /* or splitting */
    SILT_DOT_PHASING = 1 << 5,
    SILT_DOT_BURSTING = 1 << 6,
    SILT_DOT_GROWING = 1 << 7,
    SILT_DOT_SHRINKING = 1 << 8,
    SILT_DOT_BURIED = 1 << 9,
    SILT_DOT_CREATURE = 1 << 10,
    SILT_DOT_CHOKING = 1 << 11 /* a creature that cannot breathe */
};

typedef struct silt_dot {
    silt_dot_id id;
    double x, y, vx, vy, mass, radius;
    double energy, capacity; /* 0 for a disc, without the ecosystem or "coupling.harm_plain_dots" */
    double sight;            /* pixels from its centre; 0 where it does not live */
    double charge, moment;
    double life;   /* seconds left, of its own life or its type's life span; 0 for what lasts */
    double age;    /* seconds */
    uint32_t type; /* for silt_dot_type_get */
    uint32_t abilities, state;
    uint64_t tag;
    silt_genes genes;
    double density; /* where water has 1: its mass for each square pixel, over "dots.water_mass" */
    double spin;    /* radians a second, clockwise on the screen */
    double angle;   /* radians, likewise, from -pi to pi */
    double decay;   /* the share of its mass that it loses in each second */
} silt_dot;

typedef struct silt_dot_totals {
    double mass, energy;
    double kinetic;
    double potential; /* of gravity, charges and moments, by the solver in use, and of "dots.pull" from the floor */
    double momentum[2];
    double angular_momentum; /* about (0, 0), clockwise */
} silt_dot_totals;

typedef struct silt_point {
    double x, y;
} silt_point;

/* Your own arrays, each with room for all the dots, or null if you do not want it. */
typedef struct silt_dot_arrays {
    silt_dot_id *ids;
    silt_point *positions, *velocities;
    double *masses, *radii, *energies;
    uint32_t *types;
    uint64_t *tags;
} silt_dot_arrays;

#define SILT_TRAIL_POINTS 64
#define SILT_MAX_TRAILS 4096 /* dots that have a trail at one time */

bool silt_world_has_dots(const silt_world *world);

size_t silt_dot_count(const silt_world *world);

/* The count at which births stop: "dots.max_count", or what its 0 stands for in this world. */
size_t silt_dots_max_count(const silt_world *world);

/* How often that limit has stopped a dot from breeding or splitting, since the world was made, loaded or rewound. Once
 * it is above 0, the population shows the limit and not only the ecosystem. */
uint64_t silt_dots_births_refused(const silt_world *world);

/* `index` is below silt_dot_count. Dots are kept in the order of their places, so any step or command can change it. */
silt_dot silt_dot_at(const silt_world *world, size_t index);

/* Fills `dots`, which has room for all of them, in the order of their ids. */
void silt_dots_read(const silt_world *world, silt_dot *dots);

/* Fills the arrays in the order of the indices, which needs no sorting: for a vertex buffer, or for NumPy. */
void silt_dots_read_arrays(const silt_world *world, const silt_dot_arrays *arrays);

/* The index of a dot; SILT_NO_DOT if it is gone. */
size_t silt_dot_find(const silt_world *world, silt_dot_id id);
#define SILT_NO_DOT SIZE_MAX

/* The dots that reach into a rectangle, which may be a point. Returns how many there are, and writes the indices of the
 * first `capacity` of them; with none to write, `indices` may be null. */
size_t silt_dots_within(const silt_world *world, double x, double y, double width, double height, size_t *indices,
                        size_t capacity);

/* Where a dot has been over the last "dots.trail" seconds, the latest first. Returns the number of points. */
size_t silt_dot_trail(const silt_world *world, size_t index, silt_point points[SILT_TRAIL_POINTS]);

/* Costs about as much as a tick. It fails only for want of memory. */
bool silt_dots_totals(const silt_world *world, silt_dot_totals *totals, silt_error *error);

/* Fills `counts`, which has room for one number for each type. */
void silt_dots_counts(const silt_world *world, uint64_t *counts);

/* The mean genes of the dots of one type, or of SILT_ANY_TYPE, leaving out the static ones. Returns how many dots that
 * is; with none, the means are 0. */
size_t silt_dots_mean_genes(const silt_world *world, uint32_t type, silt_genes *means);
#define SILT_ANY_TYPE UINT32_MAX

size_t silt_dot_type_count(const silt_world *world);

/* Null if there is no such type. Valid until the world is destroyed or rewound. */
const silt_dot_type *silt_dot_type_get(const silt_world *world, uint32_t type);

/* In the order in which they were added. Valid until the next step, command or rewind. */
const silt_field *silt_world_fields(const silt_world *world, size_t *count);

SILT_END

#endif
