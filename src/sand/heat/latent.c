/* Changes of state that take latent heat. A cell that passes its nearest threshold is set back to it, and holds the
 * heat that it had beyond. It changes once that is the whole latent heat, and gives it back if it turns round before.
 *
 * Here, heat counts from the nearest threshold, and toward the side on which that lies. */
#include "sand/heat/heat.h"
#include "sand/materials/reactions.h"

typedef struct Transition {
    const MaterialInfo *info;
    int side; /* 1 for above, and -1 for below */
    Temperature threshold;
    Heat latent, heat;
} Transition;

/* The heat that a cell needs for a threshold. To get to one further out, it must also get past the nearest. */
static Heat heat_needed(const Transition *transition, const Threshold *threshold) {
    const int distance = (threshold->temperature - transition->threshold) * transition->side;
    const bool is_held_back = distance && threshold->latent < transition->latent;
    return distance * heat_capacity(transition->info) + (is_held_back ? transition->latent : threshold->latent);
}

/* The furthest that the cell has the heat for, or null. */
static const Threshold *threshold_passed(const Transition *transition) {
    const MaterialInfo *info = transition->info;
    const Threshold *furthest = NULL;
    for (const Threshold *next = info->thresholds; next < info->thresholds + info->threshold_count; next++) {
        if (next->below != (transition->side < 0) || transition->heat <= heat_needed(transition, next)) continue;
        if (!furthest || (next->temperature - furthest->temperature) * transition->side > 0) furthest = next;
    }
    return transition->heat > 0 ? furthest : NULL;
}

/* Gives a cell the temperature of so much Heat above `base`. Returns the Heat that is left over. */
static Heat warm_from(const MaterialInfo *info, Cell *cell, Temperature base, Heat heat) {
    const Heat lowest = temperature_from_degrees(SILT_MIN_TEMPERATURE) - base;
    const Heat highest = temperature_from_degrees(SILT_MAX_TEMPERATURE) - base;
    Heat units = heat / heat_capacity(info);
    if (units < lowest) units = lowest;
    if (units > highest) units = highest;
    cell->temperature = (Temperature)(base + units);
    return heat - units * heat_capacity(info);
}

/* The new cell gets no further past the threshold than the old one would have. The rest stays at the position. */
static Heat change_state(Sand *sand, const Transition *transition, const Threshold *threshold, Cell *cell,
                         uint64_t bits) {
    const Heat surplus = (transition->heat - heat_needed(transition, threshold)) * transition->side;
    *cell = cell_spawn(&sand->materials, threshold->becomes, bits);
    if (!cell->rank) return 0;
    const MaterialInfo *made = sand_material(sand, cell->rank);
    if (threshold->latent) {
        const Heat taken = surplus / transition->info->capacity * min_int(made->capacity, transition->info->capacity);
        return surplus - taken + warm_from(made, cell, threshold->temperature, taken);
    }
    warm_from(transition->info, cell, threshold->temperature, surplus);
    return 0;
}

/* A cell that has a life has no room for latent heat, so its temperature goes past the threshold until it has enough.
 */
static Heat hold_heat(const Transition *transition, Cell *cell) {
    const MaterialInfo *info = transition->info;
    const Heat room = data_life(cell->data) || transition->heat < 0 ? 0 : transition->latent;
    const bool fits = room > 0 && transition->heat <= room;
    const int steps = (int)((fits ? transition->heat : room) / info->latent_step);
    cell_set_latent(cell, steps * transition->side);
    const Heat rest = (transition->heat - (Heat)steps * info->latent_step) * transition->side;
    if (!fits) return warm_from(info, cell, transition->threshold, rest);
    cell->temperature = transition->threshold;
    return rest;
}

bool latent_settle(Sand *sand, int x, int y, uint64_t bits) {
    Grid *grid = &sand->grid;
    const ptrdiff_t at = grid_index(grid, x, y);
    Cell cell = planes_get(&grid->planes, at);
    const MaterialInfo *info = sand_material(sand, cell.rank);
    const bool is_above = cell_latent(cell) ? cell_latent(cell) > 0 : cell.temperature > info->above;
    Transition transition = {.info = info,
                             .side = is_above ? 1 : -1,
                             .threshold = (Temperature)(is_above ? info->above : info->below),
                             .latent = is_above ? info->latent_above : info->latent_below};
    const int most_carried = info->latent_step + UNITS_PER_DEGREE * (int)heat_capacity(info);
    const int32_t carried = clamp_int(sand->heat_remainder[at], -most_carried, most_carried);
    transition.heat = transition.side * ((cell.temperature - transition.threshold) * heat_capacity(info) +
                                         (Heat)cell_latent(cell) * info->latent_step + carried);

    const bool may_change = transition.heat > transition.latent;
    const Threshold *passed = may_change ? threshold_passed(&transition) : NULL;
    const bool changes = passed && random_hits(bits, passed->chance);
    const Heat left = changes ? change_state(sand, &transition, passed, &cell, bits) : hold_heat(&transition, &cell);
    sand->heat_remainder[at] =
        (int32_t)clamp_double((double)(left + sand->heat_remainder[at] - carried), -MAX_REMAINDER, MAX_REMAINDER);
    if (changes) {
        sand_replace(sand, x, y, cell);
        return false;
    }
    grid->planes.temperature[at] = cell.temperature;
    grid->planes.data[at] = cell.data;
    return passed != NULL;
}
