/* Hunger, breath, injury and young. */
#include "dots/life/life.h"
#include "dots/place.h"
#include "world/coupling/harm.h"
#include "world/creatures/animal.h"

/* Levels of fullness. */
static const double hungry_below = 0.7, desperate_below = 0.2, breeds_above = 0.6;
static const double cost_of_young = 0.15, fullness_at_birth = 0.6;

static const double bite_seconds = 0.5, meal_seconds = 3, recovery_seconds = 2;
static const double healing_seconds = 60; /* from the brink of death */

/* For so long after it has seen a crowd, it has no young. Or the stragglers of a herd would breed without end. */
enum { CROWDED_TICKS = 8 * SILT_TICKS_PER_SECOND };

bool is_hungry(const Animal *animal) { return animal_fullness(animal) < hungry_below; }
bool is_desperate(const Animal *animal) { return animal->kind->starves && animal_fullness(animal) < desperate_below; }

static void add_fullness(const Animal *animal, double share) {
    double *energy = &animal->coupling->dots->lives[animal->index].energy;
    *energy = clamp_double(*energy + share * CREATURE_CAPACITY, 0, CREATURE_CAPACITY);
}

static void pause_for(Animal *animal, double seconds) {
    animal->state->mood = MOOD_REST;
    animal->state->busy = ticks_of(seconds);
    animal->state->patience = ticks_of(seconds);
    animal_set_wish(animal, (Vec2){0, 0});
}

/* In a herd, one is always off its guard. Prey that is no more numerous than its hunters is wary, and gets away from
 * all but a desperate one. So the catch follows the ratio of the two, and hunters seldom wipe out their prey. */
static bool is_off_guard(const Animal *animal, const Company *company) {
    return company->prey > company->kin + 1 || is_desperate(animal) || animal->kind->steered;
}

bool needs_catch_prey(Animal *animal, const Company *company, silt_error *error) {
    if (!company->prey || !is_hungry(animal) || (animal->state->mood == MOOD_REST && animal->state->busy)) return true;
    Dots *dots = animal->coupling->dots;
    const Dot *prey = &dots->items[company->prey_index];
    const double reach = (animal->dot->radius + prey->radius) * animal->coupling->cells_per_pixel;
    if (vec2_length(company->nearest_prey) > reach) return true;
    if (!is_off_guard(animal, company)) {
        pause_for(animal, recovery_seconds);
        return true;
    }
    add_fullness(animal, animal->kind->meal);
    pause_for(animal, meal_seconds);
    dots_remove(dots, company->prey_index);
    return dots_log_event(dots, SILT_EVENT_EAT, animal->dot, prey, prey, error);
}

/* What grows is cropped from the top, and keeps its lowest cell, from which it grows again. */
bool can_eat_at(const Animal *animal, int x, int y) {
    const Coupling *coupling = animal->coupling;
    if (!animal_finds(animal, x, y, IS_FOOD)) return false;
    return material_at(coupling, x, y)->family != SILT_FAMILY_ORGANIC ||
           (material_at(coupling, x, y + 1)->family == SILT_FAMILY_ORGANIC &&
            material_at(coupling, x, y - 1)->family != SILT_FAMILY_ORGANIC);
}

/* Weed and algae grow out of the water. A bite gives that back, so it leaves no bubble, and no pond is grazed away. */
static Cell left_by_bite(const Animal *animal, int x, int y) {
    const GridPoint around[] = {point_at(x, y + 1), point_at(x, y - 1), point_at(x - 1, y), point_at(x + 1, y)};
    const size_t count = animal->kind->breathes ? LENGTH(around) : 1; /* one on land counts only what floats */
    for (size_t i = 0; i < count; i++)
        if (is_wet_at(animal, around[i].x, around[i].y) && !animal_finds(animal, around[i].x, around[i].y, IS_FOOD))
            return sand_cell(animal->sand, around[i].x, around[i].y);
    return (Cell){0};
}

/* Returns whether there is food within its reach. */
bool needs_graze(Animal *animal) {
    if (!animal->species->eats_cells || !animal->coupling->settings.grazing) return false;
    const int side = animal->kind->width / 2 + 1, up = 2 * animal->kind->height;
    for (int across = side; across >= -side; across--)
        for (int y = animal->y - up; y <= animal->y + animal->bulk.down + 1; y++) {
            const int x = animal->x + across * animal_facing(animal);
            if (!can_eat_at(animal, x, y) || is_line_blocked(animal->coupling, animal->at, cell_centre(x, y), true))
                continue;
            if (animal->state->busy) return true;
            sand_set(animal->sand, x, y, left_by_bite(animal, x, y));
            add_fullness(animal, animal->kind->meal);
            animal->state->busy = ticks_of(bite_seconds);
            return true;
        }
    return false;
}

