#include "world/coupling/chart.h"

/* The sand keeps track of where its warm cells are, and those of the kinds that it is told to watch, to within a tile
 * and this many rows. */
enum { DRIFT = 3 };

static bool is_warm_or_lively(const Grid *grid, int column, int top, int bottom) {
    uint64_t any = 0;
    for (int word = column / 64; word <= (column + 2) / 64; word++) /* a set's bit for a column is the next one */
        any |= (tileset_word_over_rows(&grid->warm, word, top, bottom) |
                tileset_word_over_rows(&grid->reactive, word, top, bottom)) &
               cells_between(word, column, column + 2);
    return any != 0;
}

void chart_patch(const Coupling *coupling, int column, int row) {
    const Sand *sand = coupling->sand;
    const Grid *grid = &sand->grid;
    int top = row * BLOCK_ROWS, bottom = min_int(top + BLOCK_ROWS, grid->height) - 1;
    Patch patch = coupling->chart[row * grid->columns + column];
    patch.firm = patch.liquid = patch.shallow = 0, patch.edition = coupling->edition;
    for (int y = top; y <= bottom; y++) {
        const Tile *tile = grid_tile(grid, column, y);
        patch.firm |= tile_firm(tile), patch.liquid |= tile_liquid(tile);
        if (~tile_liquid(tile) & ~patch.shallow)
            patch.shallow |= ~(tile_liquid(tile) | room_was_held(coupling, column, y));
    }
    patch.firm &= grid_inside(grid, column, top, 0);
    patch.is_notable = sand->settings.ambient < coupling->settings.comfort[0] + 1 ||
                       sand->settings.ambient > coupling->settings.comfort[1] - 1 ||
                       is_warm_or_lively(grid, column, top - DRIFT, bottom + DRIFT);
    coupling->chart[row * grid->columns + column] = patch;
}

void chart_around(const Coupling *coupling, int column, int row) {
    const Grid *grid = &coupling->sand->grid;
    CellBox box = {max_int((column - 1) * TILE, 0), max_int((row - 1) * BLOCK_ROWS, 0),
                   min_int((column + 2) * TILE, grid->width) - 1, min_int((row + 2) * BLOCK_ROWS, grid->height) - 1};
    Glance around = chart_glance(coupling, box, true);
    Patch *patch = &coupling->chart[row * grid->columns + column];
    patch->around = around, patch->around_edition = coupling->edition;
}
