/* Free fall: a powder or liquid drops one cell if the cell below is empty, or is dropping too. Airborne cells
 * count as moved already, which keeps the whole automaton off them. */
#include "sand/automaton/schedule.h"
#include "sand/grid/tile_kernels.h"

void SIMD_NAME(find_falling)(Grid *grid, int16_t *work) {
    for (int y = grid->height - 1; y >= 0; y--) {
        work[y] = 0;
        if (tileset_row_is_empty(&grid->awake, y) && tileset_row_is_empty(&grid->awake, y + 1) &&
            (y > 0 || tileset_row_is_empty(&grid->awake, -1)))
            continue;
        Columns columns;
        tileset_list_near(&grid->awake, y > 0 ? y : -1, y + 1, &columns);
        work[y] = (int16_t)columns.count;
        const Row row = grid_row(grid, y);
        Tile *row_below = grid_tile(grid, 0, y + 1);
        for (int i = columns.count - 1; i >= 0; i--) {
            Tile *tile = row.tiles + columns.at[i], *below = row_below + columns.at[i];
            __builtin_prefetch(tile - 2 * (row_below - row.tiles));
            uint64_t airborne = grid_airborne(grid, columns.at[i], y);
            uint64_t falling = tile->is[FALLS] & (~below->is[FILLED] | below->falling);
            if (falling) falling &= ~airborne & ~grid_flowing(grid, columns.at[i], y);
            tile->falling = falling;
            tile->moved = airborne;
            below->moved = falling | grid_airborne(grid, columns.at[i], y + 1);
            if (falling) row_mark_dirty(&row, columns.at[i]);
        }
    }
}

/* Right to left, as the rows go bottom to top: the processor then sees one stream of addresses, and fetches ahead. */
void SIMD_NAME(drop_row)(Grid *grid, int y, int from_y, int to_y) {
    const Row from = grid_row(grid, from_y), to = grid_row(grid, to_y);
    const Tile *tiles = grid_tile(grid, 0, y);
    Columns columns;
    tileset_list(&grid->dirty, y, &columns);
    for (int i = columns.count - 1; i >= 0; i--) {
        int column = columns.at[i];
        if (!tiles[column].falling) continue;
        tile_swap_straight(&from, &to, column, tiles[column].falling);
        row_mark_dirty(&to, column);
    }
}
