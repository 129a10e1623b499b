/* Cells in flight. A thrown cell leaves the grid for a list, follows an arc, and lands as the cell that it was. One
 * that finds its position taken works its way to a free one, and stays in the list for as long as there is none. */
#include <assert.h>

#include "sand/blasts/blast.h"
#include "sand/flight/landing.h"
#include "sand/materials/reactions.h"
#include "sand/random.h"

enum { ROLLING = FLIGHT_UNIT / 3, GLANCING = 2 * FLIGHT_UNIT };

/* About how many cells look for a place in a step. It bounds the cost of a world that has too few. */
enum { MAX_LANDING_SEARCHES = 2048 };

typedef enum Outcome { FLIES, LANDS, LEAVES } Outcome;

bool flight_reserve(Sand *sand, size_t count, silt_error *error) {
    size_t needed = sand->flying.count + count;
    return list_reserve(&sand->runtime.allocator, &sand->flying, needed < SILT_MAX_FLYING ? needed : SILT_MAX_FLYING,
                        error);
}

FlyingCell *flight_launch(Sand *sand, Cell cell, int x, int y, Vec2 velocity) {
    assert(flight_has_room(sand) && grid_contains(&sand->grid, x, y) && cell.rank);
    FlyingCell *flying = &sand->flying.items[sand->flying.count++];
    *flying = (FlyingCell){cell,
                           {x * FLIGHT_UNIT + FLIGHT_UNIT / 2, y * FLIGHT_UNIT + FLIGHT_UNIT / 2},
                           {flight_speed(velocity.x), flight_speed(velocity.y)}};
    return flying;
}

bool flight_throw(Sand *sand, int x, int y, Vec2 velocity) {
    if (!flight_has_room(sand)) return false;
    flight_launch(sand, grid_get(&sand->grid, x, y), x, y, velocity);
    grid_set(&sand->grid, &sand->materials, x, y, (Cell){0});
    return true;
}

static bool sinks_at(const Flight *flight, int x, int y) {
    const Grid *grid = &flight->sand->grid;
    if (!grid_contains(grid, x, y)) return false;
    DensityRank rank = grid_rank(grid, x, y);
    return material_is(&flight->sand->materials.by_rank[rank], FLUID) && rank < flight->info->density_class;
}

/* A cell bounces and skids, except on a liquid in which it sinks. Static rubble cannot move once it has landed, so it
 * rolls off an edge first. Otherwise it would stand in towers. */
static Outcome meet_floor(const Flight *flight) {
    FlyingCell *flying = flight->flying;
    int x = flying_x(flying), y = flying_y(flying), side = flight->bits & 1 ? 1 : -1;
    if (sinks_at(flight, x, y + 1)) return LANDS;
    const int32_t along = abs(flying->velocity[X]), down = flying->velocity[Y];
    int32_t lost = along * (material_is(flight->info, FLUID) ? 1 : 7) / 16;
    if (along > GLANCING)
        lost = min_int(lost, down); /* friction goes with the blow, so a shot keeps its speed in a barrel */
    flying->velocity[X] -= flying->velocity[X] > 0 ? lost : -lost;
    flying->velocity[Y] = -down / 5;
    if (abs(flying->velocity[X]) > SLOW) return FLIES;
    for (int i = 0; i < 2 && !material_is(flight->info, FALLS); i++, side = -side)
        if (can_enter(flight, x + side, y) && can_enter(flight, x + side, y + 1)) {
            flying->velocity[X] = side * ROLLING;
            flying->velocity[Y] = 0;
            return FLIES;
        }
    return LANDS;
}

/* A liquid climbs what it runs into, as a wave does. */
static Outcome meet_wall(const Flight *flight, int ahead) {
    FlyingCell *flying = flight->flying;
    int32_t speed = abs(flying->velocity[X]);
    bool climbs = material_is(flight->info, FLUID) && speed > SLOW && flying->velocity[Y] < speed;
    bool is_a_step = climbs && can_enter(flight, ahead, flying_y(flying) - 1);
    if (climbs)
        flying->velocity[Y] = min_int(flying->velocity[Y], -speed / 16 * (5 + (int)random_below(flight->bits, 7)));
    /* Fast grains scatter from a wall. If all stayed at it, they would build a spire there. */
    const int rebound = !climbs && speed > FLIGHT_UNIT ? 2 + (int)random_below(flight->bits >> 16, 10) : 3;
    flying->velocity[X] = flying->velocity[X] * (is_a_step ? 11 : -rebound) / 16;
    return FLIES;
}

/* Whether a fast cell that is stopped at `blocked` gets round it by going on along the other axis. */
static bool grazes_a_slope(const Flight *flight, const int blocked[2], int other_axis) {
    const FlyingCell *flying = flight->flying;
    const int32_t onward = flying->velocity[other_axis];
    if (speed_of(flying) < GLANCING || 4 * abs(onward) < speed_of(flying)) return false;
    const int dx = other_axis == X ? (onward > 0) - (onward < 0) : 0,
              dy = other_axis == Y ? (onward > 0) - (onward < 0) : 0;
    return can_enter(flight, flying_x(flying) + dx, flying_y(flying) + dy) &&
           can_enter(flight, blocked[X] + dx, blocked[Y] + dy);
}

