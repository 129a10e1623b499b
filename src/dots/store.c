/* The arrays of dots: adding, removing, reordering and finding. */
#include <assert.h>
#include <string.h>

#include "dots/invariants.h"
#include "dots/scratch.h"
#include "dots/trails.h"

bool dots_reserve(Dots *dots, size_t count, silt_error *error) {
    const silt_allocator *allocator = &dots->runtime.allocator;
    size_t items = dots->capacity, attributes = dots->capacity, lives = dots->capacity;
    if (!memory_reserve(allocator, &dots->items, &items, count, sizeof(Dot), error) ||
        !memory_reserve(allocator, &dots->attributes, &attributes, count, sizeof(DotAttributes), error) ||
        !memory_reserve(allocator, &dots->lives, &lives, count, sizeof(Life), error))
        return false;
    dots->capacity = lives;
    return true;
}

size_t dots_add(Dots *dots, Dot dot, DotAttributes attributes, Life life) {
    assert(dots->count < dots->capacity);
    CHECK(dot_is_finite(&dot));
    CHECK(dot.type < dots->type_count);
    dot.id = dots->next_id++;
    attributes.birth_tick = dots->tick;
    attributes.trail = attributes.trail_points = 0;
    dots->items[dots->count] = dot;
    dots->attributes[dots->count] = attributes;
    dots->lives[dots->count] = life;
    dots->any_charge |= attributes.charge != 0;
    dots->any_moment |= attributes.moment != 0;
    dots->any_mortal |= attributes.death_tick || attributes.decay_factor < 1;
    dots->scratch->by_id.count = 0;
    return dots->count++;
}

void dots_remove(Dots *dots, size_t index) {
    CHECK(index < dots->count);
    CHECK(!dot_is_removed(&dots->items[index]));
    dots->items[index].flags |= DOT_REMOVED;
    dots->any_removed = true;
}

static void copy_dot(Dots *dots, size_t to, size_t from) {
    dots->items[to] = dots->items[from];
    dots->attributes[to] = dots->attributes[from];
    dots->lives[to] = dots->lives[from];
}

void dots_compact(Dots *dots) {
    if (!dots->any_removed) return;
    const uint64_t checksum = CHECKS_ARE_ON ? dots_unordered_checksum(dots) : 0;
    for (size_t i = dots->count; i-- > 0;) {
        if (!(dots->items[i].flags & DOT_REMOVED)) continue;
        trails_release(dots, i);
        dots->count--;
        copy_dot(dots, i, dots->count);
    }
    dots->any_removed = false;
    dots->scratch->by_id.count = 0;
    CHECK(dots_unordered_checksum(dots) == checksum);
}

/* Follows each cycle of the permutation, and so needs no second set of arrays. */
void dots_reorder(Dots *dots) {
    CHECK(tree_is_valid(&dots->scratch->tree, dots));
    const uint64_t checksum = CHECKS_ARE_ON ? dots_unordered_checksum(dots) : 0;
    Point *points = dots->scratch->tree.points.items;
    for (uint32_t start = 0; start < dots->count; start++) {
        if (points[start].dot == start) continue;
        Dot dot = dots->items[start];
        DotAttributes attributes = dots->attributes[start];
        Life life = dots->lives[start];
        uint32_t at = start;
        while (points[at].dot != start) {
            uint32_t from = points[at].dot;
            copy_dot(dots, at, from);
            points[at].dot = at;
            at = from;
        }
        dots->items[at] = dot;
        dots->attributes[at] = attributes;
        dots->lives[at] = life;
        points[at].dot = at;
    }
    dots->scratch->by_id.count = 0;
    CHECK(dots_unordered_checksum(dots) == checksum);
}

/* The slot of the hash table that holds this id, or the empty one where it would go (linear probing). */
static uint32_t *slot_for(const Dots *dots, silt_dot_id id) {
    const Scratch *scratch = dots->scratch;
    size_t at = random_below(random_at(0, id), (uint32_t)scratch->by_id.count);
    while (scratch->by_id.items[at] && dots->items[scratch->by_id.items[at] - 1].id != id)
        at = (at + 1) % scratch->by_id.count;
    return &scratch->by_id.items[at];
}

bool dots_index_ids(const Dots *dots, silt_error *error) {
    Scratch *scratch = dots->scratch;
    if (scratch->by_id.count) return true;
    size_t slots = 2 * dots->count + 1;
    if (!list_reserve(&dots->runtime.allocator, &scratch->by_id, slots, error)) return false;
    scratch->by_id.count = slots;
    memset(scratch->by_id.items, 0, slots * sizeof *scratch->by_id.items);
    for (uint32_t i = 0; i < dots->count; i++) *slot_for(dots, dots->items[i].id) = i + 1;
    return true;
}

size_t dots_find(const Dots *dots, silt_dot_id id) {
    if (dots_index_ids(dots, NULL)) {
        uint32_t slot = *slot_for(dots, id);
        return slot ? slot - 1 : SILT_NO_DOT;
    }
    for (size_t i = 0; i < dots->count; i++) /* there was no memory for the table */
        if (dots->items[i].id == id) return i;
    return SILT_NO_DOT;
}

void dot_set_mass(Dot *dot, double mass) {
    CHECK(isfinite(mass) && mass > 0);
    dot->radius = clamp_double(dot->radius * sqrt(mass / dot->mass), SILT_MIN_RADIUS, SILT_MAX_RADIUS);
    dot->mass = mass;
}

bool dots_log_event(const Dots *dots, silt_event_kind kind, const Dot *dot, const Dot *other, const Dot *where,
                    silt_error *error) {
    silt_event event = {.kind = kind,
                        .type = where->type,
                        .dot = dot->id,
                        .other = other->id,
                        .x = where->at.x,
                        .y = where->at.y,
                        .vx = where->velocity.x,
                        .vy = where->velocity.y,
                        .mass = where->mass,
                        .radius = where->radius};
    return events_add(dots->events, event, error);
}
