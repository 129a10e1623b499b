/* Make for the nearest prey in sight, when hungry. A hunter is hungry sooner. */
#include "dots/life/ability.h"

static bool wants(const Turn *turn) {
    return turn->senses->prey.dot != NOBODY &&
           turn->fullness < turn->settings->energy.hungry_below * (1 + turn->type->diet);
}

static bool act(const Turn *turn, silt_error *error) {
    (void)error;
    steer(turn, way_to(turn->senses->prey), turn->settings->chase.force * turn->type->chase);
    return true;
}

const Ability ability_chase = {.wants = wants, .price = price_for_a_tick, .act = act, .needs = SEES_PREY};
