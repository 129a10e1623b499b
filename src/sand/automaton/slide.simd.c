/* Moves between two rows, other than free fall: sinking through what is lighter, rising, and the diagonals.
 * All cells say what they want from the state as it is; then the claims are settled; then the cells move. */
#include "sand/air/air.h"
#include "sand/automaton/repose.h"
#include "sand/automaton/schedule.h"
#include "sand/grid/tile_kernels.h"

enum { LEFT, RIGHT };

INLINE int dx_of(int side) { return 2 * side - 1; }

/* Three independent coins for each cell of a tile. */
INLINE uint64_t coins(uint64_t row_key, int column, int which) {
    return random_at(row_key, 3 * (uint64_t)column + (uint64_t)which);
}

/* A diagonal move passes the cell beside the mover. That cell must not be fixed, or a slanting wall would leak. */
INLINE uint64_t passable(const Tile *tile, int dx) {
    return ~tile_beside(tile, FILLED, dx) | tile_beside(tile, FALLS, dx) | tile_beside(tile, FLUID, dx) |
           tile_beside(tile, DISPLACEABLE, dx);
}

INLINE uint64_t open_diagonal(const Tile *from, const Tile *to, int dx) {
    return passable(from, dx) & ~tile_beside(to, FILLED, dx);
}

/* The cells that would change places with the one at `dx` in the row below, if that were lighter. A bubble also
 * creeps up a slanting ceiling, where the way round is the fluid beside it. */
INLINE uint64_t would_displace(const Tile *upper, const Tile *lower, int dx) {
    uint64_t sinks = upper->is[FALLS] & tile_beside(lower, DISPLACEABLE, dx);
    uint64_t bubbles =
        upper->is[FLUID] & upper->is[DISPLACEABLE] & tile_beside(lower, FLUID, dx) & ~tile_beside(lower, FALLS, dx);
    return dx ? ((sinks | bubbles) & passable(upper, dx)) | (bubbles & lower->is[FLUID]) : sinks | bubbles;
}

INLINE uint64_t powder_beside(const Tile *tile, int dx) {
    return tile_beside(tile, FALLS, dx) & ~tile_beside(tile, FLUID, dx);
}

/* Sinking that never failed would sort a mixture into stripes, so it succeeds 3 times in 4. For a grain packed between
 * others it is 1 in 4: a liquid then goes round a block of powder sooner than it climbs through. */
INLINE uint64_t sinking_succeeds(const Tile *upper, const Tile *lower, uint64_t row_key, int column) {
    uint64_t packed = powder_beside(upper, -1) & powder_beside(upper, 1) & tile_liquid(lower);
    uint64_t first = coins(row_key, column, 1), second = coins(row_key, column, 2);
    return (first & second) | ((first | second) & ~packed);
}

INLINE uint64_t held_by_viscosity(const Pass *pass, ptrdiff_t at, uint64_t needs_lookup, uint64_t row_key) {
    uint64_t blocked = 0;
    while (needs_lookup) {
        int i = take_bit(&needs_lookup);
        Chance viscosity = pass->materials->by_rank[pass->grid->planes.rank[at + i]].viscosity;
        if (viscosity && random_hits(random_at(~row_key, (uint64_t)(at + i)), viscosity)) blocked |= bit_of(i);
    }
    return blocked;
}

/* The grains among `cells` whose material stands so steep that it needs no tread in this row. */
INLINE uint64_t held_by_repose(const Pass *pass, ptrdiff_t at, int y, uint64_t cells) {
    uint64_t held = 0;
    while (cells) {
        int i = take_bit(&cells);
        if (!tread_of(&pass->materials->by_rank[pass->grid->planes.rank[at + i]], y)) held |= bit_of(i);
    }
    return held;
}

