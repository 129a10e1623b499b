#include "rigid/rigid.h"

#include <string.h>

#include "rigid/stages.h"

void rigid_release(Rigid *rigid) {
    terrain_release(&rigid->terrain, &rigid->allocator);
    narrowphase_release(&rigid->narrowphase);
    islands_release(rigid);
    void *owned[] = {(void *)rigid->bodies.items, (void *)rigid->guests.items, (void *)rigid->awake.items,
                     (void *)rigid->sorted.items, rigid->joints.items,         rigid->blows.items,
                     rigid->pairs.items,          rigid->contacts.items};
    for (size_t i = 0; i < LENGTH(owned); i++) memory_release(&rigid->allocator, owned[i]);
}

size_t rigid_find(const Rigid *rigid, uint32_t id) {
    size_t first = 0, end = rigid->bodies.count;
    while (first < end) {
        const size_t middle = (first + end) / 2;
        if (rigid->bodies.items[middle]->id < id)
            first = middle + 1;
        else
            end = middle;
    }
    return first < rigid->bodies.count && rigid->bodies.items[first]->id == id ? first : rigid->bodies.count;
}

static void link_joint(Joint *joint) {
    for (int i = 0; i < 2; i++) {
        RigidBody *body = joint->ends[i].body;
        if (!body) continue;
        joint->next[i] = body->first_joint;
        body->first_joint = joint;
    }
}

void rigid_link_joints(Rigid *rigid) {
    for (size_t i = 0; i < rigid->bodies.count; i++) rigid->bodies.items[i]->first_joint = NULL;
    for (Joint *joint = rigid->joints.items; joint < list_end(&rigid->joints); joint++) link_joint(joint);
}

bool rigid_insert_joint(Rigid *rigid, size_t index, const Joint *joint, silt_error *error) {
    const bool moves_others = index < rigid->joints.count || rigid->joints.count == rigid->joints.capacity;
    if (!list_reserve(&rigid->allocator, &rigid->joints, rigid->joints.count + 1, error)) return false;
    Joint *place = &rigid->joints.items[index];
    memmove(place + 1, place, (rigid->joints.count++ - index) * sizeof *place);
    *place = *joint;
    if (moves_others)
        rigid_link_joints(rigid);
    else
        link_joint(place);
    rigid_wake(rigid, joint->ends[0].body);
    rigid_wake(rigid, joint->ends[1].body);
    return true;
}

void rigid_remove_joint(Rigid *rigid, size_t index) {
    Joint *joint = &rigid->joints.items[index];
    rigid_wake(rigid, joint->ends[0].body);
    rigid_wake(rigid, joint->ends[1].body);
    rigid->joints.count--;
    memmove(joint, joint + 1, (rigid->joints.count - index) * sizeof *joint);
    rigid_link_joints(rigid);
}

void rigid_remove(Rigid *rigid, RigidBody *body) {
    rigid_wake(rigid, body);
    while (body->first_joint) rigid_remove_joint(rigid, (size_t)(body->first_joint - rigid->joints.items));
    BodyList *bodies = &rigid->bodies;
    const size_t index = rigid_find(rigid, body->id);
    bodies->count--;
    memmove((void *)(bodies->items + index), (void *)(bodies->items + index + 1),
            (bodies->count - index) * sizeof(void *));
}

void rigid_forget_forces(Rigid *rigid, RigidBody *body) {
    body->contacts.count = 0;
    for (Joint *joint = body->first_joint; joint; joint = joint_next_of(joint, body)) joint->forces = (JointForces){0};
    for (size_t i = rigid_find(rigid, body->id) + 1; i < rigid->bodies.count; i++) {
        const RigidBody *other = rigid->bodies.items[i];
        for (ContactMemory *memory = other->contacts.items; memory < list_end(&other->contacts); memory++)
            if (memory->other == body->id) memory->normal_force = memory->tangent_force = 0;
    }
}
