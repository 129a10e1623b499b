/* The grid: the planes of cells, the masks that describe them, and the primitives that write one cell at a time.
 * Those that move a tile's cells at once are in tile_kernels.h. Nothing else writes a cell. This header is private to
 * src/sand; other code uses sand/cells.h.
 *
 * A margin surrounds the cells, one row high and one tile wide, so that no pass tests for an edge. Where the edges are
 * walls, the margin is FILLED and nothing else. Where they are open it is empty, and is drained after each step. */
#pragma once

#include "core/check.h"
#include "sand/grid/tileset.h"
#include "sand/materials/table.h"

enum { MAX_SPARE_ROWS = 63 };

/* A pointer into each plane, all at the same cell. */
typedef struct Planes {
#define POINTER(Type, name, format) Type *name; /* NOLINT(bugprone-macro-parentheses) */
    CELL_PLANES(POINTER)
#undef POINTER
} Planes;

/* Which cells of a tile are not the automaton's. See motion.h. */
typedef struct TileMotion {
    uint64_t airborne;
    uint64_t in_window; /* all ones or all zeros */
    uint64_t landed;    /* scratch of one step */
    uint64_t jammed;    /* scratch: stopped in this step by a ceiling, or by others that were */
    bool has_rising;    /* likewise */
} TileMotion;

typedef struct Grid {
    int width, height;
    int columns;    /* tiles in a row */
    int spare_rows; /* empty rows below the margin, where a thread's band keeps what falls out of it */

    /* Cells, and tiles, from one row to the next. As ints they cannot alias a mask, and so stay in registers. */
    int stride, tile_stride;

    Planes planes; /* at cell (0, 0) */
    Tile *tiles;   /* likewise */
    void *memory;

    /* All zeros, and never touched, unless `has_momentum`. They are indexed like the planes and the tiles. */
    bool has_momentum;
    int16_t *vx, *vy;
    TileMotion *motion;
    void *motion_memory;
    TileSet airborne_tiles;

    /* Tiles in which something changed, or would have but for chance: `dirty` since this step began, and `awake` since
     * the one before began. A pass need only look near those that are awake. */
    TileSet dirty, awake;

    /* Tiles that held, when last read or written, a cell that is not at rest at the ambient temperature (`warm`), or
     * one that ages or reacts (`reactive`). Movement does not update these, so the cell may be in the next tile now. */
    TileSet warm, reactive;
    Temperature ambient;

    /* The positions at which a wall has come, gone or changed its material, until sand/structure has looked at them.
     * The masks are indexed like the tiles. */
    uint64_t *rewritten;
    TileSet rewritten_tiles;
    bool has_rewritten;

    bool has_electrics; /* it has had a cell of a material that `starts_circuits` */
} Grid;

/* Destroy the grid even if this fails. Call grid_set_edges next. */
bool grid_create(Grid *grid, int width, int height, const silt_allocator *allocator, silt_error *error);
void grid_destroy(Grid *grid, const silt_allocator *allocator);

/* An empty set, in the shape of the grid's own. */
bool grid_create_set(const Grid *grid, TileSet *set, const silt_allocator *allocator, silt_error *error);

void grid_set_edges(Grid *grid, bool walled);

/* Removes what has left by an open edge. */
void grid_drain(Grid *grid);

static inline Planes planes_at(const Planes *planes, ptrdiff_t index) {
#define OFFSET(Type, name, format) .name = planes->name + index,
    return (Planes){CELL_PLANES(OFFSET)};
#undef OFFSET
}

static inline Cell planes_get(const Planes *planes, ptrdiff_t index) {
#define READ(Type, name, format) .name = planes->name[index],
    return (Cell){CELL_PLANES(READ)};
#undef READ
}

/* Leaves the masks to the caller. */
static inline void planes_put(const Planes *planes, ptrdiff_t index, Cell cell) {
#define WRITE(Type, name, format) planes->name[index] = cell.name;
    CELL_PLANES(WRITE)
#undef WRITE
}

/* Likewise. */
INLINE void planes_swap(const Planes *a, ptrdiff_t a_index, const Planes *b, ptrdiff_t b_index) {
    Cell first = planes_get(a, a_index);
    planes_put(a, a_index, planes_get(b, b_index));
    planes_put(b, b_index, first);
}

