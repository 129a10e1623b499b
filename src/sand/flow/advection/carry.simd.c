/* Moving the cells from their origins. All are read into staging rows first, and then written back. */
#include "sand/flow/advection/advection.h"
#include "sand/grid/tile_kernels.h"

static const int16_t lane_numbers[CHUNK] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};

/* Bits for the cells of a chunk. */
INLINE uint64_t chunk_of(uint64_t cells, int x) { return cells >> x % TILE & (bit_of(CHUNK) - 1); }

INLINE Shorts offsets_from(Shorts coordinates, Shorts positions) {
    const int spare = 16 - POSITION_BITS;
    return (Shorts)(((UShorts)coordinates - (UShorts)positions) << spare) >> spare;
}

/* Where each cell of a chunk comes from, relative to it. */
typedef struct Sources {
    int16_t dx[CHUNK], dy[CHUNK];
    uint64_t carried; /* those that get a carried cell. Any others that are not pinned become empty. */
    uint64_t moved;
} Sources;

/* A pinned cell stays where it is, and whatever came to its position goes on to where it would have gone. */
static void skip_pinned(const FlowWindow *window, int x, int y, int lane, Sources *sources) {
    int from_x = x + lane, from_y = y;
    int16_t origin = window->origins[0][(ptrdiff_t)from_y * window->stride + from_x];
    while (origin) {
        from_x += origin_offset(origin, from_x);
        from_y += origin_offset(origin >> POSITION_BITS, from_y);
        if (!(origin & ORIGIN_PINNED)) break;
        origin = window->origins[0][(ptrdiff_t)from_y * window->stride + from_x];
    }
    if (!origin) return;
    sources->carried |= bit_of(lane);
    sources->moved |= bit_of(lane);
    sources->dx[lane] = (int16_t)(from_x - x - lane);
    sources->dy[lane] = (int16_t)(from_y - y);
}

INLINE void find_sources(const FlowWindow *window, int x, int y, uint64_t pinned, Sources *sources) {
    const int16_t *origins = window->origins[0] + (ptrdiff_t)y * window->stride + x;
    const Shorts zero = {0};
    uint64_t from_pinned = 0;
    sources->carried = 0;
    sources->moved = 0;
    UNROLLED for (int i = 0; i < CHUNK; i += SHORTS) {
        const Shorts origin = shorts_load(origins + i), is_free = ~shorts_from_bits(pinned, i),
                     is_carried = (origin < 0) & is_free;
        const Shorts dx =
            offsets_from(origin, shorts_load(lane_numbers + i) + (int16_t)(x & POSITION_MASK)) & is_carried;
        const Shorts dy = offsets_from(origin >> POSITION_BITS, shorts_of(y & POSITION_MASK)) & is_carried;
        shorts_store(sources->dx + i, dx);
        shorts_store(sources->dy + i, dy);
        const uint64_t both = shorts_to_bits(is_carried, (dx | dy) != 0);
        sources->carried |= (both & (bit_of(SHORTS) - 1)) << i;
        sources->moved |= both >> SHORTS << i;
        from_pinned |= shorts_to_bits((origin > 0) & is_free, zero) << i;
    }
    while (from_pinned) skip_pinned(window, x, y, take_bit(&from_pinned), sources);
}

INLINE StagedRow *staged_at(const FlowWindow *window, int x, int y) {
    return &window->staged[y * window->chunks + x / CHUNK];
}

/* Not inlined, so that its pointers stay in registers. */
__attribute__((noinline)) static void copy_cells(const Grid *grid, ptrdiff_t at, const int32_t *restrict sources,
                                                 StagedRow *restrict to) {
    const Planes from = planes_at(&grid->planes, at);
    const int16_t *vx = grid->vx + at, *vy = grid->vy + at;
    for (int i = 0; i < CHUNK; i++) {
        const ptrdiff_t source = sources[i];
#define COPY(Type, name, format) to->name[i] = from.name[source];
        CELL_PLANES(COPY)
#undef COPY
        to->vx[i] = vx[source];
        to->vy[i] = vy[source];
    }
}

INLINE void stage_chunk(const FlowWindow *window, int x, int y, const Sources *sources, uint64_t emptied) {
    const Grid *grid = &window->sand->grid;
    const int32_t stride = (int32_t)grid->stride;
    int32_t offsets[CHUNK];
    for (int i = 0; i < CHUNK; i++) offsets[i] = i + sources->dx[i] + sources->dy[i] * stride;
    StagedRow *to = staged_at(window, x, y);
    copy_cells(grid, window_grid_index(window, x, y), offsets, to);
    while (emptied) {
        const int i = take_bit(&emptied);
#define CLEAR(Type, name, format) to->name[i] = (Type){0};
        CELL_PLANES(CLEAR)
#undef CLEAR
        to->vx[i] = 0;
        to->vy[i] = 0;
    }
}

