#include "contact/solver.h"

#include "contact/joint.h"
#include "contact/softness.h"
#include "core/numbers.h"

enum { RELAXING_PASSES = 2 };

/* Of a contact's spring: its angular frequency times the substep, and its damping ratio. From a frequency of 1 on, warm
 * starting would make a tall pile ring. */
static const double stiffness = 0.7, damping_ratio = 10;

double contact_substeps_for(double acceleration, double overlap, double seconds) {
    return seconds / stiffness * sqrt(acceleration / overlap);
}

/* A direction in which a contact pushes. */
typedef struct Axis {
    Vec2 way;
    const double *arms;
} Axis;

INLINE Axis normal_of(const Constraint *contact) { return (Axis){contact->normal, contact->normal_arm}; }
INLINE Axis tangent_of(const Constraint *contact) {
    return (Axis){vec2_perpendicular(contact->normal), contact->tangent_arm};
}

INLINE double parting_speed(const SolverBody *a, const SolverBody *b, Axis axis, bool can_turn) {
    const double speed = vec2_dot(vec2_sub(b->velocity, a->velocity), axis.way);
    return can_turn ? speed + b->spin * axis.arms[1] - a->spin * axis.arms[0] : speed;
}

INLINE double gap_of(const SolverBody *a, const SolverBody *b, const Constraint *contact, bool can_turn) {
    const double gap = contact->gap + vec2_dot(vec2_sub(b->shift, a->shift), contact->normal);
    return can_turn ? gap + b->turn * contact->normal_arm[1] - a->turn * contact->normal_arm[0] : gap;
}

static double mass_along(const SolverBody *a, const SolverBody *b, Axis axis) {
    return 1 / (a->inverse_mass + b->inverse_mass + a->inverse_inertia * axis.arms[0] * axis.arms[0] +
                b->inverse_inertia * axis.arms[1] * axis.arms[1]);
}

/* The force stays in the body's acceleration, which is what warm-starts the next substep. It also acts at once for so
 * many seconds. */
INLINE void push_body(SolverBody *body, Vec2 way, double arm, double force, double seconds, bool can_turn) {
    const Vec2 acceleration = vec2_scale(way, force * body->inverse_mass);
    body->acceleration = vec2_add(body->acceleration, acceleration);
    body->velocity = vec2_add_scaled(body->velocity, acceleration, seconds);
    if (!can_turn) return;
    body->angular_acceleration += arm * force * body->inverse_inertia;
    body->spin += arm * force * body->inverse_inertia * seconds;
}

INLINE void push(SolverBody *a, SolverBody *b, Axis axis, double force, double seconds, bool can_turn) {
    push_body(a, axis.way, axis.arms[0], -force, seconds, can_turn);
    push_body(b, axis.way, axis.arms[1], force, seconds, can_turn);
}

INLINE void solve_normal(SolverBody *a, SolverBody *b, Constraint *contact, const Softness *soft, bool can_turn) {
    const double gap = gap_of(a, b, contact, can_turn), speed = parting_speed(a, b, normal_of(contact), can_turn);
    const double rigid = contact->normal_mass * soft->rate;
    const double if_open = contact->normal_force - rigid * (speed + gap * soft->rate);
    const double if_closed =
        contact->normal_force * (1 - soft->forgotten) - rigid * soft->mass_scale * (speed + soft->bias_rate * gap);
    double force = max_double(gap > 0 ? if_open : if_closed, 0);
    if (can_turn && contact->strength > 0) force = min_double(force, contact->strength);
    push(a, b, normal_of(contact), force - contact->normal_force, soft->seconds, can_turn);
    contact->normal_force = force;
    contact->total_force += force;
}

INLINE void solve_friction(SolverBody *a, SolverBody *b, Constraint *contact, const Softness *soft) {
    const double slip = parting_speed(a, b, tangent_of(contact), true),
                 most = contact->friction * contact->normal_force;
    const double force = clamp_double(contact->tangent_force - contact->tangent_mass * slip * soft->rate, -most, most);
    push(a, b, tangent_of(contact), force - contact->tangent_force, soft->seconds, true);
    contact->tangent_force = force;
}

