/* The air of a pocket takes on the temperature of its walls and gases, and its pressure goes with that (Gay-Lussac). */
#include "sand/grid/sleep.h"
#include "sand/pockets/pockets.h"

/* The share of the gap that it closes in each turn, and the gap in kelvins that counts as closed. */
static const double warming = 0.06, settled = 0.25;

static const double least_vapour = 0.002; /* atmospheres */

/* The share by which the saturation pressure rises in a turn, in a vessel that boils and has no way out. */
static const double superheating = 0.004;

typedef struct Mean {
    int64_t sum, count;
} Mean;

static void add_cells(const Grid *grid, int x, int y, uint64_t cells, Mean *mean) {
    const Planes row = planes_at(&grid->planes, grid_index(grid, x, y));
    while (cells) {
        const int i = take_bit(&cells);
        mean->sum += row.temperature[i];
        mean->count += row.rank[i] != 0;
    }
}

static double measure_temperature(const Sand *sand, const Pocket *pocket, bool with_walls) {
    const Grid *grid = &sand->grid;
    Mean walls = {0}, gas = {0};
    for (const PocketSpan *own = pocket->spans; own < pocket->spans + pocket->span_count; own++) {
        const int column = own->span.column, y = own->span.y;
        const uint64_t cells = own->span.cells;
        const uint64_t left = surveyed_air(sand, column - 1, y), right = surveyed_air(sand, column + 1, y);
        for (int way = -1; with_walls && way <= 1; way += 2) {
            add_cells(grid, column * TILE, y + way, cells & ~surveyed_air(sand, column, y + way), &walls);
            add_cells(grid, column * TILE + way, y, cells & ~mask_beside(left, cells, right, way), &walls);
        }
        add_cells(grid, column * TILE, y, cells & tile_gas(grid_tile(grid, column, y)), &gas);
    }
    const double of_walls = walls.count ? (double)walls.sum / (double)walls.count : grid->ambient;
    const double mean = of_walls + ((double)gas.sum - of_walls * (double)gas.count) / pocket->cells;
    return kelvins_of(mean);
}

double pocket_measure_gases(const Sand *sand, const Pocket *pocket) { return measure_temperature(sand, pocket, false); }

/* Cells boil at one temperature under any pressure. In a vessel with no way out, real liquid would grow hotter instead,
 * and so would its vapour, for as long as it is heated. That is kept here as a number. */
void pocket_superheat(Pocket *pocket) {
    const double fog = pocket->gas.vapour - saturation_pressure(pocket), before = pocket->gas.superheat;
    if (fog > 0 && !pocket->has_outlet)
        pocket->gas.superheat += min_double(superheating * saturation_pressure(pocket), fog + least_vapour);
    else if (pocket->has_outlet || fog < -1)
        pocket->gas.superheat = max_double(before - superheating * saturation_pressure(pocket), 0);
    pocket->gas.superheat = min_double(pocket->gas.superheat, MAX_POCKET_PRESSURE);
    pocket->is_due |= pocket->gas.superheat != before;
}

static bool holds_vapour(const Sand *sand, const Pocket *pocket) {
    for (const PocketSpan *own = pocket->spans; own < pocket->spans + pocket->span_count; own++) {
        const DensityRank *ranks = grid_ranks(&sand->grid, own->span.column, own->span.y);
        for (uint64_t cells = own->span.cells & sand_select(sand, own->span.column, own->span.y, GAS_CELLS); cells;)
            if (is_vapour(sand, sand_material(sand, ranks[take_bit(&cells)]))) return true;
    }
    return false;
}

/* Vapour that has left as bubbles, or that condensed in a pocket of another size, would otherwise press for ever. */
static void drop_dew(Pocket *pocket) {
    const double left = pocket->gas.vapour * (1 - warming);
    pocket_set_pressures(pocket, pocket->gas.air, left > least_vapour ? left : 0);
}

void pockets_warm(Sand *sand) {
    for (size_t i = 0; i < sand->pockets->all.count; i++) {
        Pocket *pocket = sand->pockets->all.items[i];
        if (pocket->surroundings == 0 ||
            sleep_changed_lately(sand, pocket->left - 1, pocket->top - 1, pocket->right + 1, pocket->bottom + 1)) {
            pocket->surroundings = measure_temperature(sand, pocket, true);
            pocket->holds_vapour = holds_vapour(sand, pocket);
        }
        if (pocket->gas.vapour > 0 && !pocket->holds_vapour) drop_dew(pocket);
        const double gap = pocket->surroundings - pocket->gas.temperature;
        if (gap == 0) continue;
        const double temperature = fabs(gap) < settled ? pocket->surroundings : pocket->gas.temperature + gap * warming;
        pocket_scale_pressures(pocket, temperature / pocket->gas.temperature);
        pocket->gas.temperature = temperature;
    }
}
