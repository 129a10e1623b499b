/* A lane is one cell. It reads the old temperatures of its four neighbours. Both cells of a pair compute the same flow,
 * so conduction conserves heat exactly.
 *
 * Small flows would round to 0. They are dithered over time, with one offset for the whole grid, so that slow
 * conductors conduct at their true rate and an even plate still comes to rest. */
#include "sand/heat/heat.h"
#include "sand/grid/tile_kernels.h"
#include "sand/materials/reactions.h"

/* Cooling aims this far past the ambient temperature, and stops on reaching it. An exponential decay would never
 * arrive. */
enum { COOLING_OVERSHOOT = 10 * UNITS_PER_DEGREE };

static void look_up(const Pass *pass, int column, int y, Thermal *thermal) {
    enum { VECTORS = TILE / SHORTS };
    const DensityRank *ranks = grid_ranks(pass->grid, column, y);
    const MaterialInfo *before = &pass->materials->by_rank[ranks[-1]];
    const MaterialInfo *after = &pass->materials->by_rank[ranks[TILE]];
    Shorts conduct[VECTORS], emit[VECTORS], cooling_rate[VECTORS];
    UNROLLED for (int i = 0; i < VECTORS; i++) {
        conduct[i] = emit[i] = shorts_of(0);
        cooling_rate[i] = (shorts_load(ranks + i * SHORTS) == 0) & HOLDS_TEMPERATURE;
    }
    int emits = before->emit | after->emit;
    for (uint64_t cells = grid_tile(pass->grid, column, y)->is[FILLED]; cells;) {
        DensityRank rank;
        take_rank(ranks, &cells, &rank);
        const MaterialInfo *info = &pass->materials->by_rank[rank];
        emits |= info->emit;
        UNROLLED for (int i = 0; i < VECTORS; i++) {
            Shorts mask = shorts_load(ranks + i * SHORTS) == rank;
            conduct[i] |= mask & info->conduct;
            emit[i] |= mask & info->emit;
            cooling_rate[i] |= mask & info->cooling_rate;
        }
    }
    UNROLLED for (int i = 0; i < VECTORS; i++) {
        shorts_store(thermal->conduct + 1 + i * SHORTS, conduct[i]);
        shorts_store(thermal->emit + 1 + i * SHORTS, emit[i]);
        shorts_store(thermal->cooling_rate + i * SHORTS, cooling_rate[i]);
    }
    thermal->conduct[0] = before->conduct;
    thermal->conduct[TILE + 1] = after->conduct;
    thermal->emit[0] = before->emit;
    thermal->emit[TILE + 1] = after->emit;
    thermal->emits = emits;
}

INLINE const Thermal *thermal_of(const Pass *pass, int column, int y) {
    Thermal *thermal = &pass->thermal[(y + 1) % 3 * pass->grid->columns + column];
    uint64_t stamp = pass->sand->steps << 16 | (uint64_t)(y + 1);
    if (thermal->stamp != stamp) look_up(pass, column, y, thermal);
    thermal->stamp = stamp;
    return thermal;
}

/* `amount * share / 65536`, rounded up where the fraction is over `cutoff` (which is offset by INT16_MIN). */
INLINE Shorts share_of(Shorts amount, Shorts share, Shorts cutoff) {
    Shorts fraction = (Shorts)((UShorts)amount * (UShorts)share) ^ INT16_MIN;
    return shorts_high_product(amount, share) - (fraction > cutoff);
}

INLINE Shorts magnitude(Shorts lanes) { return shorts_max(lanes, -lanes); }

typedef struct Exchange {
    Shorts temperature, conduct, cutoff;
    Shorts conducted, emitted;
    Shorts least, most; /* the changes that would make the cell as cold, or as hot, as any that it exchanges with */
    Shorts uneven;      /* not 0 where heat flows in this step or a later one */
} Exchange;

/* At most a quarter of a difference flows, so a cell never overshoots, and one of under half a degree stays. */
INLINE void exchange_with(Exchange *cell, const Temperature *temperature, const Thermal *thermal, int i, bool emits) {
    Shorts gap = shorts_load(temperature) - cell->temperature;
    Shorts conduct = shorts_min(cell->conduct, shorts_load(thermal->conduct + 1 + i));
    Shorts quarter = magnitude(gap) >> 2;
    Shorts flow = shorts_min(share_of(magnitude(gap), conduct, cell->cutoff), quarter);
    cell->conducted += shorts_clamp(gap, -flow, flow);
    cell->uneven |= shorts_min(quarter, conduct);
    if (!emits) return;
    Shorts emit = shorts_load(thermal->emit + 1 + i);
    Shorts given = shorts_clamp(gap, -emit, emit);
    Shorts bound = gap & ((conduct | emit) > 0);
    cell->emitted += given;
    cell->uneven |= given;
    cell->least = shorts_min(cell->least, bound);
    cell->most = shorts_max(cell->most, bound);
}