static inline bool grid_contains(const Grid *grid, int x, int y) {
    return x >= 0 && y >= 0 && x < grid->width && y < grid->height;
}

/* Whether a position has memory: in the grid, its margin or the spare rows. */
static inline bool grid_reaches(const Grid *grid, int x, int y) {
    return x >= -TILE && x < (grid->columns + 1) * TILE && y >= -1 && y <= grid->height + grid->spare_rows;
}

static inline ptrdiff_t grid_index(const Grid *grid, int x, int y) {
    CHECK(grid_reaches(grid, x, y));
    return (ptrdiff_t)y * grid->stride + x;
}

static inline Tile *grid_tile(const Grid *grid, int column, int y) {
    CHECK(grid_reaches(grid, column * TILE, y));
    return grid->tiles + (ptrdiff_t)y * grid->tile_stride + column;
}

static inline bool grid_is(const Grid *grid, int x, int y, Mask mask) {
    return grid_tile(grid, column_of(x), y)->is[mask] & bit_of(x);
}

static inline DensityRank grid_rank(const Grid *grid, int x, int y) {
    return grid->planes.rank[grid_index(grid, x, y)];
}

/* The ranks of a tile's 64 cells. */
static inline const DensityRank *grid_ranks(const Grid *grid, int column, int y) {
    return grid->planes.rank + grid_index(grid, column * TILE, y);
}

/* Whether a position is blocked though it has no cell: by a dot (see obstacles.h), or as the seal of a rigid body. */
static inline bool grid_is_obstacle(const Grid *grid, int x, int y) {
    return grid_is(grid, x, y, FILLED) && !grid_rank(grid, x, y);
}

static inline bool grid_is_wall(const Grid *grid, int x, int y) {
    return tile_wall(grid_tile(grid, column_of(x), y)) & bit_of(x);
}

static inline Cell grid_get(const Grid *grid, int x, int y) {
    return planes_get(&grid->planes, grid_index(grid, x, y));
}

static inline void grid_mark_dirty(Grid *grid, int column, int y) {
    tileset_add(&grid->dirty, column, y);
    tileset_add(&grid->awake, column, y);
}

/* It is safe for threads that work on different rows. */
static inline void grid_note_rewritten(Grid *grid, int column, int y, uint64_t cells) {
    grid->rewritten[(ptrdiff_t)y * grid->tile_stride + column] |= cells;
    tileset_add(&grid->rewritten_tiles, column, y);
    __atomic_store_n(&grid->has_rewritten, true, __ATOMIC_RELAXED);
}

static inline void grid_note_warm_or_reactive(Grid *grid, const MaterialInfo *info, int column, int y, Cell cell) {
    if (cell.rank && (cell.temperature != grid->ambient || past_threshold(info, cell.temperature) || cell_latent(cell)))
        tileset_add(&grid->warm, column, y);
    if (info->reacts || data_life(cell.data)) tileset_add(&grid->reactive, column, y);
    if (info->starts_circuits) __atomic_store_n(&grid->has_electrics, true, __ATOMIC_RELAXED);
}

static inline void grid_set(Grid *grid, const MaterialTable *table, int x, int y, Cell cell) {
    CHECK(cell.rank >= 0 && (size_t)cell.rank < table->count);
    Tile *tile = grid_tile(grid, column_of(x), y);
    const MaterialInfo *info = &table->by_rank[cell.rank];
    if (material_is_wall(info) ? grid_rank(grid, x, y) != cell.rank : tile_wall(tile) & bit_of(x))
        grid_note_rewritten(grid, column_of(x), y, bit_of(x));
    planes_put(&grid->planes, grid_index(grid, x, y), cell);
    uint64_t masks = info->masks;
    UNROLLED for (int i = 0; i < MASK_COUNT; i++) {
        uint64_t is_member = masks >> i & 1;
        tile->is[i] = (tile->is[i] & ~bit_of(x)) | is_member << (x & 63);
    }
    grid_mark_dirty(grid, column_of(x), y);
    grid_note_warm_or_reactive(grid, info, column_of(x), y, cell);
}

