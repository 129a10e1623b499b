/* Joule heating. For this, a cell is a cubic millimetre. */
#include <math.h>

#include "sand/cells.h"
#include "sand/circuits/circuits.h"
#include "sand/grid/sleep.h"

/* What warms a cell of capacity 1 by one degree. */
static const double joules_per_degree = 4.184e-3;

/* In degrees a second: slower warming is left out, so that a world with a lamp in it can sleep. */
static const double least_warming = 0.01;

/* Cooling is never slower than at a gap of ten degrees. Warming of half that leaves a cell at the ambient temperature.
 */
static const double cooled_gap = 5;

/* In degrees a second, at one ampere. */
static double warming_of(const MaterialInfo *info) {
    const double resistance = info->motor != 0 ? info->winding_resistance : info->resistance;
    return resistance * CAPACITY_UNIT / (joules_per_degree * info->capacity);
}

double joule_least_current(const Sand *sand, const MaterialInfo *info) {
    if (info->cooling_rate == HOLDS_TEMPERATURE || info->holds_voltage) return INFINITY;
    const double cooling = sand->settings.cooling ? sand->materials.definitions[info->id].cooling : 0;
    return sqrt(max_double(cooling * cooled_gap, least_warming) / warming_of(info));
}

/* What is less than a unit of Temperature is dithered over time, by multiples of the golden ratio. */
static void warm_tile(Sand *sand, int column, int y) {
    const CircuitTile *tile = circuit_tile(sand, column, y);
    const Planes cells = planes_at(&sand->grid.planes, grid_index(&sand->grid, column * TILE, y));
    const uint64_t first = sand->steps + sand_position_key(sand, column * TILE, y);
    for (uint64_t hot = tile->hot; hot;) {
        const int i = take_bit(&hot);
        if (cells.rank[i] != tile->rank[i]) continue;
        const double current = tile->current[i];
        const double degrees =
            current * current * warming_of(sand_material(sand, cells.rank[i])) / SILT_TICKS_PER_SECOND;
        const double units = cells.temperature[i] + degrees * UNITS_PER_DEGREE +
                             random_unit((first + (uint64_t)i) * 0x9e3779b97f4a7c15U);
        cells.temperature[i] = (Temperature)floor_int(min_double(units, SILT_MAX_TEMPERATURE * UNITS_PER_DEGREE));
    }
    tileset_add(&sand->grid.warm, column, y);
    tileset_add(&sand->heating, column, y);
}

bool sand_warm_conductors(Sand *sand, silt_error *error) {
    Circuits *circuits = sand->circuits;
    (void)error;
    if (!circuits->has_hot) return true;
    for (int y = 0; y < sand->grid.height; y++) {
        Columns columns;
        tileset_list(&circuits->hot, y, &columns);
        for (int i = 0; i < columns.count; i++) {
            if (circuit_tile(sand, columns.at[i], y)->hot)
                warm_tile(sand, columns.at[i], y);
            else
                tileset_remove(&circuits->hot, columns.at[i], y);
        }
    }
    circuits->has_hot = !tileset_is_empty(&circuits->hot);
    sleep_note_changes(sand, &circuits->hot);
    return true;
}
