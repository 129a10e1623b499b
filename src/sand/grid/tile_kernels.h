/* The primitives that compare and move all the cells of a tile at once, for *.simd.c files. */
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

/* The mask of the 64 materials from `ranks` on that are `wanted`. */
INLINE uint64_t ranks_equal(const DensityRank *ranks, DensityRank wanted) {
    uint64_t mask = 0;
    UNROLLED for (int i = 0; i < TILE; i += 2 * SHORTS) mask |=
        shorts_to_bits(shorts_load(ranks + i) == wanted, shorts_load(ranks + i + SHORTS) == wanted) << i;
    return mask;
}

/* The mask of the 64 numbers from `numbers` on that are above `limit`. */
INLINE uint64_t shorts_above(const int16_t *numbers, int16_t limit) {
    uint64_t mask = 0;
    UNROLLED for (int i = 0; i < TILE; i += 2 * SHORTS) {
        mask |= shorts_to_bits(shorts_load(numbers + i) > limit, shorts_load(numbers + i + SHORTS) > limit) << i;
    }
    return mask;
}

/* The mask of the 64 numbers from `numbers` on that lie outside a range. */
INLINE uint64_t shorts_outside(const int16_t *numbers, int16_t least, int16_t most) {
    uint64_t mask = 0;
    UNROLLED for (int i = 0; i < TILE; i += 2 * SHORTS) {
        Shorts low = shorts_load(numbers + i);
        Shorts high = shorts_load(numbers + i + SHORTS);
        mask |= shorts_to_bits((low < least) | (low > most), (high < least) | (high > most)) << i;
    }
    return mask;
}

/* Where `life` lies in a CellData that is read as one number. */
enum { LIFE_SHIFT = 16 };
_Static_assert(offsetof(CellData, life) == 2 && __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "life is the upper half");

INLINE Ints lives_of(const CellData *data) { return ints_load(data) >> LIFE_SHIFT & UINT16_MAX; }

INLINE uint64_t holding_latent_heat(const CellData *data) {
    uint64_t cells = 0;
    UNROLLED for (int i = 0; i < TILE; i += INTS) cells |= ints_to_bits(lives_of(data + i) > SILT_MAX_LIFE) << i;
    return cells;
}

/* A tile seldom holds more than a few materials, so a pass looks each up once and not once for each cell. This takes
 * those of `*cells` that have the material of the first, and returns them. */
INLINE uint64_t take_rank(const DensityRank *ranks, uint64_t *cells, DensityRank *rank) {
    *rank = ranks[trailing_zeros(*cells)];
    uint64_t alike = *cells & ranks_equal(ranks, *rank);
    *cells ^= alike;
    return alike;
}

/* Those of `cells`, in the tile that begins at the index `at`, that are denser than the cell `offset` further on. */
INLINE uint64_t tile_denser(const Grid *grid, const MaterialTable *table, ptrdiff_t at, ptrdiff_t offset,
                            uint64_t cells) {
    if (!cells) return 0;
    const DensityRank *rank = grid->planes.rank + at;
    cells &= shorts_greater(rank, rank + offset);
    for (uint64_t needs_lookup = cells & grid->tiles[at >> 6].is[NEEDS_LOOKUP]; needs_lookup;) {
        int i = take_bit(&needs_lookup);
        if (table->by_rank[rank[i]].density_class <= rank[i + offset]) cells ^= bit_of(i);
    }
    return cells;
}

/* The gas of a tile that is denser than the air. */
INLINE uint64_t heavy_gas(const Grid *grid, const MaterialTable *table, int column, int y) {
    const uint64_t gas = tile_gas(grid_tile(grid, column, y));
    return gas ? gas & shorts_above(grid_ranks(grid, column, y), (DensityRank)(table->first_heavy_gas - 1)) : 0;
}

/* Exchanges some of 64 two-byte values with their partners. */
INLINE void swap_two_byte_lanes(char *a, char *b, uint64_t cells) {
    UNROLLED for (int i = 0; i < TILE; i += SHORTS) {
        Shorts first = shorts_load(a + 2 * i), second = shorts_load(b + 2 * i);
        Shorts change = (first ^ second) & shorts_from_bits(cells, i);
        shorts_store(a + 2 * i, first ^ change);
        shorts_store(b + 2 * i, second ^ change);
    }
}

INLINE void swap_four_byte_lanes(char *a, char *b, uint64_t cells) {
    UNROLLED for (int i = 0; i < TILE; i += INTS) {
        Ints first = ints_load(a + 4 * i), second = ints_load(b + 4 * i);
        Ints change = (first ^ second) & ints_from_bits(cells, i);
        ints_store(a + 4 * i, first ^ change);
        ints_store(b + 4 * i, second ^ change);
    }
}

/* Exchanges some of 64 cells with their partners, in every plane. */
INLINE void swap_lanes(Planes a, Planes b, uint64_t cells) {
#define SWAP(Type, name, format)                                                                                       \
    _Static_assert(sizeof(Type) == 2 || sizeof(Type) == 4, "a plane has 2 or 4 bytes for each cell");                  \
    if (sizeof(Type) == 2) swap_two_byte_lanes((char *)a.name, (char *)b.name, cells);                                 \
    if (sizeof(Type) == 4) swap_four_byte_lanes((char *)a.name, (char *)b.name, cells);
    CELL_PLANES(SWAP)
#undef SWAP
}

/* One row of the grid, so that a pass works out its addresses once. */
typedef struct Row {
    int y;
    Planes planes;
    Tile *tiles;
    uint64_t *dirty, *awake;
} Row;

INLINE Row grid_row(const Grid *grid, int y) {
    return (Row){.y = y,
                 .planes = planes_at(&grid->planes, grid_index(grid, 0, y)),
                 .tiles = grid_tile(grid, 0, y),
                 .dirty = tileset_row(&grid->dirty, y),
                 .awake = tileset_row(&grid->awake, y)};
}

INLINE void row_mark_dirty(const Row *row, int column) {
    tileset_row_add(row->dirty, column);
    tileset_row_add(row->awake, column);
}

/* The next two functions exchange cells of a tile with cells of another row. That covers both moving into empty space
 * and displacing. The caller marks what has moved, and marks both tiles as dirty. */
INLINE void tile_swap_straight(const Row *from, const Row *to, int column, uint64_t cells) {
    uint64_t *restrict from_is = from->tiles[column].is;
    uint64_t *restrict to_is = to->tiles[column].is;
    UNROLLED for (int i = 0; i < MASK_COUNT; i++) {
        uint64_t differ = (from_is[i] ^ to_is[i]) & cells;
        from_is[i] ^= differ;
        to_is[i] ^= differ;
    }
    ptrdiff_t x = column * TILE;
    if (SHORTS == 1 || count_bits(cells) <= FEW_CELLS) {
        while (cells) {
            int i = take_bit(&cells);
            planes_swap(&from->planes, x + i, &to->planes, x + i);
        }
        return;
    }
    swap_lanes(planes_at(&from->planes, x), planes_at(&to->planes, x), cells);
}

/* `left` go one cell to the left, and `right` one to the right. No two go to one place. */
INLINE void tile_swap_slanted(const Row *from, const Row *to, int column, uint64_t left, uint64_t right) {
    CHECK(!(left & right) && !(left >> 1 & right << 1));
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
        int dx = 2 * (int)(right >> i & 1) - 1;
        planes_swap(&from->planes, column * TILE + i, &to->planes, column * TILE + i + dx);
    }
}
