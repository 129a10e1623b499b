/* The parts of the coupling, and what they share about dots. */
#pragma once

#include "world/coupling/query/cell_queries.h"

static inline bool is_alive(const Dots *dots, const Dot *body) {
    return dots->settings.ecosystem && !(body->flags & DOT_STATIC);
}

/* It dies as one whose time is up, at the end of the dots' tick that is running or is next. */
static inline void doom(Dots *dots, size_t index) {
    dots->attributes[index].ends = dots->tick + 1;
    dots->any_mortal = true;
}

/* Takes a share of its capacity from a living dot's energy. */
void hurt(Dots *dots, size_t index, double share);

static inline uint64_t coupling_bits(const Dots *dots, const Dot *body) {
    return random_at(dots_key(dots, DOT_DRAW_HABITAT), body->id);
}

/* From pixels a second to the cells a step of a cell in flight. */
static inline double to_flight_speed(const Coupling *coupling) {
    return coupling->per_pixel * DT / coupling->sand->settings.speed;
}

/* aside.c: clears the loose cells from the place that a dot has come to. */
bool push_aside(Coupling *coupling, size_t index, silt_error *error);

/* aside.c: throws up the cells of a sort within a disc that a body has struck. It adds their mass to `*thrown`. */
bool throw_up(Coupling *coupling, const Dot *body, Disc disc, CellClass class, double *thrown, silt_error *error);

/* Over the area of a dot, with 0 for what is not liquid. */
typedef struct Immersion {
    double density, viscosity;
    double share; /* of the area that is in liquid */
    double lean;  /* the density of its left half, less that of its right */
} Immersion;

/* immersion.c */
Immersion find_immersion(const Coupling *coupling, const Dot *body, Glance around);

/* bearing.c */
void bear(const Coupling *coupling, Dot *body, Glance around);

/* motion.c: takes a dot from where it was toward where it is, as far as the solids let it. */
bool move_among_solids(Coupling *coupling, size_t index, bool through_powder, silt_error *error);

/* Keeps a dot within the walls of the world, and lets it come to rest on the lowest. */
void meet_walls(const Dots *dots, Dot *body);

/* The speed above which a body ploughs into a powder. */
double ploughing_speed(const Coupling *coupling, const Dot *body, const MaterialInfo *powder);

/* burial.c: if a dot is stuck in solids, this sets where it is going in place of its own move. */
typedef enum Burial { NOT_BURIED, IN_POWDER, IN_HARD_MATTER } Burial;
Burial dig(Coupling *coupling, size_t index);

/* sight.c: whether a solid lies between two places, not counting their own cells. */
bool is_hidden(const Coupling *coupling, Vec2 from, Vec2 to, bool by_hard_only);

/* forage.c */
void forage(Coupling *coupling, size_t index, double sight, Glance in_sight);