/* Empties cells of a tile. The caller marks it as dirty. */
static inline void grid_erase(Grid *grid, int column, int y, uint64_t cells) {
    Tile *tile = grid_tile(grid, column, y);
    if (cells & tile_wall(tile)) grid_note_rewritten(grid, column, y, cells & tile_wall(tile));
    for (int i = 0; i < MASK_COUNT; i++) tile->is[i] &= ~cells;
    while (cells) planes_put(&grid->planes, grid_index(grid, column * TILE + take_bit(&cells), y), (Cell){0});
}

/* Fills empty positions of a tile with new cells of one material. */
static inline void grid_spawn(Grid *grid, const MaterialTable *table, int column, int y, uint64_t cells,
                              DensityRank rank, uint64_t key) {
    if (!cells) return;
    const int first = trailing_zeros(cells);
    grid_set(grid, table, column * TILE + first, y, cell_spawn(table, rank, key)); /* for the sets of tiles */
    if (material_is_wall(&table->by_rank[rank])) grid_note_rewritten(grid, column, y, cells);
    for (int i = 0; i < MASK_COUNT; i++)
        if (material_is(&table->by_rank[rank], (Mask)i)) grid_tile(grid, column, y)->is[i] |= cells;
    while (cells) {
        const int i = take_bit(&cells);
        planes_put(&grid->planes, grid_index(grid, column * TILE + i, y),
                   cell_spawn(table, rank, random_at(key, (uint64_t)i)));
    }
}

/* After cells of a dirty tile have changed places with those of another in its column: what is warm or reactive in
 * either may now be in the other. It is safe for threads that work on different columns. */
INLINE void grid_note_exchange_shared(Grid *grid, int column, int y, int to_y) {
    tileset_add_shared(&grid->dirty, column, to_y);
    tileset_add_shared(&grid->awake, column, to_y);
    tileset_pair_shared(&grid->warm, column, y, to_y);
    tileset_pair_shared(&grid->reactive, column, y, to_y);
}

/* The cells of a tile, or of a row of 64 that begins `dx` further right, that lie within the grid. */
static inline uint64_t grid_inside(const Grid *grid, int column, int y, int dx) {
    int first = column * TILE + dx;
    int remaining = grid->width - first;
    if (y < 0 || y >= grid->height || remaining <= 0) return 0;
    uint64_t before_right_edge = remaining < TILE ? bit_of(remaining) - 1 : UINT64_MAX;
    uint64_t after_left_edge = first < 0 ? UINT64_MAX << -first : UINT64_MAX;
    return before_right_edge & after_left_edge;
}

/* Exchanges two cells of the same or neighbouring tiles, and marks them as moved. Either may be empty. */
static inline void grid_swap(Grid *grid, int x, int y, int to_x, int to_y) {
    planes_swap(&grid->planes, grid_index(grid, x, y), &grid->planes, grid_index(grid, to_x, to_y));
    Tile *from = grid_tile(grid, column_of(x), y);
    Tile *to = grid_tile(grid, column_of(to_x), to_y);
    UNROLLED for (int i = 0; i < MASK_COUNT; i++) {
        uint64_t differ = (from->is[i] >> (x & 63) ^ to->is[i] >> (to_x & 63)) & 1;
        from->is[i] ^= differ << (x & 63);
        to->is[i] ^= differ << (to_x & 63);
    }
    from->moved = (from->moved & ~bit_of(x)) | (from->is[FILLED] & bit_of(x));
    to->moved = (to->moved & ~bit_of(to_x)) | (to->is[FILLED] & bit_of(to_x));
    grid_mark_dirty(grid, column_of(x), y);
    grid_mark_dirty(grid, column_of(to_x), to_y);
}

/* Moves a cell into an empty position at any distance. */
static inline void grid_move(Grid *grid, const MaterialTable *table, int x, int y, int to_x, int to_y) {
    CHECK(!grid_rank(grid, to_x, to_y));
    grid_set(grid, table, to_x, to_y, grid_get(grid, x, y));
    grid_set(grid, table, x, y, (Cell){0});
}
