/* Sweep and prune, along x. Only the bodies that are awake are sorted. */
#include <stdlib.h>
#include <string.h>

#include "rigid/stages.h"

static int by_left_side(const void *left, const void *right) {
    const RigidBody *a = *(RigidBody *const *)left, *b = *(RigidBody *const *)right;
    if (a->bounds.least.x != b->bounds.least.x) return a->bounds.least.x < b->bounds.least.x ? -1 : 1;
    return (a->index > b->index) - (a->index < b->index);
}

static bool sort_awake(Rigid *rigid, size_t first, silt_error *error) {
    BodyList *sorted = &rigid->sorted;
    const size_t count = rigid->awake.count - first;
    if (!body_list_reserve(rigid, sorted, count, error)) return false;
    sorted->count = count;
    memcpy((void *)sorted->items, (void *)(rigid->awake.items + first), count * sizeof(void *));
    qsort((void *)sorted->items, count, sizeof(void *), by_left_side);
    return true;
}

static bool consider(Rigid *rigid, RigidBody *a, RigidBody *b, silt_error *error) {
    if (!aabb_overlap(a->bounds, b->bounds) || (a->is_guest && b->is_guest) || joints_let_overlap(a, b)) return true;
    const BodyPair pair = a->id < b->id ? (BodyPair){a, b} : (BodyPair){b, a};
    return list_push(&rigid->allocator, &rigid->pairs, pair, error);
}

bool broadphase_pair_awake(Rigid *rigid, silt_error *error) {
    rigid->pairs.count = 0;
    if (!sort_awake(rigid, 0, error)) return false;
    RigidBody *const *sorted = rigid->sorted.items;
    for (size_t i = 0; i < rigid->sorted.count; i++) {
        const Aabb own = sorted[i]->bounds;
        for (size_t j = i + 1; j < rigid->sorted.count && sorted[j]->bounds.least.x <= own.most.x; j++) {
            const Aabb *other = &sorted[j]->bounds;
            const bool is_level = (other->least.y <= own.most.y) & (own.least.y <= other->most.y);
            if (is_level && !consider(rigid, sorted[i], sorted[j], error)) return false;
        }
    }
    return true;
}

static size_t first_from(const BodyList *sorted, double left) {
    size_t first = 0, end = sorted->count;
    while (first < end) {
        const size_t middle = (first + end) / 2;
        if (sorted->items[middle]->bounds.least.x < left)
            first = middle + 1;
        else
            end = middle;
    }
    return first;
}

bool broadphase_add_sleepers(Rigid *rigid, size_t first, silt_error *error) {
    if (rigid->awake.count == rigid->bodies.count + rigid->guests.count) return true;
    if (!sort_awake(rigid, first, error)) return false;
    const BodyList *sorted = &rigid->sorted;
    double widest = 0;
    for (size_t i = 0; i < sorted->count; i++)
        widest = max_double(widest, sorted->items[i]->bounds.most.x - sorted->items[i]->bounds.least.x);
    for (size_t i = 0; i < rigid->bodies.count; i++) {
        RigidBody *sleeper = rigid->bodies.items[i];
        if (!body_is_asleep(sleeper)) continue;
        for (size_t j = first_from(sorted, sleeper->bounds.least.x - widest);
             j < sorted->count && sorted->items[j]->bounds.least.x <= sleeper->bounds.most.x; j++)
            if (!consider(rigid, sleeper, sorted->items[j], error)) return false;
    }
    return true;
}
