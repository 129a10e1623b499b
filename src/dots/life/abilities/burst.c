/* Dash while chasing or fleeing: a boost of speed, and a higher speed limit for a while. */
#include "dots/life/ability.h"
#include "dots/life/energy.h"

static bool wants(const Agent *agent) {
    return (agent_has(agent, ABILITY_FLEE) && ability_flee.wants(agent)) ||
           (agent_has(agent, ABILITY_CHASE) && ability_chase.wants(agent));
}

static bool act(const Agent *agent, silt_error *error) {
    Dot *dot = agent->dot;
    dot->speed_factor = speed_factor_of(agent->settings, dot, agent->life, true);
    dot_exert(agent->settings, dot, vec2_scale(dot->velocity, agent->settings->burst.boost - 1));
    return dots_log_event(agent->dots, SILT_EVENT_BURST, agent->dot, agent->dot, agent->dot, error);
}

const Ability ability_burst = {
    .wants = wants, .price = price_of_capacity, .act = act, .needs = SEES_PREY | SEES_THREAT};
