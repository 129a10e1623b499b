/* Moves along a row. A fluid that could not go down (or, for a light gas, up) spreads through empty cells toward an
 * opening, which is a place where it could. Then it pushes through a lighter fluid toward one. A liquid with no opening
 * in sight and nothing on top of it stays still. */
#include "sand/air/air.h"
#include "sand/automaton/schedule.h"
#include "sand/grid/tile_kernels.h"

/* What a fluid sees to one side: how many cells are clear, and how far the first opening is (0: none in sight). */
typedef struct Lookahead {
    int clear, opening;
} Lookahead;

INLINE Lookahead look_through_space(const Tile *row, const Tile *next_row, int x, int dx, int lookahead) {
    int clear =
        min_int(dx > 0 ? trailing_zeros(filled_after(row, x)) : leading_zeros(filled_before(row, x)), lookahead);
    int floor = dx > 0 ? trailing_zeros(~filled_after(next_row, x)) : leading_zeros(~filled_before(next_row, x));
    return (Lookahead){clear, floor < clear ? floor + 1 : 0};
}

/* A signed distance: toward the nearer opening, at most `spread`. The coin breaks a tie. */
INLINE int toward_opening(Lookahead left, Lookahead right, int spread, bool coin) {
    bool goes_left = !right.opening || (left.opening && left.opening < right.opening + coin);
    return goes_left ? -min_int(left.opening, spread) : min_int(right.opening, spread);
}

INLINE int farther_reach(Lookahead left, Lookahead right, int spread, bool coin) {
    int to_left = min_int(left.clear, spread), to_right = min_int(right.clear, spread);
    return to_left + coin > to_right ? -to_left : to_right;
}

INLINE int spread_distance(const Pass *pass, int x, int y, uint64_t bits) {
    Grid *grid = pass->grid;
    const MaterialInfo *info = &pass->materials->by_rank[grid_rank(grid, x, y)];
    bool is_liquid = material_is(info, FALLS);
    int dy = is_liquid || info->buoyancy < 0 ? 1 : -1;
    const Tile *row = grid_tile(grid, 0, y), *next_row = grid_tile(grid, 0, y + dy);
    Lookahead left = look_through_space(row, next_row, x, -1, info->lookahead);
    Lookahead right = look_through_space(row, next_row, x, 1, info->lookahead);
    if (left.opening || right.opening) return toward_opening(left, right, info->spread, bits & 1);

    const Tile *behind = grid_tile(grid, column_of(x), y - dy);
    bool is_loaded = (is_liquid ? behind->is[FALLS] : tile_gas(behind)) & bit_of(x);
    if (!is_liquid && grid->has_momentum) return 0;
    if (is_loaded) return farther_reach(left, right, info->spread, bits & 1);
    if (is_liquid || !info->spread) return 0;

    /* With no air to stir it, a gas with nowhere to go wanders. */
    grid_mark_dirty(grid, column_of(x), y);
    int stride = (int)random_below(bits >> 32, info->spread + 1U);
    return bits & 1 ? -min_int(left.clear, stride) : min_int(right.clear, stride);
}

INLINE uint64_t may_spread(const Pass *pass, int column, int y) {
    const Grid *grid = pass->grid;
    const Tile *tile = grid_tile(grid, column, y);
    uint64_t beside_space =
        tile->is[FLUID] & ~tile->moved & ~(tile_beside(tile, FILLED, -1) & tile_beside(tile, FILLED, 1));
    if (!beside_space) return 0;
    uint64_t sinks = tile->is[FALLS];
    if (beside_space & ~sinks) {
        beside_space &= sinks | ~air_steered(pass->sand->air, column, y);
        sinks |= heavy_gas(grid, pass->materials, column, y);
    }
    return beside_space & ~grid_flowing(grid, column, y) &
           ((sinks & grid_tile(grid, column, y + 1)->is[FILLED]) |
            (~sinks & grid_tile(grid, column, y - 1)->is[FILLED]));
}

/* Looks along a stretch of one lighter fluid for a place where the cell at x could sink. */
INLINE Lookahead look_through_fluid(const Pass *pass, int x, int y, int dx) {
    const Grid *grid = pass->grid;
    const DensityRank *rank = grid->planes.rank + grid_index(grid, x, y);
    const DensityRank *below = rank + grid->stride;
    const MaterialInfo *ranks = pass->materials->by_rank, *own = &ranks[*rank];
    for (int distance = 1, i = dx; distance <= own->lookahead && rank[i] == rank[dx]; distance++, i += dx) {
        int gives_way = material_is(own, FALLS) ? 1 << DISPLACEABLE : 1 << DISPLACEABLE | 1 << FLUID;
        if (below[i] < own->density_class && (ranks[below[i]].masks & gives_way) == gives_way)
            return (Lookahead){distance, distance};
    }
    return (Lookahead){0, 0};
}

