/* Bud a small child, when grown and well fed. */
#include "dots/life/ability.h"

static double within(const double range[2], double unit) { return range[0] + (range[1] - range[0]) * unit; }

static double child_share(const Turn *turn) { return within(turn->settings->breed.child_mass, turn_random(turn, 0)); }

static bool wants(const Turn *turn) {
    if (turn->fullness <= turn->settings->breed.above) return false;
    if (turn->body->mass < turn->settings->breed.mature * reference_mass(turn->settings)) return false;
    double share = child_share(turn);
    return turn->body->mass * min_double(share, 1 - share) >= turn->settings->energy.least_mass;
}

static double price(const Turn *turn, double cost) { return price_of_capacity(turn, cost) * turn->type->breed_cost; }

static bool act(const Turn *turn, silt_error *error) {
    const Dot *child =
        bear_offspring(turn, child_share(turn), within(turn->settings->breed.child_energy, turn_random(turn, 1)));
    return dots_report(turn->dots, SILT_EVENT_BIRTH, child, turn->body, child, error);
}

const Ability ability_breed = {wants, price, act, .makes_a_dot = true};
