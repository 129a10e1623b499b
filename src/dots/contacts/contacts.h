/* Moving the dots for a tick, against each other, the walls and the ground. Each dot has a straight *path*, which
 * contacts change. They are of two kinds, and each has its own method:
 *
 *   - A *resting* contact closes no faster than the forces on its dots could bring about in a few ticks. It goes to the
 *     solver of src/contact, which holds piles up.
 *   - An *impact* is any other. Impacts are taken one after another at their exact times, so that none is missed, and
 *     they lose only the energy that the restitution says.
 *
 * A blow on a pile would become countless small impacts that end by losing all of its energy. So unless dots are fully
 * elastic, those that are *packed* have only resting contacts with each other. A dot is packed while it bears on two
 * others, or after it has had many impacts in one move.
 *
 *     euler.c         a tick, as one move or several
 *     close_pairs.c   the pairs that one step of Euler cannot follow
 *     substeps.c      follows them
 *     move.c          the order of the work in a move
 *     pairs.c         the pairs that may meet
 *     merge.c         joins them, if dots merge
 *     resting.c       parts what overlaps, and chooses the resting contacts
 *     grouping.c      sorts those into islands
 *     islands.c       solves each island, or lets it sleep
 *     memory.c        their forces, from one tick to the next
 *     repose.c        skips the move of a world that is all asleep
 *     schedule.c      when the impacts are
 *     impacts.c       what they do */
#pragma once

#include "contact/solver.h"
#include "core/codec.h"
#include "dots/scratch.h"

/* In place of a dot's index. The four walls come first, in this order: left, right, top, bottom. */
enum { FIRST_WALL = 1 << 30, WALLS = 4, FIRST_GROUND = FIRST_WALL + WALLS, NO_INDEX = INT32_MAX };

/* In radii of the smaller dot: how far a resting contact may sink in, and how near counts as touching. */
static const double allowed_overlap = 0.03, touching_gap = 0.01;

/* One dot, during a move. */
typedef struct Motion {
    Vec2 origin, path; /* at a time t it is at origin + path * t */
    Vec2 kick;         /* what the forces have added to its velocity; until the move, the velocity before them */
    float margin;      /* by how much the resting contacts may change its path, with no need to look for new pairs */
    uint32_t point;    /* in the tree, or NO_INDEX for a dot that is newer than that */
    bool is_near_wall;
    uint16_t impacts; /* so far; an appointment that was made before the last is void */
    uint32_t mover;   /* its Mover, from 1; or 0 */
} Motion;

/* More about a dot that is in any contact. */
typedef struct Mover {
    uint32_t dot;
    uint32_t parent, island, place; /* union-find; the island's number; and the index of its body there */
    uint32_t loads;                 /* by other dots that rest on it, or it on them */
    uint32_t first_ground, ground_count;
    double horizon;    /* when the ground stops it, after which it meets no dot; or infinity */
    uint32_t claim;    /* the index of its close pair */
    uint32_t partner;  /* the other of its close pair, which deals with their contact; or NO_INDEX */
    bool has_strayed;  /* its path has left the disc that the tree has for it */
    bool is_halted;    /* for the rest of the move, unless it is struck */
    bool is_deflected; /* by the impacts that are happening */
    Vec2 trial;        /* a change of velocity, while simultaneous impacts are solved */
} Mover;

typedef struct DotPair {
    uint32_t a, b; /* `b` may be a wall or a piece of ground */
} DotPair;

/* A resting contact, as it is remembered. */
typedef struct Touch {
    silt_dot_id a, b; /* `a` is the less. A wall or the ground counts down from the greatest id. */
    double normal_force, tangent_force;

    uint16_t substeps;    /* of its island; 0 if it is new */
    uint16_t still_ticks; /* likewise, up to TICKS_TO_SLEEP */
} Touch;

enum { MIN_SUBSTEPS = 4, MAX_SUBSTEPS_OF_ISLAND = 256, TICKS_TO_SLEEP = 30 };

typedef struct Resting {
    DotPair pair;
    Touch touch;
    Vec2 normal; /* from a to b */
    double gap;
} Resting;

