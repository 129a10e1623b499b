#include "rigid/stages.h"

/* In cells: a body that sleeps is woken by what comes this near; and a contact takes the force of one that lay within
 * this distance of it in the last step. */
static const double waking_gap = 0.1, same_contact = 2;

/* In cells a step: how fast an overlap is pushed out. */
static const double recovery = 0.2;

bool contacts_find_points(Rigid *rigid, BodyPair pair, silt_error *error) {
    Narrowphase *narrowphase = &rigid->narrowphase;
    narrowphase->points.count = 0;
    if (pair.a) {
        const SweptCollider a = swept_collider(pair.a), b = swept_collider(pair.b);
        return narrowphase_collide(narrowphase, &a, &b, error);
    }
    if (!terrain_collide(&rigid->terrain, narrowphase, pair.b, error)) return false;
    size_t kept = 0;
    for (const ContactPoint *point = narrowphase->points.items; point < list_end(&narrowphase->points); point++)
        if (!joints_are_seated_at(pair.b, point->at[0])) narrowphase->points.items[kept++] = *point;
    narrowphase->points.count = kept;
    return true;
}

static bool wake_island(Rigid *rigid, const RigidBody *body, silt_error *error) {
    const uint32_t island = body->sleeps_with;
    for (size_t i = 0; i < rigid->bodies.count; i++) {
        RigidBody *other = rigid->bodies.items[i];
        if (other->sleeps_with != island) continue;
        other->sleeps_with = 0;
        other->still_steps = 0;
        if (!step_admit(rigid, other, error)) return false;
    }
    return true;
}

static bool wake_if_hit(Rigid *rigid, BodyPair pair, silt_error *error) {
    const RigidBody *sleeper = body_is_asleep(pair.a) ? pair.a : pair.b;
    if (!body_is_asleep(sleeper) || (pair.b->is_guest && !guest_is_moving(pair.b))) return true;
    if (!contacts_find_points(rigid, pair, error)) return false;
    const double near = pair.b->is_guest ? 2 * CONTACT_MARGIN : waking_gap;
    const Narrowphase *found = &rigid->narrowphase;
    for (const ContactPoint *point = found->points.items; point < list_end(&found->points); point++)
        if (min_double(point->gap, point->end_gap) < near) return wake_island(rigid, sleeper, error);
    return true;
}

static bool wake_all_that_is_hit(Rigid *rigid, silt_error *error) {
    for (size_t first = 0, end; first < rigid->awake.count; first = end) {
        end = rigid->awake.count;
        rigid->pairs.count = 0;
        if (!broadphase_add_sleepers(rigid, first, error)) return false;
        for (size_t i = 0; i < rigid->pairs.count; i++)
            if (!wake_if_hit(rigid, rigid->pairs.items[i], error)) return false;
    }
    return true;
}

/* A memory serves one contact only. */
static void recall(BodyContact *contact) {
    const RigidBody *body = contact->pair.b;
    const uint32_t other = contact->pair.a ? contact->pair.a->id : 0;
    const Vec2 arm = vec2_sub(contact->at, body->position);
    ContactMemory *nearest = NULL;
    double least = same_contact * same_contact;
    for (ContactMemory *memory = body->contacts.items; memory < list_end(&body->contacts); memory++) {
        if (memory->other != other || memory->normal_force == 0) continue;
        const Vec2 apart = vec2_sub(memory->arm, arm);
        if (vec2_dot(apart, apart) >= least || vec2_dot(memory->normal, contact->constraint.normal) < 0.9) continue;
        least = vec2_dot(apart, apart);
        nearest = memory;
    }
    if (!nearest) return;
    contact->constraint.normal_force = nearest->normal_force;
    contact->constraint.tangent_force = nearest->tangent_force;
    nearest->normal_force = 0;
}

