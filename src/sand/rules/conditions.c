#include "sand/rules/conditions.h"

#include "sand/rays/rays.h"
#include "sand/rules/products.h"

/* A fixed cell that has no part in the count. One that counts its own neighbours, as in Conway's Life, has. */
INLINE bool is_foreign_wall(const Sand *sand, int x, int y, RankSet sort, DensityRank own) {
    const DensityRank rank = sand_rank(sand, x, y);
    return grid_is_wall(&sand->grid, x, y) && rank != own && !rank_set_has(sort, rank) &&
           !sand_material(sand, rank)->counts_crowds;
}

/* Such as a slanting fuse in rock. It holds together by its corners. */
static bool is_buried_thread(const Sand *sand, int x, int y, RankSet sort, DensityRank own) {
    int walls = 0;
    for (int side = 0; side < SIDES; side++) {
        const int i = x + side_x[side], j = y + side_y[side];
        walls += sand_contains(sand, i, j) && is_foreign_wall(sand, i, j, sort, own);
    }
    return walls >= SIDES - 1 && grid_is_wall(&sand->grid, x, y);
}

/* Under the classic automaton no cell is airborne, and a column falls as one if there is a gap at its foot. */
static bool is_falling(const Sand *sand, int x, int y) {
    const Grid *grid = &sand->grid;
    if (!grid_is(grid, x, y, FALLS)) return false;
    if (sand_is(sand, x, y, AIRBORNE_CELLS)) return true;
    if (grid->has_momentum && sand->gravity <= 0) return false;
    while (y < grid->height && grid_is(grid, x, y, FALLS)) y++;
    return grid_is_clear(grid, x, y);
}

/* A cell at a corner does not count from behind two cells of a wall. */
INLINE int crowd_around(const Sand *sand, int x, int y, RankSet sort, DensityRank own, bool only_at_rest) {
    int count = 0;
    for (int j = y - 1; j <= y + 1; j++)
        for (int i = x - 1; i <= x + 1; i++) {
            if ((i == x && j == y) || !rank_set_has(sort, sand_rank(sand, i, j)) || !sand_contains(sand, i, j))
                continue;
            if (only_at_rest && sand_is(sand, i, j, POWDER_CELLS) && is_falling(sand, i, j)) continue;
            const bool is_walled_off =
                i != x && j != y && is_foreign_wall(sand, i, y, sort, own) && is_foreign_wall(sand, x, j, sort, own);
            count += !is_walled_off || is_buried_thread(sand, x, y, sort, own);
        }
    return count;
}

INLINE bool crowds_hold(const Sand *sand, const Rule *rule, int x, int y, int side, bool only_at_rest) {
    for (int i = 0; i < SILT_MAX_CROWDS; i++) {
        if (!rule->crowds[i]) continue;
        const silt_crowd *crowd = rule_crowd(rule->source, i);
        const int centre = crowd->around_other ? side : ALONE;
        const int count = crowd_around(sand, x + side_x[centre], y + side_y[centre], rule->crowds[i],
                                       sand_rank(sand, x, y), only_at_rest);
        if (count < crowd->count[0] || count > crowd->count[1]) return false;
    }
    return true;
}

static bool is_within(const int range[2], int value) { return value >= range[0] && value <= range[1]; }
static bool is_given(const silt_interval *interval) { return interval->has_above || interval->has_below; }

bool rule_suits_other(const Sand *sand, const Rule *rule, Cell own, int x, int y) {
    const silt_rule *source = rule->source;
    if (source->has_aux && !is_within(source->aux, own.data.aux)) return false;
    if (source->has_other_aux && !is_within(source->other_aux, sand_cell(sand, x, y).data.aux)) return false;
    if (is_given(&source->other_temperature) &&
        !interval_holds(&source->other_temperature, sand_describe(sand, sand_cell(sand, x, y)).temperature))
        return false;
    return !is_given(&source->other_voltage) ||
           interval_holds(&source->other_voltage, sand_electricity(sand, x, y).voltage);
}

static bool electricity_suits(const Sand *sand, const silt_rule *source, int x, int y, int side) {
    if (!is_given(&source->voltage) && !is_given(&source->current) && !is_given(&source->voltage_drop)) return true;
    const Electricity own = sand_electricity(sand, x, y),
                      other = sand_electricity(sand, x + side_x[side], y + side_y[side]);
    return interval_holds(&source->voltage, own.voltage) && interval_holds(&source->current, own.current) &&
           (!is_given(&source->voltage_drop) ||
            (other.is_live && interval_holds(&source->voltage_drop, (double)own.voltage - other.voltage)));
}

static bool side_suits(unsigned sides, int side, uint8_t aux) {
    if (sides >> SIDES == 0 || sides >> side & 1) return true;
    return (sides & SILT_SIDE_AHEAD && side == side_faced(aux)) ||
           (sides & SILT_SIDE_BEHIND && side_opposite(side) == side_faced(aux));
}

bool rule_holds_nearby(const Sand *sand, const Rule *rule, int x, int y, int side) {
    const silt_rule *source = rule->source;
    const Cell own = sand_cell(sand, x, y);
    if (source->recalls && !cell_remembered(&sand->materials, own)) return false;
    return side_suits(source->sides, side, own.data.aux) &&
           rule_suits_other(sand, rule, own, x + side_x[side], y + side_y[side]) &&
           electricity_suits(sand, source, x, y, side) && crowds_hold(sand, rule, x, y, side, false);
}

bool rule_holds_afar(const Sand *sand, const Rule *rule, int x, int y, int side) {
    if (rule->takes_root && (is_falling(sand, x, y) || is_falling(sand, x + side_x[side], y + side_y[side]) ||
                             !crowds_hold(sand, rule, x, y, side, true)))
        return false;
    return !is_given(&rule->source->light) || interval_holds(&rule->source->light, light_at(sand, x, y));
}

bool rule_holds(const Sand *sand, const Rule *rule, int x, int y, int side) {
    const int other_x = x + side_x[side], other_y = y + side_y[side];
    const Temperature temperature = sand_cell(sand, x, y).temperature;
    if (temperature <= rule->above || temperature >= rule->below || !sand_contains(sand, other_x, other_y))
        return false;
    if (rule->touching && (!rank_set_has(rule->touching, sand_rank(sand, other_x, other_y)) ||
                           grid_is_obstacle(&sand->grid, other_x, other_y)))
        return false;
    return rule_holds_nearby(sand, rule, x, y, side) && rule_holds_afar(sand, rule, x, y, side);
}