/* Moves along one axis, by at most one cell. */
INLINE Outcome advance(const Flight *flight, int axis, int32_t distance) {
    FlyingCell *flying = flight->flying;
    int32_t to = flying->at[axis] + distance;
    int cell[2] = {flying_x(flying), flying_y(flying)};
    if (to >> FLIGHT_BITS != cell[axis]) {
        cell[axis] = to >> FLIGHT_BITS;
        if (!can_enter(flight, cell[X], cell[Y])) {
            if (grazes_a_slope(flight, cell, !axis)) {
                slow_to(flying, 15);
                return FLIES;
            }
            if (axis == X) return meet_wall(flight, cell[X]);
            if (distance > 0) return meet_floor(flight);
            flying->velocity[Y] /= -6;
            return FLIES;
        }
        if (!grid_contains(&flight->sand->grid, cell[X], cell[Y])) return LEAVES;
    }
    flying->at[axis] = to;
    return FLIES;
}

/* One axis at a time, so that it never slips between two cells that touch at a corner. What is airy has no weight, and
 * lands where the air stops it. */
static Outcome fly(const Flight *flight, int32_t gravity) {
    FlyingCell *flying = flight->flying;
    if (!flight->info->is_airy)
        flying->velocity[Y] = min_int(flying->velocity[Y] + gravity, FLIGHT_TOP_SPEED * FLIGHT_UNIT);
    for (int axis = X; axis <= Y; axis++)
        flying->velocity[axis] -= (int32_t)((int64_t)flying->velocity[axis] * flight->info->air_drag / FLIGHT_UNIT);
    if (flight->info->is_airy && speed_of(flying) < ROLLING) return LANDS;
    if (grid_is(&flight->sand->grid, flying_x(flying), flying_y(flying), FALLS) && !material_is(flight->info, FALLS))
        slow_to(flying, 14);

    int parts = (max_int(abs(flying->velocity[X]), abs(flying->velocity[Y])) >> FLIGHT_BITS) + 1;
    int32_t part = FLIGHT_UNIT / parts;
    Outcome outcome = FLIES;
    for (int i = 0; i < 2 * parts && outcome == FLIES; i++)
        outcome = advance(flight, i & 1, (int32_t)((int64_t)flying->velocity[i & 1] * part / FLIGHT_UNIT));
    return outcome;
}

/* A cell ages and burns in the air as it would in the grid, and may become empty. Latent heat waits until it lands. */
static void change(const Sand *sand, Cell *cell, uint64_t bits) {
    const MaterialInfo *info = &sand->materials.by_rank[cell->rank];
    if (data_life(cell->data) && !--cell->data.life)
        *cell = info->leaves ? cell_spawn(&sand->materials, info->leaves, bits) : (Cell){0};
    else if (past_threshold(info, cell->temperature) && !info->latent_step)
        threshold_cross(&sand->materials, cell, bits);
}

/* Returns whether it is still in flight. A cell that found no free position searches again once in `turns` steps. */
static bool move(Sand *sand, FlyingCell *flying, int32_t gravity, uint32_t turns, uint64_t bits) {
    change(sand, &flying->cell, bits);
    if (!flying->cell.rank) return false;
    const Flight flight = {sand, flying, &sand->materials.by_rank[flying->cell.rank], bits};
    if (!can_enter(&flight, flying_x(flying), flying_y(flying))) {
        if (!speed_of(flying) && random_below(bits >> 32, turns)) return true;
        if (speed_of(flying) <= SLOW) return !landing_try(&flight);
        landing_search(&flight);
        return true;
    }
    Outcome outcome = fly(&flight, gravity);
    return outcome == FLIES || (outcome == LANDS && !landing_try(&flight));
}

/* One after another, in the order in which they were thrown. */
bool sand_move_flying(Sand *sand, silt_error *error) {
    int32_t gravity = flight_speed(sand->gravity);
    uint32_t turns = (uint32_t)(sand->flying.count / MAX_LANDING_SEARCHES) + 1;
    size_t kept = 0;
    bool done = true;
    const uint64_t key = sand_row_key(sand->key, RANDOM_FLIGHT, 0);
    for (size_t i = 0; i < sand->flying.count; i++) {
        FlyingCell *flying = &sand->flying.items[kept];
        *flying = sand->flying.items[i];
        if (sand->materials.by_rank[flying->cell.rank].ray_speed) {
            kept++;
            continue;
        }
        if (done && is_primed(&sand->materials.by_rank[flying->cell.rank], flying->cell)) {
            Detonation detonation = {flying->cell.rank, (int16_t)flying_x(flying), (int16_t)flying_y(flying)};
            done = list_push(&sand->runtime.allocator, &sand->detonations, detonation, error);
            if (done) continue;
        }
        if (move(sand, flying, gravity, turns, random_at(key, i))) kept++;
    }
    sand->flying.count = kept;
    return done;
}
