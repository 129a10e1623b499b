/* Rigid bodies, and the joints between them. A body is static cells that move and turn as one. They stay cells of the
 * grid, so silt/sand.h reads them like any others. A stroke with a `body` makes one, and so does a piece that has lost
 * its hold.
 *
 * Lengths are cells, and cell (x, y) reaches from x to x + 1 and from y to y + 1. Times are seconds. Angles are
 * radians, clockwise on the screen. A mass of 1 is that of a cell of water. A world without sand reads as having no
 * bodies. */
#ifndef SILT_BODY_H
#define SILT_BODY_H

#include "silt/sand.h"

SILT_BEGIN

/* Ids count from 1, in the order in which bodies are made, and are never used again. When a body breaks, its largest
 * part keeps the id and the name. */
typedef uint32_t silt_body_id;
#define SILT_NO_BODY 0

/* Past this, a stroke that would make another body is refused, and a piece that loses its hold falls as loose cells. */
#define SILT_MAX_BODIES 30000
#define SILT_MAX_JOINTS 30000

/* In cells, along either side. A stroke that would make a body larger is refused, and a larger piece stays where it is.
 */
#define SILT_MAX_BODY_SIZE 4096

/* What silt_body_index gives for a body that is gone. */
#define SILT_NO_INDEX SIZE_MAX

typedef struct silt_body {
    silt_body_id id;
    const char *name; /* "" if it has none; valid until the next step, command or rewind */
    double x, y;      /* its centre of mass */
    double angle;     /* since it was made, from -pi to pi */
    double vx, vy, spin;
    double mass, inertia; /* the moment of inertia is about the centre of mass */
    size_t cells;
    bool is_asleep;
} silt_body;

typedef struct silt_body_cell {
    silt_cell cell;
    int32_t x, y;   /* its position in the grid or, if it has none, the one that it is over */
    double vx, vy;  /* of the body at that point */
    bool is_hidden; /* it has no position for now, because another solid has the one that it needs */
    bool is_cargo;  /* hidden, and no part of the body: loose matter that a brim-full hollow has no room for */
} silt_body_cell;

size_t silt_body_count(const silt_world *world);

/* `index` is below silt_body_count. Bodies are in the order of their ids. */
silt_body silt_body_at(const silt_world *world, size_t index);

size_t silt_body_index(const silt_world *world, silt_body_id id);

/* The body of a name, whatever the letter case; SILT_NO_BODY if there is none. */
silt_body_id silt_body_find(const silt_world *world, const char *name);

/* The body that a cell of the grid belongs to, or SILT_NO_BODY. */
silt_body_id silt_sand_body(const silt_world *world, int32_t x, int32_t y);

/* A body's cells and then its cargo. Returns how many there are, and writes the first `capacity` of them; with none to
 * write, `cells` may be null. */
size_t silt_body_cells(const silt_world *world, size_t index, silt_body_cell *cells, size_t capacity);

/* Joints. */

/* They count from 1, like those of bodies. */
typedef uint32_t silt_joint_id;

typedef enum silt_joint_kind {
    SILT_JOINT_HINGE,  /* the body turns about a point */
    SILT_JOINT_SLIDER, /* it moves along a line, and does not turn */
    SILT_JOINT_SPRING, /* two points are drawn toward a distance */
    SILT_JOINT_ROPE,   /* two points are no further apart than a distance */
    SILT_JOINT_KIND_COUNT
} silt_joint_kind;

/* "hinge", "slider", "spring" or "rope"; "" for any other value. */
const char *silt_joint_kind_name(silt_joint_kind kind);

#define SILT_MAX_MOTOR 1000.0 /* the speed of a motor, either way */
#define SILT_MAX_SPRING_FREQUENCY 30.0

/* A joint holds on to the cell of each body that is nearest to its end. It goes with that cell when the body splits,
 * and is gone when the cell and those round it are. Two bodies on one hinge or slider pass through each other. */
typedef struct silt_joint {
    silt_joint_id id; /* ignored when a joint is added */
    silt_joint_kind kind;

    /* `to` may be SILT_NO_BODY, for the world. When a joint is added, a name that is not null stands in for the id. */
    silt_body_id body, to;
    const char *body_name, *to_name;

    double x, y;       /* the end on `body` */
    double to_x, to_y; /* the other end. For a hinge or a slider it is ignored when the joint is added. */

    bool has_motor;  /* of a hinge or a slider */
    double motor;    /* its speed: radians a second, or cells a second along `direction` */
    double strength; /* the most that the motor gives, in weights of the bodies that it joins, under the default
                        gravity; a hinge gives it at the body's furthest cell. Zeroed: 20. */

    double direction[2]; /* of a slider, of any length; zeroed: to the right */
    double range[2];     /* how far it may go, back (0 or less) and forth (0 or more); zeroed: no limit */
    bool reverses;       /* its motor turns back at each end of the range: `motor` then changes its sign */

    double length;    /* of a spring at rest, or of a rope; zeroed: the distance between the ends */
    double frequency; /* at which its bodies would bounce on a spring, each second; zeroed: 1 */
    double damping;   /* of a spring, where 1 just stops it from bouncing */

    /* Only read, of a hinge: whether a winding (see `motor` in silt_material) is coupled to it, and where that lies. */
    bool has_winding;
    double winding_x, winding_y;
} silt_joint;

size_t silt_joint_count(const silt_world *world);

/* `index` is below silt_joint_count. Joints are in the order of their ids. Ends and directions are where they are now,
 * defaults are filled in, and names are null. */
silt_joint silt_joint_at(const silt_world *world, size_t index);

/* A hand that drags a body. It pulls like a stiff spring, so the body swings, collides, and flies on when it is let go.
 * A world has one. */
typedef struct silt_grab {
    silt_body_id body; /* SILT_NO_BODY lets go */
    double x, y;       /* where the hand is. A body that it did not hold before is taken at this point. */
} silt_grab;

/* `body` is SILT_NO_BODY while the hand holds nothing. */
silt_grab silt_world_hand(const silt_world *world);

SILT_END

#endif
