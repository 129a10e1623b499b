/* A dash, and a higher ceiling for a while, in a hunt or in flight. */
#include "dots/life/ability.h"

static bool wants(const Turn *turn) {
    return (turn_has(turn, ABILITY_FLEE) && ability_flee.wants(turn)) ||
           (turn_has(turn, ABILITY_CHASE) && ability_chase.wants(turn));
}

static bool act(const Turn *turn, silt_error *error) {
    turn->body->velocity = vec2_scale(turn->body->velocity, turn->settings->burst.boost);
    return dots_report(turn->dots, SILT_EVENT_BURST, turn->body, turn->body, turn->body, error);
}

const Ability ability_burst = {
    .wants = wants, .price = price_of_capacity, .act = act, .needs = SEES_PREY | SEES_THREAT};
