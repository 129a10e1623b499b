/* Gases ride the air, first along their columns and then along their rows, so that they slip through no corner. They
 * move only into empty positions, the foremost first, so that a cloud moves as one.
 *
 * A cell has no position within its cell. The distance of a move is its velocity plus a phase, rounded down. The phase
 * is the same everywhere and goes evenly through all fractions, so rounding does not blur a curl of smoke. */
#include "sand/air/air.h"
#include "sand/grid/motion.h"
#include "sand/grid/tile_kernels.h"

enum { MIN_JOB_TILES = 600 };

/* In cells a step. The lightest gas rises through the air at `slip`. Loose gas also wanders, by up to `wander` for each
 * cell of its `spread`. Gas that lies against a ceiling, or a floor if it is heavy, or against other gas, is torn away
 * only by air that is faster than `packed_speed`. So a layer comes to rest. */
static const float slip = 0.18F, wander = 0.018F, packed_speed = 0.5F;

/* Where the cells of an element lie between its sides. */
static const float from_side[AIR_ELEMENT] = {0.125F, 0.375F, 0.625F, 0.875F};

/* The gentler of the slopes on either side (minmod), so that what blows beyond a thin wall has no effect. */
INLINE Floats slope_at(const float *value, ptrdiff_t step) {
    const Floats own = floats_load(value), zero = floats_of(0);
    const Floats behind = own - floats_load(value - step), ahead = floats_load(value + step) - own;
    return floats_max(floats_min(behind, ahead), floats_min(floats_max(behind, ahead), zero));
}

/* A lane is one element. A cell's velocity is `*first`, plus `*change` for its place along the element's row. */
INLINE void velocity_along_row(const float *plane, ptrdiff_t stride, int row, bool is_upright, Floats *first,
                               Floats *change) {
    const float down = from_side[row];
    if (is_upright) {
        *change = slope_at(plane, 1) * (1 - down) + slope_at(plane + stride, 1) * down;
        *first = floats_load(plane) * (1 - down) + floats_load(plane + stride) * down - *change * 0.5F;
    } else {
        *first = floats_load(plane) + slope_at(plane, stride) * (down - 0.5F);
        *change = floats_load(plane + 1) + slope_at(plane + 1, stride) * (down - 0.5F) - *first;
    }
}

/* The air's velocity along one axis, for each cell of a tile. */
INLINE void air_velocities(const Air *air, int column, int y, bool is_upright, int16_t *velocities) {
    const float *plane = (is_upright ? air->planes.v : air->planes.u) + air_index(air, column * TILE, y);
    UNROLLED for (int i = 0; i < ELEMENTS_ACROSS; i += INTS) {
        Floats first, change, at[AIR_ELEMENT];
        velocity_along_row(plane + i, air->stride, y % AIR_ELEMENT, is_upright, &first, &change);
        UNROLLED for (int cell = 0; cell < AIR_ELEMENT; cell++) at[cell] =
            (first + change * from_side[cell]) * (float)VELOCITY_UNIT;
        const Floats evens[] = {floats_zip_low(at[0], at[2]), floats_zip_high(at[0], at[2])};
        const Floats odds[] = {floats_zip_low(at[1], at[3]), floats_zip_high(at[1], at[3])};
        const Ints in_order[] = {
            floats_round(floats_zip_low(evens[0], odds[0])), floats_round(floats_zip_high(evens[0], odds[0])),
            floats_round(floats_zip_low(evens[1], odds[1])), floats_round(floats_zip_high(evens[1], odds[1]))};
        UNROLLED for (int part = 0; part < AIR_ELEMENT; part += HALVES)
            shorts_store(velocities + i * AIR_ELEMENT + part * INTS, shorts_narrow(in_order + part));
    }
}

INLINE int16_t phase_of_step(const Sand *sand, bool is_upright) {
    const uint64_t irrational = is_upright ? 40503 : 27146; /* 65536 over the golden ratio, and over the silver */
    return (int16_t)(((sand->steps * irrational + random_at(sand->seed, is_upright)) & UINT16_MAX) >>
                     (16 - VELOCITY_BITS));
}