/* Then there is nothing to do, as for about half of the contacts in a heap of boxes. */
INLINE bool stays_open(const SolverBody *a, const SolverBody *b, const Constraint *contact, const Softness *soft) {
    if (contact->normal_force != 0 || contact->tangent_force != 0) return false;
    const double gap = gap_of(a, b, contact, true);
    return gap > 0 && parting_speed(a, b, normal_of(contact), true) + gap * soft->rate >= 0;
}

INLINE void substep(const Island *island, const Softness *soft, bool can_turn) {
    SolverBody *const bodies = island->bodies, *const end = bodies + island->body_count;
    for (SolverBody *body = bodies; body < end; body++) {
        body->velocity = vec2_add_scaled(body->velocity, body->acceleration, soft->seconds);
        if (can_turn) body->spin += body->angular_acceleration * soft->seconds;
    }
    if (can_turn && island->joint_count) joints_solve(island, soft->seconds);
    for (Constraint *contact = island->constraints; contact < island->constraints + island->constraint_count;
         contact++) {
        if (can_turn && stays_open(bodies + contact->a, bodies + contact->b, contact, soft)) continue;
        solve_normal(bodies + contact->a, bodies + contact->b, contact, soft, can_turn);
        if (can_turn) solve_friction(bodies + contact->a, bodies + contact->b, contact, soft);
    }
    for (SolverBody *body = bodies; body < end; body++) {
        body->shift = vec2_add_scaled(body->shift, body->velocity, soft->seconds);
        if (can_turn) body->turn += body->spin * soft->seconds;
    }
}

/* Takes back the speed with which the springs push overlaps out, so that it does not turn into motion. A contact pulls
 * no more than it has pushed. */
static void relax(const Island *island, const Softness *soft) {
    for (Constraint *contact = island->constraints; contact < island->constraints + island->constraint_count;
         contact++) {
        if (contact->normal_force == 0 || contact->strength > 0) continue;
        SolverBody *a = island->bodies + contact->a, *b = island->bodies + contact->b;
        const double speed = parting_speed(a, b, normal_of(contact), island->can_turn);
        const double force = max_double(-contact->normal_mass * speed * soft->rate, -contact->total_force);
        push(a, b, normal_of(contact), force, soft->seconds, island->can_turn);
        contact->total_force += force;
    }
}

void contact_bounce(const Island *island, const Constraint *contact, double speed, double *impulse) {
    SolverBody *a = island->bodies + contact->a, *b = island->bodies + contact->b;
    const double lacking = speed - parting_speed(a, b, normal_of(contact), island->can_turn);
    const double change = max_double(contact->normal_mass * lacking, -*impulse);
    push(a, b, normal_of(contact), change, 1, island->can_turn);
    *impulse += change;
}

void contact_apply_forces(const Island *island) {
    for (const Constraint *contact = island->constraints; contact < island->constraints + island->constraint_count;
         contact++) {
        SolverBody *a = island->bodies + contact->a, *b = island->bodies + contact->b;
        push(a, b, normal_of(contact), contact->normal_force, 0, island->can_turn);
        if (island->can_turn) push(a, b, tangent_of(contact), contact->tangent_force, 0, true);
    }
}

void contact_solve(const Island *island, double seconds, int substeps) {
    const Softness soft = softness_for(seconds / substeps, stiffness, damping_ratio);
    for (Constraint *contact = island->constraints; contact < island->constraints + island->constraint_count;
         contact++) {
        const SolverBody *a = island->bodies + contact->a, *b = island->bodies + contact->b;
        contact->normal_mass = mass_along(a, b, normal_of(contact));
        contact->tangent_mass = island->can_turn ? mass_along(a, b, tangent_of(contact)) : 0;
        contact->total_force = 0;
        const double spring = contact->normal_mass * stiffness * stiffness * soft.rate * soft.rate;
        const double compression = contact->normal_force / spring;
        if (a->inverse_mass == 0 || b->inverse_mass == 0) contact->gap -= compression;
        contact->gap = max_double(contact->gap, -compression - contact->recovery);
    }
    contact_apply_forces(island);
    for (int i = 0; i < substeps; i++) {
        if (island->can_turn)
            substep(island, &soft, true);
        else
            substep(island, &soft, false);
    }
    for (int i = 0; i < RELAXING_PASSES; i++) {
        joints_relax(island, soft.seconds);
        relax(island, &soft);
    }
}
