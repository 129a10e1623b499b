/* Eat a smaller dot that it touches. The mass and energy that it does not take are lost. */
#include "dots/life/ability.h"

/* In radii of the prey. It covers the gap of a resting contact, and this tick's steering. */
static const double touch_margin = 0.03;

/* Dots that collide bounce in the middle of a tick, and are never seen to overlap. So the meal comes at the start of
 * the tick in which they would meet. */
static bool is_about_to_touch(const Agent *agent, Sighting seen) {
    const Dot *prey = &agent->dots->items[seen.dot];
    const Vec2 step = vec2_scale(vec2_sub(prey->velocity, agent->dot->velocity), DT);
    const double closing = -vec2_dot(offset_to(seen), step);
    const double step_squared = vec2_dot(step, step);
    const double nearest_time = closing > 0 ? min_double(closing / step_squared, 1) : 0;
    const Vec2 nearest = vec2_add_scaled(offset_to(seen), step, nearest_time);
    const double reach = agent->dot->radius + prey->radius * (1 + touch_margin);
    return vec2_dot(nearest, nearest) <= reach * reach;
}

static bool wants(const Agent *agent) {
    const Sighting prey = agent->senses->prey;
    if (prey.dot == NO_DOT) return false;
    return prey.gap <= 0 || (agent->settings->collisions && is_about_to_touch(agent, prey));
}

static double price(const Agent *agent, double cost) {
    (void)agent;
    return cost;
}

static bool act(const Agent *agent, silt_error *error) {
    size_t index = (size_t)agent->senses->prey.dot;
    Dot *dot = agent->dot;
    const Dot *prey = &agent->dots->items[index];
    const Life *prey_life = &agent->dots->lives[index];
    CHECK(prey != dot && !dot_is_removed(dot));
    CHECK(!dot_is_removed(prey)); /* one prey has one eater */

    double absorbed = agent->settings->eat.mass_taken * prey->mass;
    double mass = dot->mass + absorbed;
    dot->velocity =
        vec2_scale(vec2_add_scaled(vec2_scale(dot->velocity, dot->mass), prey->velocity, absorbed), 1 / mass);
    dot_set_mass(dot, mass);
    agent->life->energy = min_double(agent->life->energy + agent->settings->eat.energy_taken * prey_life->energy,
                                     capacity_of(agent->settings, dot));
    for (unsigned i = 0; i < ABILITY_COUNT; i++)
        if (agent_random(agent, i) < agent->settings->eat.learning)
            agent->life->abilities |= prey_life->abilities & 1U << i;
    dots_remove(agent->dots, index);
    return dots_log_event(agent->dots, SILT_EVENT_EAT, dot, prey, prey, error);
}

const Ability ability_eat = {.wants = wants, .price = price, .act = act, .takes_prey = true, .needs = SEES_PREY};
