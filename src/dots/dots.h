/* The dots layer. A dot is one entry in each of three parallel arrays (Dot, DotAttributes and Life), so that the
 * physics reads only one cache line for each dot. */
#pragma once

#include "core/check.h"
#include "core/events.h"
#include "core/names.h"
#include "core/numbers.h"
#include "core/vec2.h"
#include "core/workers.h"
#include "dots/creature.h"
#include "dots/settings.h"
#include "silt/dots.h"
#include "silt/world.h"

#define DT (1.0 / SILT_TICKS_PER_SECOND)

enum {
    DOT_STATIC = 1,
    DOT_PHASING = 2,
    DOT_SUPPORTED = 4, /* a resting contact bore on it in the last move */
    DOT_PACKED = 8,    /* it lies among others, as in a pile */
    DOT_REMOVED = 16,  /* dots_compact drops it when the tick or the command ends */
    DOT_CREATURE = 32  /* it is also DOT_STATIC: see creature.h */
};

typedef struct Dot {
    Vec2 at, velocity;
    double mass, radius;
    silt_dot_id id;
    float speed_factor; /* multiplies "dots.max_speed" for this dot */
    uint16_t type, flags;
} Dot;

/* The properties that few dots have, or that few phases read. */
typedef struct DotAttributes {
    double charge, moment;
    double spin, angle;              /* in radians, clockwise on the screen */
    Vec2 lag;                        /* see contacts/substeps.c */
    double decay_factor;             /* decay multiplies the mass by this in each tick */
    uint64_t birth_tick, death_tick; /* `death_tick` is 0 for a dot with no time limit */
    uint64_t tag;
    uint16_t trail, trail_points; /* its trail's slot, from 1, and length; not simulated state */
    uint16_t buried_ticks;        /* ticks spent buried */

    /* The coupling records these at the start of each tick, and a newborn copies its parent's. They are not simulated
     * state. */
    bool overlaps_loose_cells; /* powder or liquid lay inside the dot */
    bool is_clear_of_solids;   /* no solid is near, so two such dots need no line-of-sight test */
    bool is_on_ground;         /* it has rested on it in this tick */
    Vec2 start_position;
} DotAttributes;

/* The levels of fullness at which a living dot changes its behaviour. */
typedef enum EnergyThreshold { GROW_ABOVE, BURN_BELOW, VIGOUR_ABOVE, VIGOUR_BELOW, THRESHOLD_COUNT } EnergyThreshold;

typedef enum Gene { GENE_SPEED, GENE_SIGHT, GENE_SIZE, GENE_COUNT } Gene;

enum { MAX_TICKS_SINCE_USE = UINT16_MAX };

/* The part of a dot that only the ecosystem and creatures use. */
typedef struct Life {
    double energy;
    union {
        float threshold_offsets[THRESHOLD_COUNT]; /* added to the tunable of each threshold */
        CreatureState creature;                   /* in their place, for DOT_CREATURE */
    };
    float genes[GENE_COUNT];
    uint32_t abilities;                      /* one bit for each AbilityNumber */
    uint16_t ticks_since_use[ABILITY_COUNT]; /* saturates at MAX_TICKS_SINCE_USE */
} Life;

/* A plane of ground near a dot. */
typedef struct Ground {
    Vec2 normal; /* out of it */
    double gap;
    uint32_t side; /* under GROUND_SIDES. It tells a dot's planes apart from one tick to the next. */
} Ground;

enum { MAX_GROUNDS = 8, GROUND_SIDES = 9 };

/* Where a dot's path first meets the ground. */
typedef struct GroundHit {
    double seconds; /* from the start of the path */
    Vec2 normal;    /* out of the ground */
    bool bounces;   /* otherwise the habitat deals with it, after the move */
} GroundHit;

/* A part of a dot's move. It meets only the ground that it closes on faster than `least_closing`. */
typedef struct Cast {
    size_t index;
    Vec2 from, velocity;
    double seconds, least_closing;
} Cast;

/* How the dots learn about their surroundings without knowing about the sand. All zeros is empty space. */
typedef struct Habitat {
    void *context;
    bool (*blocks_sight)(const void *context, Vec2 from, Vec2 to); /* called on any thread; may be null */

    /* Returns how many planes it has found: all that lie within `margin` of a dot. It may be null. */
    int (*find_ground)(const void *context, size_t index, double margin, Ground found[MAX_GROUNDS]);

    /* Returns whether the path meets any. It is null if `find_ground` is. */
    bool (*cast)(const void *context, const Cast *cast, GroundHit *hit);

    bool handles_walls; /* if set, it keeps dots within the walls after the move, and bounces the living off them */
    bool harms_plain_dots;
} Habitat;

