/* Who sees whom. The creatures are sorted into the buckets of a spatial hash, by squares of the grid. */
#include <string.h>

#include "world/creatures/animal.h"

enum {
    SQUARE = 32,
    MAX_NOTICED = SILT_MAX_CROWD /* in one square, so that a throng does not cost the square of its size */
};

/* Prey notices a hunter only within this share of its sight, or it would never have time to graze. */
static const double alarm_range = 0.5;

static int square_of(double coordinate) { return max_int(cell_at(coordinate), 0) / SQUARE; }

static size_t bucket_of(const Creatures *creatures, int column, int row) {
    return (size_t)random_at((uint64_t)column, (uint64_t)row) & (creatures->buckets.count - 1);
}

bool neighbours_sort(Creatures *creatures, const Coupling *coupling, silt_error *error) {
    const Dots *dots = coupling->dots;
    const silt_allocator *allocator = &dots->runtime.allocator;
    size_t buckets = 16;
    while (buckets < 2 * dots->creature_count) buckets *= 2;
    if (!list_reserve(allocator, &creatures->neighbours, dots->creature_count, error) ||
        !list_reserve(allocator, &creatures->buckets, buckets, error))
        return false;
    creatures->buckets.count = buckets;
    uint32_t *ends = creatures->buckets.items;
    memset(ends, 0, buckets * sizeof *ends);
    for (uint32_t i = 0; i < dots->count; i++) {
        const Vec2 at = disc_of(coupling, &dots->items[i]).at;
        if (dot_is_creature(&dots->items[i])) ends[bucket_of(creatures, square_of(at.x), square_of(at.y))]++;
    }
    uint32_t start = 0;
    for (size_t bucket = 0; bucket < buckets; bucket++) {
        const uint32_t count = ends[bucket];
        ends[bucket] = start;
        start += count;
    }
    for (uint32_t i = 0; i < dots->count; i++) {
        if (!dot_is_creature(&dots->items[i])) continue;
        const Vec2 at = disc_of(coupling, &dots->items[i]).at;
        creatures->neighbours.items[ends[bucket_of(creatures, square_of(at.x), square_of(at.y))]++] =
            (Neighbour){at, i};
    }
    return true;
}

/* Counts one more, and returns whether it is the nearest so far. */
static bool note(int *count, Vec2 *nearest, Vec2 offset) {
    const bool is_nearest = !*count || vec2_dot(offset, offset) < vec2_dot(*nearest, *nearest);
    if (is_nearest) *nearest = offset;
    ++*count;
    return is_nearest;
}

/* The line runs between their heads, over small bumps in the ground. */
static bool is_in_view(const Animal *animal, const Neighbour *other, const silt_creature *kind) {
    const Vec2 eyes = {animal->at.x, animal->at.y - animal->bulk.up};
    const Vec2 head = {other->at.x, other->at.y - bulk_of(kind).up};
    return !is_opaque_at(animal->coupling, cell_at(head.x), cell_at(head.y)) &&
           !is_line_blocked(animal->coupling, eyes, head, false);
}

static void notice(const Animal *animal, const Neighbour *neighbour, Company *company) {
    const Coupling *coupling = animal->coupling;
    const Dot *other = &coupling->dots->items[neighbour->index];
    const Vec2 offset = vec2_sub(neighbour->at, animal->at);
    const double squared = vec2_dot(offset, offset), sight = animal->kind->sight;
    if (other == animal->dot || dot_is_removed(other) || squared > sight * sight) return;
    const silt_creature *kind = coupling->dots->types[other->type].creature;
    if (other->type == animal->dot->type) {
        note(&company->kin, &company->nearest_kin, offset);
        company->kin_offset = vec2_add(company->kin_offset, offset);
        company->kin_velocity = vec2_add_scaled(company->kin_velocity, other->velocity, coupling->cells_per_pixel);
    } else if (animal->species->preys_on[other->type]) {
        const bool matters =
            company->prey <= SILT_MAX_CROWD || squared < vec2_dot(company->nearest_prey, company->nearest_prey);
        if (matters && is_in_view(animal, neighbour, kind) && note(&company->prey, &company->nearest_prey, offset))
            company->prey_index = neighbour->index;
    } else if (coupling->creatures->species[other->type].preys_on[animal->dot->type]) {
        const bool is_hunting = coupling->dots->lives[neighbour->index].creature.mood == MOOD_HUNT;
        const double range = sight * alarm_range * (is_hunting ? 1 : alarm_range);
        const double nearest = company->threats ? vec2_dot(company->nearest_threat, company->nearest_threat) : INFINITY;
        if (squared < min_double(range * range, nearest) && is_in_view(animal, neighbour, kind))
            note(&company->threats, &company->nearest_threat, offset);
    }
}

static void search_square(const Animal *animal, int column, int row, Company *company) {
    const Creatures *creatures = animal->coupling->creatures;
    const size_t bucket = bucket_of(creatures, column, row);
    const uint32_t first = bucket ? creatures->buckets.items[bucket - 1] : 0;
    const uint32_t count = creatures->buckets.items[bucket] - first;
    const uint32_t start = count > MAX_NOTICED ? random_below(animal->key, count) : 0;
    for (uint32_t i = 0; i < count && i < MAX_NOTICED; i++) {
        const Neighbour *neighbour = &creatures->neighbours.items[first + (start + i) % count];
        if (square_of(neighbour->at.x) == column && square_of(neighbour->at.y) == row)
            notice(animal, neighbour, company);
    }
}

Company neighbours_seen(const Animal *animal) {
    const double sight = animal->kind->sight;
    Company company = {0};
    for (int row = square_of(animal->at.y - sight); row <= square_of(animal->at.y + sight); row++)
        for (int column = square_of(animal->at.x - sight); column <= square_of(animal->at.x + sight); column++)
            search_square(animal, column, row, &company);
    company.kin_offset = vec2_scale(company.kin_offset, 1.0 / max_int(company.kin, 1));
    company.kin_velocity = vec2_scale(company.kin_velocity, 1.0 / max_int(company.kin, 1));
    return company;
}
