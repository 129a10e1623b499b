/* The forces that dots exert on one another, added up and applied. */
#include <string.h>

#include "dots/physics/physics.h"

static bool any_force(const Dots *dots) {
    return dots->count > 1 && (dots->settings.gravity != 0 || dots->any_charge || dots->any_moment);
}

static bool add_all(const Dots *dots, double *energy, silt_error *error) {
    Scratch *scratch = dots->scratch;
    if (!list_reserve(&dots->runtime.allocator, &scratch->accelerations, dots->count, error)) return false;
    memset(scratch->accelerations.items, 0, dots->count * sizeof(Vec2));
    return gravity_add(dots, energy, error) && coulomb_add(dots, energy, error) && magnets_add(dots, energy, error);
}

/* Mutual forces sum to nothing. What floats and the tree leave over is error, and would set the whole world drifting.
 */
static Vec2 drift_of(const Dots *dots) {
    const Scratch *scratch = dots->scratch;
    Vec2 force = {0, 0};
    double mass = 0;
    for (size_t i = 0; i < dots->count; i++) {
        const Dot *body = &dots->items[scratch->tree.points.items[i].dot];
        force = vec2_add_scaled(force, scratch->accelerations.items[i], body->mass);
        mass += body->mass;
    }
    return vec2_scale(force, 1 / mass);
}

bool dots_apply_mutual_forces(Dots *dots, silt_error *error) {
    if (!any_force(dots)) return true;
    if (!add_all(dots, NULL, error)) return false;
    const Scratch *scratch = dots->scratch;
    Vec2 drift = drift_of(dots);
    for (size_t i = 0; i < dots->count; i++) {
        Dot *body = &dots->items[scratch->tree.points.items[i].dot];
        if (!(body->flags & DOT_STATIC))
            body->velocity = vec2_add_scaled(body->velocity, vec2_sub(scratch->accelerations.items[i], drift), DT);
    }
    magnets_bend(dots);
    return true;
}

bool mutual_potential(const Dots *dots, double *energy, silt_error *error) {
    *energy = 0;
    return !any_force(dots) || (tree_build(&dots->scratch->tree, dots, error) && add_all(dots, energy, error));
}
