/* Bud a small child, when grown and well fed. */
#include "dots/life/ability.h"

static double interpolate(const double range[2], double unit) { return range[0] + (range[1] - range[0]) * unit; }

static double child_fraction(const Agent *agent) {
    return interpolate(agent->settings->breed.child_mass, agent_random(agent, 0));
}

static bool wants(const Agent *agent) {
    if (agent->fullness <= agent->settings->breed.above) return false;
    if (agent->dot->mass < agent->settings->breed.mature * reference_mass(agent->settings)) return false;
    double fraction = child_fraction(agent);
    return agent->dot->mass * min_double(fraction, 1 - fraction) >= agent->settings->energy.least_mass;
}

static double price(const Agent *agent, double cost) {
    return price_of_capacity(agent, cost) * agent->type->breed_cost;
}

static bool act(const Agent *agent, silt_error *error) {
    const Dot *child = create_offspring(agent, child_fraction(agent),
                                        interpolate(agent->settings->breed.child_energy, agent_random(agent, 1)));
    return dots_log_event(agent->dots, SILT_EVENT_BIRTH, child, agent->dot, child, error);
}

const Ability ability_breed = {.wants = wants, .price = price, .act = act, .creates_dot = true};
