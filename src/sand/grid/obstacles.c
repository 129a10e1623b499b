#include "sand/grid/obstacles.h"

#include "sand/cells.h"

bool sand_create_obstacles(Sand *sand, silt_error *error) {
    const size_t tiles = (size_t)sand->grid.height * (size_t)sand->grid.columns;
    ObstacleMap *maps[] = {&sand->obstacles.current, &sand->obstacles.previous};
    for (size_t i = 0; i < LENGTH(maps); i++) {
        assert(!maps[i]->cells);
        maps[i]->cells = memory_get(&sand->runtime.allocator, tiles, sizeof(uint64_t), "the obstacles", error);
        if (!maps[i]->cells) return false;
    }
    return true;
}

void obstacles_destroy(Obstacles *obstacles, const silt_allocator *allocator) {
    memory_release(allocator, obstacles->current.cells);
    memory_release(allocator, obstacles->current.tiles.items);
    memory_release(allocator, obstacles->previous.cells);
    memory_release(allocator, obstacles->previous.tiles.items);
}

void sand_enable_obstacles(Sand *sand, bool enabled) {
    if (sand->obstacles.enabled != enabled) tileset_fill(&sand->grid.dirty);
    sand->obstacles.enabled = enabled;
}

static int tile_column(uint32_t tile) { return (int)(tile % MAX_COLUMNS); }
static int tile_row(uint32_t tile) { return (int)(tile / MAX_COLUMNS); }

static uint64_t *map_cells(const ObstacleMap *map, const Grid *grid, uint32_t tile) {
    return &map->cells[tile_row(tile) * grid->columns + tile_column(tile)];
}

bool sand_add_obstacle(Sand *sand, int column, int y, uint64_t cells, silt_error *error) {
    CHECK(sand->obstacles.enabled && !(cells & ~grid_inside(&sand->grid, column, y, 0)));
    ObstacleMap *map = &sand->obstacles.current;
    uint64_t *filled = &grid_tile(&sand->grid, column, y)->is[FILLED];
    const uint64_t empty = cells & ~*filled;
    const uint32_t tile = (uint32_t)y * MAX_COLUMNS + (uint32_t)column;
    uint64_t *blocked = map_cells(map, &sand->grid, tile);
    if (empty && !*blocked && !list_push(&sand->runtime.allocator, &map->tiles, tile, error)) return false;
    *blocked |= empty;
    *filled |= empty;
    return true;
}

static void mark_differences(Grid *grid, const ObstacleMap *map, const ObstacleMap *other) {
    for (size_t i = 0; i < map->tiles.count; i++) {
        const uint32_t tile = map->tiles.items[i];
        if (*map_cells(map, grid, tile) != *map_cells(other, grid, tile))
            grid_mark_dirty(grid, tile_column(tile), tile_row(tile));
    }
}

void sand_commit_obstacles(Sand *sand) {
    mark_differences(&sand->grid, &sand->obstacles.current, &sand->obstacles.previous);
    mark_differences(&sand->grid, &sand->obstacles.previous, &sand->obstacles.current);
}

/* A hook can write a cell into an obstacle. That cell stays, and is displaced in its turn. */
static uint64_t still_empty(const Sand *sand, int column, int y, uint64_t cells) {
    for (uint64_t left = sand->materials.has_hooks ? cells : 0; left;) {
        const int i = take_bit(&left);
        if (grid_ranks(&sand->grid, column, y)[i]) cells ^= bit_of(i);
    }
    return cells;
}

void sand_clear_obstacles(Sand *sand) {
    Obstacles *obstacles = &sand->obstacles;
    const Grid *grid = &sand->grid;
    for (size_t i = 0; i < obstacles->current.tiles.count; i++) {
        const uint32_t tile = obstacles->current.tiles.items[i];
        const int column = tile_column(tile), y = tile_row(tile);
        const uint64_t blocked = *map_cells(&obstacles->current, grid, tile);
        grid_tile(grid, column, y)->is[FILLED] &= ~still_empty(sand, column, y, blocked);
    }
    ObstacleMap spare = obstacles->previous;
    for (size_t i = 0; i < spare.tiles.count; i++) *map_cells(&spare, grid, spare.tiles.items[i]) = 0;
    spare.tiles.count = 0;
    obstacles->previous = obstacles->current;
    obstacles->current = spare;
}
