/* The arrays of dots: adding, removing and reordering. */
#include <assert.h>

#include "dots/id_table.h"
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

static void put(Dots *dots, size_t index, Dot dot, DotAttributes attributes, Life life) {
    CHECK(dot_is_finite(&dot));
    CHECK(dot.type < dots->type_count);
    attributes.trail = attributes.trail_points = 0;
    dots->items[index] = dot;
    dots->attributes[index] = attributes;
    dots->lives[index] = life;
    dots->creature_count += dot_is_creature(&dot);
    dots->any_charge |= attributes.charge != 0;
    dots->any_moment |= attributes.moment != 0;
    dots->any_lag |= attributes.lag.x != 0 || attributes.lag.y != 0;
    dots->any_spin |= attributes.spin != 0;
    dots->any_mortal |= attributes.death_tick || attributes.decay_factor < 1;
}

size_t dots_add(Dots *dots, Dot dot, DotAttributes attributes, Life life) {
    assert(dots->count < dots->capacity);
    dot.id = dots->next_id++;
    attributes.birth_tick = dots->tick;
    put(dots, dots->count++, dot, attributes, life);
    id_table_add_last(dots);
    return dots->count - 1;
}

void dots_replace(Dots *dots, size_t index, Dot dot, DotAttributes attributes, Life life) {
    CHECK(index < dots->count);
    trails_release(dots, index);
    dots->creature_count -= dot_is_creature(&dots->items[index]);
    dot.id = dots->items[index].id;
    attributes.birth_tick = dots->attributes[index].birth_tick;
    put(dots, index, dot, attributes, life);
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

void dots_drop(Dots *dots, size_t index) {
    CHECK(index < dots->count);
    trails_release(dots, index);
    id_table_replace_with_last(dots, index);
    dots->creature_count -= dot_is_creature(&dots->items[index]);
    dots->count--;
    copy_dot(dots, index, dots->count);
}

void dots_compact(Dots *dots) {
    if (!dots->any_removed) return;
    const uint64_t checksum = CHECKS_ARE_ON ? dots_unordered_checksum(dots) : 0;
    for (size_t i = dots->count; i-- > 0;)
        if (dot_is_removed(&dots->items[i])) dots_drop(dots, i);
    dots->any_removed = false;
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
    id_table_invalidate(dots);
    CHECK(dots_unordered_checksum(dots) == checksum);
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
