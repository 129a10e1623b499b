/* Steer toward the nearest prey in sight, when hungry. A higher `diet` makes a dot hungry sooner. */
#include "dots/life/ability.h"

static bool wants(const Agent *agent) {
    return agent->senses->prey.dot != NO_DOT &&
           agent->fullness < agent->settings->energy.hungry_below * (1 + agent->type->diet);
}

static bool act(const Agent *agent, silt_error *error) {
    (void)error;
    steer(agent, offset_to(agent->senses->prey), agent->settings->chase.force * agent->type->chase);
    return true;
}

const Ability ability_chase = {.wants = wants, .price = price_per_tick, .act = act, .needs = SEES_PREY};
