/* When a threat is close, become intangible for a while: pass through other dots, and be safe from being eaten. */
#include "dots/life/ability.h"

static bool wants(const Agent *agent) {
    const Senses *senses = agent->senses;
    return senses->threat.dot != NO_DOT &&
           senses->threat.gap + agent->dot->radius < agent->settings->phase.alarm * senses->sight;
}

static bool act(const Agent *agent, silt_error *error) {
    agent->dot->flags |= DOT_PHASING;
    return dots_log_event(agent->dots, SILT_EVENT_PHASE, agent->dot, agent->dot, agent->dot, error);
}

const Ability ability_phase = {.wants = wants, .price = price_of_capacity, .act = act, .needs = SEES_THREAT};
