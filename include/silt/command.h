/* Commands: the only way into a world. A scene, its timed events, the mouse and a program all send these. */
#ifndef SILT_COMMAND_H
#define SILT_COMMAND_H

#include "silt/body.h"
#include "silt/dot.h"
#include "silt/sign.h"
#include "silt/tunable.h"

SILT_BEGIN

/* No coordinate, size or radius of a stroke is further than this from zero. */
#define SILT_MAX_COORDINATE 1000000000

/* In a pattern: leave this cell alone. As the material of a stroke that has a `body`: paint nothing, and give the body
 * the static and organic cells that are there, apart from fixed ones. */
#define SILT_KEEP 0xffff

typedef enum silt_shape {
    SILT_SHAPE_RECT,   /* x, y, width, height */
    SILT_SHAPE_CIRCLE, /* x, y, radius: the cells within that distance; radius 0 is one cell */
    SILT_SHAPE_LINE,   /* x, y, to_x, to_y, radius: both ends included; radius 0 is one cell thick */
    SILT_SHAPE_PATTERN /* x, y, width, height, pattern */
} silt_shape;

/* Lays a pattern down as a new body that is turned, or lies between the positions of the grid. Its cells cover nothing:
 * they push loose cells aside, as those of a moving body do. Those that cannot be in a body are left out. */
typedef struct silt_tilt {
    bool is_given;
    double angle;  /* radians, clockwise, about the middle of the box round its cells; at most 2 pi either way */
    double dx, dy; /* in cells: how far it is then moved */

    /* A body's cells follow it in whole steps, and lag a little. For an exact copy, this says how they lie: turned by
     * `raster_angle` about the pattern's cell `pivot`, which lies `pivot_shift` from where it would with no tilt. */
    bool has_raster;
    double raster_angle;
    int32_t pivot[2], pivot_shift[2];
} silt_tilt;

/* Fills a shape with new cells. What lies outside the grid is clipped. */
typedef struct silt_stroke {
    silt_shape shape;
    int32_t x, y, width, height, to_x, to_y;
    double radius;
    silt_material_id material;       /* SILT_EMPTY erases; with no `fill`, hidden cells and those in flight too */
    const silt_material_id *pattern; /* width * height materials, row by row, in place of `material` */
    double fill;                     /* the chance for each cell, up to 1; zeroed: 1 */
    bool only_empty;                 /* leave the cells that hold something */
    bool has_temperature;            /* false: each material's own */
    double temperature;
    silt_material_id replaces; /* change only the cells of this material; zeroed: any */
    double warming; /* if not 0, nothing is painted: the cells that do not hold their heat get so many degrees more */
    double vx, vy;  /* cells a second, at which powder and liquid are thrown, which needs "sand.flow"; or the body's */

    /* The static and organic cells of the stroke join the rigid body of this name, which is made if there is none. With
     * "", they make a new body that has no name. */
    const char *body;
    double
        spin; /* the body's, in radians a second. A stroke that has either, or no size, sets both for the whole body. */

    bool has_aux; /* false: each material's own */
    uint8_t aux;

    /* For a copy of cells: null, or a number for each cell of the pattern. Where a shade is 0, a new one is drawn. */
    const uint8_t *aux_pattern, *shade_pattern;
    const float *temperature_pattern;
    const uint16_t *life_pattern; /* where it is 0, the life is a new cell's */

    uint8_t dye;    /* of the new cells, or SILT_NO_DYE */
    bool only_dyes; /* nothing is painted: the cells that are there get `dye`, or lose theirs */

    bool is_loose;  /* its static and organic cells are crumbs, which fall like powder; not with a `body` */
    silt_tilt tilt; /* needs a pattern, and a `body` that is not there yet */

    /* With a `body` of "" and no tilt: the stroke and all the bodies that it overlaps become one, with their joints.
     * The heaviest of them keeps its id, name and motion. A body that the stroke only touches stays apart. */
    bool welds;
} silt_stroke;

/* A change to one dot. If that dot is gone, the command does nothing. */
typedef struct silt_dot_change {
    silt_dot_id id;
    double vx, vy; /* for a push: added to its velocity */
    uint64_t tag;  /* for a tag */
} silt_dot_change;

/* A change to one body. If that body is gone, the command does nothing. */
typedef struct silt_body_change {
    silt_body_id id;
    double vx, vy, spin; /* for a push: added to its own */
} silt_body_change;

/* An explosion at a cell, with no explosive. */
typedef struct silt_blast {
    int32_t x, y;
    double strength; /* how many cells it reaches, up to SILT_MAX_BLAST */
} silt_blast;

typedef struct silt_position {
    int32_t x, y;
} silt_position;

/* Moves what is loose within a circle, once. A hand sends one before each tick, with the place where it is and the
 * velocity with which it leaves there, and throws by sending no more. Without "sand.flow" it does nothing. */
typedef struct silt_stir {
    double x, y, radius; /* cells; the radius is at most SILT_MAX_STIR */
    double vx, vy;       /* cells a second */
} silt_stir;

#define SILT_MAX_STIR 512.0

/* What a player asks of every creature that is `steered`, from now on. Each is from -1 to 1. */
typedef struct silt_steering {
    double x; /* left or right */
    double y; /* below 0, to jump or swim up; above 0, to dive */
} silt_steering;

