/* Dots as obstacles. While the sand moves, the empty cells of their footprints count as filled. */
#include "world/coupling/query/footprint.h"

static bool add_footprint(Sand *sand, Footprint footprint, bool *overlaps_loose_cells, silt_error *error) {
    for (FootprintIterator it = footprint_iterator(sand, footprint); footprint_next(&it, sand, footprint);) {
        if (!sand_add_obstacle(sand, it.column, it.y, it.cells, error)) return false;
        *overlaps_loose_cells |= (it.cells & sand_select(sand, it.column, it.y, FALLING_CELLS)) != 0;
    }
    return true;
}

/* Whether any loose cell lies in a block, or in the rows just above and below it. */
static bool has_loose_cells(const Coupling *coupling, int column, int row) {
    const Sand *sand = coupling->sand;
    uint64_t *cached = &coupling->loose_blocks[row * sand_columns(sand) + column];
    const uint64_t version = (sand->steps + 1) << 1;
    if ((*cached & ~(uint64_t)1) == version) return *cached & 1;
    const int bottom = min_int((row + 1) * BLOCK_ROWS, sand_height(sand) - 1);
    uint64_t loose = 0;
    for (int y = max_int(row * BLOCK_ROWS - 1, 0); y <= bottom && !loose; y++)
        loose = sand_select(sand, column, y, FALLING_CELLS) | sand_select(sand, column, y, FLUID_CELLS);
    *cached = version | (loose != 0);
    return loose != 0;
}

/* A small dot with no loose cell near it need not be an obstacle. If a cell does arrive from the side, it is displaced
 * in the next tick. */
static bool is_obstacle(const Coupling *coupling, Footprint footprint) {
    const int left = footprint.x - footprint.rows, right = footprint.x + footprint.rows;
    const int top = footprint.y - footprint.rows, bottom = footprint.y + footprint.rows;
    if (footprint.rows >= BLOCK_ROWS / 2 || !sand_contains(coupling->sand, left, top) ||
        !sand_contains(coupling->sand, right, bottom))
        return true;
    return has_loose_cells(coupling, column_of(left), top / BLOCK_ROWS) ||
           has_loose_cells(coupling, column_of(right), bottom / BLOCK_ROWS) ||
           has_loose_cells(coupling, column_of(left), bottom / BLOCK_ROWS) ||
           has_loose_cells(coupling, column_of(right), top / BLOCK_ROWS);
}

bool coupling_add_obstacles(Coupling *coupling, silt_error *error) {
    const Dots *dots = coupling->dots;
    bool done = true;
    for (size_t i = 0; i < dots->count && done && coupling->settings.displacement; i++) {
        Footprint footprint = footprint_of(coupling, dots->items[i].at, dots->items[i].radius);
        dots->attributes[i].overlaps_loose_cells = false;
        if (footprint.rows >= 0 && !dot_is_creature(&dots->items[i]) && is_obstacle(coupling, footprint))
            done = add_footprint(coupling->sand, footprint, &dots->attributes[i].overlaps_loose_cells, error);
    }
    sand_commit_obstacles(coupling->sand);
    return done;
}

bool coupling_clear_obstacles(Coupling *coupling, silt_error *error) {
    (void)error;
    sand_clear_obstacles(coupling->sand);
    return true;
}