typedef struct Dots {
    size_t count, capacity;
    size_t creature_count; /* of those */
    Dot *items;
    DotAttributes *attributes;
    Life *lives;
    silt_dot_id next_id;
    uint64_t births_refused; /* by "dots.max_count"; a report, and not simulated state */
    size_t initial_count;    /* how many there were at tick 0 */
    double gravity;          /* downward, in px/s²; the world sets it */
    DotsSettings settings;
    Vec2 steering;        /* see silt_steering */
    bool has_sand;        /* without it, every type is a disc */
    silt_dot_type *types; /* has room for SILT_MAX_DOT_TYPES */
    size_t type_count;
    uint64_t seed, tick;
    Habitat habitat;
    bool is_adaptive; /* whether this tick is the adaptive integrator's; the world sets it */

    /* Each is false only if no dot has the property, which lets a phase be skipped. */
    bool any_charge, any_moment, any_spin, any_lag, any_mortal, any_removed;

    silt_runtime runtime;
    Workers *workers; /* the world's */
    EventLog *events; /* the world's */
    NameIndex type_index;
    Arena arena;
    struct Trails *trails;
    struct Contacts *contacts;
    struct Scratch *scratch; /* working memory; what is left in it never affects a result */
} Dots;

/* Creates an empty layer. `runtime` must be resolved, and `settings` must be valid. */
Dots *dots_create(const silt_world_desc *desc, const DotsSettings *settings, const silt_runtime *runtime,
                  Workers *workers, EventLog *events, silt_error *error);
void dots_destroy(Dots *dots);
void dots_configure(Dots *dots, const DotsSettings *settings);

/* The phases of a tick, in their order. The world applies gravity and fields after the mutual forces. */

/* Builds the tree that the next three phases need, and now and then reorders the arrays to match it. */
bool dots_sort(Dots *dots, silt_error *error);

/* Makes ready for the forces. Under Euler it calls the next function. */
bool dots_start_tick(Dots *dots, silt_error *error);

/* Remembers the velocities, so that dots_move knows what the forces have added. */
bool dots_begin_motion(Dots *dots, silt_error *error);

/* Applies one tick of N-body gravity, electric forces and magnetic forces to the velocities. */
bool dots_apply_mutual_forces(Dots *dots, silt_error *error);

/* Integrates anew the pairs whose force on each other changes too fast for a tick. */
bool dots_substep_close_pairs(Dots *dots, silt_error *error);

/* Runs the ecosystem: senses, abilities and energy. */
bool dots_live(Dots *dots, silt_error *error);

/* Applies damping and the speed limit. */
bool dots_damp(Dots *dots, silt_error *error);

/* Moves the dots for a time, against each other, the walls and the ground. It needs the tree, and spoils it. */
bool dots_move(Dots *dots, double seconds, silt_error *error);

/* The same, for a tick. */
bool dots_integrate(Dots *dots, silt_error *error);

/* For a time in which something else has moved the dots, and none has touched: turns them, and forgets their contacts.
 */
void dots_pass_untouched(Dots *dots, double seconds);

/* Multiplies the forces from which the resting contacts will start in the next move. */
void dots_scale_contact_forces(Dots *dots, double factor);

/* Applies the decay of mass, and removes the dots whose time is up. */
bool dots_decay(Dots *dots, silt_error *error);

/* Compacts the arrays and advances the tick. It cannot fail. */
bool dots_end_tick(Dots *dots, silt_error *error);

/* Adds a point to every trail. It skips ticks so that a full trail covers "dots.trail" seconds. */
bool dots_record_trails(Dots *dots, silt_error *error);

/* In store.c: the arrays. */
bool dots_reserve(Dots *dots, size_t count, silt_error *error);

/* Appends a dot with the next id, and returns its index. Call dots_reserve first. */
size_t dots_add(Dots *dots, Dot dot, DotAttributes attributes, Life life);

/* Puts another dot in the place of one, which lends it its id and its age. */
void dots_replace(Dots *dots, size_t index, Dot dot, DotAttributes attributes, Life life);

/* Marks a dot as removed. It keeps its index until dots_compact. */
void dots_remove(Dots *dots, size_t index);

