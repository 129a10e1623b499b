/* Eat a smaller dot that it touches. What is not taken is lost. */
#include "dots/life/ability.h"

static bool wants(const Turn *turn) { return turn->senses->prey.dot != NOBODY && turn->senses->prey.gap <= 0; }

static double price(const Turn *turn, double cost) { return (void)turn, cost; }

static bool act(const Turn *turn, silt_error *error) {
    size_t index = (size_t)turn->senses->prey.dot;
    Dot *body = turn->body;
    const Dot *prey = &turn->dots->items[index];
    const Life *prey_life = &turn->dots->lives[index];

    double absorbed = turn->settings->eat.mass_taken * prey->mass;
    double mass = body->mass + absorbed;
    body->velocity =
        vec2_scale(vec2_add_scaled(vec2_scale(body->velocity, body->mass), prey->velocity, absorbed), 1 / mass);
    dot_set_mass(body, mass);
    turn->life->energy = min_double(turn->life->energy + turn->settings->eat.energy_taken * prey_life->energy,
                                    capacity_of(turn->settings, body));
    for (unsigned i = 0; i < ABILITY_COUNT; i++)
        if (turn_random(turn, i) < turn->settings->eat.learning)
            turn->life->abilities |= prey_life->abilities & 1U << i;
    dots_remove(turn->dots, index);
    return dots_report(turn->dots, SILT_EVENT_EAT, body, prey, prey, error);
}

const Ability ability_eat = {wants, price, act, .takes_prey = true, .needs = SEES_PREY};
