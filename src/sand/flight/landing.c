#include "sand/flight/landing.h"

#include "sand/grid/motion.h"

/* How far a cell with no position can go in a step: straight up through loose cells, and then searching around. */
enum { RISING_CELLS = 512, SEARCH_CELLS = 24 };

enum { MIN_BURSTING_RISE = 8, MAX_BURSTING_RISE = 96 };

INLINE bool is_barrier(const Sand *sand, int x, int y) {
    const Grid *grid = &sand->grid;
    if (!grid_contains(grid, x, y) || sand_is_in_body(sand, x, y)) return true;
    return !grid_is(grid, x, y, FALLS) && sand->materials.by_rank[grid_rank(grid, x, y)].is_hard;
}

INLINE bool is_free(const Grid *grid, int x, int y) {
    return grid_contains(grid, x, y) && !grid_is(grid, x, y, FILLED);
}

/* In order of preference: a free cell to the side, the direction in which it floats, and then the side. It passes
 * through a hard cell only if it is enclosed by them. Returns whether it could move. */
static bool search_one_step(const Sand *sand, int at[2], int side, int way) {
    const int moves[][2] = {{0, way}, {side, 0}, {-side, 0}, {0, -way}};
    bool is_shut_in = is_barrier(sand, at[X], at[Y]);
    int choice = is_free(&sand->grid, at[X] + side, at[Y]), choices = is_shut_in ? 4 : 2;
    while (choice < choices && is_barrier(sand, at[X] + moves[choice][X], at[Y] + moves[choice][Y])) choice++;
    if (choice == choices) {
        if (!is_shut_in) return false;
        choice = !grid_contains(&sand->grid, at[X], at[Y] + way);
    }
    if (!grid_contains(&sand->grid, at[X] + moves[choice][X], at[Y] + moves[choice][Y])) return false;
    at[X] += moves[choice][X];
    at[Y] += moves[choice][Y];
    return true;
}

/* The highest row that can be reached from (x, y) straight up through powder, liquid and obstacles. */
static int top_of_loose_column(const Sand *sand, int x, int y) {
    const Grid *grid = &sand->grid;
    const int highest = max_int(y - RISING_CELLS, 0);
    while (y > highest && !grid_is_airborne(grid, x, y - 1) &&
           (grid_is(grid, x, y - 1, FALLS) || (grid_is_obstacle(grid, x, y - 1) && !sand_is_in_body(sand, x, y - 1))))
        y--;
    return y;
}

/* Mostly upward, since cells settle. */
bool landing_search(const Flight *flight) {
    const Grid *grid = &flight->sand->grid;
    FlyingCell *flying = flight->flying;
    int at[2] = {flying_x(flying), flying_y(flying)}, side = flight->bits & 1 ? 1 : -1;
    int way = flight->info->is_airy && flight->bits & 2 ? 1 : -1;
    if (!random_below(flight->bits >> 8, 16) && is_barrier(flight->sand, at[X], at[Y] + way)) way = -way;
    if (abs(flying->velocity[X]) > SLOW) side = flying->velocity[X] > 0 ? 1 : -1;
    if (way < 0 && speed_of(flying) <= SLOW)
        at[Y] = min_int(at[Y], top_of_loose_column(flight->sand, at[X], at[Y]) + 1);
    bool found = false;
    for (int i = 0; i < SEARCH_CELLS && !found && search_one_step(flight->sand, at, side, way); i++) {
        slow_to(flying, 15);
        found = flight->info->is_airy ? is_free(grid, at[X], at[Y])
                                      : can_enter(flight, at[X], at[Y]) && !grid_is_obstacle(grid, at[X], at[Y]);
    }
    flying->at[X] += (at[X] - flying_x(flying)) * FLIGHT_UNIT;
    flying->at[Y] += (at[Y] - flying_y(flying)) * FLIGHT_UNIT;
    return found;
}

/* What has been driven up through a pool or a heap bursts from its surface. It would otherwise stand there in towers.
 */
static void burst_out(const Flight *flight, int x, int y, int rise) {
    Grid *grid = &flight->sand->grid;
    if (!grid->has_momentum || !grid_is(grid, x, y, FALLS) || rise < MIN_BURSTING_RISE) return;
    const Vec2 way =
        vec2_add_scaled((Vec2){0, -1}, random_direction(flight->bits), 0.7 * random_unit(random_at(flight->bits, 0)));
    const double speed = sqrt(flight->sand->gravity * min_int(rise, MAX_BURSTING_RISE));
    grid->vx[grid_index(grid, x, y)] = velocity_from(way.x * speed);
    grid->vy[grid_index(grid, x, y)] = velocity_from(way.y * speed);
    grid_make_airborne(grid, column_of(x), y, bit_of(x));
}

bool landing_try(const Flight *flight) {
    Sand *sand = flight->sand;
    FlyingCell *flying = flight->flying;
    int x = flying_x(flying), y = flying_y(flying);
    const int start_y = y;
    Cell there = grid_get(&sand->grid, x, y);
    const MaterialInfo *met = &sand->materials.by_rank[there.rank];
    flying->velocity[X] = flying->velocity[Y] = 0;
    bool is_over = is_free(&sand->grid, x, y);
    bool gives_way =
        met->is_airy ? !flight->info->is_airy : material_is(met, FLUID) && there.rank < flight->info->density_class;
    if (!is_over && (!there.rank || !gives_way)) {
        if (!landing_search(flight) || grid_is(&sand->grid, flying_x(flying), flying_y(flying), FILLED)) return false;
        x = flying_x(flying);
        y = flying_y(flying);
        is_over = true;
    }
    grid_set(&sand->grid, &sand->materials, x, y, flying->cell);
    if (material_is_wall(flight->info)) structure_note_landed(sand, x, y);
    burst_out(flight, x, y, start_y - y);
    flying->cell = there;
    return is_over;
}
