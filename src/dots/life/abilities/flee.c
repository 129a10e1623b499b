/* Make away from the nearest threat in sight. */
#include "dots/life/ability.h"

static bool wants(const Turn *turn) { return turn->senses->threat.dot != NOBODY; }

static bool act(const Turn *turn, silt_error *error) {
    (void)error;
    steer(turn, way_to(turn->senses->threat), -turn->settings->flee.force * turn->type->flee);
    return true;
}

const Ability ability_flee = {.wants = wants, .price = price_for_a_tick, .act = act, .needs = SEES_THREAT};
