/* Lifetimes. A lane is one cell's CellData, taken as one number. */
#include "sand/grid/tile_kernels.h"
#include "sand/rules/rules.h"

/* Counts down every life that is not 0. Returns whether there is one; `ended` gets those that reach 0. */
INLINE bool count_down(CellData *data, uint64_t *ended) {
    typedef uint32_t Unsigned __attribute__((vector_size(sizeof(Ints))));
    Ints any = {0}, ending = {0};
    UNROLLED for (int i = 0; i < TILE; i += INTS) {
        const Ints life = lives_of(data + i);
        any |= life & (life <= SILT_MAX_LIFE);
        ending |= life == 1;
    }
    if (!ints_to_bits(any != 0)) return false;
    if (ints_to_bits(ending))
        UNROLLED for (int i = 0; i < TILE; i += INTS) *ended |= ints_to_bits(lives_of(data + i) == 1) << i;
    UNROLLED for (int i = 0; i < TILE; i += INTS) {
        const Ints life = lives_of(data + i), is_mortal = (life != 0) & (life <= SILT_MAX_LIFE);
        ints_store(data + i, (Ints)((Unsigned)ints_load(data + i) - (Unsigned)(is_mortal & 1 << LIFE_SHIFT)));
    }
    return true;
}

void SIMD_NAME(age_row)(Pass *pass, int y) {
    Grid *grid = pass->grid;
    uint64_t key = sand_row_key(pass->key, RANDOM_LEAVES, y);
    Columns columns;
    tileset_list(&pass->sand->chosen, y, &columns);
    for (int i = 0; i < columns.count; i++) {
        int column = columns.at[i];
        uint64_t ended = 0;
        if (!grid_tile(grid, column, y)->is[FILLED] ||
            !count_down(grid->planes.data + grid_index(grid, column * TILE, y), &ended)) {
            tileset_remove(&grid->reactive, column, y); /* the rules put it back if it has any */
            continue;
        }
        tileset_add(&grid->reactive, column, y);
        grid_mark_dirty(grid, column, y);
        while (ended) {
            int x = column * TILE + take_bit(&ended);
            DensityRank leaves = pass->materials->by_rank[grid_rank(grid, x, y)].leaves;
            sand_replace(pass->sand, x, y, cell_spawn(pass->materials, leaves, random_at(key, (uint64_t)x)));
        }
    }
}
