/* Steer away from the nearest threat in sight. */
#include "dots/life/ability.h"

static bool wants(const Agent *agent) { return agent->senses->threat.dot != NO_DOT; }

static bool act(const Agent *agent, silt_error *error) {
    (void)error;
    steer(agent, offset_to(agent->senses->threat), -agent->settings->flee.force * agent->type->flee);
    return true;
}

const Ability ability_flee = {.wants = wants, .price = price_per_tick, .act = act, .needs = SEES_THREAT};