typedef enum silt_command_kind {
    SILT_COMMAND_PAINT,        /* as.paint */
    SILT_COMMAND_SET,          /* as.set */
    SILT_COMMAND_PLACE,        /* as.place; what would pass SILT_MAX_DOTS is refused */
    SILT_COMMAND_REMOVE,       /* as.dot */
    SILT_COMMAND_PUSH,         /* as.dot */
    SILT_COMMAND_TAG,          /* as.dot */
    SILT_COMMAND_ADD_FIELD,    /* as.field; likewise for SILT_MAX_FIELDS */
    SILT_COMMAND_REMOVE_FIELD, /* as.field_index; past the last, it does nothing */
    SILT_COMMAND_MATERIALS,    /* as.materials: new definitions for all ids, and perhaps more. Cells keep their ids and
                                  their state. */
    SILT_COMMAND_BLAST,        /* as.blast; outside the grid, it does nothing */
    SILT_COMMAND_PUSH_BODY,    /* as.body */
    SILT_COMMAND_FIX_BODY,     /* as.body: its cells stay where they are from now on, as if they had been painted */
    SILT_COMMAND_ADD_JOINT,    /* as.joint; if one of its bodies is gone, it does nothing */
    SILT_COMMAND_REMOVE_JOINT, /* as.joint_id; likewise if the joint is */
    SILT_COMMAND_GRAB,         /* as.grab; for a body that is gone, the hand lets go */
    SILT_COMMAND_TOGGLE,       /* as.toggle: turns the part at a cell on or off; unless it `toggles`, it does nothing */
    SILT_COMMAND_CARRY,       /* as.stir: holds the liquid and powder together, and takes them along at that velocity */
    SILT_COMMAND_BLOW,        /* as.stir: gives the air that velocity */
    SILT_COMMAND_ADD_SIGN,    /* as.sign; what would pass SILT_MAX_SIGNS is refused */
    SILT_COMMAND_REMOVE_SIGN, /* as.sign_index; past the last, it does nothing */
    SILT_COMMAND_EDIT_DOT,    /* as.edit: the dot becomes one as described, with the id and the age that it had */
    SILT_COMMAND_STEER,       /* as.steer */
    SILT_COMMAND_ADD_TYPE     /* as.type; if the world has one of that name, it does nothing. A world of sand alone gets
                                 a layer of dots with it, which changes the units of its extent. */
} silt_command_kind;

typedef struct silt_command {
    silt_command_kind kind;
    union {
        silt_stroke paint;
        silt_setting set;
        silt_dot_desc place;
        silt_dot_change dot;
        silt_field field;
        uint32_t field_index;
        struct {
            const silt_material *items;
            size_t count;
        } materials;
        silt_blast blast;
        silt_body_change body;
        silt_joint joint;
        silt_joint_id joint_id;
        silt_grab grab;
        silt_position toggle;
        silt_stir stir;
        silt_sign sign;
        uint32_t sign_index;
        struct {
            silt_dot_id id;
            silt_dot_desc dot; /* one dot, and no swarm */
        } edit;
        silt_steering steer;
        silt_dot_type type;
    } as;
} silt_command;

/* Applied before the step that leaves `tick`. Commands of one tick keep their order. */
typedef struct silt_timed_command {
    uint64_t tick;
    silt_command command;
    uint32_t every; /* if not 0, it comes again after so many ticks, for ever */

    /* It is dropped once silt_world_apply has painted, or placed a dot or a joint. So a scene that sets itself up again
     * does not wipe what a player has built. */
    bool unless_edited;
} silt_timed_command;

/* Applies a command now, between ticks. One that fails changes nothing: it is SILT_ERROR_INVALID if a value is
 * wrong, if it needs a layer that the world lacks, or if it sets a tunable that is fixed. Only a stroke that has a
 * `body`, or shapes one that has not moved yet, can run out of memory after it has painted its cells. */
bool silt_world_apply(silt_world *world, const silt_command *command, silt_error *error);

/* Short forms of silt_world_apply. */
bool silt_world_paint(silt_world *world, const silt_stroke *stroke, silt_error *error);
bool silt_world_blast(silt_world *world, int32_t x, int32_t y, double strength, silt_error *error);
bool silt_world_toggle(silt_world *world, int32_t x, int32_t y, silt_error *error);
bool silt_world_push(silt_world *world, silt_dot_id dot, double vx, double vy, silt_error *error);
bool silt_world_tag(silt_world *world, silt_dot_id dot, uint64_t tag, silt_error *error);
bool silt_world_remove(silt_world *world, silt_dot_id dot, silt_error *error);
bool silt_world_add_field(silt_world *world, const silt_field *field, silt_error *error);
bool silt_world_remove_field(silt_world *world, uint32_t index, silt_error *error);

bool silt_world_push_body(silt_world *world, silt_body_id body, double vx, double vy, double spin, silt_error *error);
bool silt_world_fix_body(silt_world *world, silt_body_id body, silt_error *error);
bool silt_world_remove_joint(silt_world *world, silt_joint_id joint, silt_error *error);
bool silt_world_grab(silt_world *world, silt_body_id body, double x, double y, silt_error *error);

/* `id` may be null. It gets that of the new joint. Unlike the command, this fails if a body is not there. */
bool silt_world_add_joint(silt_world *world, const silt_joint *joint, silt_joint_id *id, silt_error *error);

/* A size or a range gets `value` for both of its numbers. */
bool silt_world_set(silt_world *world, const char *key, double value, silt_error *error);

/* `first` may be null. It gets the id of the new dot; those of a swarm follow it. */
bool silt_world_place(silt_world *world, const silt_dot_desc *dot, silt_dot_id *first, silt_error *error);

SILT_END

#endif
