/* After conduction: the new temperatures go into the grid, and the cells that are past a threshold change. */
#include "sand/grid/tile_kernels.h"
#include "sand/heat/heat.h"
#include "sand/materials/reactions.h"

/* Returns whether any of the cells has changed, or yet may with no more heat. */
static bool cross_thresholds(const Pass *pass, const MaterialInfo *info, int column, int y, uint64_t cells) {
    const uint64_t key = sand_row_key(pass->key, RANDOM_THRESHOLD, y);
    bool is_unsettled = false;
    while (cells) {
        const int x = column * TILE + take_bit(&cells);
        const uint64_t bits = random_at(key, (uint64_t)x);
        Cell cell = grid_get(pass->grid, x, y);
        if (info->latent_step) {
            is_unsettled |=
                latent_settle(pass->sand, x, y, bits) || grid_get(pass->grid, x, y).temperature != cell.temperature;
            continue;
        }
        if (threshold_cross(pass->materials, &cell, bits)) sand_replace(pass->sand, x, y, cell);
        is_unsettled = true;
    }
    return is_unsettled;
}

/* Returns whether the tile is still warm. */
INLINE bool settle_tile(const Pass *pass, int column, int y) {
    const Grid *grid = pass->grid;
    const Planes cells = planes_at(&grid->planes, grid_index(grid, column * TILE, y));
    const uint64_t inside = grid_inside(grid, column, y, 0);
    uint64_t with_latent_heat = 0;
    bool is_warm = false, knows_latent_heat = false;
    for (uint64_t left = grid_tile(grid, column, y)->is[FILLED] & inside; left;) {
        DensityRank rank;
        const uint64_t alike = take_rank(cells.rank, &left, &rank);
        const MaterialInfo *info = &pass->materials->by_rank[rank];
        if (!info->threshold_count) continue;
        uint64_t past = alike & shorts_outside(cells.temperature, info->below, info->above);
        if (info->latent_step && !knows_latent_heat) {
            with_latent_heat = holding_latent_heat(cells.data);
            knows_latent_heat = true;
        }
        const uint64_t holding = info->latent_step ? alike & with_latent_heat : 0;
        if (holding)
            past |=
                holding & ~ranks_equal(cells.temperature, info->above) & ~ranks_equal(cells.temperature, info->below);
        if (past && cross_thresholds(pass, info, column, y, past)) tileset_add(&pass->sand->heating, column, y);
        is_warm |= (past | holding) != 0;
    }
    if (is_warm || tileset_has(&pass->sand->heating, column, y)) return true;
    const uint64_t filled = grid_tile(grid, column, y)->is[FILLED] & inside;
    return filled &&
           filled & ~ranks_equal(cells.rank, 0) & shorts_outside(cells.temperature, grid->ambient, grid->ambient);
}

/* Where cells cool, the surroundings take what is left over too. Saves then keep no trace of old heat. */
INLINE void drop_remainders(int32_t *remainders) {
    Ints any = {0};
    UNROLLED for (int i = 0; i < TILE; i += INTS) any |= ints_load(remainders + i);
    if (ints_to_bits(any != 0)) memset(remainders, 0, TILE * sizeof *remainders);
}

void SIMD_NAME(settle_heat)(Pass *pass, int y) {
    Sand *sand = pass->sand;
    Grid *grid = pass->grid;
    Columns columns;
    tileset_list(&sand->chosen, y, &columns);
    for (int i = 0; i < columns.count; i++) {
        const int column = columns.at[i];
        const ptrdiff_t at = grid_index(grid, column * TILE, y);
        if (tileset_has(&sand->heating, column, y))
            memcpy(grid->planes.temperature + at, sand->next_temperature + at, TILE * sizeof(Temperature));
        if (settle_tile(pass, column, y)) {
            tileset_add(&grid->warm, column, y);
        } else if (tileset_has(&grid->warm, column, y)) {
            tileset_remove(&grid->warm, column, y);
            if (sand->settings.cooling) drop_remainders(sand->heat_remainder + at);
        }
    }
}
