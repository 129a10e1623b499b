/* The interface that an ability implements, and the helpers that it can use. */
#pragma once

#include "dots/life/senses.h"

/* A view of one living dot while it chooses or uses an ability. */
typedef struct Agent {
    Dots *dots;
    const DotsSettings *settings;
    const silt_dot_type *type;
    const Senses *senses;
    size_t index;
    Dot *dot;
    Life *life;
    double capacity, fullness; /* the most energy that it can hold, and its energy as a fraction of that */
} Agent;

/* What a dot has in sight. */
enum { SEES_PREY = 1, SEES_THREAT = 2 };

typedef struct Ability {
    /* Whether the dot wants to use the ability now. This runs on any thread, and must change nothing. */
    bool (*wants)(const Agent *agent);

    /* The energy of one use, from the ability's "cost" tunable. */
    double (*price)(const Agent *agent, double cost);

    /* Uses the ability. The price is already paid, and one more dot is reserved. It fails only if memory runs out. */
    bool (*act)(const Agent *agent, silt_error *error);

    bool creates_dot; /* it cannot be used once the world is at "dots.max_count" */
    bool takes_prey;  /* of all the dots that choose the same prey, only one acts */
    unsigned needs;   /* `wants` is called only if one of these SEES bits is set; 0 means always */
} Ability;

#define ABILITY_DECLARATION(name, ...) extern const Ability ability_##name;
ABILITIES(ABILITY_DECLARATION)

static inline double price_of_capacity(const Agent *agent, double cost) { return cost * agent->capacity; }
static inline double price_per_tick(const Agent *agent, double cost) {
    (void)agent;
    return cost * DT;
}

static inline bool agent_has(const Agent *agent, AbilityNumber ability) {
    return agent->life->abilities >> ability & 1 && agent->settings->ability[ability].enabled;
}

/* Applies one tick of a steering force, so lighter dots turn faster. Under downward gravity the upward part is capped,
 * so that a dot cannot fly by steering. */
static inline void steer(const Agent *agent, Vec2 direction, double force) {
    Vec2 change = vec2_scale(vec2_unit(direction), force * reference_mass(agent->settings) / agent->dot->mass * DT *
                                                       agent->life->genes[GENE_SPEED]);
    double gravity = gravity_on(agent->dots, agent->dot);
    if (gravity > 0) change.y = max_double(change.y, -0.8 * gravity * DT);
    dot_exert(agent->settings, agent->dot, change);
}

/* A random number in [0, 1), fixed by the tick, the dot and `purpose`. */
static inline double agent_random(const Agent *agent, uint64_t purpose) {
    return random_unit(random_at(random_at(dots_random_key(agent->dots, DOT_RANDOM_AGENT), agent->dot->id), purpose));
}

/* In offspring.c. Splits off a new dot with these fractions of the agent's mass and energy, and returns it. */
const Dot *create_offspring(const Agent *agent, double mass_fraction, double energy_fraction);

/* In split.c. */
bool is_giant(const Agent *agent);

/* In wander.c. Finds the changes of velocity of up to GROUP_POINTS dots that use no ability in this tick. */
void wander(const Agent *agents, size_t count, Vec2 *changes);
