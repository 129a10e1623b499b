/* The public functions that read the dots and the events. */
#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "dots/life/life.h"
#include "dots/trails.h"
#include "world/world.h"

bool silt_world_has_dots(const silt_world *world) { return world->dots != NULL; }

size_t silt_dot_count(const silt_world *world) { return world->dots ? world->dots->count : 0; }

silt_dot silt_dot_at(const silt_world *world, size_t index) {
    assert(index < silt_dot_count(world));
    return dots_describe(world->dots, index);
}

static int by_id(const void *left, const void *right) {
    const silt_dot *a = left, *b = right;
    return (a->id > b->id) - (a->id < b->id);
}

void silt_dots_read(const silt_world *world, silt_dot *dots) {
    size_t count = silt_dot_count(world);
    for (size_t i = 0; i < count; i++) dots[i] = dots_describe(world->dots, i);
    if (count) qsort(dots, count, sizeof *dots, by_id);
}

void silt_dots_read_arrays(const silt_world *world, const silt_dot_arrays *arrays) {
    assert(arrays);
    for (size_t i = 0; i < silt_dot_count(world); i++) {
        const Dot *dot = &world->dots->items[i];
        if (arrays->ids) arrays->ids[i] = dot->id;
        if (arrays->positions) arrays->positions[i] = (silt_point){dot->at.x, dot->at.y};
        if (arrays->velocities) arrays->velocities[i] = (silt_point){dot->velocity.x, dot->velocity.y};
        if (arrays->masses) arrays->masses[i] = dot->mass;
        if (arrays->radii) arrays->radii[i] = dot->radius;
        if (arrays->energies) arrays->energies[i] = dots_describe(world->dots, i).energy;
        if (arrays->types) arrays->types[i] = dot->type;
        if (arrays->tags) arrays->tags[i] = world->dots->attributes[i].tag;
    }
}

size_t silt_dot_find(const silt_world *world, silt_dot_id id) {
    return world->dots ? dots_find(world->dots, id) : SILT_NO_DOT;
}

size_t silt_dots_within(const silt_world *world, double x, double y, double width, double height, size_t *indices,
                        size_t capacity) {
    size_t found = 0;
    for (size_t i = 0; i < silt_dot_count(world); i++) {
        const Dot *dot = &world->dots->items[i];
        Vec2 gap =
            vec2_sub(dot->at, (Vec2){clamp_double(dot->at.x, x, x + width), clamp_double(dot->at.y, y, y + height)});
        if (!(vec2_dot(gap, gap) <= dot->radius * dot->radius)) continue;
        if (found < capacity) indices[found] = i;
        found++;
    }
    return found;
}

size_t silt_dot_trail(const silt_world *world, size_t index, silt_point points[SILT_TRAIL_POINTS]) {
    assert(index < silt_dot_count(world));
    return trails_read(world->dots, index, points);
}

bool silt_dots_totals(const silt_world *world, silt_dot_totals *totals, silt_error *error) {
    *totals = (silt_dot_totals){0};
    return !world->dots || dots_totals(world->dots, totals, error);
}

void silt_dots_counts(const silt_world *world, uint64_t *counts) {
    if (!world->dots) return;
    memset(counts, 0, world->dots->type_count * sizeof *counts);
    for (size_t i = 0; i < world->dots->count; i++) counts[world->dots->items[i].type]++;
}

size_t silt_dots_mean_genes(const silt_world *world, uint32_t type, silt_genes *means) {
    size_t count = 0;
    silt_genes sum = {0};
    for (size_t i = 0; i < silt_dot_count(world); i++) {
        const Dot *dot = &world->dots->items[i];
        if (dot_is_inert(dot) || (type != SILT_ANY_TYPE && dot->type != type)) continue;
        const float *genes = world->dots->lives[i].genes;
        sum.speed += genes[GENE_SPEED];
        sum.sight += genes[GENE_SIGHT];
        sum.size += genes[GENE_SIZE];
        count++;
    }
    double divisor = count ? (double)count : 1;
    *means = (silt_genes){sum.speed / divisor, sum.sight / divisor, sum.size / divisor};
    return count;
}

size_t silt_dots_max_count(const silt_world *world) { return world->dots ? life_max_count(world->dots) : 0; }

uint64_t silt_dots_births_refused(const silt_world *world) { return world->dots ? world->dots->births_refused : 0; }

size_t silt_dot_type_count(const silt_world *world) { return world->dots ? world->dots->type_count : 0; }

const silt_dot_type *silt_dot_type_get(const silt_world *world, uint32_t type) {
    return type < silt_dot_type_count(world) ? &world->dots->types[type] : NULL;
}

const silt_field *silt_world_fields(const silt_world *world, size_t *count) {
    *count = world->fields.count;
    return *count ? world->fields.items : NULL;
}

const silt_event *silt_world_events(const silt_world *world, uint64_t tick, size_t *count) {
    size_t first = events_since(&world->log, tick);
    *count = world->log.events.count - first;
    return *count ? world->log.events.items + first : NULL;
}

uint64_t silt_world_event_total(const silt_world *world, silt_event_kind kind) {
    return (unsigned)kind < SILT_EVENT_KIND_COUNT ? world->log.totals[kind] : 0;
}
