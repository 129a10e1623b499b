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

static double kilokelvins(Temperature temperature) { return ((double)temperature / UNITS_PER_DEGREE + 273) / 1000; }

/* By the law of Stefan and Boltzmann, the difference of the fourth powers. No more crosses a gap than would pass
 * between the two if they touched for one step, so nothing overshoots and an insulator takes none. */
static int32_t heat_across(const Sand *sand, Cell from, Cell to, int gap) {
    const double a = kilokelvins(from.temperature), b = kilokelvins(to.temperature);
    const double conductivity = (air_conductivity + radiant_conductivity * (a * a + b * b) * (a + b) / 4) / gap;
    const int most = min_int(sand_material(sand, from.rank)->conduct, sand_material(sand, to.rank)->conduct);
    const double conduct = min_double(conductivity * HEAT_UNIT / 5 * SLOW_PASS_STEPS, most);
    return (int32_t)(conduct * (from.temperature - to.temperature));
}

static bool leads(const Grid *grid, Temperature own, Temperature other) {
    const int lead = abs(own - grid->ambient) - abs(other - grid->ambient);
    return abs(own - other) >= LEAST_DIFFERENCE && (lead > 0 || (lead == 0 && own > other));
}

static uint64_t gap_cells(const Tile *tile) { return ~tile->is[FILLED] | tile_gas(tile); }

static bool is_gap(const Grid *grid, int x, int y) {
    return grid_contains(grid, x, y) && gap_cells(grid_tile(grid, column_of(x), y)) & bit_of(x);
}

/* The cell at (x, y) has a gap beside it in this direction. */
static bool look_across(Sand *sand, int x, int y, int dx, int dy, silt_error *error) {
    const Grid *grid = &sand->grid;
    const Cell own = grid_get(grid, x, y);
    if (own.temperature == grid->ambient || !sand_material(sand, own.rank)->conduct) return true;
    int gap = 0;
    while (gap <= WIDEST_GAP && is_gap(grid, x + (gap + 1) * dx, y + (gap + 1) * dy)) gap++;
    const int to_x = x + (gap + 1) * dx, to_y = y + (gap + 1) * dy;
    if (!gap || gap > WIDEST_GAP || !grid_contains(grid, to_x, to_y)) return true;
    const Cell other = grid_get(grid, to_x, to_y);
    if (!leads(grid, own.temperature, other.temperature) || grid_is_airborne(grid, to_x, to_y)) return true;
    const int32_t heat = heat_across(sand, own, other, gap);
    const Radiated given = {(int16_t)x, (int16_t)y, -heat}, taken = {(int16_t)to_x, (int16_t)to_y, heat};
    const silt_allocator *allocator = &sand->runtime.allocator;
    return !heat ||
           (list_push(allocator, &sand->radiated, given, error) && list_push(allocator, &sand->radiated, taken, error));
}

static bool look_from_tile(Sand *sand, int column, int y, silt_error *error) {
    static const int dxs[] = {0, 0, -1, 1}, dys[] = {-1, 1, 0, 0};
    const Grid *grid = &sand->grid;
    const Tile *tile = grid_tile(grid, column, y);
    const uint64_t solid = ~gap_cells(tile) & ~grid_airborne(grid, column, y) & grid_inside(grid, column, y, 0);
    for (int side = 0; solid && side < SIDES; side++) {
        const Tile *next = grid_tile(grid, column, y + dys[side]);
        uint64_t facing = solid & mask_beside(gap_cells(next - 1), gap_cells(next), gap_cells(next + 1), dxs[side]);
        while (facing)
            if (!look_across(sand, column * TILE + take_bit(&facing), y, dxs[side], dys[side], error)) return false;
    }
    return true;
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
