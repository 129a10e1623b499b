/* Heat across gaps. Two surfaces that face each other along a row or a column, with nothing but air or gas between
 * them, exchange heat by radiation and through that air. Of the two, the one that is further from the ambient
 * temperature works it out, so only warm tiles are looked at. All exchanges are found from one state, and then made. */
#include <stdlib.h>

#include "sand/grid/motion.h"
#include "sand/grid/sleep.h"
#include "sand/heat/heat.h"

enum { WIDEST_GAP = 8, LEAST_DIFFERENCE = 2 * UNITS_PER_DEGREE };

/* The conductivity of a gap of one cell: that of the air, and that of radiation between surfaces at 1,000 K. */
static const double air_conductivity = 0.002, radiant_conductivity = 0.012;

static double kilokelvins(Temperature temperature) { return temperature * (0.001 / UNITS_PER_DEGREE) + 0.273; }

/* By the law of Stefan and Boltzmann, the difference of the fourth powers. No more crosses a gap than would pass
 * between the two if they touched for one step, so nothing overshoots and an insulator takes none. */
static int32_t heat_across(const Sand *sand, Cell from, Cell to, int gap) {
    const int most = min_int(sand_material(sand, from.rank)->conduct, sand_material(sand, to.rank)->conduct);
    if (!most) return 0;
    const double a = kilokelvins(from.temperature), b = kilokelvins(to.temperature);
    const double conductivity = (air_conductivity + radiant_conductivity * (a * a + b * b) * (a + b) / 4) / gap;
    const double conduct = min_double(conductivity * HEAT_UNIT / 5 * SLOW_PASS_STEPS, most);
    return (int32_t)(conduct * (from.temperature - to.temperature));
}

static bool leads(const Grid *grid, Temperature own, Temperature other) {
    const int lead = abs(own - grid->ambient) - abs(other - grid->ambient);
    return abs(own - other) >= LEAST_DIFFERENCE && (lead > 0 || (lead == 0 && own > other));
}

static uint64_t gap_cells(const Tile *tile) { return ~tile->is[FILLED] | tile_gas(tile); }

/* The cell at (x, y) faces another across a gap in this direction. */
static bool exchange(Sand *sand, int x, int y, int dx, int dy, int gap, silt_error *error) {
    const Grid *grid = &sand->grid;
    const int to_x = x + (gap + 1) * dx, to_y = y + (gap + 1) * dy;
    const ptrdiff_t from = grid_index(grid, x, y), to = grid_index(grid, to_x, to_y);
    if (!leads(grid, grid->planes.temperature[from], grid->planes.temperature[to]) || !grid_contains(grid, to_x, to_y))
        return true;
    const int32_t heat = heat_across(sand, planes_get(&grid->planes, from), planes_get(&grid->planes, to), gap);
    const Radiated given = {(int16_t)x, (int16_t)y, -heat}, taken = {(int16_t)to_x, (int16_t)to_y, heat};
    const silt_allocator *allocator = &sand->runtime.allocator;
    return !heat ||
           (list_push(allocator, &sand->radiated, given, error) && list_push(allocator, &sand->radiated, taken, error));
}

static uint64_t surface_cells(const Grid *grid, int column, int y) {
    return ~gap_cells(grid_tile(grid, column, y)) & ~grid_airborne(grid, column, y);
}

/* A mask of a tile and the next one in a direction, so that each bit describes the cell `far` that way. */
static uint64_t mask_ahead(uint64_t own, uint64_t next, int dx, int far) {
    return dx < 0 ? own << far | next >> (TILE - far) : own >> far | next << (TILE - far);
}

/* All the cells of a tile look one way together, until each has met something. */
INLINE bool look_across(Sand *sand, int column, int y, int dx, int dy, uint64_t cells, silt_error *error) {
    const Grid *grid = &sand->grid;
    for (int far = 1; cells && far <= WIDEST_GAP + 1 && grid_contains(grid, 0, y + far * dy); far++) {
        const Tile *tile = grid_tile(grid, column, y + far * dy);
        uint64_t gap = gap_cells(tile), surface = surface_cells(grid, column, y + far * dy);
        if (dx) {
            gap = mask_ahead(gap, gap_cells(tile + dx), dx, far);
            surface = mask_ahead(surface, surface_cells(grid, column + dx, y), dx, far);
        }
        for (uint64_t met = far > 1 ? cells & surface : 0; met;)
            if (!exchange(sand, column * TILE + take_bit(&met), y, dx, dy, far - 1, error)) return false;
        cells &= gap;
    }
    return true;
}

static bool look_from_tile(Sand *sand, int column, int y, silt_error *error) {
    const uint64_t cells = surface_cells(&sand->grid, column, y) & grid_inside(&sand->grid, column, y, 0);
    return look_across(sand, column, y, 0, -1, cells, error) && look_across(sand, column, y, 0, 1, cells, error) &&
           look_across(sand, column, y, -1, 0, cells, error) && look_across(sand, column, y, 1, 0, cells, error);
}

static bool look_from_blocks(Sand *sand, int top, silt_error *error) {
    const Grid *grid = &sand->grid;
    const int bottom = min_int(top + BLOCK_ROWS, grid->height) - 1, reach = WIDEST_GAP + 1;
    Columns columns;
    tileset_list_near(&grid->warm, top, bottom, &columns);
    for (int i = 0; i < columns.count; i++) {
        const int column = columns.at[i], left = column * TILE;
        if (!sleep_changed_lately(sand, left - reach, top - reach, left + TILE - 1 + reach, bottom + reach)) continue;
        for (int y = top; y <= bottom; y++)
            if (tileset_has(&grid->warm, column, y) && !look_from_tile(sand, column, y, error)) return false;
    }
    return true;
}

static void absorb(Sand *sand, Radiated radiated) {
    Grid *grid = &sand->grid;
    const ptrdiff_t at = grid_index(grid, radiated.x, radiated.y);
    const MaterialInfo *info = sand_material(sand, grid->planes.rank[at]);
    if (info->cooling_rate == HOLDS_TEMPERATURE) return;
    const double capacity = (double)heat_capacity(info);
    const double heat = radiated.heat + clamp_double(sand->heat_remainder[at], -capacity / 2, capacity / 2);
    const int change = (int)(heat / capacity + (heat < 0 ? -0.5 : 0.5));
    sand->heat_remainder[at] += (int32_t)(radiated.heat - change * heat_capacity(info));
    grid->planes.temperature[at] = (Temperature)(grid->planes.temperature[at] + change);
    tileset_add(&sand->heating, column_of(radiated.x), radiated.y);
    tileset_add(&grid->warm, column_of(radiated.x), radiated.y);
}

bool radiate_heat(Sand *sand, silt_error *error) {
    sand->radiated.count = 0;
    for (int top = 0; top < sand->grid.height; top += BLOCK_ROWS)
        if (!look_from_blocks(sand, top, error)) return false;
    for (size_t i = 0; i < sand->radiated.count; i++) absorb(sand, sand->radiated.items[i]);
    if (sand->radiated.count) sleep_note_changes(sand, &sand->heating);
    return true;
}
