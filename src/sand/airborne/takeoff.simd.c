/* What has lost its support takes off. Liquid that cannot simply fall, because it is held at its sides or has more
 * liquid pressing on it, asks for the flow instead. */
#include "sand/airborne/airborne.h"
#include "sand/flow/flow.h"
#include "sand/grid/tile_kernels.h"

enum {
    JITTER = VELOCITY_UNIT / 24, /* the most sideways speed that a cell is given, so that a pour loosens */
    WIDEST_STREAM = 8,           /* in cells: within a window, wider liquid stays with the flow */
    HEAD_ROWS = 3,               /* of liquid on top of a free face, for the flow to be worth starting */
    MIN_INVERTED_CELLS = 16      /* of a tile that lie on a lighter liquid, likewise */
};

INLINE uint64_t open_cells(const Grid *grid, int column, int y) {
    return tile_clear(grid_tile(grid, column, y)) | grid_motion(grid, column, y)->airborne;
}

/* A drop of a single cell is left to the automaton, which makes it at once. */
INLINE uint64_t unsupported_cells(const Grid *grid, int column, int y) {
    uint64_t clear = tile_clear(grid_tile(grid, column, y + 1));
    if (clear && y + 1 < grid->height) clear &= open_cells(grid, column, y + 2);
    return clear | grid_motion(grid, column, y + 1)->airborne;
}

static void launch(Sand *sand, int column, int y, uint64_t cells) {
    Grid *grid = &sand->grid;
    grid_make_airborne(grid, column, y, cells);
    int16_t *vx = grid->vx + grid_index(grid, column * TILE, y);
    const uint64_t key = random_at(sand_row_key(sand->key, RANDOM_TAKEOFF, y), (uint64_t)column);
    while (cells) {
        const int i = take_bit(&cells);
        vx[i] = velocity_clamp(vx[i] + (int)random_below(random_at(key, (uint64_t)i), 2 * JITTER + 1) - JITTER);
    }
}

INLINE bool is_open(const Grid *grid, int x, int y) { return open_cells(grid, column_of(x), y) & bit_of(x); }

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

/* `hanging` has a mask for each column and one more, and is all zeros again afterwards. */
static void launch_free_runs(Sand *sand, const Columns *columns, int y, uint64_t *hanging) {
    for (int i = 0; i < columns->count; i++)
        while (hanging[columns->at[i]]) {
            const int left = columns->at[i] * TILE + trailing_zeros(hanging[columns->at[i]]);
            int right = left;
            while (hanging[column_of(right + 1)] & bit_of(right + 1)) right++;
            const bool is_free = is_free_run(&sand->grid, left, right, y);
            for (int column = column_of(left); column <= column_of(right); column++) {
                const uint64_t run = cells_between(column, left, right);
                hanging[column] &= ~run;
                if (is_free) launch(sand, column, y, run);
            }
        }
}

INLINE uint64_t with_head(const Grid *grid, int column, int y, uint64_t cells) {
    for (int row = y - 1; cells && row >= y - HEAD_ROWS; row--)
        cells &= row < 0 ? 0 : tile_liquid(grid_tile(grid, column, row));
    return cells;
}

/* The liquid of a tile that lies on a lighter one, or stands in a wall beside it. */
INLINE uint64_t unstable_layers(const Sand *sand, int column, int y, uint64_t liquid) {
    const Grid *grid = &sand->grid;
    const Tile *below = grid_tile(grid, column, y + 1);
    const ptrdiff_t at = grid_index(grid, column * TILE, y);
    const uint64_t on_liquid = liquid & tile_liquid(below) & below->is[DISPLACEABLE];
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
static bool look_for_head(Sand *sand, int column, int y, silt_error *error) {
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

bool SIMD_NAME(take_off)(Sand *sand, silt_error *error) {
    Grid *grid = &sand->grid;
    uint64_t hanging[MAX_COLUMNS + 1] = {0};
    for (int y = grid->height - 1; y >= 0; y--) {
        if (tileset_row_is_empty(&grid->awake, y) && tileset_row_is_empty(&grid->awake, y + 1)) continue;
        Columns columns;
        tileset_list_near(&grid->awake, y, y + 1, &columns);
        uint64_t any_hanging = 0, any_liquid = 0;
        for (int i = 0; i < columns.count; i++) {
            const int column = columns.at[i];
            const Tile *tile = grid_tile(grid, column, y);
            TileMotion *motion = grid_motion(grid, column, y);
            grid_zero_velocities(grid, column, y, motion->airborne & ~tile->is[FALLS]); /* erased, or turned to gas */
            motion->airborne &= tile->is[FALLS];
            uint64_t loose = tile->is[FALLS] & ~motion->airborne;
            if (!loose || sand->gravity == 0) continue;
            any_liquid |= loose & tile->is[FLUID] & ~motion->in_window;
            loose &= unsupported_cells(grid, column, y);
            if (loose & ~tile->is[FLUID]) launch(sand, column, y, loose & ~tile->is[FLUID]);
            hanging[column] = loose & tile->is[FLUID];
            any_hanging |= hanging[column];
        }
        if (any_hanging) launch_free_runs(sand, &columns, y, hanging);
        for (int i = 0; any_liquid && i < columns.count; i++)
            if (!look_for_head(sand, columns.at[i], y, error)) return false;
    }
    return true;
}
