/* The contract of an ability, and what it can use. */
#pragma once

#include "dots/life/senses.h"

/* One dot, about to choose or to act. */
typedef struct Turn {
    Dots *dots;
    const DotsSettings *settings;
    const silt_dot_type *type;
    const Senses *senses;
    size_t index;
    Dot *body;
    Life *life;
    double capacity, fullness; /* the most energy that it can hold, and the share of that which it has */
} Turn;

/* Whom a dot has in sight. */
enum { SEES_PREY = 1, SEES_THREAT = 2 };

typedef struct Ability {
    /* Whether it would, if it could. This runs on any thread, and changes nothing. */
    bool (*wants)(const Turn *turn);

    /* The energy of one use, from the ability's "cost" tunable. */
    double (*price)(const Turn *turn, double cost);

    /* Does it, with the price paid. There is room for one more dot. It fails only for want of memory. */
    bool (*act)(const Turn *turn, silt_error *error);

    bool makes_a_dot; /* so it is out of reach in a full world */
    bool takes_prey;  /* of all that choose one prey, one gets it */
    unsigned needs; /* it is not wanted, and so not asked about, without one of these SEES bits; 0: it may always be */
} Ability;

#define ABILITY_DECLARATION(name, ...) extern const Ability ability_##name;
ABILITIES(ABILITY_DECLARATION)

static inline double price_of_capacity(const Turn *turn, double cost) { return cost * turn->capacity; }
static inline double price_for_a_tick(const Turn *turn, double cost) { return (void)turn, cost * DT; }

static inline bool turn_has(const Turn *turn, AbilityNumber ability) {
    return turn->life->abilities >> ability & 1 && turn->settings->ability[ability].enabled;
}

/* A tick of steering: the lighter the dot, the nimbler. One that the pull holds down cannot steer itself into the air.
 */
static inline void steer(const Turn *turn, Vec2 way, double force) {
    Vec2 change = vec2_scale(vec2_unit(way), force * reference_mass(turn->settings) / turn->body->mass * DT *
                                                 turn->life->genes[GENE_SPEED]);
    double pull = gravity_on(turn->dots, turn->body);
    if (pull > 0) change.y = max_double(change.y, -0.8 * pull * DT);
    turn->body->velocity = vec2_add(turn->body->velocity, change);
}

/* From 0 to below 1. */
static inline double turn_random(const Turn *turn, uint64_t purpose) {
    return random_unit(random_at(random_at(dots_key(turn->dots, DOT_DRAW_TURN), turn->body->id), purpose));
}

/* In offspring.c. Parts a new dot from this one, with those shares of its mass and energy, and returns it. */
const Dot *bear_offspring(const Turn *turn, double mass_share, double energy_share);

/* In split.c. */
bool is_a_giant(const Turn *turn);

/* In wander.c: the change of velocity of a dot with nothing else to do. */
Vec2 wander(const Turn *turn);
