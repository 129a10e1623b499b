#include "core/names.h"

#include "core/memory.h"

typedef struct NameSlot {
    const char *name;
    size_t number;
} NameSlot;

/* Every `stride`th code point from `first` to `last` is a capital, and adding `shift` gives its lower case. */
static const struct {
    uint16_t first, last, stride, shift;
} capitals[] = {
    {0x00c0, 0x00d6, 1, 32}, {0x00d8, 0x00de, 1, 32}, {0x0100, 0x012e, 2, 1},  {0x0132, 0x0136, 2, 1},
    {0x0139, 0x0147, 2, 1},  {0x014a, 0x0176, 2, 1},  {0x0179, 0x017d, 2, 1},  {0x0218, 0x021e, 2, 1},
    {0x0386, 0x0386, 1, 38}, {0x0388, 0x038a, 1, 37}, {0x038c, 0x038c, 1, 64}, {0x038e, 0x038f, 1, 63},
    {0x0391, 0x03ab, 1, 32}, {0x03c2, 0x03c2, 1, 1},  {0x0400, 0x040f, 1, 80}, {0x0410, 0x042f, 1, 32},
    {0x0460, 0x0480, 2, 1},  {0x048a, 0x04be, 2, 1},  {0x04d0, 0x052e, 2, 1},  {0x0531, 0x0556, 1, 48},
};

/* Consumes a two-byte character, or else one byte, and returns it in lower case. Every letter that is folded takes at
 * most two bytes. */
static uint32_t next_folded(const char **text) {
    uint32_t code = (unsigned char)*(*text)++;
    if (code < 0x80) return code >= 'A' && code <= 'Z' ? code + 32 : code;
    if ((code & 0xe0) != 0xc0 || ((unsigned char)**text & 0xc0) != 0x80) return code + 0x10000;
    code = (code & 0x1f) << 6 | ((unsigned char)*(*text)++ & 0x3f);
    for (size_t i = 0; i < LENGTH(capitals); i++)
        if (code >= capitals[i].first && code <= capitals[i].last &&
            (code - capitals[i].first) % capitals[i].stride == 0)
            return code + capitals[i].shift;
    return code;
}

bool names_equal(const char *a, const char *b) {
    while (*a && *b)
        if (next_folded(&a) != next_folded(&b)) return false;
    return !*a && !*b;
}

/* The slot that holds `name`, or the free one where it belongs. The capacity is a power of two. */
static NameSlot *slot_for(const NameIndex *index, const char *name) {
    uint64_t hash = 0;
    for (const char *rest = name; *rest;) hash = (hash + next_folded(&rest)) * 0x9e3779b97f4a7c15U;
    for (size_t i = (size_t)(hash >> 32);; i++) {
        NameSlot *slot = &index->slots[i & (index->capacity - 1)];
        if (!slot->name || names_equal(slot->name, name)) return slot;
    }
}

size_t names_find(const NameIndex *index, const char *name) {
    const NameSlot *slot = index->capacity ? slot_for(index, name) : NULL;
    return slot && slot->name ? slot->number : NAME_UNKNOWN;
}

static bool grow(NameIndex *index, silt_error *error) {
    NameIndex grown = *index;
    grown.capacity = index->capacity ? 2 * index->capacity : 64;
    grown.slots = memory_get(&index->allocator, grown.capacity, sizeof(NameSlot), "a list of names", error);
    if (!grown.slots) return false;
    for (size_t i = 0; i < index->capacity; i++)
        if (index->slots[i].name) *slot_for(&grown, index->slots[i].name) = index->slots[i];
    memory_release(&index->allocator, index->slots);
    *index = grown;
    return true;
}

bool names_put(NameIndex *index, const char *name, size_t number, silt_error *error) {
    if (2 * index->count >= index->capacity && !grow(index, error)) return false;
    NameSlot *slot = slot_for(index, name);
    index->count += !slot->name;
    *slot = (NameSlot){name, number};
    return true;
}

void names_release(NameIndex *index) {
    memory_release(&index->allocator, index->slots);
    *index = (NameIndex){.allocator = index->allocator};
}
