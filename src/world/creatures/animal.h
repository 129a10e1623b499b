/* What the files of this folder share. Lengths are cells, and times are seconds. */
#pragma once

#include <stdlib.h>

#include "world/coupling/parts.h"
#include "world/creatures/creatures.h"

/* A creature looks round and chooses once in this many ticks. */
enum { THINK_PERIOD = 8 };

/* What a material is to a species. */
enum { IS_FOOD = 1, IS_DIGGABLE = 2, IS_BREATHABLE = 4 };

typedef struct Species {
    uint8_t *materials; /* by rank; null for a type that is no creature */
    bool preys_on[SILT_MAX_DOT_TYPES];
    bool eats_cells;
    DensityRank lining; /* 0 for none */
} Species;

typedef struct Neighbour {
    Vec2 at;
    uint32_t index;
} Neighbour;

/* All of it follows from the state, and none is saved. */
typedef struct Creatures {
    Arena arena;
    Species *species; /* by type */
    LIST(Neighbour) neighbours;
    LIST(uint32_t) buckets; /* where those of each bucket of a spatial hash end */
} Creatures;

/* The cells that a creature takes up, round the one that its centre is in. They are fewer than its picture has, so that
 * it stands well on a slope. */
typedef struct Bulk {
    int side, up, down;
} Bulk;

/* A creature, for the length of its turn. */
typedef struct Animal {
    Coupling *coupling;
    Sand *sand;
    size_t index;
    Dot *dot;
    const silt_creature *kind;
    const Species *species;
    CreatureState *state;
    Bulk bulk;
    Vec2 at, velocity;
    int x, y; /* the cell that holds `at` */
    double gravity;
    uint64_t key, draws; /* of its random numbers */
} Animal;

/* What it sees of the others. The offsets are from itself. */
typedef struct Company {
    int kin, prey, threats;
    Vec2 kin_offset, kin_velocity; /* the means */
    Vec2 nearest_kin, nearest_prey, nearest_threat;
    size_t prey_index;
} Company;

typedef struct Gait {
    /* Sets the wish for a bout of roaming. It may change the mood. */
    void (*set_out)(Animal *animal);

    /* Looks for food that it can reach, and gives the offset to it. */
    bool (*find_food)(Animal *animal, Vec2 *offset);

    /* Changes the wish, where that leads into a wall or into danger. */
    void (*steer)(Animal *animal, const Company *company);

    void (*move)(Animal *animal);
} Gait;

extern const Gait gait_walk, gait_crawl, gait_burrow, gait_swim, gait_fly;

static inline double animal_chance(Animal *animal) { return random_unit(random_at(animal->key, animal->draws++)); }
static inline double animal_between(Animal *animal, double least, double most) {
    return least + (most - least) * animal_chance(animal);
}

static inline uint16_t ticks_of(double seconds) { return (uint16_t)(seconds * SILT_TICKS_PER_SECOND); }

static inline double animal_fullness(const Animal *animal) {
    return animal->coupling->dots->lives[animal->index].energy / CREATURE_CAPACITY;
}

/* As a share of its full speed. */
static inline Vec2 animal_wish(const Animal *animal) {
    return (Vec2){(double)animal->state->wish[0] / WISH_UNIT, (double)animal->state->wish[1] / WISH_UNIT};
}

static inline void animal_set_wish(Animal *animal, Vec2 wish) {
    animal->state->wish[0] = (int8_t)(clamp_double(wish.x, -1, 1) * WISH_UNIT);
    animal->state->wish[1] = (int8_t)(clamp_double(wish.y, -1, 1) * WISH_UNIT);
}

static inline int animal_facing(const Animal *animal) { return animal->state->faces_left ? -1 : 1; }

/* Whether the cell at a position is any of `roles` to it. */
static inline bool animal_finds(const Animal *animal, int x, int y, unsigned roles) {
    return animal->species->materials[rank_at(animal->coupling, x, y)] & roles;
}

static inline bool is_wet_at(const Animal *animal, int x, int y) {
    return is_liquid(material_at(animal->coupling, x, y));
}

/* The share of its speed at which it roams. */
#define ROAMING_EFFORT 0.45

/* creatures.c. Moves its picture on by some frames, and turns it the way that it wishes to go. */
void animal_animate(Animal *animal, double frames);

/* species.c */
bool species_create(Creatures *creatures, const Coupling *coupling, silt_error *error);

/* neighbours.c */
bool neighbours_sort(Creatures *creatures, const Coupling *coupling, silt_error *error);
Company neighbours_seen(const Animal *animal);

/* will.c */
void will_choose(Animal *animal, const Gait *gait, const Company *company);

/* needs.c */
bool is_hungry(const Animal *animal);
bool is_desperate(const Animal *animal);
bool can_eat_at(const Animal *animal, int x, int y);
bool is_harmful_at(const Animal *animal, int x, int y);
bool needs_catch_prey(Animal *animal, const Company *company, silt_error *error);
bool needs_graze(Animal *animal);
void needs_wear(Animal *animal);

/* The young one is appended to the arrays, which have room for it. */
bool needs_breed(Animal *animal, const Company *company, silt_error *error);

/* terrain.c */
Bulk bulk_of(const silt_creature *kind);
bool stops_at(const Animal *animal, int x, int y);

/* Whether its bulk is clear of solids, with its centre in a cell. */
bool fits_at(const Animal *animal, int x, int y);

static inline bool is_standing(const Animal *animal) { return !fits_at(animal, animal->x, animal->y + 1); }

/* Whether it is in a liquid that would cover its head if it stood on the bottom. */
bool is_out_of_depth(const Animal *animal);

/* Moves it by whole cells. */
void animal_shift(Animal *animal, int dx, int dy);

/* If solids have come into its bulk, moves it a little way out. Returns whether it is free. */
bool animal_get_clear(Animal *animal);

/* Moves it for a tick at its velocity, as far as solids allow. It climbs steps of up to `step` cells. */
void animal_advance(Animal *animal, int step);

/* Gravity, and the drag of a liquid or the wind, for one that is not holding itself up. */
void animal_fall(Animal *animal);

/* Brings the velocity toward a target, closing the gap at `rate` each second. */
void animal_accelerate(Animal *animal, Vec2 target, double rate);

/* Of the liquid or the air at its centre, and of the body, if any, that it stands on. */
Vec2 medium_velocity(const Animal *animal);
Vec2 ground_velocity(const Animal *animal);

/* gaits/roving.c: for those that move freely within a medium, such as water or the air. */

/* Whether it likes to have its centre in a cell. */
typedef bool InMedium(const Animal *animal, int x, int y);

bool roving_find_food(Animal *animal, InMedium *is_in, Vec2 *offset);

/* Lets the wish wander, and follow the flock while it roams. */
void roving_wander(Animal *animal, const Company *company);

/* Turns the wish aside from where the medium ends, or harm lies. */
void roving_keep_within(Animal *animal, InMedium *is_in);
