#include "world/coupling/query/coarse_grid.h"

void coarse_update_block(const Coupling *coupling, int column, int row) {
    const Sand *sand = coupling->sand;
    int top = row * BLOCK_ROWS;
    int bottom = min_int(top + BLOCK_ROWS, sand_height(sand)) - 1;
    CoarseBlock block = coupling->coarse_grid[row * sand_columns(sand) + column];
    block.firm = block.liquid = block.dry = 0;
    block.generation = coupling->generation;
    for (int y = top; y <= bottom; y++) {
        const uint64_t liquid = sand_select(sand, column, y, LIQUID_CELLS);
        block.firm |= sand_select(sand, column, y, FIRM_CELLS);
        block.liquid |= liquid;
        if (~liquid & ~block.dry) block.dry |= ~(liquid | sand_last_obstacles(sand, column, y));
    }
    block.firm &= cells_between(column, 0, sand_width(sand) - 1);
    block.has_food_or_harm = sand->settings.ambient < coupling->settings.comfort[0] + 1 ||
                             sand->settings.ambient > coupling->settings.comfort[1] - 1 ||
                             sand_column_is_active(sand, column, top, bottom);
    coupling->coarse_grid[row * sand_columns(sand) + column] = block;
}

void coarse_update_around(const Coupling *coupling, int column, int row) {
    const Sand *sand = coupling->sand;
    CellBox box = {max_int((column - 1) * TILE, 0), max_int((row - 1) * BLOCK_ROWS, 0),
                   min_int((column + 2) * TILE, sand_width(sand)) - 1,
                   min_int((row + 2) * BLOCK_ROWS, sand_height(sand)) - 1};
    AreaContents around = coarse_query_box(coupling, box, true);
    CoarseBlock *block = &coupling->coarse_grid[row * sand_columns(sand) + column];
    block->around = around;
    block->around_generation = coupling->generation;
}
