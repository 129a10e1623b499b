/* A crumb with nothing under it takes flight, and is a crumb again where it lands. One under a denser liquid rises. */
#include "sand/grid/sleep.h"
#include "sand/solids.h"

static bool is_liquid_heavier(const Sand *sand, int x, int y, double density) {
    return grid_is_liquid(&sand->grid, x, y) && sand_material(sand, sand_rank(sand, x, y))->density >= density;
}

static void rise(Sand *sand, int x, int y, double density) {
    Grid *grid = &sand->grid;
    const Cell crumb = grid_get(grid, x, y);
    structure_tile(sand, column_of(x), y)->crumbs &= ~bit_of(x);
    for (int i = 0; i < SLOW_PASS_STEPS / 2 && is_liquid_heavier(sand, x, y - 1, density); i++, y--)
        sand_set(sand, x, y, grid_get(grid, x, y - 1));
    sand_set(sand, x, y, crumb);
    structure_add_crumbs(sand, column_of(x), y, bit_of(x));
}

static bool drop_from_tile(Sand *sand, int column, int y, silt_error *error) {
    StructureTile *tile = structure_tile(sand, column, y);
    const Tile *below = grid_tile(&sand->grid, column, y + 1);
    uint64_t cells = tile->crumbs & (tile_clear(below) | tile_liquid(below));
    if (cells && !flight_reserve(sand, (size_t)count_bits(cells), error)) return false;
    while (cells) {
        const int x = column * TILE + take_bit(&cells);
        if (is_liquid_heavier(sand, x, y + 1, sand_material(sand, sand_rank(sand, x, y))->density)) continue;
        if (flight_throw(sand, x, y, (Vec2){0, 0})) tile->crumbs &= ~bit_of(x);
    }
    return true;
}

static void raise_from_tile(Sand *sand, int column, int y) {
    uint64_t cells = structure_tile(sand, column, y)->crumbs & tile_liquid(grid_tile(&sand->grid, column, y - 1));
    while (cells) {
        const int x = column * TILE + take_bit(&cells);
        const double density = sand_material(sand, sand_rank(sand, x, y))->density;
        if (is_liquid_heavier(sand, x, y - 1, density)) rise(sand, x, y, density);
    }
}

/* What falls goes from the bottom up, and what rises from the top down, so that a column moves as one. */
bool sand_move_crumbs(Sand *sand, silt_error *error) {
    Structure *structure = sand->structure;
    if (!structure->has_crumbs || sand->gravity == 0) return true;
    Columns columns;
    for (int y = sand->grid.height - 1; y >= 0; y--) {
        tileset_list(&structure->crumb_tiles, y, &columns);
        for (int i = 0; i < columns.count; i++)
            if (!drop_from_tile(sand, columns.at[i], y, error)) return false;
    }
    for (int y = 0; y < sand->grid.height; y++) {
        tileset_list(&structure->crumb_tiles, y, &columns);
        for (int i = 0; i < columns.count; i++) {
            raise_from_tile(sand, columns.at[i], y);
            if (!structure_tile(sand, columns.at[i], y)->crumbs)
                tileset_remove(&structure->crumb_tiles, columns.at[i], y);
        }
    }
    structure->has_crumbs = !tileset_is_empty(&structure->crumb_tiles);
    return true;
}