static double harm_at(const Animal *animal, int x, int y) {
    if (!rank_at(animal->coupling, x, y)) return 0;
    const Cell cell = sand_cell(animal->sand, x, y);
    return harm_beyond(animal->coupling, animal->kind->comfort, cell.rank, cell.temperature);
}

bool is_harmful_at(const Animal *animal, int x, int y) { return harm_at(animal, x, y) > 0; }

void creature_injure(Dots *dots, size_t index, double fraction) {
    CreatureState *state = &dots->lives[index].creature;
    state->injury = (uint16_t)clamp_double(state->injury + fraction * FATAL_INJURY, 0, FATAL_INJURY);
    if (state->injury == FATAL_INJURY) kill_dot(dots, index);
}

/* It feels the cells in its bulk, and those that it stands on. */
static void feel(const Animal *animal) {
    const Bulk bulk = animal->bulk;
    double worst = 0;
    for (int y = animal->y - bulk.up; y <= animal->y + bulk.down + 1; y++)
        for (int x = animal->x - bulk.side; x <= animal->x + bulk.side; x++)
            worst = max_double(worst, harm_at(animal, x, y));
    creature_injure(animal->coupling->dots, animal->index,
                    (worst > 0 ? worst : -1 / healing_seconds) * TOUCH_PERIOD * DT);
}

static bool can_breathe(const Animal *animal) {
    if (animal->kind->breathes) return animal_finds(animal, animal->x, animal->y, IS_BREATHABLE);
    const int head = animal->y - animal->bulk.up;
    if (animal->kind->gait == SILT_GAIT_BURROW && animal_finds(animal, animal->x, head, IS_DIGGABLE)) return true;
    const bool treads_water = animal->kind->gait != SILT_GAIT_FLY && !animal->kind->steered && is_out_of_depth(animal);
    return animal_finds(animal, animal->x, head, IS_BREATHABLE) && !stops_at(animal, animal->x, head) && !treads_water;
}

void needs_wear(Animal *animal) {
    enum { RECOVERY = 3 }; /* ticks of breath that it regains in one */
    Dots *dots = animal->coupling->dots;
    const silt_creature *kind = animal->kind;
    CreatureState *state = animal->state;
    if (kind->hunger > 0) add_fullness(animal, -DT / kind->hunger);
    state->choking = (uint16_t)clamp_int(state->choking + (can_breathe(animal) ? -RECOVERY : 1), 0, UINT16_MAX);
    if (kind->steered && is_hungry(animal)) needs_graze(animal);
    if (is_time_to_touch(dots, animal->dot)) feel(animal);
    if ((kind->starves && animal_fullness(animal) == 0) || state->choking > ticks_of(kind->breath))
        kill_dot(dots, animal->index);
}

static bool is_fit_to_breed(const Animal *animal) {
    const Dots *dots = animal->coupling->dots;
    const silt_creature *kind = animal->kind;
    const double age = (double)(dots->tick - dots->attributes[animal->index].birth_tick) * DT;
    return kind->breeds > 0 && age >= kind->breeds / 2 && !animal->state->crowded && !animal->state->choking &&
           animal_fullness(animal) > breeds_above;
}

bool needs_breed(Animal *animal, const Company *company, silt_error *error) {
    Dots *dots = animal->coupling->dots;
    uint8_t *crowded = &animal->state->crowded;
    *crowded = (uint8_t)(company->kin >= animal->kind->crowd ? CROWDED_TICKS / THINK_PERIOD : max_int(*crowded - 1, 0));
    if (!is_fit_to_breed(animal) || animal_chance(animal) >= THINK_PERIOD * DT / animal->kind->breeds) return true;
    if (dots->count >= life_max_count(dots)) {
        dots->births_refused++;
        return true;
    }
    const silt_dot_desc young = {.x = animal->dot->at.x,
                                 .y = animal->dot->at.y,
                                 .type = dots->types[animal->dot->type].name,
                                 .energy = fullness_at_birth * CREATURE_CAPACITY,
                                 .tag = dots->attributes[animal->index].tag};
    if (!place_dots(dots, &young, ~animal->key, error)) return false;
    add_fullness(animal, -cost_of_young);
    const Dot *child = &dots->items[dots->count - 1];
    return dots_log_event(dots, SILT_EVENT_BIRTH, child, animal->dot, child, error);
}
