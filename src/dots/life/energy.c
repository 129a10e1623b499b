#include "dots/life/energy.h"

#include "dots/life/heredity.h"

/* A unit of mass is worth the energy that it can hold, so neither exchange changes the sum of the two. */
static void trade_mass(const DotsSettings *settings, Dot *body, Life *life) {
    double fullness = fullness_of(settings, body, life), gained = 0;
    if (is_growing(settings, life, fullness))
        gained = min_double(settings->energy.growth * DT, life->energy / 2) / settings->energy.capacity;
    else if (is_starving(settings, life, fullness) && body->mass > settings->energy.least_mass)
        gained = -min_double(settings->energy.burn * DT, body->mass - settings->energy.least_mass);
    if (gained == 0) return;
    dot_set_mass(body, max_double(body->mass + gained, SILT_MIN_MASS));
    life->energy -= gained * settings->energy.capacity;
}

/* Radius decides who eats whom, and density is handed down. If area were free, the most bloated line would take over.
 */
static double mass_kept_up(const DotsSettings *settings, const Dot *body) {
    double size = body->radius / ((settings->radius[0] + settings->radius[1]) / 2);
    return max_double(body->mass, settings->energy.bulk * reference_mass(settings) * size * size);
}

bool metabolise(const DotsSettings *settings, Dot *body, Life *life, double crowd) {
    trade_mass(settings, body, life);
    double gain = settings->energy.gain / (1 + settings->energy.crowding * crowd);
    double upkeep = settings->energy.upkeep * power(mass_kept_up(settings, body), settings->energy.exponent);
    if (settings->heredity.enabled) upkeep *= heredity_upkeep(settings, life);
    life->energy = clamp_double(life->energy + (gain - upkeep) * DT, 0, capacity_of(settings, body));
    return life->energy > 0;
}
