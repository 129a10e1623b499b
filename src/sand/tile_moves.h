/* The primitives that weigh and move the cells of a tile together, for *.simd.c files. */
#pragma once

#include "core/vector.h"
#include "sand/grid.h"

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

/* The mask of the 64 kinds from `kinds` on that are `wanted`. */
INLINE uint64_t kinds_equal(const Kind *kinds, Kind wanted) {
    uint64_t mask = 0;
    UNROLLED for (int i = 0; i < TILE; i += 2 * SHORTS) mask |=
        shorts_to_bits(shorts_load(kinds + i) == wanted, shorts_load(kinds + i + SHORTS) == wanted) << i;
    return mask;
}

/* The mask of the 64 temperatures from `heat` on that lie outside a range. */
INLINE uint64_t heat_outside(const Heat *heat, Heat least, Heat most) {
    uint64_t mask = 0;
    UNROLLED for (int i = 0; i < TILE; i += 2 * SHORTS) {
        Shorts low = shorts_load(heat + i), high = shorts_load(heat + i + SHORTS);
        mask |= shorts_to_bits((low < least) | (low > most), (high < least) | (high > most)) << i;
    }
    return mask;
}

/* A tile seldom holds more than a few kinds, so a pass looks each up once and not once for each cell. This takes those
 * of `*cells` that have the kind of the first, and returns them. */
INLINE uint64_t take_kind(const Kind *kinds, uint64_t *cells, Kind *kind) {
    *kind = kinds[low_zeros(*cells)];
    uint64_t alike = *cells & kinds_equal(kinds, *kind);
    *cells ^= alike;
    return alike;
}

/* Those of `cells`, in the tile that begins at the index `at`, that are denser than the cell `offset` further on. */
INLINE uint64_t tile_denser(const Grid *grid, const Palette *palette, ptrdiff_t at, ptrdiff_t offset, uint64_t cells) {
    if (!cells) return 0;
    const Kind *kind = grid->kind + at;
    cells &= shorts_greater(kind, kind + offset);
    for (uint64_t fussy = cells & grid->tiles[at >> 6].is[FUSSY]; fussy;) {
        int i = take_bit(&fussy);
        if (palette->kinds[kind[i]].weight <= kind[i + offset]) cells ^= bit_of(i);
    }
    return cells;
}

INLINE void swap_shorts(int16_t *a, int16_t *b, Shorts mask) {
    Shorts first = shorts_load(a), second = shorts_load(b), change = (first ^ second) & mask;
    shorts_store(a, first ^ change);
    shorts_store(b, second ^ change);
}

INLINE void swap_grains(Grain *a, Grain *b, Ints mask) {
    Ints first = ints_load(a), second = ints_load(b), change = (first ^ second) & mask;
    ints_store(a, first ^ change);
    ints_store(b, second ^ change);
}

/* One row of the grid, so that a pass works out its addresses once. */
typedef struct Row {
    int y;
    Kind *kind;
    Heat *heat;
    Grain *grain;
    Tile *tiles;
    uint64_t *stirred, *awake;
} Row;

INLINE Row grid_row(const Grid *grid, int y) {
    ptrdiff_t at = grid_index(grid, 0, y);
    return (Row){y,
                 grid->kind + at,
                 grid->heat + at,
                 grid->grain + at,
                 grid_tile(grid, 0, y),
                 tileset_row(&grid->stirred, y),
                 tileset_row(&grid->awake, y)};
}

INLINE void row_stir(const Row *row, int column) {
    tileset_row_add(row->stirred, column);
    tileset_row_add(row->awake, column);
}

INLINE void swap_cells(const Row *a, ptrdiff_t a_x, const Row *b, ptrdiff_t b_x) {
    Cell first = {a->kind[a_x], a->heat[a_x], a->grain[a_x]};
    a->kind[a_x] = b->kind[b_x], a->heat[a_x] = b->heat[b_x], a->grain[a_x] = b->grain[b_x];
    b->kind[b_x] = first.kind, b->heat[b_x] = first.heat, b->grain[b_x] = first.grain;
}

/* The two below exchange cells of a tile with others in another row, which is moving into empty space and displacing
 * alike. The caller marks what is spent, and stirs both tiles. */
INLINE void tile_swap_straight(const Row *from, const Row *to, int column, uint64_t cells) {
    uint64_t *restrict from_is = from->tiles[column].is, *restrict to_is = to->tiles[column].is;
    UNROLLED for (int i = 0; i < PROPERTY_COUNT; i++) {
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
    Kind *a_kind = from->kind + x, *b_kind = to->kind + x;
    Heat *a_heat = from->heat + x, *b_heat = to->heat + x;
    Grain *a_grain = from->grain + x, *b_grain = to->grain + x;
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
    UNROLLED for (int i = 0; i < PROPERTY_COUNT; i++) {
        uint64_t leftward = (own->is[i] ^ tile_beside(other, (Property)i, -1)) & left;
        uint64_t rightward = (own->is[i] ^ tile_beside(other, (Property)i, 1)) & right;
        own->is[i] ^= leftward | rightward;
        other[-1].is[i] ^= leftward << 63;
        other->is[i] ^= leftward >> 1 | rightward << 1;
        other[1].is[i] ^= rightward >> 63;
    }
    if (left & 1) row_stir(to, column - 1);
    if (right >> 63) row_stir(to, column + 1);
    for (uint64_t cells = left | right; cells;) {
        int i = take_bit(&cells);
        swap_cells(from, column * TILE + i, to, column * TILE + i + 2 * (int)(right >> i & 1) - 1);
    }
}
