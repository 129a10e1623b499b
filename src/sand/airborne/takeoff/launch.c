#include "sand/airborne/takeoff/takeoff.h"

/* The most sideways speed that a cell is given, so that a pour loosens. What is viscous holds together. */
enum { JITTER = VELOCITY_UNIT / 24 };

static void launch(Sand *sand, int column, int y, uint64_t cells) {
    Grid *grid = &sand->grid;
    grid_make_airborne(grid, column, y, cells);
    int16_t *vx = grid->vx + grid_index(grid, column * TILE, y);
    const uint64_t sticky = grid_tile(grid, column, y)->is[NEEDS_LOOKUP];
    const uint64_t key = random_at(sand_row_key(sand->key, RANDOM_TAKEOFF, y), (uint64_t)column);
    while (cells) {
        const int i = take_bit(&cells);
        const uint64_t bits = random_at(key, (uint64_t)i);
        if (sticky & bit_of(i) &&
            random_hits(random_at(bits, 0), sand->materials.by_rank[grid_ranks(grid, column, y)[i]].viscosity))
            continue;
        vx[i] = velocity_clamp(vx[i] + (int)random_below(bits, 2 * JITTER + 1) - JITTER);
    }
}

void launch_run(Sand *sand, int left, int right, int y) {
    for (int column = column_of(left); column <= column_of(right); column++)
        launch(sand, column, y, cells_between(column, left, right));
}
