#include "world/creatures/animal.h"

static const Gait *const gaits[SILT_GAIT_COUNT] = {
    [SILT_GAIT_WALK] = &gait_walk,     [SILT_GAIT_HOP] = &gait_walk,  [SILT_GAIT_CRAWL] = &gait_crawl,
    [SILT_GAIT_BURROW] = &gait_burrow, [SILT_GAIT_SWIM] = &gait_swim, [SILT_GAIT_FLY] = &gait_fly};

void creatures_forget(Coupling *coupling) {
    Creatures *creatures = coupling->creatures;
    if (!creatures) return;
    const silt_allocator *allocator = &coupling->sand->runtime.allocator;
    arena_release(&creatures->arena);
    memory_release(allocator, creatures->neighbours.items);
    memory_release(allocator, creatures->buckets.items);
    memory_release(allocator, creatures);
    coupling->creatures = NULL;
}

static bool prepare(Coupling *coupling, silt_error *error) {
    if (coupling->creatures) return true;
    const silt_allocator *allocator = &coupling->sand->runtime.allocator;
    coupling->creatures = memory_get(allocator, 1, sizeof(Creatures), "the creatures", error);
    if (!coupling->creatures) return false;
    coupling->creatures->arena.allocator = *allocator;
    if (species_create(coupling->creatures, coupling, error)) return true;
    creatures_forget(coupling);
    return false;
}

/* One that a command has put outside the grid is brought to its edge. */
static Animal animal_at(Coupling *coupling, size_t index) {
    Dots *dots = coupling->dots;
    Dot *dot = &dots->items[index];
    Sand *sand = coupling->sand;
    const double speed = sand->settings.speed * SILT_TICKS_PER_SECOND;
    Animal animal = {.coupling = coupling,
                     .sand = sand,
                     .index = index,
                     .dot = dot,
                     .kind = dots->types[dot->type].creature,
                     .species = coupling->creatures ? &coupling->creatures->species[dot->type] : NULL,
                     .state = &dots->lives[index].creature,
                     .velocity = vec2_scale(dot->velocity, coupling->cells_per_pixel),
                     .gravity = sand->gravity * speed * speed,
                     .key = coupling_random(dots, dot)};
    const Bulk bulk = bulk_of(animal.kind);
    const double inside = 0.01;
    animal.bulk = bulk;
    animal.at.x = max_double(min_double(dot->at.x * coupling->cells_per_pixel, sand_width(sand) - bulk.side - inside),
                             min_int(bulk.side, sand_width(sand) - 1));
    animal.at.y = max_double(min_double(dot->at.y * coupling->cells_per_pixel, sand_height(sand) - bulk.down - inside),
                             min_int(bulk.up, sand_height(sand) - 1));
    animal.x = cell_at(animal.at.x);
    animal.y = cell_at(animal.at.y);
    return animal;
}

/* The place is kept a little inside its cell, so that rounding cannot take it into the next. */
static void store(const Animal *animal) {
    const double inside = 0.001;
    const Vec2 at = {clamp_double(animal->at.x, animal->x + inside, animal->x + 1 - inside),
                     clamp_double(animal->at.y, animal->y + inside, animal->y + 1 - inside)};
    animal->dot->at = vec2_scale(at, animal->coupling->cell_size);
    animal->dot->velocity = vec2_scale(animal->velocity, animal->coupling->cell_size);
}

void animal_animate(Animal *animal, double frames) {
    CreatureState *state = animal->state;
    const int cycle = max_int(animal->kind->frame_count - 1, 1) * FRAME_UNIT;
    const int advance = (int)(min_double(frames, 1) * FRAME_UNIT);
    state->animation = (uint16_t)(frames > 0 ? 1 + (max_int(state->animation - 1, 0) + advance) % cycle : 0);
    if (abs(state->wish[0]) > WISH_UNIT / 20) state->faces_left = state->wish[0] < 0;
}

static bool think(Animal *animal, const Gait *gait, silt_error *error) {
    const Company company = neighbours_seen(animal);
    if (!needs_catch_prey(animal, &company, error)) return false;
    if (!animal->kind->steered) will_choose(animal, gait, &company);
    return needs_breed(animal, &company, error);
}

static bool has_fallen_out(const Animal *animal) {
    return animal->sand->settings.edges == SILT_EDGES_OPEN &&
           animal->y + animal->bulk.down >= sand_height(animal->sand);
}

static bool take_turn(Coupling *coupling, size_t index, silt_error *error) {
    Dots *dots = coupling->dots;
    if (!dots_reserve(dots, dots->count + 1, error)) return false;
    Animal animal = animal_at(coupling, index);
    const Gait *gait = gaits[animal.kind->gait];
    if (animal.state->busy) animal.state->busy--;
    if (animal.kind->steered) animal_set_wish(&animal, dots->steering);
    const bool may_dig = animal.kind->steered && dots->steering.y > 0;
    if (may_dig && !flight_reserve(animal.sand, 2 * (size_t)SILT_MAX_CREATURE_SIZE, error)) return false;
    if ((animal.dot->id + dots->tick) % THINK_PERIOD == 0 && !think(&animal, gait, error)) return false;
    gait->move(&animal);
    needs_wear(&animal);
    store(&animal);
    if (has_fallen_out(&animal)) dots_remove(dots, index);
    return true;
}

bool creatures_live(Coupling *coupling, silt_error *error) {
    const Dots *dots = coupling->dots;
    if (!prepare(coupling, error) || !neighbours_sort(coupling->creatures, coupling, error)) return false;
    coupling->generation++;
    for (size_t i = 0, count = dots->count; i < count; i++)
        if (dot_is_creature(&dots->items[i]) && !dot_is_removed(&dots->items[i]) && !take_turn(coupling, i, error))
            return false;
    return true;
}

static bool is_at_home(const Animal *animal, int y) {
    const silt_family family = material_at(animal->coupling, animal->x, y)->family;
    return (animal->kind->gait == SILT_GAIT_BURROW && family == SILT_FAMILY_POWDER) || fits_at(animal, animal->x, y);
}

void creatures_settle(Coupling *coupling, size_t first) {
    for (size_t i = first; i < coupling->dots->count; i++) {
        if (!dot_is_creature(&coupling->dots->items[i])) continue;
        Animal animal = animal_at(coupling, i);
        int y = animal.y;
        while (y >= 0 && !is_at_home(&animal, y)) y--;
        if (y >= 0) animal_shift(&animal, 0, y - animal.y);
        store(&animal);
    }
}
