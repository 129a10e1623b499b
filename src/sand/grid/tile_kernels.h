/* The primitives that weigh and move the cells of a tile together, for *.simd.c files. */
#pragma once

#include "core/vector.h"
#include "sand/grid/grid.h"

/* With more cells than this to move, it is cheaper to blend all 64 than to pick them out. */
enum { FEW_CELLS = 5 };

/* The mask of the 64 numbers from `a` on that are greater than their partners from `b` on. */
INLINE uint64_t shorts_greater(const int16_t *a, const int16_t *b) {
    uint64_t mask = 0;
    UNROLLED for (int i = 0; i < TILE; i += 2 * SHORTS) {
        Shorts low = shorts_load(a + i) > shorts_load(b + i);
        Shorts high = shorts_load(a + i + SHORTS) > shorts_load(b + i + SHORTS);
        mask |= shorts_to_bits(low, high) << i;
    }
    return mask;
}

/* The mask of the 64 kinds from `ranks` on that are `wanted`. */
INLINE uint64_t kinds_equal(const DensityRank *ranks, DensityRank wanted) {
    uint64_t mask = 0;
    UNROLLED for (int i = 0; i < TILE; i += 2 * SHORTS) mask |=
        shorts_to_bits(shorts_load(ranks + i) == wanted, shorts_load(ranks + i + SHORTS) == wanted) << i;
    return mask;
}

/* The mask of the 64 temperatures from `temperature` on that lie outside a range. */
INLINE uint64_t heat_outside(const Temperature *temperature, Temperature least, Temperature most) {
    uint64_t mask = 0;
    UNROLLED for (int i = 0; i < TILE; i += 2 * SHORTS) {
        Shorts low = shorts_load(temperature + i), high = shorts_load(temperature + i + SHORTS);
        mask |= shorts_to_bits((low < least) | (low > most), (high < least) | (high > most)) << i;
    }
    return mask;
}

/* A tile seldom holds more than a few kinds, so a pass looks each up once and not once for each cell. This takes those
 * of `*cells` that have the kind of the first, and returns them. */
INLINE uint64_t take_kind(const DensityRank *ranks, uint64_t *cells, DensityRank *rank) {
    *rank = ranks[trailing_zeros(*cells)];
    uint64_t alike = *cells & kinds_equal(ranks, *rank);
    *cells ^= alike;
    return alike;
}

/* Those of `cells`, in the tile that begins at the index `at`, that are denser than the cell `offset` further on. */
INLINE uint64_t tile_denser(const Grid *grid, const MaterialTable *table, ptrdiff_t at, ptrdiff_t offset,
                            uint64_t cells) {
    if (!cells) return 0;
    const DensityRank *rank = grid->rank + at;
    cells &= shorts_greater(rank, rank + offset);
    for (uint64_t fussy = cells & grid->tiles[at >> 6].is[NEEDS_LOOKUP]; fussy;) {
        int i = take_bit(&fussy);
        if (table->by_rank[rank[i]].weight <= rank[i + offset]) cells ^= bit_of(i);
    }
    return cells;
}

INLINE void swap_shorts(int16_t *a, int16_t *b, Shorts mask) {
    Shorts first = shorts_load(a), second = shorts_load(b), change = (first ^ second) & mask;
    shorts_store(a, first ^ change);
    shorts_store(b, second ^ change);
}

INLINE void swap_grains(CellData *a, CellData *b, Ints mask) {
    Ints first = ints_load(a), second = ints_load(b), change = (first ^ second) & mask;
    ints_store(a, first ^ change);
    ints_store(b, second ^ change);
}

/* One row of the grid, so that a pass works out its addresses once. */
typedef struct Row {
    int y;
    DensityRank *rank;
    Temperature *temperature;
    CellData *data;
    Tile *tiles;
    uint64_t *dirty, *awake;
} Row;

INLINE Row grid_row(const Grid *grid, int y) {
    ptrdiff_t at = grid_index(grid, 0, y);
    return (Row){y,
                 grid->rank + at,
                 grid->temperature + at,
                 grid->data + at,
                 grid_tile(grid, 0, y),
                 tileset_row(&grid->dirty, y),
                 tileset_row(&grid->awake, y)};
}

INLINE void row_mark_dirty(const Row *row, int column) {
    tileset_row_add(row->dirty, column);
    tileset_row_add(row->awake, column);
}

INLINE void swap_cells(const Row *a, ptrdiff_t a_x, const Row *b, ptrdiff_t b_x) {
    Cell first = {a->rank[a_x], a->temperature[a_x], a->data[a_x]};
    a->rank[a_x] = b->rank[b_x], a->temperature[a_x] = b->temperature[b_x], a->data[a_x] = b->data[b_x];
    b->rank[b_x] = first.rank, b->temperature[b_x] = first.temperature, b->data[b_x] = first.data;
}

/* The two below exchange cells of a tile with others in another row, which is moving into empty space and displacing
 * alike. The caller marks what is spent, and stirs both tiles. */
INLINE void tile_swap_straight(const Row *from, const Row *to, int column, uint64_t cells) {
    uint64_t *restrict from_is = from->tiles[column].is, *restrict to_is = to->tiles[column].is;
    UNROLLED for (int i = 0; i < MASK_COUNT; i++) {
        uint64_t differ = (from_is[i] ^ to_is[i]) & cells;
        from_is[i] ^= differ;
        to_is[i] ^= differ;
    }
    ptrdiff_t x = column * TILE;
    if (SHORTS == 1 || count_bits(cells) <= FEW_CELLS) {
        while (cells) {
            int i = take_bit(&cells);
            swap_cells(from, x + i, to, x + i);
        }
        return;
    }
    DensityRank *a_kind = from->rank + x, *b_kind = to->rank + x;
    Temperature *a_heat = from->temperature + x, *b_heat = to->temperature + x;
    CellData *a_grain = from->data + x, *b_grain = to->data + x;
    UNROLLED for (int i = 0; i < TILE; i += SHORTS) {
        Shorts mask = shorts_from_bits(cells, i);
        swap_shorts(a_kind + i, b_kind + i, mask);
        swap_shorts(a_heat + i, b_heat + i, mask);
    }
    UNROLLED for (int i = 0; i < TILE; i += INTS) swap_grains(a_grain + i, b_grain + i, ints_from_bits(cells, i));
}

/* `left` go one cell to the left, and `right` one to the right. No two go to one place. */
INLINE void tile_swap_slanted(const Row *from, const Row *to, int column, uint64_t left, uint64_t right) {
    Tile *own = from->tiles + column, *other = to->tiles + column;
    UNROLLED for (int i = 0; i < MASK_COUNT; i++) {
        uint64_t leftward = (own->is[i] ^ tile_beside(other, (Mask)i, -1)) & left;
        uint64_t rightward = (own->is[i] ^ tile_beside(other, (Mask)i, 1)) & right;
        own->is[i] ^= leftward | rightward;
        other[-1].is[i] ^= leftward << 63;
        other->is[i] ^= leftward >> 1 | rightward << 1;
        other[1].is[i] ^= rightward >> 63;
    }
    if (left & 1) row_mark_dirty(to, column - 1);
    if (right >> 63) row_mark_dirty(to, column + 1);
    for (uint64_t cells = left | right; cells;) {
        int i = take_bit(&cells);
        swap_cells(from, column * TILE + i, to, column * TILE + i + 2 * (int)(right >> i & 1) - 1);
    }
}
