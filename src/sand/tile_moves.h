/* The primitives that weigh and move the cells of a tile together, for *.simd.c files. */
#pragma once

#include "core/vector.h"
#include "sand/grid.h"

/* With more cells than this to move, it is cheaper to blend all 64 than to pick them out. */
enum { FEW_CELLS = 8 };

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

INLINE void swap_planes(const Row *a, ptrdiff_t a_x, const Row *b, ptrdiff_t b_x, uint64_t cells) {
    Kind *a_kind = a->kind + a_x, *b_kind = b->kind + b_x;
    Heat *a_heat = a->heat + a_x, *b_heat = b->heat + b_x;
    Grain *a_grain = a->grain + a_x, *b_grain = b->grain + b_x;
    if (SHORTS == 1 || count_bits(cells) <= FEW_CELLS) {
        while (cells) {
            int i = take_bit(&cells);
            Cell first = {a_kind[i], a_heat[i], a_grain[i]};
            a_kind[i] = b_kind[i], a_heat[i] = b_heat[i], a_grain[i] = b_grain[i];
            b_kind[i] = first.kind, b_heat[i] = first.heat, b_grain[i] = first.grain;
        }
        return;
    }
    UNROLLED for (int i = 0; i < TILE; i += SHORTS) {
        Shorts mask = shorts_from_bits(cells, i);
        swap_shorts(a_kind + i, b_kind + i, mask);
        swap_shorts(a_heat + i, b_heat + i, mask);
    }
    UNROLLED for (int i = 0; i < TILE; i += INTS) swap_grains(a_grain + i, b_grain + i, ints_from_bits(cells, i));
}

INLINE uint64_t shifted(uint64_t mask, int dx) { return dx < 0 ? mask >> 1 : mask << dx; }

/* Exchanges `cells` of a tile with those `dx` (-1, 0 or 1) to their right in another row. That is moving into empty
 * space and displacing alike. The caller marks what is spent, and stirs both tiles. */
INLINE void tile_swap(Grid *grid, const Row *from, const Row *to, int column, int dx, uint64_t cells) {
    uint64_t leaving = dx ? cells & bit_of(dx < 0 ? 0 : TILE - 1) : 0;
    if (leaving) {
        int x = column * TILE + low_zeros(leaving);
        grid_swap(grid, x, from->y, x + dx, to->y);
        cells ^= leaving;
    }
    if (!cells) return;
    swap_planes(from, column * TILE, to, column * TILE + dx, cells);
    uint64_t *restrict from_is = from->tiles[column].is, *restrict to_is = to->tiles[column].is;
    UNROLLED for (int i = 0; i < PROPERTY_COUNT; i++) {
        uint64_t differ = (from_is[i] ^ shifted(to_is[i], -dx)) & cells;
        from_is[i] ^= differ;
        to_is[i] ^= shifted(differ, dx);
    }
}