/* `rows` are the tiles above, at and below `at`. Returns whether any heat changes, or yet could. */
INLINE bool exchange_tile(const Pass *pass, ptrdiff_t at, const Thermal *const rows[3], bool emits) {
    const Temperature *temperature = pass->grid->planes.temperature + at;
    Temperature *next = pass->sand->next_temperature + at;
    const ptrdiff_t stride = pass->grid->stride;
    const Shorts cutoff =
        shorts_of((int16_t)(pass->sand->steps * 40503)); /* 65536 over the golden ratio: an even spread */
    const Shorts ambient = shorts_of(pass->grid->ambient);
    const Shorts cooling = shorts_of(-pass->sand->settings.cooling);
    Shorts unsettled = {0};
    for (int i = 0; i < TILE; i += SHORTS) {
        Exchange cell = {.temperature = shorts_load(temperature + i),
                         .conduct = shorts_load(rows[1]->conduct + 1 + i),
                         .cutoff = cutoff};
        exchange_with(&cell, temperature + i - stride, rows[0], i, emits);
        exchange_with(&cell, temperature + i - 1, rows[1], i - 1, emits);
        exchange_with(&cell, temperature + i + 1, rows[1], i + 1, emits);
        exchange_with(&cell, temperature + i + stride, rows[2], i, emits);
        Shorts change = emits ? shorts_clamp(shorts_add_saturating(cell.conducted, cell.emitted), cell.least, cell.most)
                              : cell.conducted;

        Shorts cooling_rate = shorts_load(rows[1]->cooling_rate + i);
        Shorts changes = cooling_rate != HOLDS_TEMPERATURE;
        cooling_rate &= changes & cooling;
        Shorts gap = ambient - (cell.temperature + change);
        Shorts drift = share_of(magnitude(gap) + COOLING_OVERSHOOT, cooling_rate, cutoff);
        shorts_store(next + i, cell.temperature + ((change + shorts_clamp(gap, -drift, drift)) & changes));
        unsettled |= (cell.uneven & changes) | shorts_min(magnitude(gap), cooling_rate);
    }
    return shorts_any(unsettled);
}

void SIMD_NAME(exchange_heat)(Pass *pass, int y) {
    Columns columns;
    tileset_list(&pass->sand->chosen, y, &columns);
    for (int i = 0; i < columns.count; i++) {
        int column = columns.at[i];
        if (!grid_tile(pass->grid, column, y)->is[FILLED]) continue;
        const Thermal *const rows[3] = {thermal_of(pass, column, y - 1), thermal_of(pass, column, y),
                                        thermal_of(pass, column, y + 1)};
        ptrdiff_t at = grid_index(pass->grid, column * TILE, y);
        bool emits = rows[0]->emits || rows[1]->emits || rows[2]->emits;
        if (emits ? exchange_tile(pass, at, rows, true) : exchange_tile(pass, at, rows, false))
            tileset_add(&pass->sand->heating, column, y);
    }
}

static void cross_threshold(const Pass *pass, int x, int y) {
    Cell cell = grid_get(pass->grid, x, y);
    uint64_t bits = random_at(sand_row_key(pass->key, RANDOM_THRESHOLD, y), (uint64_t)x);
    if (threshold_cross(pass->materials, &cell, bits)) grid_set(pass->grid, pass->materials, x, y, cell);
}

void SIMD_NAME(settle_heat)(Pass *pass, int y) {
    Grid *grid = pass->grid;
    Columns columns;
    tileset_list(&pass->sand->chosen, y, &columns);
    for (int i = 0; i < columns.count; i++) {
        int column = columns.at[i];
        ptrdiff_t at = grid_index(grid, column * TILE, y);
        uint64_t filled = grid_tile(grid, column, y)->is[FILLED] & grid_inside(grid, column, y, 0);
        uint64_t past = 0;
        if (tileset_has(&pass->sand->heating, column, y))
            memcpy(grid->planes.temperature + at, pass->sand->next_temperature + at, TILE * sizeof(Temperature));
        for (uint64_t cells = filled; cells;) {
            DensityRank rank;
            uint64_t alike = take_rank(grid->planes.rank + at, &cells, &rank);
            const MaterialInfo *info = &pass->materials->by_rank[rank];
            if (info->threshold_count)
                past |= alike & shorts_outside(grid->planes.temperature + at, info->below, info->above);
        }
        if (past || (filled && filled & shorts_outside(grid->planes.temperature + at, grid->ambient, grid->ambient)))
            tileset_add(&grid->warm, column, y);
        else
            tileset_remove(&grid->warm, column, y);
        if (past) tileset_add(&pass->sand->heating, column, y);
        while (past) cross_threshold(pass, column * TILE + take_bit(&past), y);
    }
}
