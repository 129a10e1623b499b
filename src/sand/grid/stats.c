/* Figures about the whole grid. */
#include <string.h>

#include "sand/grid/hash.h"
#include "sand/sand.h"
#include "silt/save.h"

void sand_counts(const Sand *sand, uint64_t *counts) {
    const Grid *grid = &sand->grid;
    const MaterialInfo *by_rank = sand->materials.by_rank;
    memset(counts, 0, sand->materials.count * sizeof *counts);
    for (int y = 0; y < grid->height; y++)
        for (int column = 0; column < grid->columns; column++) {
            const DensityRank *ranks = grid_ranks(grid, column, y);
            size_t cells = (size_t)min_int(TILE, grid->width - column * TILE);
            bool is_uniform = memcmp(ranks, ranks + 1, (cells - 1) * sizeof *ranks) == 0;
            if (is_uniform)
                counts[by_rank[*ranks].id] += cells;
            else
                for (size_t i = 0; i < cells; i++) counts[by_rank[ranks[i]].id]++;
        }
    for (size_t i = 0; i < sand->flying.count; i++) counts[by_rank[sand->flying.items[i].cell.rank].id]++;
    counts[SILT_EMPTY] -= counts[SILT_EMPTY] < sand->flying.count ? counts[SILT_EMPTY] : sand->flying.count;
}

uint64_t sand_hash(const Sand *sand, uint64_t hash) {
    const Grid *grid = &sand->grid;
    hash = random_at(hash, sand->steps);
    for (int y = 0; y < grid->height; y++) {
        uint64_t row = 0; /* a sum, so that no cell waits for the hash of the one before */
        for (int column = 0; column < grid->columns; column++) {
            uint64_t filled = grid_tile(grid, column, y)->is[FILLED] & grid_inside(grid, column, y, 0);
            while (filled) {
                int x = column * TILE + take_bit(&filled);
                row += random_at(cell_hash(grid_get(grid, x, y)), (uint64_t)x);
            }
        }
        hash = random_at(hash, row);
    }
    for (size_t i = 0; i < sand->flying.count; i++) {
        const FlyingCell *flying = &sand->flying.items[i];
        hash = random_at(hash, cell_hash(flying->cell));
        for (int axis = 0; axis < 2; axis++)
            hash = random_at(hash, (uint64_t)flying->at[axis] << 32 | (uint32_t)flying->velocity[axis]);
    }
    Codec hasher = codec_hasher(SILT_FORMAT_VERSION, hash);
    sand_code_state(&hasher, (Sand *)sand);
    return hasher.hash;
}
