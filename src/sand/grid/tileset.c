#include "sand/grid/tileset.h"

#include <assert.h>
#include <string.h>

#include "core/memory.h"

static size_t word_count(const TileSet *set) { return (size_t)(set->rows + 2 * SET_MARGIN) * (size_t)set->words; }

bool tileset_create(TileSet *set, int rows, int columns, const silt_allocator *allocator, silt_error *error) {
    *set = (TileSet){.words = (columns + 2 + 63) / 64, .rows = rows, .columns = columns};
    set->bits = memory_get(allocator, word_count(set), sizeof *set->bits, "the grid's tiles", error);
    return set->bits != NULL;
}

void tileset_destroy(TileSet *set, const silt_allocator *allocator) { memory_release(allocator, set->bits); }

void tileset_clear(TileSet *set) { memset(set->bits, 0, word_count(set) * sizeof *set->bits); }

void tileset_fill(TileSet *set) { memset(set->bits, 0xff, word_count(set) * sizeof *set->bits); }

void tileset_fill_rows(TileSet *set, int rows) {
    for (int column = 0; column < set->columns; column++) tileset_add(set, column, 0);
    for (int y = 1; y < rows; y++)
        memcpy(tileset_row(set, y), tileset_row(set, 0), (size_t)set->words * sizeof *set->bits);
}

void tileset_join(TileSet *set, const TileSet *other) {
    size_t count = word_count(set);
    for (size_t i = 0; i < count; i++) set->bits[i] |= other->bits[i];
}

bool tileset_is_empty(const TileSet *set) {
    return !set->bits[0] && memcmp(set->bits, set->bits + 1, (word_count(set) - 1) * sizeof *set->bits) == 0;
}

static uint64_t word_near(const TileSet *set, int word, int y, int rows) {
    uint64_t own = tileset_word_over_rows(set, word, y - rows, y + rows);
    uint64_t before = word > 0 ? tileset_word_over_rows(set, word - 1, y - rows, y + rows) : 0;
    uint64_t after = word + 1 < set->words ? tileset_word_over_rows(set, word + 1, y - rows, y + rows) : 0;
    return own | mask_beside(before, own, after, -1) | mask_beside(before, own, after, 1);
}

size_t tileset_select(TileSet *set, const TileSet *a, int rows_from_a, const TileSet *b, int rows_from_b) {
    assert(rows_from_a <= SET_MARGIN && rows_from_b <= SET_MARGIN);
    if (tileset_is_empty(a) || tileset_is_empty(b)) return 0;
    size_t count = 0;
    for (int y = 0; y < set->rows; y++) {
        for (int word = 0; word < set->words; word++) {
            uint64_t near_a = word_near(a, word, y, rows_from_a);
            tileset_row(set, y)[word] = near_a ? near_a & word_near(b, word, y, rows_from_b) : 0;
        }
        count += tileset_row_count(set, y);
    }
    return count;
}
