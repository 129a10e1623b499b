#include "sand/flight.h"

#include <assert.h>

#include "sand/blast.h"
#include "sand/landing.h"
#include "sand/reactions.h"

enum { ROLLING = FLIGHT_UNIT / 3 };

/* About how many cells look for a place in a step. It bounds the cost of a world that has too few. */
enum { MOST_SEEKERS = 2048 };

typedef enum Outcome { FLIES, LANDS, LEAVES } Outcome;

bool flight_reserve(Sand *sand, size_t count, silt_error *error) {
    size_t needed = sand->flyers.count + count;
    return list_reserve(&sand->runtime.allocator, &sand->flyers, needed < SILT_MAX_FLYING ? needed : SILT_MAX_FLYING,
                        error);
}

Flyer *flight_launch(Sand *sand, Cell cell, int x, int y, Vec velocity) {
    assert(flight_has_room(sand) && grid_contains(&sand->grid, x, y) && cell.kind);
    Flyer *flyer = &sand->flyers.items[sand->flyers.count++];
    *flyer = (Flyer){cell,
                     {x * FLIGHT_UNIT + FLIGHT_UNIT / 2, y * FLIGHT_UNIT + FLIGHT_UNIT / 2},
                     {flight_speed(velocity.x), flight_speed(velocity.y)}};
    return flyer;
}

bool flight_throw(Sand *sand, int x, int y, Vec velocity) {
    if (!flight_has_room(sand)) return false;
    flight_launch(sand, grid_get(&sand->grid, x, y), x, y, velocity);
    grid_set(&sand->grid, &sand->palette, x, y, (Cell){0});
    return true;
}

static bool sinks_at(const Flight *flight, int x, int y) {
    const Grid *grid = &flight->sand->grid;
    if (!grid_contains(grid, x, y)) return false;
    Kind kind = grid->kind[grid_index(grid, x, y)];
    return kind_is(&flight->sand->palette.kinds[kind], FLUID) && kind < flight->info->weight;
}

/* Nothing skids on a liquid in which it sinks. What would stay wherever it landed rolls off a point, or rubble would
 * stand in towers. */
static Outcome meet_floor(const Flight *flight) {
    Flyer *flyer = flight->flyer;
    int x = flyer_x(flyer), y = flyer_y(flyer), side = flight->bits & 1 ? 1 : -1;
    if (sinks_at(flight, x, y + 1)) return LANDS;
    flyer->velocity[Y] = -flyer->velocity[Y] / 5;
    flyer->velocity[X] = flyer->velocity[X] * (kind_is(flight->info, FLUID) ? 15 : 9) / 16;
    if (abs(flyer->velocity[X]) > SLOW) return FLIES;
    for (int i = 0; i < 2 && !kind_is(flight->info, FALLS); i++, side = -side)
        if (can_enter(flight, x + side, y) && can_enter(flight, x + side, y + 1)) {
            flyer->velocity[X] = side * ROLLING, flyer->velocity[Y] = 0;
            return FLIES;
        }
    return LANDS;
}

/* A liquid climbs what it runs into, as a wave does. */
static Outcome meet_wall(const Flight *flight, int ahead) {
    Flyer *flyer = flight->flyer;
    int32_t speed = abs(flyer->velocity[X]);
    bool climbs = kind_is(flight->info, FLUID) && speed > SLOW && flyer->velocity[Y] < speed;
    bool is_a_step = climbs && can_enter(flight, ahead, flyer_y(flyer) - 1);
    if (climbs)
        flyer->velocity[Y] = min_int(flyer->velocity[Y], -speed / 16 * (5 + (int)random_below(flight->bits, 7)));
    flyer->velocity[X] = is_a_step ? flyer->velocity[X] * 11 / 16 : -flyer->velocity[X] / 6;
    return FLIES;
}

/* By at most one cell. */
INLINE Outcome advance(const Flight *flight, int axis, int32_t distance) {
    Flyer *flyer = flight->flyer;
    int32_t to = flyer->at[axis] + distance;
    int cell[2] = {flyer_x(flyer), flyer_y(flyer)};
    if (to >> FLIGHT_BITS != cell[axis]) {
        cell[axis] = to >> FLIGHT_BITS;
        if (!can_enter(flight, cell[X], cell[Y])) {
            if (axis == X) return meet_wall(flight, cell[X]);
            if (distance > 0) return meet_floor(flight);
            flyer->velocity[Y] /= -6;
            return FLIES;
        }
        if (!grid_contains(&flight->sand->grid, cell[X], cell[Y])) return LEAVES;
    }
    flyer->at[axis] = to;
    return FLIES;
}