INLINE bool intend_down(const Pass *pass, int column, int y, uint64_t row_key, Intent *intent) {
    const Grid *grid = pass->grid;
    const Tile *upper = grid_tile(grid, column, y);
    const Tile *lower = grid_tile(grid, column, y + 1);
    uint64_t ready = (upper->is[FALLS] | upper->is[FLUID]) & ~upper->moved & lower->is[FILLED];
    if (!ready) return false;

    ptrdiff_t at = grid_index(grid, column * TILE, y);
    uint64_t flowing = grid_flowing(grid, column, y);
    uint64_t on_powder = grid->has_momentum ? ready & tile_liquid(upper) & tile_powder(lower) : 0;
    uint64_t floats_powder = tile_denser(grid, pass->materials, at, grid->stride, on_powder);
    ready &= ~flowing;
    uint64_t sinks =
        tile_denser(grid, pass->materials, at, grid->stride, ready & would_displace(upper, lower, 0)) | floats_powder;
    uint64_t open[2], lighter[2];
    ready &= ~sinks;
    UNROLLED for (int side = LEFT; side <= RIGHT; side++) {
        int dx = dx_of(side);
        open[side] = ready & upper->is[FALLS] & open_diagonal(upper, lower, dx);
        lighter[side] =
            tile_denser(grid, pass->materials, at, grid->stride + dx, ready & would_displace(upper, lower, dx));
    }
    if (grid->has_momentum) {
        UNROLLED for (int side = LEFT; side <= RIGHT; side++) { /* liquid runs in under a raft, and so spreads it */
            int dx = dx_of(side);
            uint64_t beside_raft = ready & tile_liquid(upper) & powder_beside(upper, dx) & powder_beside(lower, dx);
            lighter[side] |= tile_denser(grid, pass->materials, at, grid->stride + dx, beside_raft);
        }
        uint64_t sliding = open[LEFT] | open[RIGHT] | lighter[LEFT] | lighter[RIGHT];
        uint64_t held = held_by_repose(pass, at, y, sliding & tile_powder(upper) & upper->is[NEEDS_LOOKUP]);
        UNROLLED for (int side = LEFT; side <= RIGHT; side++) {
            open[side] &= ~held;
            lighter[side] &= ~held;
        }
    }
    uint64_t displacing = sinks | lighter[LEFT] | lighter[RIGHT];
    uint64_t able = displacing | open[LEFT] | open[RIGHT];
    if (!able) return false;

    uint64_t lucky = displacing ? sinking_succeeds(upper, lower, row_key, column) : 0;
    if (displacing &&
        grid->has_momentum) { /* powder settles slowly enough for a current to carry it, and rises as slowly */
        uint64_t in_flow = displacing & grid_flowing(grid, column, y + 1);
        if (lucky & floats_powder) lucky &= ~floats_powder | coins(~row_key, column, 0);
        if (in_flow) { /* one time in eight, packed or not, or it would gather in stripes */
            lucky = (lucky & ~in_flow) |
                    (in_flow & coins(~row_key, column, 0) & coins(~row_key, column, 1) & coins(~row_key, column, 2));
        }
    }
    uint64_t willing = ~held_by_viscosity(pass, at, able & (~sinks | floats_powder) & upper->is[NEEDS_LOOKUP], row_key);
    *intent = (Intent){.column = column,
                       .able = able,
                       .straight = sinks & lucky & willing & ~lower->moved,
                       .slanted = {(open[LEFT] | (lighter[LEFT] & lucky)) & willing,
                                   (open[RIGHT] | (lighter[RIGHT] & lucky)) & willing},
                       .first_choice = coins(row_key, column, 0)};
    return true;
}

/* A gas rises into empty space or, if it is denser than the air, sinks. One time in four it wanders to a diagonal
 * though the way is free. Moving air leaves the automaton only the gas that slides along a slanting ceiling or floor.
 */
INLINE bool intend_drift(const Pass *pass, int column, int y, int dy, uint64_t row_key, Intent *intent) {
    Grid *grid = pass->grid;
    const Tile *from = grid_tile(grid, column, y), *to = grid_tile(grid, column, y + dy);
    uint64_t ready = tile_gas(from) & ~from->moved;
    if (!ready) return false;
    const uint64_t heavy = heavy_gas(grid, pass->materials, column, y);
    ready &= dy > 0 ? heavy : ~heavy;
    if (grid->has_momentum) {
        const uint64_t loose = ready & ~(to->is[FILLED] | tile_beside(to, FILLED, -1) | tile_beside(to, FILLED, 1));
        if (loose) {
            tileset_add(&pass->sand->air->loose_gas, column, y);
            grid_mark_dirty(grid, column, y);
        }
        if (!air_is_active(pass->sand->air, column, y)) ready &= ~loose; /* it waits for the air that it starts */
        ready &= ~air_steered(pass->sand->air, column, y) | (to->is[FILLED] & ~tile_gas(to));
    }
    if (!ready) return false;
    uint64_t onward = ready & ~to->is[FILLED];
    uint64_t left = ready & open_diagonal(from, to, -1);
    uint64_t right = ready & open_diagonal(from, to, 1);
    if (!(onward | left | right)) return false;

    uint64_t straight = onward & ~(coins(row_key, column, 1) & coins(row_key, column, 2) & (left | right));
    *intent = (Intent){.column = column,
                       .able = onward | left | right,
                       .straight = straight,
                       .slanted = {left & ~straight, right & ~straight},
                       .first_choice = coins(row_key, column, 0)};
    return true;
}

