/* Rigid bodies in the sand. src/rigid moves smooth shapes, and the sand has cells at whole positions; this is all that
 * the two do to each other.
 *
 *     bodies.c       the tick
 *     membership.c   makes bodies of cells, and ends them
 *     tilt.c         makes one at any angle
 *     pieces.c       takes what the sand has found to be cut off, or to have set
 *     weld.c         makes one of those that a stroke overlaps
 *     damage.c       splits a body that has lost cells
 *     fracture.c     breaks what is hit hard
 *     raster/        moves a body's cells after it, and the loose cells out of their way
 *     loads/         what liquid, powder and air do to a body
 *     windings.c     couples hinges to the circuits, as motors and dynamos
 *     commands.c, joints.c, encoding.c
 *
 * A body's cells stay in the grid, so heat and rules act on them as on any others. */
#pragma once

#include "core/events.h"
#include "rigid/rigid.h"
#include "rigid/shape/stencil.h"
#include "sand/solids.h"

/* A loose cell that the body has pushed, and found no room for. */
typedef struct Cargo {
    Cell cell;
    Vec2 at; /* in the shape's frame */
} Cargo;

/* The pose in which a body lies in the grid. It follows the true one in whole cells, with a little slack. */
typedef struct Raster {
    GridPoint at; /* the position of the pivot */
    double angle;
    Shears shears; /* for that angle, with the pivot */
} Raster;

static inline Pose raster_pose(const Raster *raster) {
    return pose_about(point_centre(raster->shears.pivot), point_centre(raster->at), raster->shears.rotation);
}

/* By how much the aux of a directed cell is turned, in a raster of this angle. */
static inline int facing_steps(double angle) { return floor_int(angle * (256 / (2 * PI)) + 0.5); }

/* What a body had round it when it fell asleep. It wakes when that has changed. */
typedef struct Repose {
    Vec2 force;
    double torque, support;
    uint64_t ground; /* a hash */
    bool is_exposed; /* to liquid, powder or pressure, which can change from afar */
} Repose;

typedef struct CellBody {
    RigidBody rigid; /* first, so that a pointer to one is a pointer to the other */

    /* Saved state. */
    const char *name;
    LIST(Slot) slots; /* for each cell of the shape */
    GridPoints seals;
    LIST(Cargo) cargo;
    Raster raster;
    Repose repose;
    double entrained;   /* the mass of the liquid round it that moved with it in the last step */
    bool is_new;        /* it is still being painted, and no tick has passed: it neither splits nor crumbles */
    bool is_crust;      /* it has set in a liquid, and can freeze on to other things */
    bool is_damaged;    /* cells have changed since its shape and mass were worked out */
    bool has_conflicts; /* other solids have positions of its stencil */

    uint16_t handle; /* its number in the plane of owners */
    Stencil stencil; /* a cache, for the raster */
    bool has_stencil;

    /* Scratch. */
    bool is_stale;                /* its cells must be laid out again, though it has not moved */
    bool is_laid_out, has_broken; /* in this step */
    bool is_under_stroke;
} CellBody;

/* A dot, for as long as src/rigid moves it. Its id as a body is FIRST_GUEST plus its index among the guests. */
enum { MAX_GUEST_CONTACTS = 4 };
typedef struct Guest {
    RigidBody rigid;
    ContactMemory contacts[MAX_GUEST_CONTACTS];
    size_t dot;
    silt_dot_id dot_id;

} Guest;

/* What a dot pressed on when it was last a guest. */
typedef struct DotContact {
    silt_dot_id dot;
    ContactMemory memory;
} DotContact;

#define FIRST_GUEST 0x80000000U

typedef struct Bodies {
    Sand *sand;
    Rigid rigid;
    uint32_t last_body_id, last_joint_id;

    uint16_t *owners;   /* for each position, row by row: a handle, or 0. Null until there is a body. */
    BodyList by_handle; /* with nulls */
    size_t free_handle; /* none before it is free */
    NameIndex ids;      /* by name; a body may be gone */
    Arena names;
    LIST(Guest) guests;
    LIST(DotContact) dot_contacts; /* saved state, in the order of the dots' ids */

    bool has_damaged, has_stale;
    uint64_t last_awake_tick; /* of the sand */

    /* Scratch. */
    bool air_presses; /* anywhere, as the step or the review began */
    ShapeScratch shape_scratch;
    GridPoints points;
    Bitmap marks;
    LIST(int32_t) labels, regions;
    Flood flood;
    struct RasterScratch *raster;
    LIST(struct Probe) probes;
} Bodies;

