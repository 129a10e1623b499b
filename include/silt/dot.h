/* What the dots layer is made from: types, dots and force fields. Its units are pixels and seconds. */
#ifndef SILT_DOT_H
#define SILT_DOT_H

#include "silt/material.h"

SILT_BEGIN

#define SILT_MAX_DOTS 4000000
#define SILT_MAX_DOT_TYPES 256
#define SILT_MAX_FIELDS 256
#define SILT_MAX_WORLD 10000000 /* pixels along either side */
#define SILT_MIN_MASS 0.000001
#define SILT_MAX_MASS 1e12
#define SILT_MIN_RADIUS 0.01
#define SILT_MAX_SPIN 1e9 /* radians a second */
#define SILT_MAX_RADIUS 1e6
#define SILT_MAX_NUMBER 1e9 /* no other number of a dot or a field is further than this from zero */

/* Ids count up from 0, and none is used twice. */
typedef uint64_t silt_dot_id;

/* A complete definition. The multipliers, from 0 to 100, are 1 for no difference. */
typedef struct silt_dot_type {
    const char *name; /* unique, whatever the letter case */
    const char *help;
    silt_color color;
    double share;      /* of the dots that are drawn at random, in proportion to the other types' */
    double chase;      /* multiplies the force of a chase */
    double flee;       /* likewise, of flight */
    double sight;      /* how far it sees */
    double breed_cost; /* what breeding costs */
    double cost;       /* what every ability costs */
    double flocking;   /* from -1, keeping away from all others, to 1, flocking with its own type */
    double diet;       /* from -1, a grazer that never hunts, to 1, a hunter that lives on prey alone */
    double lift;       /* the share of "dots.pull" that it does not feel, from 0 to 2: at 1 it flies */

    /* Beside sand. */
    const char *remains; /* the material left when it dies in an ecosystem, or shatters; null or unknown: none */
    double shatters;     /* the speed above which it does not survive hitting a solid cell; zeroed: none */

    double life_span[2]; /* the least and the greatest age, in seconds, at which one of them dies; zeroed: none */

    const struct silt_creature *creature; /* see creature.h; null for a disc */
} silt_dot_type;

/* An ability's number is its bit in a set of abilities, and never changes. Null past the last. */
const char *silt_ability_name(size_t number);

/* What a dot inherits under "dots.heredity". Each is a multiplier, from SILT_MIN_GENE to SILT_MAX_GENE. */
typedef struct silt_genes {
    double speed; /* of its speed ceiling, its steering and its swimming */
    double sight; /* of how far it sees */
    double size;  /* of its radius */
} silt_genes;

#define SILT_MIN_GENE 0.25
#define SILT_MAX_GENE 4.0

/* One dot to be placed, or a swarm of them. */
typedef struct silt_dot_desc {
    double x, y, vx, vy;
    double mass;      /* zeroed: the middle of the world's range; in a swarm, drawn from that range */
    double radius;    /* zeroed: what suits the mass, within the world's range */
    const char *type; /* null: drawn by the types' shares */
    bool is_static;   /* never moved, and no part of the ecosystem; it still pulls, and is bounced off */
    double charge, moment;
    double life;        /* seconds until it is gone; zeroed: for ever */
    double decay;       /* the share of its mass that it loses in each second, from 0 to 1 */
    double energy;      /* zeroed: all that it can hold */
    bool has_abilities; /* false: drawn by the abilities' shares */
    uint32_t abilities;
    uint64_t tag; /* yours: the engine keeps it, hands it down to offspring, and never reads it */

    uint32_t count;    /* zeroed: 1 */
    double scatter[2]; /* the least and the greatest distance from (x, y); a swarm thins outward, as a galaxy does */
    double orbit;      /* a mass at (x, y), round which it starts on a circular orbit; if negative, anticlockwise */
    double jitter;     /* the most speed that is added, in a random direction */

    double density;   /* where water has 1; if not 0, it sets the mass or, where that is given, the radius */
    silt_genes genes; /* each, zeroed: 1, or under heredity drawn round 1 */

    /* A test particle, of mass 0: it feels gravity and exerts none, and is no part of the ecosystem. Its mass, density,
     * charge, moment and decay stay zeroed. */
    bool is_massless;

    /* Both are clockwise on the screen. A static dot has no spin. */
    double spin;  /* radians a second */
    double angle; /* radians */
} silt_dot_desc;

typedef enum silt_field_kind {
    SILT_FIELD_WIND,      /* accelerates along `direction` */
    SILT_FIELD_ATTRACTOR, /* accelerates toward the centre */
    SILT_FIELD_VORTEX,    /* accelerates clockwise round the centre */
    SILT_FIELD_DRAG,      /* slows, at this rate each second; the strength is not negative */
    SILT_FIELD_MAGNETIC,  /* B, in F = q v x B: it turns a positive charge anticlockwise */
    SILT_FIELD_KIND_COUNT
} silt_field_kind;

/* A force in a circle or, if `radius` is 0, in a rectangle. In the dots' layer it acts on dots whose centres lie there,
 * and in the sand's on the air and on cells that are off the ground. With "coupling.fields", it acts on both. */
typedef struct silt_field {
    silt_field_kind kind;
    double x, y; /* the circle's centre, or the rectangle's top left corner */
    double radius, width, height;
    double strength;
    double direction[2]; /* of any length; zeroed: to the right */
    bool in_cells;       /* it belongs to the sand, and its lengths are cells in place of px; not if magnetic */
} silt_field;

/* "wind", "attractor", "vortex", "drag" or "magnetic"; "" for any other value. */
const char *silt_field_kind_name(silt_field_kind kind);

SILT_END

#endif
