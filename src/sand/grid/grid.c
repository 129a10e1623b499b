#include "sand/grid/grid.h"

#include <stdio.h>

/* Planes that began at the same place in a page would compete for the same few lines of the cache. */
enum { PLANE_GAP = 5 * CACHE_LINE };

bool grid_create_set(const Grid *grid, TileSet *set, const silt_allocator *allocator, silt_error *error) {
    return tileset_create(set, grid->height + grid->spare_rows, grid->columns, allocator, error);
}

static bool create_side_planes(Grid *grid, const silt_allocator *allocator, const char *purpose, silt_error *error) {
    const size_t rows = (size_t)grid->height + 2;
    const size_t plane_bytes = rows * (size_t)grid->stride * sizeof(int16_t) + PLANE_GAP;
    const size_t tiles = rows * (size_t)grid->tile_stride;
    const size_t bytes = 2 * plane_bytes + tiles * (sizeof(TileMotion) + sizeof(uint64_t));
    char *memory = memory_get(allocator, 1, bytes, purpose, error);
    if (!memory) return false;
    const ptrdiff_t origin = grid->stride + TILE;
    grid->motion_memory = memory;
    grid->vx = (int16_t *)memory + origin;
    grid->vy = (int16_t *)(memory + plane_bytes) + origin;
    grid->motion = (TileMotion *)(memory + 2 * plane_bytes) + origin / TILE;
    grid->rewritten = (uint64_t *)(memory + 2 * plane_bytes + tiles * sizeof(TileMotion)) + origin / TILE;
    return grid_create_set(grid, &grid->airborne_tiles, allocator, error) &&
           grid_create_set(grid, &grid->rewritten_tiles, allocator, error);
}

bool grid_create(Grid *grid, int width, int height, const silt_allocator *allocator, silt_error *error) {
    *grid = (Grid){.width = width, .height = height, .columns = (width + TILE - 1) / TILE};
    grid->spare_rows = min_int(height / 32, MAX_SPARE_ROWS);
    grid->tile_stride = grid->columns + 2;
    grid->stride = grid->tile_stride * TILE;

    char purpose[64];
    snprintf(purpose, sizeof purpose, "a grid of %d x %d cells", width, height);
    size_t rows = (size_t)height + 2 + (size_t)grid->spare_rows;
    size_t cells = rows * (size_t)grid->stride;
    size_t row_bytes = (size_t)grid->stride * sizeof(Cell) + (size_t)grid->tile_stride * sizeof(Tile);
    size_t rows_for_gaps = sizeof(Cell) / 2 * PLANE_GAP / row_bytes + 1;
    char *next = memory_get(allocator, rows + rows_for_gaps, row_bytes, purpose, error);
    if (!next) return false;

    ptrdiff_t origin = grid->stride + TILE;
    grid->memory = next;
#define PLACE_PLANE(Type, name, format)                                                                                \
    grid->planes.name = (Type *)next + origin; /* NOLINT(bugprone-macro-parentheses) */                                \
    next += cells * sizeof(Type) + PLANE_GAP;
    CELL_PLANES(PLACE_PLANE)
#undef PLACE_PLANE
    grid->tiles = (Tile *)next + origin / TILE;

    return create_side_planes(grid, allocator, purpose, error) &&
           grid_create_set(grid, &grid->dirty, allocator, error) &&
           grid_create_set(grid, &grid->awake, allocator, error) &&
           grid_create_set(grid, &grid->warm, allocator, error) &&
           grid_create_set(grid, &grid->reactive, allocator, error);
}

void grid_destroy(Grid *grid, const silt_allocator *allocator) {
    memory_release(allocator, grid->memory);
    memory_release(allocator, grid->motion_memory);
    tileset_destroy(&grid->airborne_tiles, allocator);
    tileset_destroy(&grid->rewritten_tiles, allocator);
    tileset_destroy(&grid->dirty, allocator);
    tileset_destroy(&grid->awake, allocator);
    tileset_destroy(&grid->warm, allocator);
    tileset_destroy(&grid->reactive, allocator);
}

static void reset_outside(Grid *grid, int column, int y, uint64_t outside, bool walled) {
    Tile *tile = grid_tile(grid, column, y);
    if (!walled && !((tile->is[FILLED] | tile->moved) & outside)) return;
    for (uint64_t left = tile->is[FILLED] & outside; left;)
        planes_put(&grid->planes, grid_index(grid, column * TILE + take_bit(&left), y), (Cell){0});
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