Bodies *bodies_create(Sand *sand, silt_error *error);
void bodies_destroy(Bodies *bodies);

static inline size_t bodies_count(const Bodies *bodies) { return bodies->rigid.bodies.count; }
static inline CellBody *bodies_at(const Bodies *bodies, size_t index) {
    return (CellBody *)bodies->rigid.bodies.items[index];
}

/* These give null if there is none. */

static inline CellBody *bodies_find(const Bodies *bodies, silt_body_id id) {
    const size_t index = rigid_find(&bodies->rigid, id);
    return index < bodies_count(bodies) ? bodies_at(bodies, index) : NULL;
}

CellBody *bodies_find_name(const Bodies *bodies, const char *name);

/* The position lies in the grid. */
static inline uint16_t *bodies_owner_at(const Bodies *bodies, GridPoint at) {
    return &bodies->owners[(ptrdiff_t)at.y * sand_width(bodies->sand) + at.x];
}

/* Of a cell or a seal, at any position. */
static inline CellBody *bodies_owner(const Bodies *bodies, int x, int y) {
    if (!bodies->owners || !sand_contains(bodies->sand, x, y)) return NULL;
    return (CellBody *)bodies->by_handle.items[*bodies_owner_at(bodies, point_at(x, y))];
}

/* The cell has burnt, melted or been painted over, and its slot has not been dropped yet. */
static inline bool slot_is_lost(const Bodies *bodies, const CellBody *body, const Slot *slot) {
    return !slot->is_hidden && *bodies_owner_at(bodies, slot->at) != body->handle;
}

static inline Cell slot_cell(const Bodies *bodies, const Slot *slot) {
    return slot->is_hidden ? slot->cell : sand_cell(bodies->sand, slot->at.x, slot->at.y);
}

static inline Joint *bodies_hand(const Bodies *bodies) {
    return bodies->rigid.joints.count && !bodies->rigid.joints.items[0].id ? bodies->rigid.joints.items : NULL;
}

static inline double bodies_steps_per_second(const Bodies *bodies) {
    return (double)SILT_TICKS_PER_SECOND * bodies->sand->settings.speed;
}

/* The material at a position of the grid. For a seal it is that of the body's nearest cell. */
DensityRank bodies_rank_at(const Bodies *bodies, int x, int y);

/* Adds the cells that have no position to the counts of the sand. */
void bodies_count_hidden(const Bodies *bodies, uint64_t *counts);

/* The phases, in their order. They come after the sand's steps. */

/* Takes in what has happened to the walls: pieces fall, bodies split, blasts push, and sleepers wake. */
bool bodies_respond(Bodies *bodies, silt_error *error);

/* Gives hinges the torque of the current in their windings. */
void bodies_drive_hinges(Bodies *bodies);

/* As many steps as the sand has made. `cell_size` is for events. */
bool bodies_move(Bodies *bodies, EventLog *log, double cell_size, silt_error *error);

/* Gives windings the voltage of their hinges' speeds. */
void bodies_turn_windings(Bodies *bodies);

/* The middle of the windings that are coupled to a joint. Returns whether there are any. */
bool bodies_find_winding(const Bodies *bodies, const Joint *joint, Vec2 *at);

/* After anything else that writes cells. */
void bodies_look_at_walls(Bodies *bodies, WallCause cause);

/* Commands. Each has been checked. */

bool bodies_paint(Bodies *bodies, const silt_stroke *stroke, uint64_t key, silt_error *error);

bool bodies_redefine(Bodies *bodies, const silt_material *materials, size_t count, silt_error *error);
void bodies_wake_all(Bodies *bodies);
void bodies_push(Bodies *bodies, const silt_body_change *push);
bool bodies_fix(Bodies *bodies, silt_body_id id, silt_error *error);

bool joint_check(const silt_joint *joint, silt_error *error);

/* Finds its bodies, the other one first. Returns whether all that it names are there. */
bool joint_find_bodies(const Bodies *bodies, const silt_joint *joint, CellBody *found[2]);

bool bodies_add_joint(Bodies *bodies, const silt_joint *joint, silt_error *error);
void bodies_remove_joint(Bodies *bodies, silt_joint_id id);
bool bodies_grab(Bodies *bodies, const silt_grab *grab, silt_error *error);

/* Writes, reads or hashes them all. The sand comes first. */
void bodies_code(Codec *codec, Bodies *bodies);
