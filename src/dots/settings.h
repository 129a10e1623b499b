/* The dots layer's tunables, as fields. The table in world/tunables/table.c describes them. */
#pragma once

#include <stdbool.h>

#include "dots/life/abilities.h"

typedef struct AbilitySettings {
    bool enabled;
    double share, cost, cooldown;
} AbilitySettings;

typedef struct DotsSettings {
    int size[2], scale, count, max_count;
    double mass[2], radius[2], speed[2];

    double gravity, opening, coulomb, magnetism, magnet_field;
    int integrator, solver, broadphase;
    double damping, restitution, friction, max_speed, trail, water_mass;
    bool collisions, walls, merge, contact_events, ecosystem;

    struct {
        double capacity, gain, crowding, rivalry, crowd_range, upkeep, exponent, bulk;
        double hunter_gain, hunter_upkeep;
        double growth, burn, least_mass, hungry_below;
        double grow_above, burn_below, vigour_above, vigour_below, variation;
    } energy;
    struct {
        double range, prey_ratio;
    } sight;
    struct {
        double speed, agility, turning, flocking;
    } wander;
    struct {
        double keep_ability, gain_ability, change_type, push;
    } offspring;
    struct {
        bool enabled;
        double variety, mutation, ability_mutation;
        double speed_cost, sight_cost, size_cost, ability_cost;
    } heredity;

    AbilitySettings ability[ABILITY_COUNT];
    struct {
        double mass_taken, energy_taken, learning;
    } eat;
    struct {
        double above, mature, child_mass[2], child_energy[2];
    } breed;
    struct {
        double above, heavy, giant, cost_cap;
    } split;
    struct {
        double duration, alarm;
    } phase;
    struct {
        double duration, boost, ceiling;
    } burst;
    struct {
        double force;
    } chase, flee;
} DotsSettings;

/* The reference mass M, the middle of "dots.mass". Steering and costs are scaled by it. */
static inline double reference_mass(const DotsSettings *settings) {
    return (settings->mass[0] + settings->mass[1]) / 2;
}
