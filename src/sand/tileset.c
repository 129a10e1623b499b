#include "sand/tileset.h"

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

void tileset_join(TileSet *set, const TileSet *other) {
    size_t count = word_count(set);
    for (size_t i = 0; i < count; i++) set->bits[i] |= other->bits[i];
}
