#include "sand/flight.h"

#include <assert.h>
#include <stdlib.h>

#include "sand/blast.h"
#include "sand/reactions.h"

enum { X, Y };

enum {
    SLOW = FLIGHT_UNIT / 2, /* below this a cell neither skids nor splashes, and is stopped by a falling one */
    ROLLING = FLIGHT_UNIT / 3,
    SEEP_CELLS = 24,   /* that one which has no place can go in a step, looking round it */
    RISING_CELLS = 512 /* and before that, straight up through the deep */
};

typedef enum Outcome { FLIES, LANDS, LEAVES } Outcome;

/* One cell's step. */
typedef struct Flight {
    Sand *sand;
    Flyer *flyer;
    const KindInfo *info;
    uint64_t bits;
} Flight;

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

static bool has(const KindInfo *info, Property property) { return info->properties >> property & 1; }

static int32_t speed_of(const Flyer *flyer) { return abs(flyer->velocity[X]) + abs(flyer->velocity[Y]); }

static void slow_to(Flyer *flyer, int sixteenths) {
    for (int axis = X; axis <= Y; axis++) flyer->velocity[axis] = flyer->velocity[axis] * sixteenths / 16;
}

/* It passes through what is airy, through the place of a body, and at speed through loose cells that are themselves in
 * the air. Rubble that cannot move once it has landed sinks through liquid first. */
INLINE bool can_enter(const Flight *flight, int x, int y) {
    const Grid *grid = &flight->sand->grid;
    if (!grid_is(grid, x, y, FILLED)) return true;
    Kind kind = grid->kind[grid_index(grid, x, y)];
    if (!kind) return grid_contains(grid, x, y);
    const KindInfo *met = &flight->sand->palette.kinds[kind];
    if (met->is_airy) return true;
    if (!has(met, FALLS)) return false;
    if (speed_of(flight->flyer) > SLOW && !grid_is(grid, x, y + 1, FILLED)) return true;
    return has(met, FLUID) && !has(flight->info, FALLS) && kind < flight->info->weight;
}

static bool sinks_at(const Flight *flight, int x, int y) {
    const Grid *grid = &flight->sand->grid;
    if (!grid_contains(grid, x, y)) return false;
    Kind kind = grid->kind[grid_index(grid, x, y)];
    return has(&flight->sand->palette.kinds[kind], FLUID) && kind < flight->info->weight;
}

/* Nothing skids on a liquid in which it sinks. What would stay wherever it landed rolls off a point, or rubble would
 * stand in towers. */
static Outcome meet_floor(const Flight *flight) {
    Flyer *flyer = flight->flyer;
    int x = flyer_x(flyer), y = flyer_y(flyer), side = flight->bits & 1 ? 1 : -1;
    if (sinks_at(flight, x, y + 1)) return LANDS;
    flyer->velocity[Y] = -flyer->velocity[Y] / 5;
    flyer->velocity[X] = flyer->velocity[X] * (has(flight->info, FLUID) ? 15 : 9) / 16;
    if (abs(flyer->velocity[X]) > SLOW) return FLIES;
    for (int i = 0; i < 2 && !has(flight->info, FALLS); i++, side = -side)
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
    bool climbs = has(flight->info, FLUID) && speed > SLOW && flyer->velocity[Y] < speed;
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
    if (grid_is(&flight->sand->grid, flyer_x(flyer), flyer_y(flyer), FALLS) && !has(flight->info, FALLS))
        slow_to(flyer, 14);

    int parts = (max_int(abs(flyer->velocity[X]), abs(flyer->velocity[Y])) >> FLIGHT_BITS) + 1;
    int32_t part = FLIGHT_UNIT / parts;
    Outcome outcome = FLIES;
    for (int i = 0; i < 2 * parts && outcome == FLIES; i++)
        outcome = advance(flight, i & 1, (int32_t)((int64_t)flyer->velocity[i & 1] * part / FLIGHT_UNIT));
    return outcome;
}

INLINE bool is_fixed(const Sand *sand, int x, int y) {
    const Grid *grid = &sand->grid;
    if (!grid_contains(grid, x, y)) return true;
    return !grid_is(grid, x, y, FALLS) && sand->palette.kinds[grid->kind[grid_index(grid, x, y)]].is_hard;
}

INLINE bool is_free(const Grid *grid, int x, int y) {
    return grid_contains(grid, x, y) && !grid_is(grid, x, y, FILLED);
}

/* A free cell to the side is best, then the way that it floats, then that side. Only one that is shut in a hard cell,
 * with nothing softer next to it, goes through another. Returns whether it could move. */
