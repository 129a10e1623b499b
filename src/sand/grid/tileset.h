/* A set of tiles, as one bit each. Every row has words of its own, so threads on different rows never share one. */
#pragma once

#include "core/numbers.h"
#include "sand/grid/tile.h"
#include "silt/sand.h"

enum {
    MAX_COLUMNS = SILT_MAX_GRID / TILE,
    SET_MARGIN = 4 /* rows that exist above the first and below the last */
};

typedef struct TileSet {
    uint64_t *bits;    /* column c of a row is bit c + 1, so that the margin's column -1 has one */
    int words;         /* for each row */
    int rows, columns; /* without the margins */
} TileSet;

/* The columns of some tiles of one row, from left to right. */
typedef struct Columns {
    int count;
    int16_t at[MAX_COLUMNS];
} Columns;

bool tileset_create(TileSet *set, int rows, int columns, const silt_allocator *allocator, silt_error *error);
void tileset_destroy(TileSet *set, const silt_allocator *allocator);
void tileset_clear(TileSet *set);
void tileset_fill(TileSet *set);

/* With the tiles of so many rows, and none of the margins, which no pass would ever take out again. */
void tileset_fill_rows(TileSet *set, int rows);

/* Adds all of `other`, which has the same shape. */
void tileset_join(TileSet *set, const TileSet *other);

/* Makes `set` the tiles that are near a member of `a` and also near a member of `b`: at most one column away, and at
 * most so many rows. Returns how many there are; after 0, `set` means nothing. */
size_t tileset_select(TileSet *set, const TileSet *a, int rows_from_a, const TileSet *b, int rows_from_b);

bool tileset_is_empty(const TileSet *set);

static inline uint64_t *tileset_row(const TileSet *set, int y) {
    return set->bits + (ptrdiff_t)(y + SET_MARGIN) * set->words;
}

static inline void tileset_row_add(uint64_t *row, int column) {
    row[(column + 1) >> 6] |= (uint64_t)1 << ((column + 1) & 63);
}

static inline void tileset_add(TileSet *set, int column, int y) { tileset_row_add(tileset_row(set, y), column); }

static inline void tileset_remove(TileSet *set, int column, int y) {
    tileset_row(set, y)[(column + 1) >> 6] &= ~((uint64_t)1 << ((column + 1) & 63));
}

static inline size_t tileset_row_count(const TileSet *set, int y) {
    size_t count = 0;
    for (int i = 0; i < set->words; i++)
        count += tileset_row(set, y)[i] ? (size_t)count_bits(tileset_row(set, y)[i]) : 0;
    return count;
}

static inline bool tileset_has(const TileSet *set, int column, int y) {
    return tileset_row(set, y)[(column + 1) >> 6] >> ((column + 1) & 63) & 1;
}

/* The next three are for threads that work on different columns of one row, and so share its words. */
static inline bool tileset_has_shared(const TileSet *set, int column, int y) {
    return __atomic_load_n(&tileset_row(set, y)[(column + 1) >> 6], __ATOMIC_RELAXED) >> ((column + 1) & 63) & 1;
}

static inline void tileset_add_shared(TileSet *set, int column, int y) {
    if (tileset_has_shared(set, column, y)) return;
    __atomic_fetch_or(&tileset_row(set, y)[(column + 1) >> 6], bit_of(column + 1), __ATOMIC_RELAXED);
}

/* If either of two tiles in a column is a member, both become so. */
static inline void tileset_pair_shared(TileSet *set, int column, int y, int other_y) {
    if (tileset_has_shared(set, column, y))
        tileset_add_shared(set, column, other_y);
    else if (tileset_has_shared(set, column, other_y))
        tileset_add_shared(set, column, y);
}

static inline bool tileset_row_is_empty(const TileSet *set, int y) {
    uint64_t any = 0;
    for (int i = 0; i < set->words; i++) any |= tileset_row(set, y)[i];
    return !any;
}

static inline uint64_t tileset_word_over_rows(const TileSet *set, int word, int top, int bottom) {
    uint64_t bits = 0;
    for (int y = top; y <= bottom; y++) bits |= tileset_row(set, y)[word];
    return bits;
}

/* Appends the columns of one word of a row, but for those of the margins. */
static inline void columns_append(Columns *columns, const TileSet *set, int word, uint64_t bits) {
    int count = columns->count, past = set->columns + 1 - 64 * word;
    if (word == 0) bits &= ~(uint64_t)1;
    if (past < 64) bits &= ((uint64_t)1 << past) - 1;
    while (bits) columns->at[count++] = (int16_t)(64 * word + take_bit(&bits) - 1);
    columns->count = count;
}

/* The members of one row. */
static inline void tileset_list(const TileSet *set, int y, Columns *columns) {
    columns->count = 0;
    for (int word = 0; word < set->words; word++) columns_append(columns, set, word, tileset_row(set, y)[word]);
}

/* The columns that are at most one away from a member in any of the rows `top` to `bottom`, inclusive. */
static inline void tileset_list_near(const TileSet *set, int top, int bottom, Columns *columns) {
    uint64_t before = 0, own = tileset_word_over_rows(set, 0, top, bottom);
    columns->count = 0;
    for (int word = 0; word < set->words; word++) {
        uint64_t after = word + 1 < set->words ? tileset_word_over_rows(set, word + 1, top, bottom) : 0;
        columns_append(columns, set, word,
                       own | mask_beside(before, own, after, -1) | mask_beside(before, own, after, 1));
        before = own;
        own = after;
    }
}