/* Counts the carried cells that arrive, less those that there were. What arrives outside the grid is gone. */
static void stage_rows(void *context, size_t first, size_t end, int job) {
    (void)job;
    const FlowWindow *window = context;
    const Grid *grid = &window->sand->grid;
    for (int row = (int)first; row < (int)end; row++) {
        int32_t gained = 0;
        for (int y = row * ELEMENT; y < (row + 1) * ELEMENT; y++)
            for (int x = 0; x < window->width; x += CHUNK) {
                uint8_t *changed = &window->changed[y * window->chunks + x / CHUNK];
                *changed = false;
                if (!chunk_is_active(window, x, y)) continue;
                const TileClasses *classes = window_classes(window, column_of(x), y);
                const uint64_t were_carried = chunk_of(classes->carried, x);
                Sources sources;
                find_sources(window, x, y, chunk_of(classes->pinned, x), &sources);
                gained += count_bits(sources.carried) - count_bits(were_carried);
                if (!(sources.moved | (were_carried & ~sources.carried)) ||
                    !window_tile_in_grid(window, column_of(x), y))
                    continue;
                const uint64_t inside =
                    chunk_of(grid_inside(grid, window->box.left + column_of(x), window->y0 + y, 0), x);
                stage_chunk(window, x, y, &sources, (were_carried & ~sources.carried) | (sources.carried & ~inside));
                *changed = true;
            }
        window->carried_sums[row] = gained;
    }
}

INLINE void commit_chunk(const FlowWindow *window, int x, int y) {
    const Grid *grid = &window->sand->grid;
    const ptrdiff_t at = window_grid_index(window, x, y);
    const StagedRow *staged = staged_at(window, x, y);
#define COPY(Type, name, format) memcpy(grid->planes.name + at, staged->name, sizeof staged->name);
    CELL_PLANES(COPY)
#undef COPY
    memcpy(grid->vx + at, staged->vx, sizeof staged->vx);
    memcpy(grid->vy + at, staged->vy, sizeof staged->vy);
}

INLINE bool any_life(const CellData *data) {
    Ints any = {0};
    UNROLLED for (int i = 0; i < TILE; i += INTS) any |= lives_of(data + i);
    return ints_to_bits(any != 0);
}

/* Works out the masks of a tile's free cells from their ranks, and whether it is warm or reactive. */
static void refresh_tile(const FlowWindow *window, int column, int y) {
    Grid *grid = &window->sand->grid;
    const int grid_column = window->box.left + column, grid_y = window->y0 + y;
    const Planes cells = planes_at(&grid->planes, window_grid_index(window, column * TILE, y));
    const uint64_t pinned = window_classes(window, column, y)->pinned;
    const uint64_t filled = ~pinned & ~ranks_equal(cells.rank, 0);
    Tile *tile = grid_tile(grid, grid_column, grid_y);
    UNROLLED for (int i = 0; i < MASK_COUNT; i++) tile->is[i] &= pinned;
    bool is_warm = filled & shorts_outside(cells.temperature, grid->ambient, grid->ambient), reacts = false;
    for (uint64_t left = filled; left;) {
        DensityRank rank;
        const uint64_t alike = take_rank(cells.rank, &left, &rank);
        const MaterialInfo *info = &window->sand->materials.by_rank[rank];
        UNROLLED for (int i = 0; i < MASK_COUNT; i++) tile->is[i] |= material_is(info, (Mask)i) ? alike : 0;
        is_warm |= past_threshold(info, grid->ambient);
        reacts |= info->reacts;
    }
    grid_mark_dirty(grid, grid_column, grid_y);
    if (is_warm) tileset_add(&grid->warm, grid_column, grid_y);
    if (reacts || any_life(cells.data)) tileset_add(&grid->reactive, grid_column, grid_y);
}

static void commit_rows(void *context, size_t first, size_t end, int job) {
    (void)job;
    const FlowWindow *window = context;
    for (int y = (int)first * ELEMENT; y < (int)end * ELEMENT; y++)
        for (int column = 0; column < window->columns; column++) {
            const uint8_t *changed = &window->changed[y * window->chunks + column * CHUNKS_PER_TILE];
            for (int chunk = 0; chunk < CHUNKS_PER_TILE; chunk++)
                if (changed[chunk]) commit_chunk(window, column * TILE + chunk * CHUNK, y);
            if (changed[0] | changed[1] | changed[2] | changed[3])
                refresh_tile(window, column, y);
            else if (window_classes(window, column, y)->heavy)
                grid_mark_dirty(&window->sand->grid, window->box.left + column, window->y0 + y);
        }
}

static void clear_rows(void *context, size_t first, size_t end, int job) {
    (void)job;
    const FlowWindow *window = context;
    for (int y = (int)first * ELEMENT; y < (int)end * ELEMENT; y++)
        for (int x = 0; x < window->width; x += CHUNK)
            for (int i = 0; i < 2 && chunk_is_active(window, x, y); i++)
                memset(window->origins[i] + (ptrdiff_t)y * window->stride + x, 0, CHUNK * sizeof(int16_t));
}

bool SIMD_NAME(carry_cells)(FlowWindow *window, bool is_traced) {
    int64_t gained = 0;
    if (is_traced) window_for_rows(window, stage_rows);
    for (int row = 0; is_traced && row < window->system.height; row++) gained += window->carried_sums[row];
    CHECK(gained <= 0);
    const bool is_whole = is_traced && gained == 0;
    if (is_whole) window_for_rows(window, commit_rows);
    window_for_rows(window, clear_rows);
    return is_whole;
}
