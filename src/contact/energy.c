#include "contact/energy.h"

#include "contact/joint.h"
#include "core/numbers.h"

/* The energy of a swing is right on average, but not in each step. To cut that ripple would damp it. */
static const double ripple = 0.02;

double island_kinetic_energy(const Island *island) {
    double twice = 0;
    for (const SolverBody *body = island->bodies; body < island->bodies + island->body_count; body++) {
        if (body->inverse_mass > 0) twice += vec2_dot(body->velocity, body->velocity) / body->inverse_mass;
        if (body->inverse_inertia > 0) twice += body->spin * body->spin / body->inverse_inertia;
    }
    return twice / 2;
}

static bool is_driven(const Island *island) {
    for (const SolverJoint *joint = island->joints; joint < island->joints + island->joint_count; joint++)
        if (joint->strength > 0 || joint->kind == JOINT_SPRING) return true;
    return false;
}

static bool is_held(const Island *island) {
    for (size_t i = 0; i < island->joint_count; i++)
        if (island->bodies[island->joints[i].a].inverse_mass == 0) return true;
    for (const Constraint *contact = island->constraints; contact < island->constraints + island->constraint_count;
         contact++)
        if (island->bodies[contact->a].inverse_mass == 0 && contact->total_force > 0) return true;
    return false;
}

void island_limit_energy(const Island *island, double most) {
    const double energy = island_kinetic_energy(island);
    if (energy <= most * (1 + ripple) || is_driven(island)) return;
    SolverBody *const end = island->bodies + island->body_count;
    Vec2 momentum = {0, 0};
    double mass = 0;
    for (const SolverBody *body = island->bodies; body < end; body++) {
        if (body->inverse_mass == 0) continue;
        momentum = vec2_add_scaled(momentum, body->velocity, 1 / body->inverse_mass);
        mass += 1 / body->inverse_mass;
    }
    const Vec2 drift = is_held(island) ? (Vec2){0, 0} : vec2_scale(momentum, 1 / mass);
    const double of_drift = mass * vec2_dot(drift, drift) / 2;
    if (energy <= of_drift) return;
    const double share = sqrt(max_double(most - of_drift, 0) / (energy - of_drift));
    for (SolverBody *body = island->bodies; body < end; body++) {
        if (body->inverse_mass > 0) body->velocity = vec2_add_scaled(drift, vec2_sub(body->velocity, drift), share);
        body->spin *= share;
    }
}