/* How far each of `cells` wants to go along one axis. It means nothing for the others. */
INLINE void find_distances(const Sand *sand, int column, int y, uint64_t cells, bool is_upright, int16_t *distances) {
    const Grid *grid = &sand->grid;
    const uint64_t bits = random_at(sand_row_key(sand->key, RANDOM_WANDER, y), 2 * (uint64_t)column + is_upright);
    const int16_t *noise = sand->air->noise + bits % GAS_NOISE_LENGTH;
    const int16_t phase = phase_of_step(sand, is_upright), gentle = (int16_t)(packed_speed * VELOCITY_UNIT);
    air_velocities(sand->air, column, y, is_upright, distances);
    while (cells) {
        DensityRank rank;
        const uint64_t alike = take_rank(grid_ranks(grid, column, y), &cells, &rank);
        const MaterialInfo *info = sand_material(sand, rank);
        const uint64_t packed =
            is_upright ? grid_tile(grid, column, info->buoyancy < 0 ? y + 1 : y - 1)->is[FILLED] : 0;
        const float rise = copysignf(sqrtf(fabsf(info->buoyancy)), info->buoyancy) * slip;
        const int16_t drift = (int16_t)(is_upright && sand->gravity > 0 ? -rise * VELOCITY_UNIT : 0);
        const int16_t amplitude = (int16_t)((float)min_int(info->spread, 16) * wander * 2 * VELOCITY_UNIT);
        UNROLLED for (int i = 0; i < TILE; i += SHORTS) {
            const Shorts air = shorts_load(distances + i);
            const Shorts away = info->buoyancy < 0 ? -air : air;
            const Shorts rests = shorts_from_bits(packed, i) & (away >= 0) & (away < gentle);
            const Shorts velocity = air + shorts_high_product(shorts_load(noise + i), shorts_of(amplitude));
            const Shorts distance = ((velocity & ~rests) + drift + phase) >> VELOCITY_BITS;
            shorts_store(distances + i, shorts_select(shorts_from_bits(alike, i), distance, air));
        }
    }
}

INLINE uint64_t steered_gas(const Sand *sand, int column, int y) {
    return tile_gas(grid_tile(&sand->grid, column, y)) & air_steered(sand->air, column, y);
}

INLINE void move_along_row(Grid *grid, const Row *row, int x, int to) {
    Tile *from_tile = row->tiles + column_of(x), *to_tile = row->tiles + column_of(to);
    const bool stays_in_world = to >= 0 && to < grid->width;
    UNROLLED for (int i = 0; i < MASK_COUNT; i++) {
        const uint64_t is_member = from_tile->is[i] >> (x & 63) & stays_in_world;
        from_tile->is[i] &= ~bit_of(x);
        to_tile->is[i] |= is_member << (to & 63);
    }
    if (stays_in_world) planes_put(&row->planes, to, planes_get(&row->planes, x));
    planes_put(&row->planes, x, (Cell){0});
    row_mark_dirty(row, column_of(x));
    if (from_tile == to_tile || !stays_in_world) return;
    row_mark_dirty(row, column_of(to));
    if (tileset_has(&grid->warm, column_of(x), row->y)) tileset_add(&grid->warm, column_of(to), row->y);
    if (tileset_has(&grid->reactive, column_of(x), row->y)) tileset_add(&grid->reactive, column_of(to), row->y);
}

INLINE void move_tile_along(Grid *grid, const Row *row, int column, uint64_t cells, const int16_t *distances, int dx) {
    while (cells) {
        const int bit = dx < 0 ? trailing_zeros(cells) : 63 - leading_zeros(cells);
        const int x = column * TILE + bit;
        cells ^= bit_of(bit);
        const int clear =
            dx < 0 ? leading_zeros(filled_before(row->tiles, x)) : trailing_zeros(filled_after(row->tiles, x));
        if (clear) move_along_row(grid, row, x, x + dx * min_int(distances[bit] * dx, clear));
    }
}

/* The gas of a tile. How far it wants to go is found only once it has room, which in a thick cloud it seldom has. */
typedef struct RowGas {
    uint64_t cells, leftward, rightward;
    bool has_distances;
} RowGas;

INLINE void carry_tile_along(Pass *pass, const Row *row, int column, RowGas *gas, int dx) {
    int16_t *distances = pass->distances + column * TILE;
    if (!(gas->cells & ~tile_beside(row->tiles + column, FILLED, dx))) return;
    if (!gas->has_distances) {
        find_distances(pass->sand, column, row->y, gas->cells, false, distances);
        *gas = (RowGas){gas->cells, gas->cells & ~shorts_above(distances, -1), gas->cells & shorts_above(distances, 0),
                        true};
    }
    move_tile_along(pass->grid, row, column, dx < 0 ? gas->leftward : gas->rightward, distances, dx);
}

