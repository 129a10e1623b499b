/* The dots layer. A dot is one entry in each of three arrays, so that physics reads no more than a cache line of it. */
#pragma once

#include "core/events.h"
#include "core/names.h"
#include "core/numbers.h"

#include "core/vec2.h"
#include "core/workers.h"
#include "dots/settings.h"
#include "silt/dots.h"
#include "silt/world.h"

#define DT (1.0 / SILT_TICKS_PER_SECOND)

enum { DOT_STATIC = 1, DOT_PHASING = 2, DOT_REMOVED = 4 /* and swept away when the tick or the command ends */ };

typedef struct Dot {
    Vec2 at, velocity;
    double mass, radius;
    silt_dot_id id;
    float pace; /* multiplies the speed ceiling */
    uint16_t type, flags;
} Dot;

/* What few dots have, or few passes read. */
typedef struct DotAttributes {
    double charge, moment;
    double kept;         /* the share of its mass that decay leaves it in each tick */
    uint64_t born, ends; /* ticks; `ends` is 0 for what lasts */
    uint64_t tag;
    uint16_t trail, trail_points; /* its place among the trails, from 1; not simulated state */
    uint16_t buried_ticks;        /* ticks for which it has been */

    /* A habitat's notes on how it, or its parent, began this tick. They are not simulated state. */
    bool is_crowded;     /* loose matter was in its place */
    bool is_in_the_open; /* nothing could hide another dot that is too */
    Vec2 was;
} DotAttributes;

typedef enum Leaning { GROW_ABOVE, BURN_BELOW, VIGOUR_ABOVE, VIGOUR_BELOW, LEANING_COUNT } Leaning;

typedef enum Gene { GENE_SPEED, GENE_SIGHT, GENE_SIZE, GENE_COUNT } Gene;

enum { LONG_AGO = UINT16_MAX };

typedef struct Life {
    double energy;
    float leaning[LEANING_COUNT]; /* how far each of its thresholds lies from the tunable's */
    float genes[GENE_COUNT];
    uint32_t abilities;
    uint16_t since[ABILITY_COUNT]; /* ticks since it last used each, up to LONG_AGO */
} Life;

/* What the dots live in, if it is more than empty space.  */
typedef struct Habitat {
    void *context;
    bool (*hides)(const void *context, Vec2 from, Vec2 to); /* called on any thread; may be null */

    bool handles_walls; /* integration then takes dots past the walls, and the habitat brings them back */
} Habitat;

typedef struct Dots {
    size_t count, capacity;
    Dot *items;
    DotAttributes *attributes;
    Life *lives;
    silt_dot_id next_id;
    size_t first_count; /* how many there were at tick 0 */
    double gravity;     /* downward, in px/s²; the world sets it */
    DotsSettings settings;
    silt_dot_type *types;
    size_t type_count;
    uint64_t seed, tick;
    Habitat habitat;

    /* False only if no dot has any, so that a pass can be left out. */
    bool any_charge, any_moment, any_mortal, any_gone;

    silt_runtime runtime;
    Workers *workers; /* the world's */
    EventLog *events; /* the world's */
    NameIndex type_index;
    Arena arena;
    struct Trails *trails;
    struct Scratch *scratch; /* holds nothing from one tick or query to the next that could change a result */
} Dots;

/* `runtime` is resolved, and `settings` are valid. It has no dots yet. */
Dots *dots_create(const silt_world_desc *desc, const DotsSettings *settings, const silt_runtime *runtime,
                  Workers *workers, EventLog *events, silt_error *error);
void dots_destroy(Dots *dots);
void dots_configure(Dots *dots, const DotsSettings *settings);

/* The phases of a tick, in their order. The world applies gravity and fields after the mutual forces. */

/* Builds the tree, which the next three need. */
bool dots_sort(Dots *dots, silt_error *error);

/* N-body gravity, charges and magnets change each velocity by a tick's worth. */
bool dots_apply_mutual_forces(Dots *dots, silt_error *error);

/* Energy, senses and abilities. */
bool dots_live(Dots *dots, silt_error *error);

/* Dots that overlap bounce, or merge. */
bool dots_resolve_contacts(Dots *dots, silt_error *error);

/* Damping, the speed ceiling, the move itself, and the walls. */
bool dots_integrate(Dots *dots, silt_error *error);

/* Lifetimes and the decay of mass. */
bool dots_decay(Dots *dots, silt_error *error);

/* Removes the dots that are gone, and counts the tick. It cannot fail. */
bool dots_end_tick(Dots *dots, silt_error *error);

/* Adds a point to every trail, on those ticks that spread the points over the "dots.trail" seconds. */
bool dots_record_trails(Dots *dots, silt_error *error);

/* In store.c: the arrays. */
bool dots_reserve(Dots *dots, size_t count, silt_error *error);

/* Appends a copy with the next id, in reserved room, and returns its index. */
size_t dots_add(Dots *dots, Dot body, DotAttributes extra, Life life);

void dots_remove(Dots *dots, size_t index);
void dots_compact(Dots *dots);

/* Puts the dots in the order of the tree, which is current. */
void dots_reorder(Dots *dots);

size_t dots_find(const Dots *dots, silt_dot_id id);

/* Area follows mass. */
void dot_set_mass(Dot *body, double mass);

static inline double dot_area(const Dot *body) { return PI * body->radius * body->radius; }

/* Where water has 1. */
static inline double dot_density(const DotsSettings *settings, const Dot *body) {
    return body->mass / (dot_area(body) * settings->water_mass);
}

static inline double gravity_on(const Dots *dots, const Dot *body) {
    return dots->gravity * (1 - dots->types[body->type].lift);
}

/* Logs an event at the place of `where`, with its mass. */
bool dots_report(const Dots *dots, silt_event_kind kind, const Dot *dot, const Dot *other, const Dot *where,
                 silt_error *error);

/* In survey.c. */
silt_dot dots_describe(const Dots *dots, size_t index);
bool dots_totals(const Dots *dots, silt_dot_totals *totals, silt_error *error);
uint64_t dots_hash(const Dots *dots, uint64_t hash);

/* What a random draw of a tick is for. */
typedef enum DotDraw {
    DOT_DRAW_PARTING,
    DOT_DRAW_TURN,
    DOT_DRAW_CLAIM,
    DOT_DRAW_FIRST,
    DOT_DRAW_WANDER,
    DOT_DRAW_HABITAT
} DotDraw;

static inline uint64_t dots_key(const Dots *dots, DotDraw draw) {
    return random_at(~random_key(dots->seed, STREAM_DECISIONS, dots->tick), draw); /* apart from the sand's */
}