static bool add_contact(Rigid *rigid, BodyPair pair, ContactPoint point, double strength, silt_error *error) {
    if (!list_reserve(&rigid->allocator, &rigid->contacts, rigid->contacts.count + 1, error)) return false;
    BodyContact *contact = &rigid->contacts.items[rigid->contacts.count++];
    *contact = (BodyContact){
        .pair = pair,
        .at = point.at[1],
        .constraint = {.normal = point.normal, .gap = point.gap, .recovery = recovery, .strength = strength}};
    const RigidBody *bodies[] = {pair.a, pair.b};
    for (int i = !pair.a; i < 2; i++) {
        const Vec2 arm = vec2_sub(point.at[i], bodies[i]->position);
        contact->constraint.normal_arm[i] = vec2_cross(arm, point.normal);
        contact->constraint.tangent_arm[i] = vec2_dot(arm, point.normal);
        contact->closing_speed += (i ? -1 : 1) * vec2_dot(body_velocity_at(bodies[i], point.at[i]), point.normal);
    }
    if (point.gap < CONTACT_MARGIN / 2) recall(contact);
    return true;
}

/* The body is `b` whatever the ids, and so keeps the memory. */
bool rigid_add_support(Rigid *rigid, RigidBody *body, RigidBody *bed, Vec2 at, Vec2 normal, double strength,
                       silt_error *error) {
    const BodyPair pair = {bed && !body_is_asleep(bed) ? bed : NULL, body};
    return add_contact(rigid, pair, (ContactPoint){.at = {at, at}, .normal = normal}, strength, error);
}

static bool add_contacts_of(Rigid *rigid, BodyPair pair, silt_error *error) {
    if (!contacts_find_points(rigid, pair, error)) return false;
    const Narrowphase *found = &rigid->narrowphase;
    if (pair.a && found->points.count) pair.b->is_touched = true;
    for (const ContactPoint *point = found->points.items; point < list_end(&found->points); point++)
        if (!add_contact(rigid, pair, *point, 0, error)) return false;
    return true;
}

bool contacts_find(Rigid *rigid, silt_error *error) {
    if (!wake_all_that_is_hit(rigid, error) || !broadphase_pair_awake(rigid, error)) return false;
    for (size_t i = 0; i < rigid->pairs.count; i++)
        if (!add_contacts_of(rigid, rigid->pairs.items[i], error)) return false;
    for (size_t i = 0; i < rigid->awake.count; i++) {
        RigidBody *body = rigid->awake.items[i];
        if ((!body->is_guest || body->is_touched) && !add_contacts_of(rigid, (BodyPair){NULL, body}, error))
            return false;
    }
    return true;
}

/* The contacts of a pair follow each other, and make one blow: that of the fastest that is hard. */
static bool note_blow(Rigid *rigid, const BodyContact *contact, silt_error *error) {
    const RigidBody *a = contact->pair.a, *b = contact->pair.b;
    const Blow blow = {.ids = {a ? a->id : 0, b->id},
                       .at = pose_to_local(b->from, contact->at),
                       .normal = contact->constraint.normal,
                       .speed = contact->closing_speed,
                       .mass = a ? a->mass * b->mass / (a->mass + b->mass) : b->mass,
                       .is_soft = contact->constraint.strength > 0};
    if (!rigid->blows.count) return list_push(&rigid->allocator, &rigid->blows, blow, error);
    Blow *last = &rigid->blows.items[rigid->blows.count - 1];
    if (last->ids[0] != blow.ids[0] || last->ids[1] != b->id)
        return list_push(&rigid->allocator, &rigid->blows, blow, error);
    if (blow.is_soft == last->is_soft ? blow.speed > last->speed : last->is_soft) *last = blow;
    return true;
}

/* The force of a blow does not last, and would only throw the next step off. */
bool contacts_remember(Rigid *rigid, silt_error *error) {
    for (size_t i = 0; i < rigid->awake.count; i++) rigid->awake.items[i]->contacts.count = 0;
    for (const BodyContact *contact = rigid->contacts.items; contact < list_end(&rigid->contacts); contact++) {
        const Constraint *solved = &contact->constraint;
        RigidBody *body = contact->pair.b;
        body->is_pushed |= contact->pair.a && solved->total_force > 0;
        if (contact->closing_speed > BLOW_SPEED) {
            if (solved->total_force > 0 && !note_blow(rigid, contact, error)) return false;
        } else if (solved->normal_force > 0 && !(body->is_guest && body->contacts.count == body->contacts.capacity)) {
            const ContactMemory memory = {contact->pair.a ? contact->pair.a->id : 0,
                                          vec2_sub(contact->at, body->position), solved->normal, solved->normal_force,
                                          solved->tangent_force};
            if (!list_push(&rigid->allocator, &body->contacts, memory, error)) return false;
        }
    }
    return true;
}
