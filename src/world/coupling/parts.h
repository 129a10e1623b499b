/* The functions that the files of the coupling share. */
#pragma once

#include "world/coupling/query/cell_queries.h"

static inline bool is_alive(const Dots *dots, const Dot *dot) { return dots->settings.ecosystem && !dot_is_inert(dot); }

/* Ends a dot's lifetime. It dies in the next run of dots_decay. */
static inline void kill_dot(Dots *dots, size_t index) {
    CHECK(index < dots->count);
    dots->attributes[index].death_tick = dots->tick + 1;
    dots->any_mortal = true;
}

/* Random bits that are fixed by the tick and the dot. */
static inline uint64_t coupling_random(const Dots *dots, const Dot *dot) {
    return random_at(dots_random_key(dots, DOT_RANDOM_COUPLING), dot->id);
}

/* The factor that converts pixels a second to cells a step, the unit of cells in flight. */
static inline double to_flight_speed(const Coupling *coupling) {
    return coupling->cells_per_pixel * DT / coupling->sand->settings.speed;
}

/* displace.c: moves powder and liquid out of a dot's new footprint. */
bool displace_cells(Coupling *coupling, size_t index, silt_error *error);

/* displace.c: launches the loose cells of one class within a disc that a dot has struck, and adds their mass to
 * `*ejected_mass`. */
bool eject_cells(Coupling *coupling, const Dot *dot, CellDisc disc, CellClass class, double *ejected_mass,
                 silt_error *error);

/* The liquid round a dot, averaged over the dot's area. Whatever is not liquid counts as 0. */
typedef struct Immersion {
    double density, viscosity;
    double fraction;  /* of the area that is in liquid */
    double imbalance; /* the density on its left half, minus that on its right half */
    Vec2 current;     /* in cells a step: the mean velocity of the liquid alone */
} Immersion;

/* immersion.c */
Immersion measure_immersion(const Coupling *coupling, const Dot *dot, AreaContents around);

/* buoyancy.c */
void apply_buoyancy_and_support(const Coupling *coupling, Dot *dot, AreaContents around);

/* In cells: a smaller dot meets solids as if it were this large; and a grain deeper than this inside a dot no longer
 * blocks it. */
#define MIN_SOLID_RADIUS 0.25
#define MAX_POWDER_DEPTH 0.3

/* In cells: the points p with p . normal = offset. */
typedef struct Plane {
    Vec2 normal;
    double offset;
} Plane;

/* ground.c: the surface of a solid cell, as a dot with this centre meets it. */
Plane surface_at(const Coupling *coupling, int x, int y, Vec2 centre);

/* ground.c: for the dots' Habitat. */
int find_ground(const void *context, size_t index, double margin, Ground found[MAX_GROUNDS]);

/* cast.c: likewise. */
bool cast_at_ground(const void *context, const Cast *cast, GroundHit *hit);

/* solid_collision.c: repeats a dot's move of this tick from its start position, as far as the solids allow. */
bool move_among_solids(Coupling *coupling, size_t index, bool through_powder, silt_error *error);

/* solid_collision.c: the same, where only the world's walls can be in the way. */
void move_among_walls(Coupling *coupling, size_t index);

/* The speed, in pixels a second, above which a dot ploughs into a powder. */
double ploughing_speed(const Coupling *coupling, const Dot *dot, const MaterialInfo *powder);

/* burial.c: if a dot is buried, replaces its move of this tick with a step toward the way out. */
typedef enum Burial { NOT_BURIED, IN_POWDER, IN_HARD_MATTER } Burial;
Burial dig_out(Coupling *coupling, size_t index);

/* query/line_of_sight.c: whether a solid lies between two points, not counting the cells that hold them. */
bool is_line_blocked(const Coupling *coupling, Vec2 from, Vec2 to, bool hard_only);

/* forage.c */
void forage(Coupling *coupling, size_t index, double sight, AreaContents in_sight);
