/* Pass through others, and be no one's prey, for a while: the last resort when a threat is near. */
#include "dots/life/ability.h"

static bool wants(const Turn *turn) {
    const Senses *senses = turn->senses;
    return senses->threat.dot != NOBODY &&
           senses->threat.gap + turn->body->radius < turn->settings->phase.alarm * senses->sight;
}

static bool act(const Turn *turn, silt_error *error) {
    turn->body->flags |= DOT_PHASING;
    return dots_report(turn->dots, SILT_EVENT_PHASE, turn->body, turn->body, turn->body, error);
}

const Ability ability_phase = {.wants = wants, .price = price_of_capacity, .act = act, .needs = SEES_THREAT};
