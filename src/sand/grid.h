/* The grid: three planes of cells, the masks that describe them, and the primitives that write one cell at a time.
 * Those that move a tile's cells at once are in tile_moves.h. Nothing else writes a cell.
 *
 * A margin surrounds the cells, one row high and one tile wide, so that no pass tests for an edge. Where the edges are
 * walls, the margin is FILLED and nothing else; where they are open it is empty, and is drained after each step. */
#pragma once

#include "sand/palette.h"
#include "sand/tileset.h"

enum { MAX_SPARE_ROWS = 63 };

typedef struct Grid {
    int width, height;
    int columns;      /* tiles in a row */
    int spare_rows;   /* empty rows below the margin, where a band of the sweep keeps what falls out of it */
    ptrdiff_t stride; /* cells from one row to the next */

    /* All four point at cell (0, 0). */
    Kind *kind;
    Heat *heat;
    Grain *grain;
    Tile *tiles;
    void *memory;

    /* Tiles in which something changed, or could have but for chance: `stirred` since this step began, and `awake`
     * since the one before began. A pass need only look near those that are awake. */
    TileSet stirred, awake;
} Grid;

/* Destroy the grid even if this fails. Call grid_set_edges next. */
bool grid_create(Grid *grid, int width, int height, const silt_allocator *allocator, silt_error *error);
void grid_destroy(Grid *grid, const silt_allocator *allocator);

void grid_set_edges(Grid *grid, bool walled);

/* Removes what has left by an open edge. */
void grid_drain(Grid *grid);

static inline bool grid_contains(const Grid *grid, int x, int y) {
    return x >= 0 && y >= 0 && x < grid->width && y < grid->height;
}

static inline ptrdiff_t grid_index(const Grid *grid, int x, int y) { return y * grid->stride + x; }

static inline Tile *grid_tile(const Grid *grid, int column, int y) {
    return grid->tiles + y * (grid->stride >> 6) + column;
}

static inline int column_of(int x) { return x >> 6; }
static inline uint64_t bit_of(int x) { return (uint64_t)1 << (x & 63); }

static inline bool grid_is(const Grid *grid, int x, int y, Property property) {
    return grid_tile(grid, column_of(x), y)->is[property] & bit_of(x);
}

static inline Cell grid_get(const Grid *grid, int x, int y) {
    ptrdiff_t at = grid_index(grid, x, y);
    return (Cell){grid->kind[at], grid->heat[at], grid->grain[at]};
}

static inline void grid_stir(Grid *grid, int column, int y) {
    tileset_add(&grid->stirred, column, y);
    tileset_add(&grid->awake, column, y);
}

static inline void grid_set(Grid *grid, const Palette *palette, int x, int y, Cell cell) {
    ptrdiff_t at = grid_index(grid, x, y);
    grid->kind[at] = cell.kind;
    grid->heat[at] = cell.heat;
    grid->grain[at] = cell.grain;
    Tile *tile = grid_tile(grid, column_of(x), y);
    uint64_t properties = palette->kinds[cell.kind].properties;
    for (int i = 0; i < PROPERTY_COUNT; i++)
        tile->is[i] = (tile->is[i] & ~bit_of(x)) | (properties >> i & 1) << (x & 63);
    grid_stir(grid, column_of(x), y);
}

static inline void grid_spawn(Grid *grid, const Palette *palette, int x, int y, Kind kind, uint64_t bits) {
    grid_set(grid, palette, x, y, palette_spawn(palette, kind, bits));
}

/* The planes' part of a swap. */
static inline void grid_swap_planes(const Grid *grid, ptrdiff_t a, ptrdiff_t b) {
    Kind *kind = grid->kind;
    Heat *heat = grid->heat;
    Grain *grain = grid->grain;
    Cell first = {kind[a], heat[a], grain[a]}, second = {kind[b], heat[b], grain[b]};
    kind[a] = second.kind, heat[a] = second.heat, grain[a] = second.grain;
    kind[b] = first.kind, heat[b] = first.heat, grain[b] = first.grain;
}

/* Exchanges two cells, either of which may be empty, and spends their moves. */
static inline void grid_swap(Grid *grid, int x, int y, int to_x, int to_y) {
    grid_swap_planes(grid, grid_index(grid, x, y), grid_index(grid, to_x, to_y));
    Tile *from = grid_tile(grid, column_of(x), y), *to = grid_tile(grid, column_of(to_x), to_y);
    for (int i = 0; i < PROPERTY_COUNT; i++) {
        uint64_t differ = (from->is[i] >> (x & 63) ^ to->is[i] >> (to_x & 63)) & 1;
        from->is[i] ^= differ << (x & 63);
        to->is[i] ^= differ << (to_x & 63);
    }
    from->spent = (from->spent & ~bit_of(x)) | (from->is[FILLED] & bit_of(x));
    to->spent = (to->spent & ~bit_of(to_x)) | (to->is[FILLED] & bit_of(to_x));
    grid_stir(grid, column_of(x), y);
    grid_stir(grid, column_of(to_x), to_y);
}
