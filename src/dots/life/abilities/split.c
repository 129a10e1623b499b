/* Divide into two halves, when heavy. */
#include "dots/life/ability.h"

/* `factor` multiplies the greatest starting mass. */
static bool is_heavier_than(const Agent *agent, double factor) {
    return agent->dot->mass > factor * agent->settings->mass[1] &&
           agent->dot->mass >= 2 * agent->settings->energy.least_mass;
}

bool is_giant(const Agent *agent) { return is_heavier_than(agent, agent->settings->split.giant); }

static bool wants(const Agent *agent) {
    return is_heavier_than(agent, agent->settings->split.heavy) && agent->fullness > agent->settings->split.above &&
           !is_starving(agent->settings, agent->life, agent->fullness);
}

/* Capped, or a giant could never afford it. */
static double price(const Agent *agent, double cost) {
    const DotsSettings *settings = agent->settings;
    return cost *
           min_double(agent->capacity, settings->split.cost_cap * settings->energy.capacity * reference_mass(settings));
}

static bool act(const Agent *agent, silt_error *error) {
    Dot whole = *agent->dot;
    const Dot *half = create_offspring(agent, 0.5, 0.5);
    return dots_log_event(agent->dots, SILT_EVENT_SPLIT, half, &whole, &whole, error);
}

const Ability ability_split = {.wants = wants, .price = price, .act = act, .creates_dot = true};
