/* What has lost its support takes off. Liquid that cannot simply fall, because it is held at its sides or has more
 * liquid pressing on it, asks for the flow instead. */
#include "sand/airborne/airborne.h"
#include "sand/flow/flow.h"
#include "sand/grid/tile_kernels.h"

enum {
    JITTER = VELOCITY_UNIT / 24, /* the most sideways speed that a cell is given, so that a pour loosens */
    WIDEST_STREAM = 8,           /* in cells: within a window, wider liquid stays with the flow */
    WIDEST_ARCH = 48,            /* in cells: a wider run of grains drops out of a bed whole */
    CRUMBLING_HEIGHT = 10,       /* of the greatest weight, in cells, that pushes a grain out of a cliff */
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
    const uint64_t sticky = grid_tile(grid, column, y)->is[NEEDS_LOOKUP];
    const uint64_t key = random_at(sand_row_key(sand->key, RANDOM_TAKEOFF, y), (uint64_t)column);
    while (cells) {
        const int i = take_bit(&cells);
        const uint64_t bits = random_at(key, (uint64_t)i);
        if (sticky & bit_of(i) &&
            random_hits(random_at(bits, 0), sand->materials.by_rank[grid_ranks(grid, column, y)[i]].viscosity))
            continue;
        vx[i] = velocity_clamp(vx[i] + (int)random_below(bits, 2 * JITTER + 1) - JITTER);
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

static void launch_run(Sand *sand, int left, int right, int y) {
    for (int column = column_of(left); column <= column_of(right); column++)
        launch(sand, column, y, cells_between(column, left, right));
}

/* Whether the liquid over a cell reaches a wall on its left, as it does in a shaft. */
static bool is_under_shaft(const Grid *grid, int x, int y) {
    int left = x;
    while (x - left < WIDEST_ARCH && is_standing_liquid(grid, left, y - 1)) left--;
    return left < x && tile_fixed(grid_tile(grid, column_of(left), y - 1)) & bit_of(left) && left >= 0;
}

/* What the automaton lets down a shaft keeps up with the drop below it. From rest it would choke the shaft. */
static void release_liquid(Sand *sand, int left, int right, int y) {
    const Grid *grid = &sand->grid;
    if (!is_free_run(grid, left, right, y)) return;
    const bool follows = !grid_motion(grid, column_of(left), y)->in_window && is_under_shaft(grid, left, y);
    for (int x = left; follows && x <= right; x++)
        if (grid_is_airborne(grid, x, y + 1))
            grid->vy[grid_index(grid, x, y)] =
                (int16_t)clamp_int(grid->vy[grid_index(grid, x, y + 1)], 0, VELOCITY_UNIT);
    launch_run(sand, left, right, y);
}

INLINE bool is_powder(const Grid *grid, int x, int y) {
    return tile_powder(grid_tile(grid, column_of(x), y)) & bit_of(x);
}

static void push_from_cliff(const Sand *sand, int x, int y, int dx) {
    const uint64_t bits = random_at(sand_row_key(~sand->key, RANDOM_CRUMBLE, y), (uint64_t)x);
    sand->grid.vx[grid_index(&sand->grid, x, y)] =
        velocity_from(dx * sqrt(sand->gravity * CRUMBLING_HEIGHT * random_unit(bits)));
}

INLINE bool is_resting_powder(const Grid *grid, int x, int y) {
    return is_powder(grid, x, y) && !grid_is_airborne(grid, x, y);
}

INLINE bool is_in_hole(const Grid *grid, int x, int y) {
    return is_open(grid, x, y) || (is_powder(grid, x, y) && is_open(grid, x, y + 1));
}

/* The width of the hole in the floor of a bed that a run of grains lies in, or 0. */
static int hole_around(const Grid *grid, int left, int right, int y) {
    while (right - left <= WIDEST_ARCH && left >= 0 && is_in_hole(grid, left, y)) left--;
    while (right - left <= WIDEST_ARCH && right < grid->width && is_in_hole(grid, right, y)) right++;
    return right - left <= WIDEST_ARCH && (is_powder(grid, left, y - 1) || is_powder(grid, right, y - 1))
               ? right - left - 1
               : 0;
}

/* Grains within a bed are gripped by their neighbours, and creep down as the automaton moves them. Over a hole they
 * form an arch, and leave it with the speed of a fall from that height, whatever the head: this is Beverloo's law. */
static void release_powder(Sand *sand, int left, int right, int y) {
    const Grid *grid = &sand->grid;
    const bool is_enclosed = right - left < WIDEST_ARCH && !is_open(grid, left - 1, y) && !is_open(grid, right + 1, y);
    if (is_enclosed && (is_powder(grid, left - 1, y) || is_powder(grid, right + 1, y))) return;
    const int hole = is_powder(grid, left, y - 1) ? hole_around(grid, left, right, y) : 0;
    for (int x = left; hole && x <= right; x++)
        grid->vy[grid_index(grid, x, y)] = velocity_from(sqrt(sand->gravity * hole / 2));
    for (int dx = -1; left == right && !hole && dx <= 1; dx += 2)
        if (is_resting_powder(grid, left - dx, y) && is_powder(grid, left - dx, y - 1))
            push_from_cliff(sand, left, y, dx);
    launch_run(sand, left, right, y);
}

typedef void Release(Sand *sand, int left, int right, int y);

/* `hanging` has a mask for each column and one more, and is all zeros again afterwards. */
INLINE void release_runs(Sand *sand, const Columns *columns, int y, uint64_t *hanging, Release *release) {
    for (int i = 0; i < columns->count; i++)
        while (hanging[columns->at[i]]) {
            const int left = columns->at[i] * TILE + trailing_zeros(hanging[columns->at[i]]);
            int right = left;
            while (hanging[column_of(right + 1)] & bit_of(right + 1)) right++;
            for (int column = column_of(left); column <= column_of(right); column++)
                hanging[column] &= ~cells_between(column, left, right);
            release(sand, left, right, y);
        }
}

/* A cliff of powder crumbles all over its face. Sliding alone would take only one grain a step, from its foot. Each row
 * crumbles to one side in a step, so no two grains want one place. */
static void crumble(Sand *sand, int column, int y, uint64_t grains) {
    Grid *grid = &sand->grid;
    grains &= tile_powder(grid_tile(grid, column, y - 1)) & ~grid_motion(grid, column, y + 1)->airborne;
    const uint64_t key = sand_row_key(sand->key, RANDOM_CRUMBLE, y);
    for (int dx = -1; grains && dx <= 1 && y + 2 < grid->height; dx += 2) {
        uint64_t face = grains;
        for (int row = y + 2; face && row >= y; row--) face &= ~tile_beside(grid_tile(grid, column, row), FILLED, dx);
        if (face) grid_mark_dirty(grid, column, y);
        while (face && (key & 1) == (dx > 0)) {
            const int x = column * TILE + take_bit(&face);
            const uint64_t bits = random_at(key, (uint64_t)x);
            const Chance viscosity = sand->materials.by_rank[grid_rank(grid, x, y)].viscosity;
            if (random_hits(bits, viscosity) || !grid_contains(grid, x + dx, y)) continue;
            grid_exchange(grid, &sand->materials, x, y, x + dx, y);
            push_from_cliff(sand, x + dx, y, dx);
            grid_make_airborne(grid, column_of(x + dx), y, bit_of(x + dx));
        }
    }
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

/* The cells of a tile that lie in runs of at least WIDEST_STREAM. */
INLINE uint64_t wide_runs(uint64_t cells) {
    for (int length = 1; length < WIDEST_STREAM; length *= 2) cells &= cells >> length;
    for (int length = 1; length < WIDEST_STREAM; length *= 2) cells |= cells << length;
    return cells;
}

/* A body of airborne liquid joins the flow within a window, and asks for one when it runs into something. */
static bool gather_bodies(Sand *sand, int column, int y, silt_error *error) {
    const Grid *grid = &sand->grid;
    const Tile *tile = grid_tile(grid, column, y), *above = grid_tile(grid, column, y - 1),
               *below = grid_tile(grid, column, y + 1);
    TileMotion *motion = grid_motion(grid, column, y);
    const uint64_t body = wide_runs(tile_liquid(tile) & (tile_liquid(above) | tile_liquid(below))) & motion->airborne;
    if (!body) return true;
    const uint64_t fixed_beside = mask_beside(tile_fixed(tile - 1), tile_fixed(tile), tile_fixed(tile + 1), -1) |
                                  mask_beside(tile_fixed(tile - 1), tile_fixed(tile), tile_fixed(tile + 1), 1);
    const uint64_t fast_sideways =
        shorts_outside(grid->vx + grid_index(grid, column * TILE, y), -SKID_VELOCITY, SKID_VELOCITY);
    const uint64_t blocked =
        body & ((fixed_beside & fast_sideways) | tile_fixed(above) | ~open_cells(grid, column, y + 1));
    if (blocked && !flow_request(sand, column * TILE + trailing_zeros(blocked), y, FLOW_FOR_SPLASH, error))
        return false;
    motion->airborne &= ~(body & motion->in_window);
    return true;
}

bool SIMD_NAME(take_off)(Sand *sand, silt_error *error) {
    Grid *grid = &sand->grid;
    uint64_t hanging[MAX_COLUMNS + 1] = {0}, hanging_powder[MAX_COLUMNS + 1] = {0};
    for (int y = grid->height - 1; y >= 0; y--) {
        if (tileset_row_is_empty(&grid->awake, y) && tileset_row_is_empty(&grid->awake, y + 1)) continue;
        Columns columns;
        tileset_list_near(&grid->awake, y, y + 1, &columns);
        uint64_t any_hanging = 0, any_liquid = 0, any_powder = 0;
        for (int i = 0; i < columns.count; i++) {
            const int column = columns.at[i];
            const Tile *tile = grid_tile(grid, column, y);
            TileMotion *motion = grid_motion(grid, column, y);
            grid_zero_velocities(grid, column, y, motion->airborne & ~tile->is[FALLS]); /* erased, or turned to gas */
            motion->airborne &= tile->is[FALLS];
            if (motion->airborne & tile->is[FLUID] && !gather_bodies(sand, column, y, error)) return false;
            uint64_t loose = tile->is[FALLS] & ~motion->airborne;
            if (!loose || sand->gravity == 0) continue;
            any_liquid |= loose & tile->is[FLUID] & ~motion->in_window;
            any_powder |= loose & ~tile->is[FLUID];
            loose &= unsupported_cells(grid, column, y);
            hanging_powder[column] = loose & ~tile->is[FLUID];
            hanging[column] = loose & tile->is[FLUID];
            any_hanging |= hanging[column];
        }
        if (any_powder) release_runs(sand, &columns, y, hanging_powder, release_powder);
        if (any_hanging) release_runs(sand, &columns, y, hanging, release_liquid);
        for (int i = 0; any_powder && i < columns.count; i++)
            crumble(sand, columns.at[i], y,
                    tile_powder(grid_tile(grid, columns.at[i], y)) & ~grid_motion(grid, columns.at[i], y)->airborne);
        for (int i = 0; any_liquid && i < columns.count; i++)
            if (!look_for_head(sand, columns.at[i], y, error)) return false;
    }
    return true;
}
