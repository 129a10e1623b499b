#include "dots/life/energy.h"

#include "dots/life/heredity.h"

/* Turns energy into mass, or mass into energy. A unit of mass is worth the energy that it can hold, so their sum is
 * conserved. */
void grow_or_waste(const DotsSettings *settings, Dot *dot, Life *life) {
    double fullness = fullness_of(settings, dot, life), gained = 0;
    if (is_growing(settings, life, fullness))
        gained = min_double(settings->energy.growth * DT, life->energy / 2) / settings->energy.capacity;
    else if (is_starving(settings, life, fullness) && dot->mass > settings->energy.least_mass)
        gained = -min_double(settings->energy.burn * DT, dot->mass - settings->energy.least_mass);
    if (gained == 0) return;
    dot_set_mass(dot, max_double(dot->mass + gained, SILT_MIN_MASS));
    life->energy -= gained * settings->energy.capacity;
}

/* A dot that is large for its mass pays upkeep for its area. Radius decides who eats whom and density is inherited, so
 * otherwise the least dense lineage would take over. */
double upkeep_mass(const DotsSettings *settings, const Dot *dot) {
    double size = dot->radius / ((settings->radius[0] + settings->radius[1]) / 2);
    return max_double(dot->mass, settings->energy.bulk * reference_mass(settings) * size * size);
}

/* A multiplier that goes from 1 for a diet of 0 or less to `of_a_hunter` for a diet of 1. */
static double by_diet(double diet, double of_a_hunter) { return 1 + max_double(diet, 0) * (of_a_hunter - 1); }

bool metabolise(const DotsSettings *settings, const Dot *dot, Life *life, double diet, double crowd,
                double metabolic_rate) {
    CHECK(crowd >= 0);
    double gain = settings->energy.gain / (1 + settings->energy.crowding * crowd);
    double upkeep = settings->energy.upkeep * metabolic_rate;
    gain *= by_diet(diet, settings->energy.hunter_gain);
    upkeep *= by_diet(diet, settings->energy.hunter_upkeep);
    if (settings->heredity.enabled) upkeep *= heredity_upkeep(settings, life);
    life->energy = clamp_double(life->energy + (gain - upkeep) * DT, 0, capacity_of(settings, dot));
    return life->energy > 0;
}
