/* Finding the rules that fire. Contacts are found a pair of materials at a time, so that the inside of a mass, and the
 * borders at which nothing reacts, cost a few comparisons for each tile and nothing for each cell. */
#include "sand/rules/rules.h"
#include "sand/blasts/blast.h"
#include "sand/grid/tile_kernels.h"
#include "sand/materials/reactions.h"
#include "sand/rules/hook.h"

static const int side_x[] = {0, 0, -1, 1, 0}, side_y[] = {-1, 1, 0, 0, 0};

/* A fixed cell that has no part in the count. One that counts its own neighbours, as in Conway's Life, has. */
INLINE bool is_foreign_wall(const Pass *pass, int x, int y, RankSet sort, DensityRank own) {
    const DensityRank rank = grid_rank(pass->grid, x, y);
    return grid_is_wall(pass->grid, x, y) && rank != own && !rank_set_has(sort, rank) &&
           !pass->materials->by_rank[rank].counts_crowds;
}

/* Such as a slanting fuse in rock. It holds together by its corners. */
static bool is_buried_thread(const Pass *pass, int x, int y, RankSet sort, DensityRank own) {
    const Grid *grid = pass->grid;
    int walls = 0;
    for (int side = 0; side < SIDES; side++) {
        const int i = x + side_x[side], j = y + side_y[side];
        walls += grid_contains(grid, i, j) && is_foreign_wall(pass, i, j, sort, own);
    }
    return walls >= SIDES - 1 && grid_is_wall(grid, x, y);
}

/* A cell at a corner does not count from behind two cells of a wall.  */
static int crowd_around(const Pass *pass, int x, int y, RankSet sort, DensityRank own) {
    const Grid *grid = pass->grid;
    int count = 0;
    for (int j = y - 1; j <= y + 1; j++)
        for (int i = x - 1; i <= x + 1; i++) {
            if ((i == x && j == y) || !grid_contains(grid, i, j) || !rank_set_has(sort, grid_rank(grid, i, j)))
                continue;
            const bool is_walled_off =
                i != x && j != y && is_foreign_wall(pass, i, y, sort, own) && is_foreign_wall(pass, x, j, sort, own);
            count += !is_walled_off || is_buried_thread(pass, x, y, sort, own);
        }
    return count;
}

INLINE bool conditions_hold(const Pass *pass, const Rule *rule, int x, int y, int side) {
    const Grid *grid = pass->grid;
    const silt_rule *source = rule->source;
    Cell cell = grid_get(grid, x, y);

    if (source->has_aux && (cell.data.aux < source->aux[0] || cell.data.aux > source->aux[1])) return false;
    if (!rule->crowd) return true;
    int centre = source->crowd.around_other ? side : ALONE;
    int crowd = crowd_around(pass, x + side_x[centre], y + side_y[centre], rule->crowd, cell.rank);
    return crowd >= source->crowd.count[0] && crowd <= source->crowd.count[1];
}

static Cell made_by(const Pass *pass, const Rule *rule, Cell maker, DensityRank rank, uint64_t bits) {
    const MaterialInfo *by_rank = pass->materials->by_rank;
    const silt_rule *source = rule->source;
    Cell cell = cell_spawn(pass->materials, rank, bits);
    if (!rank) return cell;
    if (source->has_temperature) cell_start_at(&by_rank[rank], &cell, temperature_from_degrees(source->temperature));
    if (rule->passes_on_temperature && maker.temperature != by_rank[maker.rank].start_temperature)
        cell_start_at(&by_rank[rank], &cell, maker.temperature);
    if (source->has_add_aux) cell.data.aux = (uint8_t)clamp_int(maker.data.aux + source->add_aux, 0, UINT8_MAX);
    return cell;
}

INLINE void fire(Pass *pass, const Rule *rule, int x, int y, int side, uint64_t bits) {
    int other_x = x + side_x[side], other_y = y + side_y[side];
    Cell maker = grid_get(pass->grid, x, y);
    Cell own = maker;
    Cell other = grid_get(pass->grid, other_x, other_y);
    if (rule->becomes != STAYS) own = made_by(pass, rule, maker, rule->becomes, random_at(bits, 1));
    if (rule->other_becomes != STAYS) other = made_by(pass, rule, maker, rule->other_becomes, random_at(bits, 2));
    bool swap = rule->source->swap;
    bool writes_own = swap || rule->becomes != STAYS;
    bool writes_other = swap || rule->other_becomes != STAYS;
    Write *writes = propose(pass, writes_own + writes_other);
    if (!writes) return;
    const bool is_deliberate = swap || (rule->crowd && !writes_other && !own.rank);
    if (writes_own)
        writes[0] =
            (Write){.x = (int16_t)x, .y = (int16_t)y, .cell = swap ? other : own, .is_deliberate = is_deliberate};
    if (writes_other)
        writes[writes_own] =
            (Write){.x = (int16_t)other_x, .y = (int16_t)other_y, .cell = swap ? own : other, .is_deliberate = swap};
    writes->count = (uint8_t)(writes_own + writes_other);
}