/* One sub-step. All its moves go the same way, so no two of them can want one cell. */
INLINE void grant(Intent *intents, int count, Tile *to_row, int side, bool first_choices_only) {
    int dx = dx_of(side);
    for (Intent *intent = intents; intent < intents + count; intent++) {
        Tile *to = to_row + intent->column;
        uint64_t going = intent->slanted[side] & ~intent->granted[!side] & ~tile_moved_beside(to, dx);
        if (first_choices_only) going &= intent->first_choice;
        intent->granted[side] |= going;
        to->moved |= dx < 0 ? going >> 1 : going << 1;
        to[dx].moved |= dx < 0 ? going << 63 : going >> 63;
    }
}

/* Three rounds: the cells that prefer the first side, then all the rest to the other side, and then the first side
 * again for those that found no room. */
INLINE void grant_diagonals(Intent *intents, int count, Tile *to_row, int first_side) {
    grant(intents, count, to_row, first_side, true);
    grant(intents, count, to_row, !first_side, false);
    grant(intents, count, to_row, first_side, false);
}

static void apply_moves(const Pass *pass, int count, int y, int to_y, uint64_t row_key) {
    Grid *grid = pass->grid;
    Intent *intents = pass->intents;
    const Row from = grid_row(grid, y), to = grid_row(grid, to_y);
    for (int i = 0; i < count; i++) to.tiles[intents[i].column].moved |= intents[i].straight;
    if (row_key & 1)
        grant_diagonals(intents, count, to.tiles, LEFT);
    else
        grant_diagonals(intents, count, to.tiles, RIGHT);

    for (const Intent *intent = intents; intent < intents + count; intent++) {
        int column = intent->column;
        if (intent->straight) tile_swap_straight(&from, &to, column, intent->straight);
        if (intent->granted[LEFT] | intent->granted[RIGHT])
            tile_swap_slanted(&from, &to, column, intent->granted[LEFT], intent->granted[RIGHT]);
        /* A cell whose move failed by chance waits for the next step, and makes no other move meanwhile. */
        from.tiles[column].moved |= intent->able & from.tiles[column].is[FILLED];
        row_mark_dirty(&from, column);
        row_mark_dirty(&to, column);
    }
}

INLINE void drift_gas(const Pass *pass, int y, int dy, RandomPurpose purpose) {
    const uint64_t key = sand_row_key(pass->key, purpose, y);
    Columns columns;
    tileset_list_near(&pass->grid->awake, min_int(y, y + dy), max_int(y, y + dy), &columns);
    int count = 0;
    for (int i = 0; i < columns.count; i++)
        count += intend_drift(pass, columns.at[i], y, dy, key, &pass->intents[count]);
    if (count) apply_moves(pass, count, y, y + dy, key);
}

void SIMD_NAME(slide_rows)(Pass *pass, int y) {
    Columns columns;
    tileset_list_near(&pass->grid->awake, y, y + 1, &columns);

    int count = 0;
    uint64_t key = sand_row_key(pass->key, RANDOM_SINK, y), upper_gas = 0, lower_gas = 0;
    for (int i = 0; i < columns.count; i++) {
        count += intend_down(pass, columns.at[i], y, key, &pass->intents[count]);
        upper_gas |= heavy_gas(pass->grid, pass->materials, columns.at[i], y);
        lower_gas |= tile_gas(grid_tile(pass->grid, columns.at[i], y + 1));
    }
    if (count) apply_moves(pass, count, y, y + 1, key);
    if (upper_gas && y >= 0) drift_gas(pass, y, 1, RANDOM_SETTLE);
    if (lower_gas && y + 1 < pass->grid->height) drift_gas(pass, y + 1, -1, RANDOM_RISE);
}
