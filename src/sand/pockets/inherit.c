/* Pressure passes between pockets, and between them and the moving air. Sums are of integers, so that the order in
 * which regions are found cannot matter. */
#include "sand/pockets/pockets.h"

/* In atmospheres. A smaller difference makes no draught when a pocket opens. Moving air is soft, so its pressure is
 * overstated, and only what is far above that of any wind is sealed in. */
static const double least_blown_out = 0.01, least_sealed_in = 0.15;

enum { LONGEST_ASCENT = 64 }; /* rows */

static const double fixed_point = 1 << 24;

static double mean_excess(const Sand *sand, const Pocket *pocket) {
    int64_t sum = 0;
    for (const PocketSpan *own = pocket->spans; own < pocket->spans + pocket->span_count; own++)
        for (uint64_t cells = own->span.cells & air_steered(sand->air, own->span.column, own->span.y); cells;)
            sum +=
                (int64_t)(air_excess(sand->air, own->span.column * TILE + take_bit(&cells), own->span.y) * fixed_point);
    return (double)sum / fixed_point / pocket->cells;
}

/* Air that is walled in has the pressure that it had. The vapour's share of that is its share of the cells. */
static void seal(const Sand *sand, Pocket *pocket) {
    int vapour_cells = 0, boiling_point = sand->grid.ambient;
    for (const PocketSpan *own = pocket->spans; own < pocket->spans + pocket->span_count; own++)
        for (uint64_t cells = own->span.cells & sand_select(sand, own->span.column, own->span.y, GAS_CELLS); cells;) {
            const MaterialInfo *info =
                sand_material(sand, grid_ranks(&sand->grid, own->span.column, own->span.y)[take_bit(&cells)]);
            vapour_cells += is_vapour(sand, info);
            boiling_point = max_int(boiling_point, info->below);
        }
    const double excess = mean_excess(sand, pocket), vapour = (double)vapour_cells / pocket->cells;
    pocket->is_from_air = fabs(excess) > least_sealed_in;
    pocket_set_pressures(pocket, (pocket->is_from_air ? 1 + excess : 1) - vapour, vapour);
    pocket->gas.temperature = pocket_measure_gases(sand, pocket);
    pocket->gas.boiling_point = kelvins_of(boiling_point);
}

/* The pocket that bubbles would have come from, straight up through liquid, to gather as this new one. */
static const Pocket *pocket_beneath(const Sand *sand, const Pocket *pocket) {
    const Span lowest = pocket->spans[pocket->span_count - 1].span;
    const int x = lowest.column * TILE + trailing_zeros(lowest.cells);
    for (int y = lowest.y + 1; y < min_int(lowest.y + LONGEST_ASCENT, sand->grid.height); y++) {
        const Pocket *old = pocket_at(sand, x, y);
        if (old || sand_is(sand, x, y, FIRM_CELLS)) return old;
    }
    return NULL;
}

static int64_t weighted(double value, int cells) { return cells * (int64_t)(value * fixed_point); }

void pocket_inherit(Sand *sand, Pocket *pocket) {
    const Pocket *last = NULL;
    bool is_merger = false;
    int64_t cells = 0, air = 0, vapour = 0, temperature = 0;
    double boiling_point = 1, superheat = 0;
    for (const PocketSpan *own = pocket->spans; own < pocket->spans + pocket->span_count; own++)
        for (const PocketSpan *old = pocket_tile(sand, own->span.column, own->span.y)->spans; old; old = old->next) {
            const int shared = count_bits(own->span.cells & old->span.cells);
            if (!shared) continue;
            is_merger |= last && last != old->pocket;
            last = old->pocket;
            cells += shared;
            air += weighted(old->pocket->gas.air, shared);
            vapour += weighted(old->pocket->gas.vapour, shared);
            temperature += weighted(old->pocket->gas.temperature, shared);
            boiling_point = max_double(boiling_point, old->pocket->gas.boiling_point);
            superheat = max_double(superheat, old->pocket->gas.superheat);
        }
    const double whole = (double)cells * fixed_point;
    if (!last) last = pocket_beneath(sand, pocket);
    if (is_merger)
        pocket->gas = (PocketGas){(double)air / whole, (double)vapour / whole, (double)temperature / whole,
                                  boiling_point, superheat};
    else if (last)
        pocket->gas = last->gas;
    else
        seal(sand, pocket);
}

void pocket_take_up_air(Sand *sand, const Pocket *fresh) {
    const Air *air = sand->air;
    for (const PocketSpan *own = fresh->spans; fresh->is_from_air && own < fresh->spans + fresh->span_count; own++)
        for (uint64_t cells = own->span.cells & air_steered(air, own->span.column, own->span.y); cells;)
            air->planes.excess[air_index(air, own->span.column * TILE + take_bit(&cells), own->span.y)] = 0;
}

/* The difference to the region that each part now lies in becomes the air's own, which then rushes through the hole. */
bool pocket_blow_out(Sand *sand, const Pocket *stale, silt_error *error) {
    for (const PocketSpan *own = stale->spans; own < stale->spans + stale->span_count; own++) {
        const Span span = own->span;
        for (uint64_t cells = span.cells & surveyed_air(sand, span.column, span.y); cells;) {
            const int x = span.column * TILE + trailing_zeros(cells);
            const uint64_t run = cells & whole_runs(bit_of(x), surveyed_air(sand, span.column, span.y));
            const Pocket *now = pocket_at(sand, x, span.y);
            const double difference = pocket_pressure(stale) - (now ? pocket_pressure(now) : 1);
            cells ^= run;
            if (fabs(difference) < least_blown_out) continue;
            bool is_pocket;
            const PocketTile *tile = pocket_tile(sand, span.column, span.y);
            if (!now && !(tile->seen & run) && !region_flood(sand, x, span.y, &is_pocket, error)) return false;
            if (!now && !(tile->open & run)) continue;
            if (!air_prepare(sand, error)) return false;
            air_pressurize(sand->air, span.column, span.y, run, difference);
        }
    }
    return true;
}
