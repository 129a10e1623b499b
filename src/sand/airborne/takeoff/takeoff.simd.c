#include "sand/airborne/takeoff/takeoff.h"

/* A drop of a single cell is left to the automaton, which makes it at once. */
INLINE uint64_t unsupported_cells(const Grid *grid, int column, int y) {
    uint64_t clear = tile_clear(grid_tile(grid, column, y + 1));
    if (clear && y + 1 < grid->height) clear &= open_cells(grid, column, y + 2);
    return clear | grid_motion(grid, column, y + 1)->airborne;
}

/* `hanging` has a mask for each column and one more, and is all zeros again afterwards. */
INLINE void release_runs(Sand *sand, const Columns *columns, int y, uint64_t *hanging, Release *release) {
    for (int i = 0; i < columns->count; i++)
        while (hanging[columns->at[i]]) {
            const int left = columns->at[i] * TILE + trailing_zeros(hanging[columns->at[i]]);
            int right = left;
            while (hanging[column_of(right + 1)] & bit_of(right + 1)) right++;
            for (int column = column_of(left); column <= column_of(right); column++)
                hanging[column] &= ~cells_between(column, left, right);
            release(sand, left, right, y);
        }
}

bool SIMD_NAME(take_off)(Sand *sand, silt_error *error) {
    Grid *grid = &sand->grid;
    uint64_t hanging[MAX_COLUMNS + 1] = {0}, hanging_powder[MAX_COLUMNS + 1] = {0};
    for (int y = grid->height - 1; y >= 0; y--) {
        if (tileset_row_is_empty(&grid->awake, y) && tileset_row_is_empty(&grid->awake, y + 1)) continue;
        Columns columns;
        tileset_list_near(&grid->awake, y, y + 1, &columns);
        uint64_t any_hanging = 0, any_liquid = 0, any_powder = 0;
        for (int i = 0; i < columns.count; i++) {
            const int column = columns.at[i];
            const Tile *tile = grid_tile(grid, column, y);
            TileMotion *motion = grid_motion(grid, column, y);
            grid_zero_velocities(grid, column, y, motion->airborne & ~tile->is[FALLS]); /* erased, or turned to gas */
            motion->airborne &= tile->is[FALLS];
            if (motion->airborne & tile->is[FLUID] && !SIMD_NAME(gather_bodies)(sand, column, y, error)) return false;
            uint64_t loose = tile->is[FALLS] & ~motion->airborne;
            if (!loose || sand->gravity == 0) continue;
            any_liquid |= loose & tile->is[FLUID] & ~motion->in_window;
            any_powder |= loose & ~tile->is[FLUID];
            loose &= unsupported_cells(grid, column, y);
            hanging_powder[column] = loose & ~tile->is[FLUID];
            hanging[column] = loose & tile->is[FLUID];
            any_hanging |= hanging[column];
        }
        if (any_powder) release_runs(sand, &columns, y, hanging_powder, release_powder);
        if (any_hanging) release_runs(sand, &columns, y, hanging, SIMD_NAME(release_liquid));
        for (int i = 0; any_powder && i < columns.count; i++) crumble_cliffs(sand, columns.at[i], y);
        for (int i = 0; any_liquid && i < columns.count; i++)
            if (!SIMD_NAME(look_for_head)(sand, columns.at[i], y, error)) return false;
    }
    return true;
}
