/* Free fall: a powder or liquid drops one cell if the cell below is empty, or is dropping too. */
#include "sand/sweep.h"
#include "sand/tile_moves.h"

void SIMD_NAME(find_falling)(Grid *grid, int16_t *work) {
    for (int y = grid->height - 1; y >= 0; y--) {
        work[y] = 0;
        if (tileset_row_is_empty(&grid->awake, y) && tileset_row_is_empty(&grid->awake, y + 1) &&
            (y > 0 || tileset_row_is_empty(&grid->awake, -1)))
            continue;
        Columns columns;
        tileset_list_near(&grid->awake, y > 0 ? y : -1, y + 1, &columns);
        work[y] = (int16_t)columns.count;
        Tile *row = grid_tile(grid, 0, y), *row_below = grid_tile(grid, 0, y + 1);
        for (int i = columns.count - 1; i >= 0; i--) {
            Tile *tile = row + columns.at[i], *below = row_below + columns.at[i];
            __builtin_prefetch(tile - 2 * (row_below - row));
            tile->falling = tile->is[FALLS] & (~below->is[FILLED] | below->falling);
            tile->spent = 0;
            below->spent = tile->falling;
            if (tile->falling) grid_stir(grid, columns.at[i], y);
        }
    }
}

void SIMD_NAME(drop_row)(Grid *grid, int y, int from_y, int to_y) {
    Columns columns;
    tileset_list(&grid->stirred, y, &columns);
    for (int i = columns.count - 1; i >= 0; i--) {
        uint64_t falling = grid_tile(grid, columns.at[i], y)->falling;
        if (!falling) continue;
        tile_prefetch(grid, columns.at[i], y - 1);
        tile_swap(grid, columns.at[i], from_y, 0, to_y, falling);
    }
}
