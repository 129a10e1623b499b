/* Warm liquid rises: a cell changes places with a cooler one of its own material in the row above. The two have the
 * same masks, so only the planes change, and the automaton can sleep through it. A lane is one cell of the upper row.
 *
 * In each step, every other pair of rows takes one way for all its cells: straight up, or along one diagonal. */
#include "sand/grid/motion.h"
#include "sand/grid/tile_kernels.h"
#include "sand/heat/heat.h"

/* By how much a cell must be warmer. Conduction is at work wherever it is, and so keeps the tiles awake. */
enum { LEAST_EXCESS = UNITS_PER_DEGREE / 2 };

INLINE uint64_t with_warmer_partner(const Temperature *own, const Temperature *partners) {
    uint64_t cells = 0;
    UNROLLED for (int i = 0; i < TILE; i += 2 * SHORTS) {
        const Shorts low = shorts_load(partners + i) - shorts_load(own + i) > LEAST_EXCESS;
        const Shorts high = shorts_load(partners + i + SHORTS) - shorts_load(own + i + SHORTS) > LEAST_EXCESS;
        cells |= shorts_to_bits(low, high) << i;
    }
    return cells;
}

/* A viscous liquid turns over in fewer of the steps. */
INLINE uint64_t able_to_rise(const Pass *pass, const DensityRank *ranks, int dx, uint64_t cells, uint64_t bits) {
    const DensityRank *below = ranks + pass->grid->stride;
    uint64_t able = 0;
    while (cells) {
        DensityRank rank;
        const uint64_t alike = take_rank(ranks, &cells, &rank);
        const MaterialInfo *info = &pass->materials->by_rank[rank];
        if (!info->conduct || info->cooling_rate == HOLDS_TEMPERATURE || random_hits(bits, info->viscosity)) continue;
        able |= alike & ranks_equal(below, rank) & ranks_equal(below + dx, rank);
    }
    return able;
}

static void note_change(Sand *sand, int column, int y) {
    tileset_add(&sand->heating, column, y);
    tileset_add(&sand->grid.warm, column, y);
}

void SIMD_NAME(convect_rows)(Pass *pass, int y) {
    Grid *grid = pass->grid;
    if (((uint64_t)y + pass->sand->steps) % 2 || y + 1 == grid->height) return;
    const uint64_t key = sand_row_key(pass->key, RANDOM_CONVECTION, y);
    const int dx = (int)random_below(key, 3) - 1;
    Columns columns;
    tileset_list(&pass->sand->chosen, y, &columns);
    for (int i = 0; i < columns.count; i++) {
        const int column = columns.at[i];
        uint64_t cells = tile_liquid(grid_tile(grid, column, y)) & ~grid_motion(grid, column, y)->airborne;
        if (!cells) continue;
        const Planes upper = planes_at(&grid->planes, grid_index(grid, column * TILE, y));
        const Planes lower = planes_at(&upper, grid->stride + dx);
        cells &= with_warmer_partner(upper.temperature, lower.temperature);
        if (cells) cells &= ~holding_latent_heat(lower.data); /* or a whole pot would half boil before any of it did */
        cells = able_to_rise(pass, upper.rank, dx, cells, random_at(key, (uint64_t)column));
        if (!cells) continue;
        swap_lanes(upper, lower, cells);
        note_change(pass->sand, column, y);
        note_change(pass->sand, column, y + 1);
        if (dx && cells & bit_of(dx < 0 ? 0 : TILE - 1)) note_change(pass->sand, column + dx, y + 1);
    }
}