static bool seep_once(const Sand *sand, int at[2], int side, int way) {
    const int moves[][2] = {{0, way}, {side, 0}, {-side, 0}, {0, -way}};
    bool is_shut_in = is_fixed(sand, at[X], at[Y]);
    int choice = is_free(&sand->grid, at[X] + side, at[Y]), choices = is_shut_in ? 4 : 2;
    while (choice < choices && is_fixed(sand, at[X] + moves[choice][X], at[Y] + moves[choice][Y])) choice++;
    if (choice == choices) {
        if (!is_shut_in) return false;
        choice = !grid_contains(&sand->grid, at[X], at[Y] + way);
    }
    if (!grid_contains(&sand->grid, at[X] + moves[choice][X], at[Y] + moves[choice][Y])) return false;
    at[X] += moves[choice][X], at[Y] += moves[choice][Y];
    return true;
}

/* The highest row that can be reached from (x, y) straight up through powder, liquid and bodies. */
static int top_of_the_deep(const Grid *grid, int x, int y) {
    const int highest = max_int(y - RISING_CELLS, 0);
    while (y > highest && (grid_is(grid, x, y - 1, FALLS) || grid_is_held(grid, x, y - 1))) y--;
    return y;
}

/* Toward a free cell: mostly upward, since cells settle. Returns whether it found one. */
static bool seep(const Flight *flight) {
    const Grid *grid = &flight->sand->grid;
    Flyer *flyer = flight->flyer;
    int at[2] = {flyer_x(flyer), flyer_y(flyer)}, side = flight->bits & 1 ? 1 : -1;
    int way = flight->info->is_airy && flight->bits & 2 ? 1 : -1;
    if (!random_below(flight->bits >> 8, 16) && is_fixed(flight->sand, at[X], at[Y] + way)) way = -way;
    if (abs(flyer->velocity[X]) > SLOW) side = flyer->velocity[X] > 0 ? 1 : -1;
    if (way < 0 && speed_of(flyer) <= SLOW) at[Y] = min_int(at[Y], top_of_the_deep(grid, at[X], at[Y]) + 1);
    bool found = false;
    for (int i = 0; i < SEEP_CELLS && !found && seep_once(flight->sand, at, side, way); i++) {
        slow_to(flyer, 15);
        found = flight->info->is_airy ? is_free(grid, at[X], at[Y])
                                      : can_enter(flight, at[X], at[Y]) && !grid_is_held(grid, at[X], at[Y]);
    }
    flyer->at[X] += (at[X] - flyer_x(flyer)) * FLIGHT_UNIT;
    flyer->at[Y] += (at[Y] - flyer_y(flyer)) * FLIGHT_UNIT;
    return found;
}

/* Returns whether the flight is over. If something lighter gives way, it is that which needs a place now. */
static bool land(const Flight *flight) {
    Sand *sand = flight->sand;
    Flyer *flyer = flight->flyer;
    int x = flyer_x(flyer), y = flyer_y(flyer);
    Cell there = grid_get(&sand->grid, x, y);
    const KindInfo *met = &sand->palette.kinds[there.kind];
    flyer->velocity[X] = flyer->velocity[Y] = 0;
    bool is_over = is_free(&sand->grid, x, y);
    bool gives_way = met->is_airy ? !flight->info->is_airy : has(met, FLUID) && there.kind < flight->info->weight;
    if (!is_over && (!there.kind || !gives_way)) {
        if (!seep(flight) || grid_is(&sand->grid, flyer_x(flyer), flyer_y(flyer), FILLED)) return false;
        x = flyer_x(flyer), y = flyer_y(flyer), is_over = true;
    }
    grid_set(&sand->grid, &sand->palette, x, y, flyer->cell);
    flyer->cell = there;
    return is_over;
}

/* A cell ages, burns and melts in the air as it would in the grid. It may become empty. */
static void change(const Sand *sand, Cell *cell, uint64_t bits) {
    const KindInfo *info = &sand->palette.kinds[cell->kind];
    if (cell->grain.life && !--cell->grain.life)
        *cell = info->leaves ? palette_spawn(&sand->palette, info->leaves, bits) : (Cell){0};
    else if (past_threshold(info, cell->heat))
        threshold_cross(&sand->palette, cell, bits);
}

/* Returns whether it is still in flight. */
static bool move(Sand *sand, Flyer *flyer, int32_t gravity, uint64_t bits) {
    change(sand, &flyer->cell, bits);
    if (!flyer->cell.kind) return false;
    const Flight flight = {sand, flyer, &sand->palette.kinds[flyer->cell.kind], bits};
    if (!can_enter(&flight, flyer_x(flyer), flyer_y(flyer))) {
        if (speed_of(flyer) <= SLOW) return !land(&flight);
        seep(&flight);
        return true;
    }
    Outcome outcome = fly(&flight, gravity);
    return outcome == FLIES || (outcome == LANDS && !land(&flight));
}

/* One after another, in the order in which they were thrown. */
bool flight_step(Sand *sand, uint64_t key, silt_error *error) {
    int32_t gravity = flight_speed(flight_gravity(sand));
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
        if (move(sand, &flyer, gravity, random_at(key, i))) sand->flyers.items[kept++] = flyer;
    }
    sand->flyers.count = kept;
    return done;
}
