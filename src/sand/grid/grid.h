/* The grid: three planes of cells, the masks that describe them, and the primitives that write one cell at a time.
 * Those that move a tile's cells at once are in tile_moves.h. Nothing else writes a cell.
 *
 * A margin surrounds the cells, one row high and one tile wide, so that no pass tests for an edge. Where the edges are
 * walls, the margin is FILLED and nothing else; where they are open it is empty, and is drained after each step. */
#pragma once

#include "sand/grid/tileset.h"
#include "sand/materials/table.h"

enum { MAX_SPARE_ROWS = 63 };

typedef struct Grid {
    int width, height;
    int columns;    /* tiles in a row */
    int spare_rows; /* empty rows below the margin, where a band of the sweep keeps what falls out of it */

    /* Cells, and tiles, from one row to the next. As ints they cannot alias a mask, and so stay in registers. */
    int stride, tile_stride;

    /* All four point at cell (0, 0). */
    DensityRank *rank;
    Temperature *temperature;
    CellData *data;
    Tile *tiles;
    void *memory;

    /* Tiles in which something changed, or could have but for chance: `dirty` since this step began, and `awake`
     * since the one before began. A pass need only look near those that are awake. */
    TileSet dirty, awake;

    /* Tiles that held, when last looked at or written, a cell that is not at rest at the ambient temperature; and one
     * that ages or reacts. Movement does not keep these up, so the cell may be in a tile next to it by now. */
    TileSet warm, reactive;
    Temperature ambient;
} Grid;

/* Destroy the grid even if this fails. Call grid_set_edges next. */
bool grid_create(Grid *grid, int width, int height, const silt_allocator *allocator, silt_error *error);
void grid_destroy(Grid *grid, const silt_allocator *allocator);

/* An empty set, in the shape of the grid's own. */
bool grid_create_set(const Grid *grid, TileSet *set, const silt_allocator *allocator, silt_error *error);

void grid_set_edges(Grid *grid, bool walled);

/* Removes what has left by an open edge. */
void grid_drain(Grid *grid);

static inline bool grid_contains(const Grid *grid, int x, int y) {
    return x >= 0 && y >= 0 && x < grid->width && y < grid->height;
}

static inline ptrdiff_t grid_index(const Grid *grid, int x, int y) { return (ptrdiff_t)y * grid->stride + x; }

static inline Tile *grid_tile(const Grid *grid, int column, int y) {
    return grid->tiles + (ptrdiff_t)y * grid->tile_stride + column;
}

static inline int column_of(int x) { return x >> 6; }
static inline uint64_t bit_of(int x) { return (uint64_t)1 << (x & 63); }

/* The cells of a tile from x = `left` to `right`, which reach into it. */
static inline uint64_t cells_between(int column, int left, int right) {
    return UINT64_MAX << max_int(left - column * TILE, 0) & UINT64_MAX >> max_int(column * TILE + TILE - 1 - right, 0);
}

static inline bool grid_is(const Grid *grid, int x, int y, Mask property) {
    return grid_tile(grid, column_of(x), y)->is[property] & bit_of(x);
}

/* Whether a place is kept free for a body. Only the world does that, for the length of a tick. */
static inline bool grid_is_obstacle(const Grid *grid, int x, int y) {
    return grid_is(grid, x, y, FILLED) && !grid->rank[grid_index(grid, x, y)];
}

static inline Cell grid_get(const Grid *grid, int x, int y) {
    ptrdiff_t at = grid_index(grid, x, y);
    return (Cell){grid->rank[at], grid->temperature[at], grid->data[at]};
}

static inline void grid_mark_dirty(Grid *grid, int column, int y) {
    tileset_add(&grid->dirty, column, y);
    tileset_add(&grid->awake, column, y);
}

static inline void grid_set(Grid *grid, const MaterialTable *table, int x, int y, Cell cell) {
    ptrdiff_t at = grid_index(grid, x, y);
    grid->rank[at] = cell.rank;
    grid->temperature[at] = cell.temperature;
    grid->data[at] = cell.data;
    Tile *tile = grid_tile(grid, column_of(x), y);
    const MaterialInfo *info = &table->by_rank[cell.rank];
    uint64_t properties = info->properties;
    UNROLLED for (int i = 0; i < MASK_COUNT; i++) tile->is[i] = (tile->is[i] & ~bit_of(x)) | (properties >> i & 1)
                                                                                                 << (x & 63);
    grid_mark_dirty(grid, column_of(x), y);
    if (cell.rank && (cell.temperature != grid->ambient || past_threshold(info, cell.temperature)))
        tileset_add(&grid->warm, column_of(x), y);
    if (info->reacts || cell.data.life) tileset_add(&grid->reactive, column_of(x), y);
}

/* The cells of a tile, or of a row of 64 that begins `dx` further right, that lie within the grid. */
static inline uint64_t grid_inside(const Grid *grid, int column, int y, int dx) {
    int first = column * TILE + dx, past = grid->width - first;
    if (y < 0 || y >= grid->height || past <= 0) return 0;
    return (past < TILE ? bit_of(past) - 1 : UINT64_MAX) & (first < 0 ? UINT64_MAX << -first : UINT64_MAX);
}

static inline void grid_spawn(Grid *grid, const MaterialTable *table, int x, int y, DensityRank rank, uint64_t bits) {
    grid_set(grid, table, x, y, cell_spawn(table, rank, bits));
}

/* Exchanges two cells of the same or neighbouring tiles, and spends their moves. Either may be empty. */
static inline void grid_swap(Grid *grid, int x, int y, int to_x, int to_y) {
    ptrdiff_t a = grid_index(grid, x, y), b = grid_index(grid, to_x, to_y);
    Cell first = grid_get(grid, x, y);
    grid->rank[a] = grid->rank[b], grid->temperature[a] = grid->temperature[b], grid->data[a] = grid->data[b];
    grid->rank[b] = first.rank, grid->temperature[b] = first.temperature, grid->data[b] = first.data;
    Tile *from = grid_tile(grid, column_of(x), y), *to = grid_tile(grid, column_of(to_x), to_y);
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

/* Moves a cell into an empty one at any distance. */
static inline void grid_carry(Grid *grid, const MaterialTable *table, int x, int y, int to_x, int to_y) {
    grid_set(grid, table, to_x, to_y, grid_get(grid, x, y));
    grid_set(grid, table, x, y, (Cell){0});
}
