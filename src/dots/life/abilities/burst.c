/* Dash while chasing or fleeing: a boost of speed, and a higher speed limit for a while. */
#include "dots/life/ability.h"

static bool wants(const Agent *agent) {
    return (agent_has(agent, ABILITY_FLEE) && ability_flee.wants(agent)) ||
           (agent_has(agent, ABILITY_CHASE) && ability_chase.wants(agent));
}

static bool act(const Agent *agent, silt_error *error) {
    agent->dot->velocity = vec2_scale(agent->dot->velocity, agent->settings->burst.boost);
    return dots_log_event(agent->dots, SILT_EVENT_BURST, agent->dot, agent->dot, agent->dot, error);
}

const Ability ability_burst = {
    .wants = wants, .price = price_of_capacity, .act = act, .needs = SEES_PREY | SEES_THREAT};