INLINE uint64_t may_push(const Pass *pass, int column, int y, int dx) {
    const Tile *tile = grid_tile(pass->grid, column, y);
    uint64_t beside_fluid =
        tile->is[FLUID] & ~tile->moved & tile_beside(tile, FLUID, dx) & tile_beside(tile, DISPLACEABLE, dx);
    if (beside_fluid) beside_fluid &= ~grid_flowing(pass->grid, column, y);
    if (beside_fluid & ~tile->is[FALLS]) beside_fluid &= tile->is[FALLS] | ~air_steered(pass->sand->air, column, y);
    return tile_denser(pass->grid, pass->materials, grid_index(pass->grid, column * TILE, y), dx, beside_fluid);
}

/* Only neighbours in the list can conflict. If both want one cell, a coin decides. If one wants the cell that the
 * other is in, it waits. */
INLINE bool loses(Shift own, Shift other, uint64_t row_key) {
    if (own.to != other.to) return own.to == other.from;
    return (own.from < other.from) == (random_at(row_key, (uint64_t)own.to) >> 1 & 1);
}

INLINE bool held_by_viscosity(const Pass *pass, int x, int y, uint64_t row_key) {
    Chance viscosity = pass->materials->by_rank[grid_rank(pass->grid, x, y)].viscosity;
    return viscosity && random_hits(random_at(~row_key, (uint64_t)x), viscosity);
}

static void apply_moves(const Pass *pass, int count, int y, uint64_t row_key) {
    const Shift *shifts = pass->shifts;
    for (int i = 0; i < count; i++) {
        Shift shift = shifts[i];
        if ((i > 0 && loses(shift, shifts[i - 1], row_key)) ||
            (i + 1 < count && loses(shift, shifts[i + 1], row_key)) ||
            grid_tile(pass->grid, column_of(shift.to), y)->moved & bit_of(shift.to) ||
            held_by_viscosity(pass, shift.from, y, row_key))
            grid_mark_dirty(pass->grid, column_of(shift.from), y);
        else
            grid_swap(pass->grid, shift.from, y, shift.to, y);
    }
}

/* Returns whether the row has fluid in it that has not moved. */
static bool spread_into_space(const Pass *pass, const Columns *columns, int y) {
    uint64_t key = sand_row_key(pass->key, RANDOM_SPREAD, y), fluid = 0;
    int count = 0;
    for (int i = 0; i < columns->count; i++) {
        const Tile *tile = grid_tile(pass->grid, columns->at[i], y);
        fluid |= tile->is[FLUID] & ~tile->moved;
        for (uint64_t cells = may_spread(pass, columns->at[i], y); cells;) {
            int x = columns->at[i] * TILE + take_bit(&cells);
            int distance = spread_distance(pass, x, y, random_at(key, (uint64_t)x));
            pass->shifts[count] = (Shift){(int16_t)x, (int16_t)(x + distance)};
            count += distance != 0;
        }
    }
    apply_moves(pass, count, y, key);
    return fluid;
}

static void push(const Pass *pass, const Columns *columns, int y) {
    uint64_t key = sand_row_key(pass->key, RANDOM_PUSH, y);
    int count = 0;
    for (int i = 0; i < columns->count; i++) {
        uint64_t to_left = may_push(pass, columns->at[i], y, -1);
        uint64_t to_right = may_push(pass, columns->at[i], y, 1);
        for (uint64_t cells = to_left | to_right; cells;) {
            int x = columns->at[i] * TILE + take_bit(&cells);
            Lookahead left = to_left & bit_of(x) ? look_through_fluid(pass, x, y, -1) : (Lookahead){0, 0};
            Lookahead right = to_right & bit_of(x) ? look_through_fluid(pass, x, y, 1) : (Lookahead){0, 0};
            if (!left.opening && !right.opening) continue;
            int spread = pass->materials->by_rank[grid_rank(pass->grid, x, y)].spread;
            int distance = toward_opening(left, right, spread, random_at(key, (uint64_t)x) & 1);
            pass->shifts[count++] = (Shift){(int16_t)x, (int16_t)(x + distance)};
        }
    }
    apply_moves(pass, count, y, key);
}

void SIMD_NAME(spread_row)(Pass *pass, int y) {
    Columns columns;
    tileset_list_near(&pass->grid->awake, y - 1, y + 1, &columns);
    if (pass->grid->has_momentum) {
        uint64_t key = sand_row_key(pass->key, RANDOM_ROLL, y);
        apply_moves(pass, SIMD_NAME(plan_rolls)(pass, &columns, y, key), y, key);
    }
    bool has_fluid = spread_into_space(pass, &columns, y);
    if (!has_fluid) return;
    tileset_list_near(&pass->grid->awake, y - 1, y + 1, &columns);
    push(pass, &columns, y);
}
