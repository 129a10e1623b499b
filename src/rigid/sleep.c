/* An island sleeps once each of its bodies has stayed in one place for a while. It wakes as one. */
#include "rigid/stages.h"

enum { STEPS_TO_SLEEP = 40 };

/* In cells: how far any point of a body may stray in that time. */
static const double stillness = 0.04;

void rigid_wake(Rigid *rigid, RigidBody *body) {
    if (!body) return;
    const uint32_t island = body->sleeps_with;
    body->still_steps = 0;
    for (size_t i = 0; island && i < rigid->bodies.count; i++) {
        RigidBody *other = rigid->bodies.items[i];
        if (other->sleeps_with != island) continue;
        other->sleeps_with = 0;
        other->still_steps = 0;
    }
}

static bool is_driven(const RigidBody *body) {
    for (const Joint *joint = body->first_joint; joint; joint = joint_next_of(joint, body))
        if (joint->kind == JOINT_HAND || (joint->has_motor && joint->motor != 0) || joint->drive.torque != 0)
            return true;
    return false;
}

static void count_stillness(RigidBody *body) {
    const Vec2 moved = vec2_sub(body->position, body->still_position);
    const double turned = fabs(wrap_angle(body->angle - body->still_angle)) * body->reach;
    if (fabs(moved.x) + fabs(moved.y) + turned < stillness && !is_driven(body)) {
        body->still_steps += body->still_steps < STEPS_TO_SLEEP;
        return;
    }
    body->still_steps = 0;
    body->still_position = body->position;
    body->still_angle = body->angle;
}

static bool is_restless(const RigidBody *body) {
    return body->is_guest ? guest_is_moving(body) : body->still_steps < STEPS_TO_SLEEP;
}

/* A root comes before the rest of its island. */
void sleep_still_islands(Rigid *rigid) {
    const BodyList *awake = &rigid->awake;
    for (size_t i = 0; i < awake->count; i++) {
        RigidBody *body = awake->items[i], *root = island_root(rigid, body);
        if (!body->is_guest) count_stillness(body);
        if (body == root) root->keeps_awake = false;
        root->keeps_awake |= is_restless(body);
    }
    for (size_t i = 0; i < awake->count; i++) {
        RigidBody *body = awake->items[i], *root = island_root(rigid, body);
        if (root->keeps_awake || body->is_guest) continue;
        if (!root->sleeps_with) root->sleeps_with = body->id;
        body->sleeps_with = root->sleeps_with;
        body->velocity = (Vec2){0, 0};
        body->spin = 0;
    }
}
