/* Divide into two halves, when heavy. */
#include "dots/life/ability.h"

static bool is_heavier_than(const Turn *turn, double greatest_masses) {
    return turn->body->mass > greatest_masses * turn->settings->mass[1] &&
           turn->body->mass >= 2 * turn->settings->energy.least_mass;
}

bool is_a_giant(const Turn *turn) { return is_heavier_than(turn, turn->settings->split.giant); }

static bool wants(const Turn *turn) {
    return is_heavier_than(turn, turn->settings->split.heavy) && turn->fullness > turn->settings->split.above &&
           !is_starving(turn->settings, turn->life, turn->fullness);
}

/* Capped, or a giant could never afford it. */
static double price(const Turn *turn, double cost) {
    const DotsSettings *settings = turn->settings;
    return cost *
           min_double(turn->capacity, settings->split.cost_cap * settings->energy.capacity * reference_mass(settings));
}

static bool act(const Turn *turn, silt_error *error) {
    Dot whole = *turn->body;
    const Dot *half = bear_offspring(turn, 0.5, 0.5);
    return dots_report(turn->dots, SILT_EVENT_SPLIT, half, &whole, &whole, error);
}

const Ability ability_split = {wants, price, act, .makes_a_dot = true};