/* An impact that will happen unless another comes first. */
typedef struct Appointment {
    double time;
    DotPair pair;
    uint32_t impacts[2]; /* that each had had */
} Appointment;

/* An impact that is happening. */
typedef struct Collision {
    DotPair pair;
    Vec2 normal; /* from a to b */
    double closing, inverse_mass, impulse;
} Collision;

typedef struct ClosePair {
    DotPair pair;
    double stiffness; /* the square of an angular frequency, where they are nearest */
    bool is_alone;    /* enough so to be followed by itself */
} ClosePair;

/* In a tick that is cut into parts: all that acts on a dot but the mutual forces, and where the dot began. */
typedef struct OuterForce {
    Vec2 acceleration, start;
    bool is_close; /* it began in a close pair */
} OuterForce;

typedef struct Contacts {
    LIST(Touch) touches; /* saved state */

    /* Scratch. */
    double seconds;
    size_t begun; /* how many dots there were before the forces */
    LIST(Motion) motions;
    LIST(Mover) movers;
    LIST(DotPair) pairs;
    LIST(ClosePair) close_pairs;
    int parts; /* of this tick */
    LIST(OuterForce) outer_forces;
    LIST(Ground) grounds;
    LIST(Resting) resting, sorted;
    LIST(uint32_t) by_ids, island_ends;
    LIST(SolverBody) bodies;
    LIST(uint32_t) body_dots;
    LIST(Constraint) constraints;
    LIST(Appointment) appointments; /* a binary heap */
    LIST(Collision) collisions;
    bool is_still;       /* the last move left every dot so */
    uint64_t still_hash; /* of what that move began with, or 0 */
    size_t work_left;    /* for impacts */
} Contacts;

void contacts_release(Contacts *contacts, const silt_allocator *allocator);
void contacts_code(Codec *codec, Dots *dots);

static inline bool is_dot(uint32_t index) { return index < FIRST_WALL; }

/* A massless dot is so light that it moves no other. */
static inline double inverse_mass(const Dot *dot) {
    return dot->flags & DOT_STATIC ? 0 : 1 / max_double(dot->mass, SILT_MIN_MASS * 1e-20);
}

/* That of a uniform disc. */
static inline double inverse_inertia(const Dot *dot) { return 2 * inverse_mass(dot) / (dot->radius * dot->radius); }

static inline bool is_movable(const Dots *dots, uint32_t index) {
    return is_dot(index) && !(dots->items[index].flags & DOT_STATIC);
}

static inline bool can_collide(const Dot *a, const Dot *b) {
    return !((a->flags | b->flags) & (DOT_REMOVED | DOT_PHASING | DOT_CREATURE)) &&
           !(a->flags & b->flags & DOT_STATIC) && !(dot_is_massless(a) && dot_is_massless(b));
}

/* Whether a contact with `other` can change a dot's motion. */
static inline bool yields_to(const Dots *dots, uint32_t index, uint32_t other) {
    return is_movable(dots, index) && !(is_movable(dots, other) && dot_is_massless(&dots->items[other]));
}

static inline Vec2 position_at(const Motion *motion, double time) {
    return vec2_add_scaled(motion->origin, motion->path, time);
}

/* Along their paths, from the start of the move to its end. */
static inline double least_distance_squared(const Motion *a, const Motion *b, double seconds) {
    const Vec2 offset = vec2_sub(b->origin, a->origin), path = vec2_sub(b->path, a->path);
    const double approach = -vec2_dot(offset, path), speed_squared = vec2_dot(path, path);
    const double time = approach <= 0 ? 0 : min_double(approach / speed_squared, seconds);
    const Vec2 nearest = vec2_add_scaled(offset, path, time);
    return vec2_dot(nearest, nearest);
}

/* A dot's Mover, which is made if it has none. There is room for one for each dot. */
static inline Mover *mover_of(Contacts *contacts, uint32_t dot) {
    Motion *motion = &contacts->motions.items[dot];
    if (!motion->mover) {
        const uint32_t index = (uint32_t)contacts->movers.count++;
        contacts->movers.items[index] =
            (Mover){.dot = dot, .parent = index, .island = NO_INDEX, .horizon = INFINITY, .partner = NO_INDEX};
        motion->mover = index + 1;
    }
    return &contacts->movers.items[motion->mover - 1];
}

