/* The functions that the files of this folder share. */
#pragma once

#include "world/bodies/bodies.h"

static inline const silt_allocator *allocator_of(const Bodies *bodies) { return &bodies->rigid.allocator; }

/* A cell of no density would make a body of no mass. */
static inline double density_of(const Bodies *bodies, Cell cell) {
    return max_double(sand_material(bodies->sand, cell.rank)->density, 0.01);
}

static inline GridPoint nearest_in_grid(const Sand *sand, GridPoint at) {
    return point_at(clamp_int(at.x, 0, sand_width(sand) - 1), clamp_int(at.y, 0, sand_height(sand) - 1));
}

static inline bool box_fits_a_body(Area box) {
    return box.right - box.left <= SILT_MAX_BODY_SIZE && box.bottom - box.top <= SILT_MAX_BODY_SIZE;
}

/* In cells a step: a slower body makes no waves. */
#define GENTLE_SPEED 0.15

/* In cells: how far to either side of a body the liquid that it displaces comes out. */
static inline int spread_of_liquid(const RigidBody *body, bool is_gentle) {
    const int half_width = (int)min_double((body->bounds.most.x - body->bounds.least.x) / 2, 48);
    return max_int(half_width, 8) * (is_gentle ? 3 : 1);
}

static inline void mark_damaged(Bodies *bodies, CellBody *body) {
    body->is_damaged = true;
    bodies->has_damaged = true;
}

static inline bool bodies_have_room(const Bodies *bodies) {
    return bodies_count(bodies) < SILT_MAX_BODIES && bodies->last_body_id < FIRST_GUEST - 1;
}

/* bodies.c: splits the bodies that are damaged or, unless `all`, those of them that move. */
bool bodies_mend(Bodies *bodies, bool all, silt_error *error);

/* membership.c */

/* With no cells yet, and last in the list. There are fewer than SILT_MAX_BODIES, and `id` is above all of theirs. */
CellBody *body_create(Bodies *bodies, silt_body_id id, const char *name, silt_error *error);

/* Gives it wall cells of the grid. It is not damaged. Those of another body are taken from that one. */
bool body_add_cells(Bodies *bodies, CellBody *body, const GridPoint *positions, size_t count, bool is_damage,
                    silt_error *error);

/* After a change to its list of cells. If this or the last fails, the body's cells become ground, and it is gone. */
bool body_rebuild(Bodies *bodies, CellBody *body, bool has_new_shape, silt_error *error);

void body_drop_seals(Bodies *bodies, CellBody *body);

/* Takes a cell out of its body and throws it, as its rubble if `bits` is not 0. There is room for it to fly. */
void slot_throw(Bodies *bodies, const Slot *slot, Vec2 velocity, uint64_t bits);

/* Its cells become ground. Those that have no position fly, as far as there is room. */
void body_dissolve(Bodies *bodies, CellBody *body);

/* Only frees it. */
void body_destroy(CellBody *body, const silt_allocator *allocator);

/* The box that its shape would have with these positions added. `body` may be null, for a new one. */
Area body_box_with(const CellBody *body, const GridPoint *positions, size_t count);

/* tilt.c: for a stroke with a tilt. The body is stale. `made` is null if it would have no cells, or lie far away. */
bool body_create_tilted(Bodies *bodies, const silt_stroke *stroke, uint64_t key, CellBody **made, silt_error *error);

/* weld.c. The positions of a stroke are in the list of points. */

/* Null if no body has any of them. */
CellBody *bodies_heaviest_under(const Bodies *bodies);

/* Gives `host` the cells and joints of the others that do, and overwrites the list. No body is damaged beforehand. */
bool bodies_weld(Bodies *bodies, CellBody *host, silt_error *error);

/* joints.c: moves the joints of a body to another, where they are in the world. Those between the two end. */
void body_hand_over_joints(Bodies *bodies, CellBody *from, CellBody *to);

/* pieces.c: makes bodies of the sand's pieces, or adds them to those that they have grown on. */
bool bodies_adopt_pieces(Bodies *bodies, silt_error *error);

/* damage.c */

/* How a blow scatters the parts of a body. */
typedef struct Scatter {
    Vec2 from, across; /* in the world: each part moves along `across`, away from the place of the blow */
    uint64_t key;
} Scatter;

/* Drops its lost cells, and splits it into what is still connected. With a `scatter`, cells are connected only if they
 * have the same number in `regions`. The body may be gone afterwards. */
bool body_split(Bodies *bodies, CellBody *body, const Scatter *scatter, silt_error *error);

/* fracture.c: logs the blows of the last step, and breaks what they break. */
bool bodies_take_blows(Bodies *bodies, EventLog *log, double cell_size, silt_error *error);

/* raster/raster.c: lays out again the cells of each body that has moved far enough, or is stale. */
bool raster_follow(Bodies *bodies, silt_error *error);
void raster_release(Bodies *bodies);

/* loads/loads.c */

/* For src/rigid. */
bool loads_apply(void *context, RigidBody *rigid, silt_error *error);

/* For a body that has just fallen asleep, and for one that sleeps. */
bool loads_remember(Bodies *bodies, CellBody *body, silt_error *error);
bool loads_review(Bodies *bodies, CellBody *body, silt_error *error);
