#include "rigid/stages.h"

/* In cells a step, each step. More would pass the top speed within the step. */
static const double top_acceleration = TOP_BODY_SPEED / 3;

static void limit_loads(RigidBody *body) {
    Loads *loads = &body->loads;
    const double force = top_acceleration * (body->mass + loads->added_mass);
    const double torque = top_acceleration * (body->inertia + loads->added_inertia) / max_double(body->reach, 10);
    if (body->is_guest) return;
    if (vec2_dot(loads->force, loads->force) > force * force) loads->force = vec2_scale(vec2_unit(loads->force), force);
    loads->torque = clamp_double(loads->torque, -torque, torque);
}

bool step_admit(Rigid *rigid, RigidBody *body, silt_error *error) {
    body->index = (uint32_t)rigid->awake.count;
    rigid->awake.items[rigid->awake.count++] = body;
    if (!body->is_guest && !rigid->apply_loads(rigid->terrain.context, body, error)) return false;
    body_limit_speed(body);
    limit_loads(body);
    const Loads *loads = &body->loads;
    body->old_velocity = body->velocity;
    body->old_spin = body->spin;
    body->is_touched = false;
    body->has_swerved = false;
    body->share_of_move = 1;
    body->shift = vec2_add_scaled(body->velocity, loads->force, 0.5 / (body->mass + loads->added_mass));
    body->turn = body->spin + 0.5 * loads->torque / (body->inertia + loads->added_inertia);
    body_sweep(body);
    return true;
}

static bool admit_all(Rigid *rigid, silt_error *error) {
    if (!body_list_reserve(rigid, &rigid->awake, rigid->bodies.count + rigid->guests.count, error)) return false;
    for (size_t i = 0; i < rigid->bodies.count; i++)
        if (!body_is_asleep(rigid->bodies.items[i]) && !step_admit(rigid, rigid->bodies.items[i], error)) return false;
    for (size_t i = 0; i < rigid->guests.count; i++)
        if (!step_admit(rigid, rigid->guests.items[i], error)) return false;
    return true;
}

bool rigid_step(Rigid *rigid, silt_error *error) {
    rigid->awake.count = 0;
    rigid->blows.count = 0;
    rigid->contacts.count = 0;
    rigid->terrain.epoch++;
    if (!admit_all(rigid, error)) return false;
    if (!rigid->awake.count) return true;
    if (!contacts_find(rigid, error) || !islands_solve(rigid, error) || !contacts_remember(rigid, error) ||
        !backstop_moves(rigid, error))
        return false;
    for (size_t i = 0; i < rigid->awake.count; i++) body_advance(rigid->awake.items[i]);
    for (Joint *joint = rigid->joints.items; joint < list_end(&rigid->joints); joint++)
        if (joint->reverses) joint_reverse_at_stop(joint);
    sleep_still_islands(rigid);
    return true;
}
