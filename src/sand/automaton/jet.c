#include "sand/automaton/jet.h"

#include "sand/cells.h"

/* In cells. */
enum {
    LEAST_HEAD = 4,
    LEAST_SPRAY_HEAD = 16,
    WIDEST_HOLE = 48,
    WIDEST_SPOUT = 6, /* upward; a wider shaft is a basin, and brims over */
    BEHIND = 6,       /* how far a mouth can lie behind an opening, and ahead of it */
    AHEAD = 12,
    TRICKLE_ROWS = 3,
    TRICKLE_COLUMNS = 3
};

static bool is_wall(const Grid *grid, int x, int y) {
    if (!grid_contains(grid, x, y)) return false;
    const Tile *tile = grid_tile(grid, column_of(x), y);
    return tile->is[FILLED] & ~(tile->is[FALLS] | tile->is[FLUID] | tile->is[DISPLACEABLE]) & bit_of(x) &&
           !grid_is_obstacle(grid, x, y);
}

static bool is_between_walls(const Grid *grid, int x, int y, Jet jet) {
    int widest = jet.dx ? WIDEST_HOLE : WIDEST_SPOUT, before = 1, after = 1;
    while (before <= widest && !is_wall(grid, x - before * jet.dy, y - before * jet.dx * jet.dx)) before++;
    while (before + after <= widest + 1 && !is_wall(grid, x + after * jet.dy, y + after * jet.dx * jet.dx)) after++;
    return before + after <= widest + 1;
}

static bool is_open_to(const Leveller *leveller, int x, int y) {
    const Grid *grid = &leveller->sand->grid;
    return grid_contains(grid, x, y) && (!grid_is(grid, x, y, FILLED) || grid_rank(grid, x, y) == leveller->rank);
}

static bool is_submerged(const Grid *grid, int x, int y) {
    return grid_contains(grid, x, y) && tile_liquid(grid_tile(grid, column_of(x), y)) & bit_of(x) &&
           grid_is(grid, x, y - 1, FILLED);
}

/* A mouth is where the walls on both sides of the way end. */
static Jet find_mouth(const Leveller *leveller, LevelSite opening, Jet jet) {
    int step = 0, ahead = jet.dx ? AHEAD : 2;
    while (step > -BEHIND && is_open_to(leveller, opening.x + (step - 1) * jet.dx, opening.y + (step - 1) * jet.dy))
        step--;
    for (bool was_walled = false; step <= ahead; step++) {
        int x = opening.x + step * jet.dx, y = opening.y + step * jet.dy;
        if (!is_open_to(leveller, x, y)) break;
        bool is_walled = is_between_walls(&leveller->sand->grid, x, y, jet);
        if (was_walled && !is_walled && is_submerged(&leveller->sand->grid, x + 3 * jet.dx, y - 3)) break;
        if (was_walled && !is_walled) return (Jet){jet.dx, jet.dy, true, max_int(step, 0), 0};
        was_walled = is_walled;
    }
    return jet;
}

/* Most openings are nowhere near a wall. */
static bool is_near_a_wall(const Leveller *leveller, LevelSite opening) {
    const Grid *grid = &leveller->sand->grid;
    int left = column_of(max_int(opening.x - AHEAD, 0));
    int right = column_of(min_int(opening.x + AHEAD, grid->width - 1));
    int top = max_int(opening.y - WIDEST_HOLE, 0);
    int bottom = min_int(opening.y + (opening.dx ? 0 : BEHIND), grid->height - 1);
    for (int row = top / BLOCK_ROWS; row <= bottom / BLOCK_ROWS; row++)
        for (int column = left; column <= right; column++)
            if (leveller->blocks[row * grid->columns + column].has_wall) return true;
    return false;
}

static bool has_air_ahead(const Grid *grid, LevelSite opening) {
    for (int step = 1, x = opening.x + opening.dx; step <= AHEAD; step++, x += opening.dx)
        if (!grid_contains(grid, x, opening.y - 2) || grid_is(grid, x, opening.y - 2, FILLED)) return false;
    return !is_wall(grid, opening.x + opening.dx, opening.y) && !is_wall(grid, opening.x + opening.dx, opening.y - 1);
}

Jet jet_find(const Leveller *leveller, LevelSite opening, double head) {
    const Sand *sand = leveller->sand;
    const Grid *grid = &sand->grid;
    if (!sand->settings.jets || head < LEAST_HEAD || opening.cover || !grid_contains(grid, opening.x, opening.y))
        return (Jet){0};
    Jet jet = {.dx = opening.dx, .dy = opening.dx ? 0 : -1};
    if (!opening.dx && !is_open_to(leveller, opening.x, opening.y - 1)) return (Jet){0};
    if (!opening.dx && grid_rank(grid, opening.x, opening.y + 1) != leveller->rank) return (Jet){0};
    if (is_near_a_wall(leveller, opening)) jet = find_mouth(leveller, opening, jet);
    if (jet.is_nozzle) return jet;
    if (!opening.dx || head < LEAST_SPRAY_HEAD || !has_air_ahead(grid, opening)) return (Jet){0};
    return (Jet){.dx = opening.dx, .ahead = AHEAD / 2, .above = 2};
}

/* The cells of one step start at different places along their way, so that a jet is an even stream. */
static void launch(Sand *sand, Cell cell, int x, int y, const Transfer *transfer, uint64_t bits) {
    Vec2 way = transfer->to.dx ? (Vec2){transfer->to.dx, 0} : (Vec2){0, -1};
    way = vec2_add_scaled(way, random_direction(bits), transfer->scatter);
    FlyingCell *flying = flight_launch(sand, cell, x, y, vec2_scale(way, transfer->speed));
    for (int axis = 0; axis < 2; axis++)
        flying->at[axis] += (int32_t)random_below(random_at(~bits, (uint64_t)axis), FLIGHT_UNIT) - FLIGHT_UNIT / 2;
}

void jet_launch(Sand *sand, const Transfer *transfer, uint64_t bits) {
    LevelSite from = transfer->from;
    launch(sand, grid_get(&sand->grid, from.x, from.y), transfer->to.x, transfer->to.y, transfer, bits);
    grid_set(&sand->grid, &sand->materials, from.x, from.y, (Cell){0});
}

void jet_take_trickle(Sand *sand, const Transfer *transfer, uint64_t bits) {
    Grid *grid = &sand->grid;
    LevelSite to = transfer->to;
    for (int y = to.y; to.dx && y < to.y + TRICKLE_ROWS; y++)
        for (int step = 0, x = to.x; step < TRICKLE_COLUMNS && grid_contains(grid, x, y); step++, x += to.dx) {
            Cell cell = grid_get(grid, x, y);
            if (!grid_is(grid, x, y, FILLED)) continue;
            if (cell.rank != transfer->rank || !flight_has_room(sand)) break;
            if (!(grid_tile(grid, column_of(x), y)->moved & bit_of(x))) continue;
            launch(sand, cell, to.x, to.y, transfer, random_at(bits, (uint64_t)grid_index(grid, x, y)));
            grid_set(grid, &sand->materials, x, y, (Cell){0});
        }
}
