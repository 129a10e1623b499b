/* The parts of the coupling, and how they look at the grid. Lengths are in cells unless they are a body's own. */
#pragma once

#include "world/coupling/coupling.h"

typedef struct Disc {
    Vec at;
    double radius;
} Disc;

/* Inclusive, and within the grid. It is empty if `left` is past `right`, or `top` past `bottom`. */
typedef struct CellBox {
    int left, top, right, bottom;
} CellBox;

/* What a box may hold, by the chart. Where one is false, it surely holds none. */
typedef struct Glance {
    bool firm, liquid, shallow, notable;
} Glance;

static inline Disc disc_of(const Coupling *coupling, const Body *body) {
    return (Disc){vec_scale(body->at, coupling->per_pixel), body->radius * coupling->per_pixel};
}

/* Rounded down, and held near enough to the grid for sums of them to fit. */
static inline int cell_at(double place) {
    const double far = 1 << 24;
    return (int)(clamp_double(place, -far, far) + far) - (int)far;
}

static inline CellBox box_between(const Grid *grid, Vec a, Vec b, double margin) {
    return (CellBox){max_int(cell_at(min_double(a.x, b.x) - margin), 0),
                     max_int(cell_at(min_double(a.y, b.y) - margin), 0),
                     min_int(cell_at(max_double(a.x, b.x) + margin), grid->width - 1),
                     min_int(cell_at(max_double(a.y, b.y) + margin), grid->height - 1)};
}

static inline uint64_t tile_firm(const Tile *tile) { return tile->is[FILLED] & ~tile->is[FLUID]; }

/* Outside the grid, 0. */
static inline Kind kind_at(const Coupling *coupling, int x, int y) {
    const Grid *grid = &coupling->sand->grid;
    return (Kind)(grid_contains(grid, x, y) ? grid->kind[grid_index(grid, x, y)] : 0);
}

static inline const KindInfo *info_at(const Coupling *coupling, int x, int y) {
    return &coupling->sand->palette.kinds[kind_at(coupling, x, y)];
}

static inline bool is_liquid(const KindInfo *info) { return info->properties >> FALLS & info->properties >> FLUID & 1; }

/* A grain in the air stops nothing. */
static inline bool is_solid_at(const Coupling *coupling, int x, int y) {
    return coupling->matter[kind_at(coupling, x, y)].is_solid &&
           (info_at(coupling, x, y)->is_hard || grid_is(&coupling->sand->grid, x, y + 1, FILLED));
}

/* The way to a point from the nearest point of a cell. */
static inline Vec way_from_cell(int x, int y, Vec point) {
    return (Vec){point.x - clamp_double(point.x, x, x + 1), point.y - clamp_double(point.y, y, y + 1)};
}

static inline Vec middle_of_cell(int x, int y) { return (Vec){x + 0.5, y + 0.5}; }

/* A walk over the cells of some sort that reach into a disc, row by row. */
typedef enum Sort { ANY_CELL, FIRM_CELL, LIQUID_CELL } Sort;

typedef struct DiscWalk {
    int x, y;
    Disc disc;
    Sort sort;
    CellBox box;
    int column, left, right;
    uint64_t cells;
} DiscWalk;

DiscWalk disc_walk(const Grid *grid, Disc disc, Sort sort);

/* Returns whether there was another. */
bool disc_walk_on(DiscWalk *walk, const Grid *grid);

static inline bool is_alive(const Dots *dots, const Body *body) {
    return dots->settings.ecosystem && !(body->flags & BODY_STATIC);
}

/* It dies as one whose time is up, at the end of the dots' tick that is running or is next. */
static inline void doom(Dots *dots, size_t index) {
    dots->extras[index].ends = dots->tick + 1;
    dots->any_mortal = true;
}

/* Takes a share of its capacity from a living dot's energy. */
void hurt(Dots *dots, size_t index, double share);

static inline uint64_t coupling_bits(const Dots *dots, const Body *body) {
    return random_at(dots_key(dots, DOT_DRAW_HABITAT), body->id);
}

/* From pixels a second to the cells a step of a cell in flight. */
static inline double to_flight_speed(const Coupling *coupling) {
    return coupling->per_pixel * DT / coupling->sand->settings.speed;
}

/* room.c */
struct Room *room_create(const Sand *sand, silt_error *error);
void room_destroy(struct Room *room, const silt_allocator *allocator);
bool room_hold(Coupling *coupling, silt_error *error);
void room_give_up(Coupling *coupling);

/* The cells of a tile that were held for bodies while the sand last moved. */
uint64_t room_was_held(const Coupling *coupling, int column, int y);

/* aside.c: clears the loose cells from the place that a dot has come to. */
bool push_aside(Coupling *coupling, size_t index, silt_error *error);

/* aside.c: throws up the cells of a sort within a disc that a body has struck. It adds their mass to `*thrown`. */
bool throw_up(Coupling *coupling, const Body *body, Disc disc, Sort sort, double *thrown, silt_error *error);

/* bearing.c */
void bear(const Coupling *coupling, Body *body, Glance around);

/* motion.c: takes a dot from where it was toward where it is, as far as the solids let it. */
bool move_among_solids(Coupling *coupling, size_t index, bool through_powder, silt_error *error);

/* Keeps a dot within the walls of the world, and lets it come to rest on the lowest. */
void meet_walls(const Dots *dots, Body *body);

/* The speed above which a body ploughs into a powder. */
double ploughing_speed(const Coupling *coupling, const Body *body, const KindInfo *powder);

/* burial.c: if a dot is stuck in solids, this sets where it is going in place of its own move. */
typedef enum Burial { NOT_BURIED, IN_POWDER, IN_HARD_MATTER } Burial;
Burial dig(Coupling *coupling, size_t index);

/* sight.c: whether a solid lies between two places, not counting their own cells. */
bool is_hidden(const Coupling *coupling, Vec from, Vec to, bool by_hard_only);

/* forage.c */
void forage(Coupling *coupling, size_t index, double sight, Glance in_sight);

/* shock.c */
void blow_flyers(Coupling *coupling);

/* remains.c: for the last `deaths` that were logged. */
bool leave_remains(Coupling *coupling, uint64_t deaths, silt_error *error);