/* Drops a dot at once, in constant time. The last dot of the arrays takes its index, so no phase may call it. */
void dots_drop(Dots *dots, size_t index);

/* Drops the dots that are marked as removed. */
void dots_compact(Dots *dots);

/* Permutes the arrays into the order of the tree, for locality. The tree must be up to date, and stays so. */
void dots_reorder(Dots *dots);

/* In id_table.c. Builds the table from ids to indices, unless it is up to date. dots_find does so when it needs to. */
bool dots_index_ids(const Dots *dots, silt_error *error);

/* Returns the index of the dot with this id, or SILT_NO_DOT. */
size_t dots_find(const Dots *dots, silt_dot_id id);

/* Whether energy counts. Without the ecosystem it does only where dots can be hurt, as a measure of their damage. */
static inline bool dots_have_energy(const Dots *dots) {
    return dots->settings.ecosystem || dots->habitat.harms_plain_dots;
}

static inline bool dot_is_removed(const Dot *dot) { return dot->flags & DOT_REMOVED; }

static inline bool dot_is_creature(const Dot *dot) { return dot->flags & DOT_CREATURE; }

/* Whether nothing at all can move it. */
static inline bool dot_is_anchored(const Dot *dot) { return (dot->flags & (DOT_STATIC | DOT_CREATURE)) == DOT_STATIC; }

/* A test particle: it feels gravity and exerts none, has no charge or moment, and does not live. */
static inline bool dot_is_massless(const Dot *dot) { return dot->mass == 0; }

/* Whether it is no part of the ecosystem. */
static inline bool dot_is_inert(const Dot *dot) { return dot->flags & DOT_STATIC || dot_is_massless(dot); }

/* Sets the mass, and scales the radius so that the density stays the same. */
void dot_set_mass(Dot *dot, double mass);

static inline double dot_area(const Dot *dot) { return PI * dot->radius * dot->radius; }

/* The density relative to water. It is never 0: the sand treats a massless dot as one of the least mass. */
static inline double dot_density(const DotsSettings *settings, const Dot *dot) {
    const double mass = dot_is_massless(dot) ? SILT_MIN_MASS : dot->mass;
    return mass / (dot_area(dot) * settings->water_mass);
}

/* The world's downward acceleration on this dot, after its type's lift. */
static inline double gravity_on(const Dots *dots, const Dot *dot) {
    return dots->gravity * (1 - dots->types[dot->type].lift);
}

/* Changes a living dot's velocity by its own effort. That cannot take it past its speed limit, but a dot that is
 * already faster, from a throw, a fall or a blast, keeps its speed and can still turn and brake. */
static inline void dot_exert(const DotsSettings *settings, Dot *dot, Vec2 change) {
    Vec2 velocity = vec2_add(dot->velocity, change);
    const double limit = settings->max_speed * dot->speed_factor;
    const double allowed_squared = max_double(limit * limit, vec2_dot(dot->velocity, dot->velocity));
    const double speed_squared = vec2_dot(velocity, velocity);
    if (settings->max_speed > 0 && speed_squared > allowed_squared)
        velocity = vec2_scale(velocity, sqrt(allowed_squared / speed_squared));
    dot->velocity = velocity;
}

/* Logs an event between `dot` and `other`. Its position, velocity, size and type are those of `where`. */
bool dots_log_event(const Dots *dots, silt_event_kind kind, const Dot *dot, const Dot *other, const Dot *where,
                    silt_error *error);

/* In stats.c. */
silt_dot dots_describe(const Dots *dots, size_t index);
bool dots_totals(const Dots *dots, silt_dot_totals *totals, silt_error *error);
uint64_t dots_hash(const Dots *dots, uint64_t hash);

/* Each use of random numbers has its own key. The values are part of every result, so add new ones at the end. */
typedef enum RandomPurpose {
    DOT_RANDOM_SEPARATION,
    DOT_RANDOM_AGENT,
    DOT_RANDOM_CLAIM,
    DOT_RANDOM_FIRST_AGENT,
    DOT_RANDOM_WANDER,
    DOT_RANDOM_COUPLING,
    DOT_RANDOM_LIFE_SPAN
} RandomPurpose;

/* The key of the random numbers that this tick uses for one purpose. */
static inline uint64_t dots_random_key(const Dots *dots, RandomPurpose purpose) {
    return random_at(~random_key(dots->seed, STREAM_DECISIONS, dots->tick),
                     purpose); /* inverted to differ from the sand's */
}
