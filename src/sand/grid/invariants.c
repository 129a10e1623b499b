#include "sand/grid/invariants.h"

#include <stdlib.h>
#include <string.h>

#include "sand/grid/hash.h"
#include "sand/structure/structure.h"

static bool tile_matches(const Sand *sand, int column, int y) {
    const Grid *grid = &sand->grid;
    const Tile *tile = grid_tile(grid, column, y);
    const Planes cells = planes_at(&grid->planes, grid_index(grid, column * TILE, y));
    uint64_t expected[MASK_COUNT] = {0};
    uint64_t run = 0; /* cells of one material */
    for (int i = 0; i < TILE; i++) {
        const Cell cell = planes_get(&cells, i);
        if (!cell.rank && memcmp(&cell, &(Cell){0}, sizeof cell) != 0) return false;
        run |= bit_of(i);
        if (i + 1 < TILE && cells.rank[i + 1] == cell.rank) continue;
        for (uint64_t masks = sand->materials.by_rank[cell.rank].masks; masks;) expected[take_bit(&masks)] |= run;
        run = 0;
    }
    uint64_t blocked = ~grid_inside(grid, column, y, 0);
    if (sand->obstacles.current.cells) blocked |= sand->obstacles.current.cells[y * grid->columns + column];
    expected[FILLED] |= tile->is[FILLED] & (blocked | structure_tile(sand, column, y)->in_body);
    return !tile->taken && memcmp(expected, tile->is, sizeof expected) == 0;
}

bool masks_match_planes(const Sand *sand) {
    for (int y = 0; y < sand->grid.height; y++) {
        Columns columns;
        tileset_list_near(&sand->grid.awake, y, y, &columns);
        for (int i = 0; i < columns.count; i++)
            if (!tile_matches(sand, columns.at[i], y)) return false;
    }
    return true;
}

bool flying_cells_are_valid(const Sand *sand) {
    for (size_t i = 0; i < sand->flying.count; i++) {
        const FlyingCell *flying = &sand->flying.items[i];
        const int speed = max_int(abs(flying->velocity[0]), abs(flying->velocity[1]));
        if (!flying->cell.rank || !grid_contains(&sand->grid, flying_x(flying), flying_y(flying)) ||
            speed > FLIGHT_TOP_SPEED * FLIGHT_UNIT)
            return false;
    }
    return true;
}

uint64_t cells_checksum(const Sand *sand) {
    const Grid *grid = &sand->grid;
    uint64_t sum = 0;
    for (int y = -1; y <= grid->height; y++)
        for (int column = -1; column <= grid->columns; column++) {
            const Tile *tile = grid_tile(grid, column, y);
            const Planes cells = planes_at(&grid->planes, grid_index(grid, column * TILE, y));
            for (uint64_t movable = tile->is[FALLS] | tile->is[FLUID] | tile->is[DISPLACEABLE]; movable;)
                sum += cell_hash(planes_get(&cells, take_bit(&movable)));
        }
    for (size_t i = 0; i < sand->flying.count; i++) sum += cell_hash(sand->flying.items[i].cell);
    return sum;
}
