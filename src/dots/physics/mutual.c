/* The forces that dots exert on one another, added up and applied. */
#include <string.h>

#include "dots/physics/adaptive/adaptive.h"
#include "dots/physics/pair.h"
#include "dots/physics/physics.h"

static bool any_force(const Dots *dots) {
    return dots->count > 1 && (dots->settings.gravity != 0 || dots->any_charge || dots->any_moment);
}

static bool add_all(const Dots *dots, double *energy, silt_error *error) {
    CHECK(dots->scratch->tree.points.count == dots->count);
    Scratch *scratch = dots->scratch;
    if (!list_reserve(&dots->runtime.allocator, &scratch->accelerations, dots->count, error)) return false;
    memset(scratch->accelerations.items, 0, dots->count * sizeof(Vec2));
    return gravity_add(dots, energy, error) && coulomb_add(dots, energy, error) && magnets_add(dots, energy, error);
}

/* Mutual forces should sum to zero. What remains is the error of floats and of the tree. It is subtracted, or the whole
 * world would start to drift. */
static Vec2 net_acceleration(const Dots *dots) {
    const Scratch *scratch = dots->scratch;
    Vec2 force = {0, 0};
    double mass = 0;
    for (size_t i = 0; i < dots->count; i++) {
        const Dot *dot = &dots->items[scratch->tree.points.items[i].dot];
        force = vec2_add_scaled(force, scratch->accelerations.items[i], dot->mass);
        mass += dot->mass;
    }
    return mass > 0 ? vec2_scale(force, 1 / mass) : force;
}

bool mutual_find(const Dots *dots, double *energy, silt_error *error) {
    if (energy) *energy = 0;
    if (!add_all(dots, energy, error)) return false;
    dots->scratch->net_acceleration = net_acceleration(dots);
    return true;
}

void mutual_kick(Dots *dots, double seconds) {
    const Scratch *scratch = dots->scratch;
    const Vec2 drift = scratch->net_acceleration;
    for (size_t i = 0; i < dots->count; i++) {
        Dot *dot = &dots->items[scratch->tree.points.items[i].dot];
        if (!(dot->flags & DOT_STATIC))
            dot->velocity = vec2_add_scaled(dot->velocity, vec2_sub(scratch->accelerations.items[i], drift), seconds);
    }
}

bool dots_apply_mutual_forces(Dots *dots, silt_error *error) {
    if (!any_force(dots)) return true;
    if (!mutual_find(dots, NULL, error)) return false;
    mutual_kick(dots, DT);
    magnets_deflect_charges(dots);
    return true;
}

/* In doubles, since the kernels' floats would hide how well the adaptive integrator keeps the energy. */
static double potential_by_pairs(const Dots *dots) {
    double energy = 0;
    for (size_t i = 0; i < dots->count; i++) {
        if (dot_is_massless(&dots->items[i])) continue;
        for (size_t j = 0; j < i; j++) {
            const Pair pair = pair_of(dots, j, i);
            const Vec2 offset = vec2_sub(dots->items[i].at, dots->items[j].at);
            energy += pair_potential(&pair, vec2_dot(offset, offset));
        }
    }
    return energy;
}

bool mutual_potential(const Dots *dots, double *energy, silt_error *error) {
    *energy = 0;
    if (!any_force(dots)) return true;
    if (adaptive_applies(dots)) {
        *energy = potential_by_pairs(dots);
        return true;
    }
    return tree_build(&dots->scratch->tree, dots, error) && add_all(dots, energy, error);
}
