#include "world/coupling/query/coarse_grid.h"

void chart_patch(const Coupling *coupling, int column, int row) {
    const Sand *sand = coupling->sand;
    int top = row * BLOCK_ROWS;
    int bottom = min_int(top + BLOCK_ROWS, sand_height(sand)) - 1;
    Patch patch = coupling->chart[row * sand_columns(sand) + column];
    patch.firm = patch.liquid = patch.shallow = 0;
    patch.edition = coupling->edition;
    for (int y = top; y <= bottom; y++) {
        const uint64_t liquid = sand_select(sand, column, y, LIQUID_CELLS);
        patch.firm |= sand_select(sand, column, y, FIRM_CELLS);
        patch.liquid |= liquid;
        if (~liquid & ~patch.shallow) patch.shallow |= ~(liquid | sand_last_obstacles(sand, column, y));
    }
    patch.firm &= cells_between(column, 0, sand_width(sand) - 1);
    patch.is_notable = sand->settings.ambient < coupling->settings.comfort[0] + 1 ||
                       sand->settings.ambient > coupling->settings.comfort[1] - 1 ||
                       sand_column_is_active(sand, column, top, bottom);
    coupling->chart[row * sand_columns(sand) + column] = patch;
}

void chart_around(const Coupling *coupling, int column, int row) {
    const Sand *sand = coupling->sand;
    CellBox box = {max_int((column - 1) * TILE, 0), max_int((row - 1) * BLOCK_ROWS, 0),
                   min_int((column + 2) * TILE, sand_width(sand)) - 1,
                   min_int((row + 2) * BLOCK_ROWS, sand_height(sand)) - 1};
    Glance around = chart_glance(coupling, box, true);
    Patch *patch = &coupling->chart[row * sand_columns(sand) + column];
    patch->around = around;
    patch->around_edition = coupling->edition;
}
