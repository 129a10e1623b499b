/* How liquid takes off. What cannot simply fall, because it is held at its sides or has more liquid pressing on it,
 * asks for the flow instead. */
#include "sand/airborne/takeoff/takeoff.h"
#include "sand/flow/flow.h"
#include "sand/grid/tile_kernels.h"

enum {
    WIDEST_STREAM = 8, /* in cells: within a window, wider liquid stays with the flow */
    WIDEST_SHAFT = 48,
    HEAD_ROWS = 3,          /* of liquid on top of a free face, for the flow to be worth starting */
    MIN_INVERTED_CELLS = 16 /* of a tile that lie on a lighter liquid, likewise */
};

INLINE bool is_standing_liquid(const Grid *grid, int x, int y) {
    return grid_is_liquid(grid, x, y) && !grid_is_airborne(grid, x, y);
}

/* Whether a run of unsupported liquid, from `left` to `right`, is free to fall. In a pipe or a hole it is not. */
static bool is_free_run(const Grid *grid, int left, int right, int y) {
    if (is_standing_liquid(grid, left - 1, y) || is_standing_liquid(grid, right + 1, y)) return false;
    if (!is_open(grid, left - 1, y) && !is_open(grid, right + 1, y)) return false;
    if (!grid_motion(grid, column_of(left), y)->in_window) return true;
    const int above = max_int(y - HEAD_ROWS, 0);
    const bool hangs_from_a_mass = is_standing_liquid(grid, left - WIDEST_STREAM / 2, above) ||
                                   is_standing_liquid(grid, right + WIDEST_STREAM / 2, above);
    return right - left < WIDEST_STREAM && !hangs_from_a_mass;
}

/* Whether the liquid over a cell reaches a wall on its left, as it does in a shaft. */
static bool is_under_shaft(const Grid *grid, int x, int y) {
    int left = x;
    while (x - left < WIDEST_SHAFT && is_standing_liquid(grid, left, y - 1)) left--;
    return left < x && tile_stationary(grid_tile(grid, column_of(left), y - 1)) & bit_of(left) && left >= 0;
}

/* What the automaton lets down a shaft keeps up with the drop below it. From rest it would choke the shaft. */
void SIMD_NAME(release_liquid)(Sand *sand, int left, int right, int y) {
    const Grid *grid = &sand->grid;
    if (!is_free_run(grid, left, right, y)) return;
    const bool follows = !grid_motion(grid, column_of(left), y)->in_window && is_under_shaft(grid, left, y);
    for (int x = left; follows && x <= right; x++)
        if (grid_is_airborne(grid, x, y + 1))
            grid->vy[grid_index(grid, x, y)] =
                (int16_t)clamp_int(grid->vy[grid_index(grid, x, y + 1)], 0, VELOCITY_UNIT);
    launch_run(sand, left, right, y);
}

INLINE uint64_t with_head(const Grid *grid, int column, int y, uint64_t cells) {
    for (int row = y - 1; cells && row >= y - HEAD_ROWS; row--)
        cells &= row < 0 ? 0 : tile_liquid(grid_tile(grid, column, row));
    return cells;
}

/* The liquid of a tile that lies on a lighter liquid or powder, or stands in a wall beside it. */
INLINE uint64_t unstable_layers(const Sand *sand, int column, int y, uint64_t liquid) {
    const Grid *grid = &sand->grid;
    const Tile *below = grid_tile(grid, column, y + 1);
    const ptrdiff_t at = grid_index(grid, column * TILE, y);
    const uint64_t on_liquid = liquid & ((tile_liquid(below) & below->is[DISPLACEABLE]) | tile_powder(below));
    const uint64_t inverted = tile_denser(grid, &sand->materials, at, grid->stride, on_liquid);
    if (count_bits(inverted) >= MIN_INVERTED_CELLS) return inverted;
    if (y % BLOCK_ROWS != BLOCK_ROWS / 2) return 0;
    uint64_t walls = 0;
    for (int dx = -1; dx <= 1; dx += 2) {
        uint64_t wall = liquid & tile_beside(below, FLUID, dx) & tile_beside(below, FALLS, dx) &
                        tile_beside(below, DISPLACEABLE, dx);
        for (int row = 1; row > -BLOCK_ROWS / 2; row--)
            wall = tile_denser(grid, &sand->materials, at, (ptrdiff_t)row * grid->stride + dx, wall);
        walls |= wall;
    }
    return walls;
}

/* The automaton would move every cell that this finds, so none of them is in a tile that sleeps. */
bool SIMD_NAME(look_for_head)(Sand *sand, int column, int y, silt_error *error) {
    const Grid *grid = &sand->grid;
    const Tile *tile = grid_tile(grid, column, y);
    const TileMotion *motion = grid_motion(grid, column, y);
    const uint64_t liquid = tile_liquid(tile) & ~motion->airborne & ~motion->in_window;
    if (!liquid) return true;
    const uint64_t enclosed =
        tile_beside(tile, FILLED, -1) & tile_beside(tile, FILLED, 1) & grid_tile(grid, column, y + 1)->is[FILLED];
    uint64_t pressed = with_head(grid, column, y, liquid & ~enclosed);
    if (!pressed) pressed = unstable_layers(sand, column, y, liquid);
    if (!pressed) return true;
    const int x = column * TILE + trailing_zeros(pressed);
    return !sand->materials.by_rank[grid_rank(grid, x, y)].spread || flow_request(sand, x, y, FLOW_FOR_HEAD, error);
}

/* The cells of a tile that lie in runs of at least WIDEST_STREAM. */
INLINE uint64_t wide_runs(uint64_t cells) {
    for (int length = 1; length < WIDEST_STREAM; length *= 2) cells &= cells >> length;
    for (int length = 1; length < WIDEST_STREAM; length *= 2) cells |= cells << length;
    return cells;
}

/* A body of airborne liquid joins the flow within a window, and asks for one when it runs into something. */
bool SIMD_NAME(gather_bodies)(Sand *sand, int column, int y, silt_error *error) {
    const Grid *grid = &sand->grid;
    const Tile *tile = grid_tile(grid, column, y);
    const Tile *above = grid_tile(grid, column, y - 1), *below = grid_tile(grid, column, y + 1);
    TileMotion *motion = grid_motion(grid, column, y);
    const uint64_t thick = wide_runs(tile_liquid(tile) & (tile_liquid(above) | tile_liquid(below)));
    if (!(thick & motion->airborne)) return true;
    /* Drops that rise and fall through each other, as in a fountain, are no body. */
    const uint64_t falling = shorts_above(grid->vy + grid_index(grid, column * TILE, y), -1);
    const uint64_t body = motion->airborne & (wide_runs(thick & falling) | wide_runs(thick & ~falling));
    const uint64_t fixed_beside =
        mask_beside(tile_stationary(tile - 1), tile_stationary(tile), tile_stationary(tile + 1), -1) |
        mask_beside(tile_stationary(tile - 1), tile_stationary(tile), tile_stationary(tile + 1), 1);
    const uint64_t fast_sideways =
        shorts_outside(grid->vx + grid_index(grid, column * TILE, y), -SKID_VELOCITY, SKID_VELOCITY);
    const uint64_t blocked =
        body & ((fixed_beside & fast_sideways) | tile_stationary(above) | ~open_cells(grid, column, y + 1));
    if (blocked && !flow_request(sand, column * TILE + trailing_zeros(blocked), y, FLOW_FOR_SPLASH, error))
        return false;
    motion->airborne &= ~(body & motion->in_window);
    return true;
}
