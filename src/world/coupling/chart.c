#include "world/coupling/chart.h"

/* The sand keeps track of where its warm cells are, and those of the kinds that it is told to watch, to within a tile
 * and this many rows. */
enum { DRIFT = 3 };

static bool is_near(const TileSet *set, int column, int top, int bottom) {
    uint64_t any = 0;
    for (int beside = column - 1; beside <= column + 1; beside++)
        if (beside == column - 1 || (beside + 1) % 64 == 0) {
            int word = (beside + 1) / 64;
            any |= tileset_word_over_rows(set, word, top - DRIFT, bottom + DRIFT) &
                   cells_between(word, column, column + 2);
        }
    return any != 0;
}

void chart_patch(const Coupling *coupling, int column, int row) {
    const Sand *sand = coupling->sand;
    const Grid *grid = &sand->grid;
    int top = row * BLOCK_ROWS, bottom = min_int(top + BLOCK_ROWS, grid->height) - 1;
    Patch patch = {.edition = coupling->edition};
    for (int y = top; y <= bottom; y++) {
        const Tile *tile = grid_tile(grid, column, y);
        patch.filled |= tile->is[FILLED], patch.firm |= tile_firm(tile), patch.liquid |= tile_liquid(tile);
        patch.shallow |= ~(tile_liquid(tile) | room_was_held(coupling, column, y));
    }
    patch.is_notable = sand->settings.ambient < coupling->settings.comfort[0] + 1 ||
                       sand->settings.ambient > coupling->settings.comfort[1] - 1 ||
                       is_near(&grid->warm, column, top, bottom) || is_near(&grid->lively, column, top, bottom);
    coupling->chart[row * grid->columns + column] = patch;
}