/* The cells of a tile that may have a member of a rule's crowd round them. */
INLINE uint64_t near_crowd(const Pass *pass, const Rule *rule, int column, int y) {
    const DensityRank least = rule->crowd_ranks[0], most = rule->crowd_ranks[1];
    uint64_t members = 0, ends = 0;
    for (int row = y - 1; row <= y + 1; row++) {
        const DensityRank *ranks = grid_ranks(pass->grid, column, row);
        members |= ~shorts_outside(ranks, least, most);
        ends |= (uint64_t)(ranks[-1] >= least && ranks[-1] <= most) |
                (uint64_t)(ranks[TILE] >= least && ranks[TILE] <= most) << 63;
    }
    return members | members << 1 | members >> 1 | ends;
}

/* `cells` all have this rule, and on this side a neighbour that suits it. */
static void try_rule(Pass *pass, const Rule *rule, int column, int y, int side, uint64_t cells, uint64_t rule_key) {
    if (rule->source->has_above || rule->source->has_below) {
        const Temperature *temperature = pass->grid->planes.temperature + grid_index(pass->grid, column * TILE, y);
        cells &= ~shorts_outside(temperature, (Temperature)(rule->above + 1), (Temperature)(rule->below - 1));
    }
    if (cells && rule->crowd && rule->source->crowd.count[0] > 0 && !rule->source->crowd.around_other)
        cells &= near_crowd(pass, rule, column, y);
    if (rule->is_conditional &&
        !tileset_has(&pass->grid->dirty, column, y)) /* find one that could, for the sake of sleep */
        while (cells && !conditions_hold(pass, rule, column * TILE + trailing_zeros(cells), y, side))
            cells &= cells - 1;
    if (!cells) return;
    grid_mark_dirty(pass->grid, column, y);

    uint64_t key = random_at(rule_key, (uint64_t)column * (SIDES + 1) + (uint64_t)side);
    uint64_t hits = random_subset(key, cells, rule->chance);
    while (hits) {
        int i = take_bit(&hits), x = column * TILE + i;
        if (!rule->is_conditional || conditions_hold(pass, rule, x, y, side))
            fire(pass, rule, x, y, side, ~key + (uint64_t)i);
    }
}

static void try_rules(Pass *pass, const MaterialInfo *info, int column, int y, uint64_t cells, uint64_t row_key) {
    for (uint64_t rules = info->rules_on[ALONE]; rules;) {
        int i = take_bit(&rules);
        try_rule(pass, &info->rules[i], column, y, ALONE, cells, row_key + (uint64_t)i);
    }
    for (int side = 0; side < SIDES; side++) {
        const DensityRank *neighbours =
            pass->grid->planes.rank + grid_index(pass->grid, column * TILE + side_x[side], y + side_y[side]);
        uint64_t left =
            info->rules_on[side] ? cells & grid_inside(pass->grid, column, y + side_y[side], side_x[side]) : 0;
        while (left) {
            DensityRank neighbour;
            uint64_t touching = take_rank(neighbours, &left, &neighbour);
            if (!neighbour)
                touching &= ~tile_beside(grid_tile(pass->grid, column, y + side_y[side]), FILLED, side_x[side]);
            for (uint64_t rules = info->rules_about[neighbour] & info->rules_on[side]; rules;) {
                int i = take_bit(&rules);
                try_rule(pass, &info->rules[i], column, y, side, touching, row_key + (uint64_t)i);
            }
        }
    }
}

/* What is hot at a cell's corner does not light it through a wall. */
static void find_detonations(const Pass *pass, const MaterialInfo *info, int column, int y, uint64_t cells) {
    const Grid *grid = pass->grid;
    const ptrdiff_t at = grid_index(grid, column * TILE, y);
    uint64_t lit = 0;
    for (int dy = -1; dy <= 1; dy++)
        for (int dx = -1; dx <= 1; dx++) {
            uint64_t hot =
                cells & shorts_above(grid->planes.temperature + at + grid_index(grid, dx, dy), info->ignition);
            if (hot && dx && dy)
                hot &= ~(tile_wall(grid_tile(grid, column, y + dy)) & tile_wall_beside(grid_tile(grid, column, y), dx));
            lit |= hot;
        }
    for (uint64_t timed = info->min_life ? cells : 0; timed;) {
        int i = take_bit(&timed);
        lit |= (uint64_t)(grid->planes.data[at + i].life == 1) << i;
    }
    if (!lit) return;
    *primed_cells(pass->sand, column, y) |= lit;
    tileset_add(&pass->sand->blasts->primed_tiles, column, y);
}

void SIMD_NAME(propose_row)(Pass *pass, int y) {
    Grid *grid = pass->grid;
    uint64_t key = sand_row_key(pass->key, RANDOM_RULES, y);
    Columns columns;
    tileset_list(&pass->sand->chosen, y, &columns);
    for (int i = 0; i < columns.count; i++) {
        int column = columns.at[i];
        for (uint64_t cells = grid_tile(grid, column, y)->is[FILLED]; cells;) {
            DensityRank rank;
            uint64_t alike = take_rank(grid_ranks(grid, column, y), &cells, &rank);
            const MaterialInfo *info = &pass->materials->by_rank[rank];
            if (!info->reacts) continue;
            tileset_add(&grid->reactive, column, y);
            if (info->explosive > 0) find_detonations(pass, info, column, y, alike);
            try_rules(pass, info, column, y, alike, key);
            while (info->hook.run && alike) hook_call(pass, &info->hook, column * TILE + take_bit(&alike), y, ~key);
        }
    }
}
