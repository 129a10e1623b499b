/* Figures that take a look at every cell. */
#include <string.h>

#include "sand/sand.h"

void sand_count(const Sand *sand, uint64_t *counts) {
    const Grid *grid = &sand->grid;
    const MaterialInfo *ranks = sand->materials.by_rank;
    memset(counts, 0, sand->materials.count * sizeof *counts);
    for (int y = 0; y < grid->height; y++)
        for (int x = 0; x < grid->width; x += TILE) {
            const DensityRank *rank = grid->rank + grid_index(grid, x, y);
            size_t cells = (size_t)min_int(TILE, grid->width - x);
            if (memcmp(rank, rank + 1, (cells - 1) * sizeof *rank) == 0)
                counts[ranks[*rank].id] += cells;
            else
                for (size_t i = 0; i < cells; i++) counts[ranks[rank[i]].id]++;
        }
    for (size_t i = 0; i < sand->flying.count; i++) counts[ranks[sand->flying.items[i].cell.rank].id]++;
    counts[SILT_EMPTY] -= counts[SILT_EMPTY] < sand->flying.count ? counts[SILT_EMPTY] : sand->flying.count;
}

static uint64_t hash_cell(const Sand *sand, Cell cell) {
    return random_at(0, (uint64_t)sand->materials.by_rank[cell.rank].id << 48 |
                            (uint64_t)(uint16_t)cell.temperature << 32 | (uint64_t)cell.data.life << 16 |
                            (uint64_t)cell.data.aux << 8 | cell.data.shade);
}

uint64_t sand_hash(const Sand *sand, uint64_t hash) {
    const Grid *grid = &sand->grid;
    hash = random_at(random_at(hash, sand->steps), (uint64_t)grid->width << 32 | (uint64_t)grid->height);
    for (int y = 0; y < grid->height; y++) {
        uint64_t row = 0; /* a sum, so that no cell waits for the hash of the one before */
        for (int column = 0; column < grid->columns; column++)
            for (uint64_t filled = grid_tile(grid, column, y)->is[FILLED]; filled;) {
                int x = column * TILE + take_bit(&filled);
                if (x >= grid->width) break;
                row += random_at(hash_cell(sand, grid_get(grid, x, y)), (uint64_t)x);
            }
        hash = random_at(hash, row);
    }
    for (size_t i = 0; i < sand->flying.count; i++) {
        const FlyingCell *flying = &sand->flying.items[i];
        hash = random_at(hash, hash_cell(sand, flying->cell));
        for (int axis = 0; axis < 2; axis++)
            hash = random_at(hash, (uint64_t)flying->at[axis] << 32 | (uint32_t)flying->velocity[axis]);
    }
    return hash;
}