/* Walls and the ground count as packed, and so does a static dot. */
static inline bool is_packed(const Dots *dots, uint32_t index) {
    return !is_dot(index) || dots->items[index].flags & (DOT_PACKED | DOT_STATIC);
}

static inline bool are_packed(const Dots *dots, DotPair pair) {
    return is_packed(dots, pair.a) && is_packed(dots, pair.b);
}

static inline bool are_partners(const Contacts *contacts, DotPair pair) {
    if (!contacts->close_pairs.count || !is_dot(pair.b)) return false;
    const uint32_t a = contacts->motions.items[pair.a].mover, b = contacts->motions.items[pair.b].mover;
    return (a && contacts->movers.items[a - 1].partner == pair.b) ||
           (b && contacts->movers.items[b - 1].partner == pair.a);
}

/* Where the two of a pair stand to each other. */
typedef struct Separation {
    Vec2 normal; /* from a to b */
    double gap;
} Separation;

/* resting.c */
Separation separation_at(const Dots *dots, DotPair pair, double time);

/* The closing speed up to which a contact is a resting one. */
double resting_speed(const Dots *dots, DotPair pair, Vec2 normal);

/* Whether a dot is kept within the world by a wall. One that is wider than the world stays in the middle. */
static inline bool has_wall(const Dots *dots, const Dot *dot, int wall) {
    const int axis = wall / 2;
    return dots->settings.walls && 2 * dot->radius < dots->settings.size[axis];
}

/* close_pairs.c, for a move of `seconds`; and substeps.c */
bool find_close_pairs(Dots *dots, silt_error *error);
bool follow_close_pairs(Dots *dots, silt_error *error);
bool substep_pair(Dots *dots, DotPair pair, silt_error *error);

static inline bool bounces_off_walls(const Dots *dots, const Dot *dot) {
    return !dots->habitat.handles_walls || !dots->settings.ecosystem || dot_is_inert(dot);
}

/* The steps of a move, in their order. */

bool find_pairs(Dots *dots, silt_error *error);
bool merge_pairs(Dots *dots, silt_error *error);

/* Fills `resting`, and takes those pairs out of `pairs`. */
bool find_resting(Dots *dots, silt_error *error);

/* Puts those into `sorted`, by island and otherwise in their order. `island_ends` gets where each island ends. */
bool sort_by_island(Dots *dots, silt_error *error);
bool solve_islands(Dots *dots, silt_error *error);
bool run_impacts(Dots *dots, silt_error *error);

/* repose.c: before a move, which is then done if this returns true; and after one. */
bool skip_still_move(Dots *dots);
void note_stillness(const Dots *dots);

/* memory.c */
bool touches_index(Dots *dots, silt_error *error);

/* A new contact between the two. */
Touch touch_named(const Dots *dots, DotPair pair);

/* The contact between the two, as it was remembered; or else a new one. */
Touch touch_recall(const Dots *dots, DotPair pair);

/* impacts.c: carries out `collisions`, which are all at one time. */
bool collide_all(Dots *dots, double time, silt_error *error);

/* A dot's velocity at a time. Its `velocity` is that of the middle of the move, so the forces' share of
 * the time since then is added. Without that, a ball would gain or lose height at each bounce. */
static inline Vec2 true_velocity(const Dots *dots, uint32_t index, double time) {
    if (!is_dot(index) || dots->items[index].flags & DOT_STATIC) return (Vec2){0, 0};
    const double since = time / dots->contacts->seconds - 0.5;
    const bool is_free = !(dots->items[index].flags & DOT_SUPPORTED);
    return vec2_add_scaled(dots->items[index].velocity, dots->contacts->motions.items[index].kick, is_free ? since : 0);
}

static inline Vec2 approach_velocity(const Dots *dots, DotPair pair, double time) {
    return vec2_sub(true_velocity(dots, pair.a, time), true_velocity(dots, pair.b, time));
}