/* One axis at a time, so that it never slips between two cells that touch at a corner. What is airy has no weight, and
 * lands where the air stops it. */
static Outcome fly(const Flight *flight, int32_t gravity) {
    Flyer *flyer = flight->flyer;
    if (!flight->info->is_airy)
        flyer->velocity[Y] = min_int(flyer->velocity[Y] + gravity, FLIGHT_TOP_SPEED * FLIGHT_UNIT);
    for (int axis = X; axis <= Y; axis++)
        flyer->velocity[axis] -= (int32_t)((int64_t)flyer->velocity[axis] * flight->info->air_drag / FLIGHT_UNIT);
    if (flight->info->is_airy && speed_of(flyer) < ROLLING) return LANDS;
    if (grid_is(&flight->sand->grid, flyer_x(flyer), flyer_y(flyer), FALLS) && !kind_is(flight->info, FALLS))
        slow_to(flyer, 14);

    int parts = (max_int(abs(flyer->velocity[X]), abs(flyer->velocity[Y])) >> FLIGHT_BITS) + 1;
    int32_t part = FLIGHT_UNIT / parts;
    Outcome outcome = FLIES;
    for (int i = 0; i < 2 * parts && outcome == FLIES; i++)
        outcome = advance(flight, i & 1, (int32_t)((int64_t)flyer->velocity[i & 1] * part / FLIGHT_UNIT));
    return outcome;
}

/* A cell ages, burns and melts in the air as it would in the grid. It may become empty. */
static void change(const Sand *sand, Cell *cell, uint64_t bits) {
    const KindInfo *info = &sand->palette.kinds[cell->kind];
    if (cell->grain.life && !--cell->grain.life)
        *cell = info->leaves ? palette_spawn(&sand->palette, info->leaves, bits) : (Cell){0};
    else if (past_threshold(info, cell->heat))
        threshold_cross(&sand->palette, cell, bits);
}

/* Returns whether it is still in flight. One that has found no place looks again in one of so many `turns`. */
static bool move(Sand *sand, Flyer *flyer, int32_t gravity, uint32_t turns, uint64_t bits) {
    change(sand, &flyer->cell, bits);
    if (!flyer->cell.kind) return false;
    const Flight flight = {sand, flyer, &sand->palette.kinds[flyer->cell.kind], bits};
    if (!can_enter(&flight, flyer_x(flyer), flyer_y(flyer))) {
        if (!speed_of(flyer) && random_below(bits >> 32, turns)) return true;
        if (speed_of(flyer) <= SLOW) return !landing_try(&flight);
        landing_seep(&flight);
        return true;
    }
    Outcome outcome = fly(&flight, gravity);
    return outcome == FLIES || (outcome == LANDS && !landing_try(&flight));
}

/* One after another, in the order in which they were thrown. */
bool flight_step(Sand *sand, uint64_t key, silt_error *error) {
    int32_t gravity = flight_speed(flight_gravity(sand));
    uint32_t turns = (uint32_t)(sand->flyers.count / MOST_SEEKERS) + 1;
    size_t kept = 0;
    bool done = true;
    key = sand_row_key(key, DRAW_FLIGHT, 0);
    for (size_t i = 0; i < sand->flyers.count; i++) {
        Flyer flyer = sand->flyers.items[i];
        if (done && is_primed(&sand->palette.kinds[flyer.cell.kind], flyer.cell)) {
            Charge charge = {flyer.cell.kind, (int16_t)flyer_x(&flyer), (int16_t)flyer_y(&flyer), true};
            done = list_push(&sand->runtime.allocator, &sand->charges, charge, error);
            if (done) continue;
        }
        if (move(sand, &flyer, gravity, turns, random_at(key, i))) sand->flyers.items[kept++] = flyer;
    }
    sand->flyers.count = kept;
    return done;
}
