#include "sand/grid/grid.h"

#include <stdio.h>

/* Planes that began at the same place in a page would compete for the same few lines of the cache. */
enum { PLANE_GAP = 5 * CACHE_LINE };

bool grid_create_set(const Grid *grid, TileSet *set, const silt_allocator *allocator, silt_error *error) {
    return tileset_create(set, grid->height + grid->spare_rows, grid->columns, allocator, error);
}

bool grid_create(Grid *grid, int width, int height, const silt_allocator *allocator, silt_error *error) {
    *grid = (Grid){.width = width, .height = height, .columns = (width + TILE - 1) / TILE};
    grid->spare_rows = min_int(height / 32, MAX_SPARE_ROWS);
    grid->tile_stride = grid->columns + 2;
    grid->stride = grid->tile_stride * TILE;

    char purpose[64];
    snprintf(purpose, sizeof purpose, "a grid of %d x %d cells", width, height);
    size_t rows = (size_t)height + 2 + (size_t)grid->spare_rows, cells = rows * (size_t)grid->stride;
    size_t row_bytes = (size_t)grid->stride * sizeof(Cell) + (size_t)grid->stride / TILE * sizeof(Tile);
    char *plane = memory_get(allocator, rows + 1, row_bytes, purpose, error); /* the extra row pays for the gaps */
    if (!plane) return false;

    ptrdiff_t origin = grid->stride + TILE;
    grid->memory = plane;
    grid->rank = (DensityRank *)plane + origin;
    plane += cells * sizeof(DensityRank) + PLANE_GAP;
    grid->temperature = (Temperature *)plane + origin;
    plane += cells * sizeof(Temperature) + PLANE_GAP;
    grid->data = (CellData *)plane + origin;
    plane += cells * sizeof(CellData) + PLANE_GAP;
    grid->tiles = (Tile *)plane + origin / TILE;

    return grid_create_set(grid, &grid->dirty, allocator, error) &&
           grid_create_set(grid, &grid->awake, allocator, error) &&
           grid_create_set(grid, &grid->warm, allocator, error) &&
           grid_create_set(grid, &grid->reactive, allocator, error);
}

void grid_destroy(Grid *grid, const silt_allocator *allocator) {
    memory_release(allocator, grid->memory);
    tileset_destroy(&grid->dirty, allocator);
    tileset_destroy(&grid->awake, allocator);
    tileset_destroy(&grid->warm, allocator);
    tileset_destroy(&grid->reactive, allocator);
}

static void reset_outside(Grid *grid, int column, int y, uint64_t outside, bool walled) {
    Tile *tile = grid_tile(grid, column, y);
    if (!walled && !((tile->is[FILLED] | tile->moved) & outside)) return;
    for (uint64_t left = tile->is[FILLED] & outside; left;) {
        ptrdiff_t at = grid_index(grid, column * TILE + take_bit(&left), y);
        grid->rank[at] = 0, grid->temperature[at] = 0, grid->data[at] = (CellData){0};
    }
    for (int i = 0; i < MASK_COUNT; i++) tile->is[i] &= ~outside;
    tile->moved &= ~outside;
    if (walled) tile->is[FILLED] |= outside;
    grid_mark_dirty(grid, column, y);
}

static void reset_margin(Grid *grid, bool walled) {
    for (int column = -1; column <= grid->columns; column++) {
        reset_outside(grid, column, -1, UINT64_MAX, walled);
        reset_outside(grid, column, grid->height, UINT64_MAX, walled);
    }
    for (int y = 0; y < grid->height; y++) {
        if (tileset_row_is_empty(&grid->awake, y)) continue;
        reset_outside(grid, -1, y, UINT64_MAX, walled);
        reset_outside(grid, grid->columns, y, UINT64_MAX, walled);
        if (grid->width % TILE) reset_outside(grid, grid->columns - 1, y, UINT64_MAX << grid->width % TILE, walled);
    }
}

void grid_set_edges(Grid *grid, bool walled) {
    tileset_fill(&grid->awake);
    reset_margin(grid, walled);
}

void grid_drain(Grid *grid) { reset_margin(grid, false); }