static void carry_along_row(Pass *pass, int y) {
    const Row row = grid_row(pass->grid, y);
    Columns columns;
    tileset_list(&pass->sand->chosen, y, &columns);
    RowGas gases[MAX_COLUMNS];
    const int count = columns.count;
    for (int i = 0; i < count; i++) gases[i] = (RowGas){.cells = steered_gas(pass->sand, columns.at[i], y)};
    const bool left_first = sand_row_key(pass->key, RANDOM_WANDER, y) & 1;
    for (int turn = 0; turn < 2; turn++) {
        for (int i = 0; turn != left_first && i < count; i++)
            carry_tile_along(pass, &row, columns.at[i], &gases[i], -1);
        for (int i = count; turn == left_first && i-- > 0;) carry_tile_along(pass, &row, columns.at[i], &gases[i], 1);
    }
}

/* Threads take columns of tiles, and so share the words of the tile sets. */
INLINE void put_cells(Grid *grid, int column, int y, int to_y, uint64_t cells) {
    tileset_add_shared(&grid->dirty, column, y);
    tileset_add_shared(&grid->awake, column, y);
    if (!grid_contains(grid, 0, to_y)) { /* they have left by an open edge */
        grid_erase(grid, column, y, cells);
        return;
    }
    const Row from = grid_row(grid, y), to = grid_row(grid, to_y);
    tile_swap_straight(&from, &to, column, cells);
    grid_note_exchange_shared(grid, column, y, to_y);
}

INLINE void move_tile_upright(Grid *grid, int column, int y, uint64_t cells, const int16_t *distances, int dy) {
    for (int row = y; cells; row += dy) {
        const int16_t gone = (int16_t)(row - y);
        const uint64_t wanting = dy > 0 ? shorts_above(distances, gone) : ~shorts_above(distances, (int16_t)(gone - 1));
        const uint64_t clear = grid_contains(grid, 0, row) ? ~grid_tile(grid, column, row + dy)->is[FILLED] : 0;
        const uint64_t stopping = cells & ~(wanting & clear);
        cells ^= stopping;
        if (stopping && row != y) put_cells(grid, column, y, row, stopping);
    }
}

/* Whether a turn can pass over these cells. A light gas that is shut in above lies as it does now when the turn to
 * sink comes, and so can be judged then. */
INLINE bool is_shut_in(const Sand *sand, int column, int y, uint64_t cells, bool is_rising) {
    if (cells & ~grid_tile(&sand->grid, column, is_rising ? y - 1 : y + 1)->is[FILLED]) return false;
    return !is_rising || !(cells & heavy_gas(&sand->grid, &sand->materials, column, y));
}

/* What rises goes first, from the top down. It notes what wants to sink, which then goes from the bottom up. */
static void carry_along_columns(void *context, size_t first, size_t end, int job) {
    (void)job;
    Sand *sand = context;
    const int height = sand->grid.height;
    int16_t distances[TILE];
    for (int turn = 0; turn < 2 * height; turn++) {
        const bool is_rising = turn < height;
        const int y = is_rising ? turn : 2 * height - 1 - turn;
        Columns columns;
        tileset_list(&sand->chosen, y, &columns);
        for (int i = 0; i < columns.count; i++) {
            const int column = columns.at[i];
            if ((size_t)column < first || (size_t)column >= end) continue;
            uint64_t *sinking = &air_block(sand->air, column, y / BLOCK_ROWS)->sinking[y % BLOCK_ROWS];
            const uint64_t cells = is_rising ? steered_gas(sand, column, y) : *sinking;
            if (is_rising) *sinking = cells;
            if (!cells || is_shut_in(sand, column, y, cells, is_rising)) continue;
            find_distances(sand, column, y, cells, true, distances);
            if (is_rising) *sinking = cells & shorts_above(distances, 0);
            move_tile_upright(&sand->grid, column, y, cells, distances, is_rising ? -1 : 1);
        }
    }
}

/* Makes `sand->chosen` the tiles with gas that the air steers, and returns how many there are. */
static size_t choose_gas_tiles(Sand *sand) {
    const Air *air = sand->air;
    size_t count = 0;
    tileset_clear(&sand->chosen);
    for (const ActiveBlock *place = air->active.items; place < list_end(&air->active); place++) {
        const int end =
            place->column < sand->grid.columns ? min_int((place->row + 1) * BLOCK_ROWS, sand->grid.height) : 0;
        for (int y = place->row * BLOCK_ROWS; y < end; y++) {
            if (!steered_gas(sand, place->column, y)) continue;
            tileset_add(&sand->chosen, place->column, y);
            count++;
        }
    }
    return count;
}

void SIMD_NAME(carry_gases)(Sand *sand) {
    const size_t tiles = choose_gas_tiles(sand), columns = (size_t)sand->grid.columns;
    if (!tiles) return;
    workers_for(sand->workers, columns, MIN_JOB_TILES * columns / tiles + 1, carry_along_columns, sand);
    pass_run(sand, choose_gas_tiles(sand), carry_along_row, sand->key);
}
