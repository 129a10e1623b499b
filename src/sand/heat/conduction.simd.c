/* Conduction, emission and cooling. A lane is one cell, which reads the old temperatures of its four neighbours. Both
 * cells of a pair compute the same flow, as a whole number of Heat, so conduction conserves it exactly. */
#include "sand/grid/tile_kernels.h"
#include "sand/heat/heat.h"

/* Cooling aims this far past the ambient temperature, and stops on reaching it. An exponential decay would never
 * arrive. */
enum { COOLING_OVERSHOOT = 10 * UNITS_PER_DEGREE };

static void look_up(const Pass *pass, int column, int y, Thermal *thermal) {
    enum { VECTORS = TILE / SHORTS };
    const DensityRank *ranks = grid_ranks(pass->grid, column, y);
    const MaterialInfo *before = &pass->materials->by_rank[ranks[-1]];
    const MaterialInfo *after = &pass->materials->by_rank[ranks[TILE]];
    Shorts conduct[VECTORS], emit[VECTORS], cooling_rate[VECTORS], capacity[VECTORS];
    UNROLLED for (int i = 0; i < VECTORS; i++) {
        conduct[i] = emit[i] = shorts_of(0);
        cooling_rate[i] = (shorts_load(ranks + i * SHORTS) == 0) & HOLDS_TEMPERATURE;
        capacity[i] = cooling_rate[i] & CAPACITY_UNIT;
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
            capacity[i] |= mask & info->capacity;
        }
    }
    UNROLLED for (int i = 0; i < VECTORS; i++) {
        shorts_store(thermal->conduct + 1 + i * SHORTS, conduct[i]);
        shorts_store(thermal->emit + 1 + i * SHORTS, emit[i]);
        shorts_store(thermal->cooling_rate + i * SHORTS, cooling_rate[i]);
        shorts_store(thermal->capacity + i * SHORTS, capacity[i]);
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

/* `amount * share / 65536`, rounded up where the fraction is over `cutoff` (which is offset by INT16_MIN). That dithers
 * it over time, with one offset for the whole grid, so that slow cooling has its true rate. */
INLINE Shorts share_of(Shorts amount, Shorts share, Shorts cutoff) {
    Shorts fraction = (Shorts)((UShorts)amount * (UShorts)share) ^ INT16_MIN;
    return shorts_high_product(amount, share) - (fraction > cutoff);
}

INLINE Shorts magnitude(Shorts lanes) { return shorts_max(lanes, -lanes); }

typedef struct Exchange {
    Shorts temperature, conduct;
    Shorts gaps[SIDES], conducts[SIDES];
    Shorts emitted;
    Shorts least, most; /* the changes that would make the cell as cold, or as hot, as any that it exchanges with */
    Shorts uneven;      /* not 0 where heat flows */
} Exchange;

/* One unit of a difference does not count, so that a plate comes to rest in spite of rounding. */
INLINE void exchange_with(Exchange *cell, int side, const Temperature *temperature, const Thermal *thermal, int i,
                          bool emits) {
    const Shorts gap = shorts_load(temperature) - cell->temperature;
    const Shorts conduct = shorts_min(cell->conduct, shorts_load(thermal->conduct + 1 + i));
    cell->gaps[side] = gap - shorts_clamp(gap, shorts_of(-1), shorts_of(1));
    cell->conducts[side] = conduct;
    cell->uneven |= cell->gaps[side] & (conduct > 0);
    if (!emits) return;
    const Shorts emit = shorts_load(thermal->emit + 1 + i);
    const Shorts given = shorts_clamp(gap, -emit, emit);
    const Shorts bound = gap & ((conduct | emit) > 0);
    cell->emitted += given;
    cell->uneven |= given;
    cell->least = shorts_min(cell->least, bound);
    cell->most = shorts_max(cell->most, bound);
}

/* Returns the change in temperature. A remainder may have been left by a cell of far more capacity, so it counts for no
 * more than rounding needs. */
INLINE Shorts take_up_heat(const Exchange *cell, Shorts capacities, int32_t *remainders) {
    Ints heat[HALVES] = {{0}}, capacity[HALVES], change[HALVES];
    shorts_multiply_add(cell->gaps[0], cell->conducts[0], cell->gaps[1], cell->conducts[1], heat);
    shorts_multiply_add(cell->gaps[2], cell->conducts[2], cell->gaps[3], cell->conducts[3], heat);
    shorts_widen(capacities, capacity);
    UNROLLED for (int half = 0; half < HALVES; half++) {
        const Ints remainder = ints_load(remainders + half * INTS), whole = capacity[half] * HEAT_PER_CAPACITY;
        const Floats unit = floats_from_ints(whole);
        const Floats carried = floats_min(floats_max(floats_from_ints(remainder), unit * -0.5F), unit * 0.5F);
        change[half] = floats_round((floats_from_ints(heat[half]) + carried) / unit) & (heat[half] != 0);
        ints_store(remainders + half * INTS, remainder + (heat[half] - change[half] * whole));
    }
    return shorts_narrow(change);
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
        Shorts cooling_rate = shorts_load(rows[1]->cooling_rate + i);
        const Shorts changes = cooling_rate != HOLDS_TEMPERATURE;
        Exchange cell = {.temperature = shorts_load(temperature + i),
                         .conduct = shorts_load(rows[1]->conduct + 1 + i) & changes};
        exchange_with(&cell, 0, temperature + i - stride, rows[0], i, emits);
        exchange_with(&cell, 1, temperature + i - 1, rows[1], i - 1, emits);
        exchange_with(&cell, 2, temperature + i + 1, rows[1], i + 1, emits);
        exchange_with(&cell, 3, temperature + i + stride, rows[2], i, emits);
        Shorts change = {0};
        if (shorts_any(cell.uneven))
            change = take_up_heat(&cell, shorts_load(rows[1]->capacity + i), pass->sand->heat_remainder + at + i);
        if (emits) change = shorts_clamp(shorts_add_saturating(change, cell.emitted), cell.least, cell.most);

        cooling_rate &= changes & cooling;
        const Shorts gap = ambient - (cell.temperature + change);
        const Shorts drift = share_of(magnitude(gap) + COOLING_OVERSHOOT, cooling_rate, cutoff);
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
