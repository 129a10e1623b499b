/* Lifetimes. A lane is one cell's CellData, taken as one number. */
#include "sand/grid/tile_kernels.h"
#include "sand/rules/rules.h"

INLINE Ints lanes_with_life(uint16_t life) {
    CellData data = {.life = life};
    int32_t number;
    memcpy(&number, &data, sizeof number);
    return ints_of(number);
}

/* Counts down every life that is not 0. Returns whether there is one; `ended` gets those that reach 0. */
INLINE bool count_down(CellData *data, uint64_t *ended) {
    typedef uint32_t Unsigned __attribute__((vector_size(sizeof(Ints))));
    const Ints one = lanes_with_life(1), all = lanes_with_life(UINT16_MAX);
    Ints any = {0}, ending = {0};
    UNROLLED for (int i = 0; i < TILE; i += INTS) {
        Ints life = ints_load(data + i) & all;
        any |= life;
        ending |= life == one;
    }
    if (!ints_to_bits(any != 0)) return false;
    if (ints_to_bits(ending))
        UNROLLED for (int i = 0; i < TILE; i += INTS) *ended |= ints_to_bits((ints_load(data + i) & all) == one) << i;
    UNROLLED for (int i = 0; i < TILE; i += INTS) {
        Ints lanes = ints_load(data + i);
        ints_store(data + i, (Ints)((Unsigned)lanes - (Unsigned)(one & ((lanes & all) != 0))));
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
            grid_set(grid, pass->materials, x, y, cell_spawn(pass->materials, leaves, random_at(key, (uint64_t)x)));
        }
    }
}
