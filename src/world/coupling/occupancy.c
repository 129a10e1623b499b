/* Dots as obstacles. While the sand moves, the empty cells of their footprints count as filled. */
#include "world/coupling/query/footprint.h"

static bool add_footprint(Sand *sand, Footprint print, bool *is_crowded, silt_error *error) {
    for (FootprintWalk walk = footprint_walk(sand, print); footprint_walk_on(&walk, sand, print);) {
        if (!sand_add_obstacle(sand, walk.column, walk.y, walk.cells, error)) return false;
        *is_crowded |= (walk.cells & sand_select(sand, walk.column, walk.y, FALLING_CELLS)) != 0;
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

/* A small dot with nothing loose near it is no obstacle. Should a cell come from the side, it is displaced in the next
 * tick. */
static bool is_in_the_way(const Coupling *coupling, Footprint print) {
    const int left = print.x - print.rows, right = print.x + print.rows;
    const int top = print.y - print.rows, bottom = print.y + print.rows;
    if (print.rows >= BLOCK_ROWS / 2 || !sand_contains(coupling->sand, left, top) ||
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
        Footprint print = footprint_of(coupling, dots->items[i].at, dots->items[i].radius);
        dots->attributes[i].is_crowded = false;
        if (print.rows >= 0 && is_in_the_way(coupling, print))
            done = add_footprint(coupling->sand, print, &dots->attributes[i].is_crowded, error);
    }
    sand_commit_obstacles(coupling->sand);
    return done;
}

bool coupling_clear_obstacles(Coupling *coupling, silt_error *error) {
    (void)error;
    sand_clear_obstacles(coupling->sand);
    return true;
}
