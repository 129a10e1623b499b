/* Open addressing with linear probing. A slot holds an index plus 1, or 0 if it is empty. */
#include "dots/id_table.h"

#include <string.h>

#include "dots/scratch.h"

/* A new table is at most a third full, and is given up when it is half full. So the dots grow by half between two
 * builds, which cost a constant time for each dot added. */
enum { MIN_SLOTS = 16, NEW_SLOTS_PER_DOT = 3, MIN_SLOTS_PER_DOT = 2 };

/* The number of slots is a power of two. */
static size_t wrap(const Dots *dots, size_t slot) { return slot & (dots->scratch->by_id.count - 1); }

static size_t home_slot(const Dots *dots, silt_dot_id id) { return wrap(dots, (size_t)random_at(0, id)); }

/* The slot that holds this id, or the empty one where it would go. */
static size_t find_slot(const Dots *dots, silt_dot_id id) {
    const uint32_t *slots = dots->scratch->by_id.items;
    size_t slot = home_slot(dots, id);
    while (slots[slot] && dots->items[slots[slot] - 1].id != id) slot = wrap(dots, slot + 1);
    return slot;
}

static void put(const Dots *dots, silt_dot_id id, size_t index) {
    dots->scratch->by_id.items[find_slot(dots, id)] = (uint32_t)index + 1;
}

/* Backward shift deletion: each later entry of the run moves into the gap, unless that would put it before its home. */
static void erase(const Dots *dots, silt_dot_id id) {
    uint32_t *slots = dots->scratch->by_id.items;
    size_t gap = find_slot(dots, id);
    CHECK(slots[gap] != 0);
    for (size_t slot = wrap(dots, gap + 1); slots[slot]; slot = wrap(dots, slot + 1)) {
        const size_t home = home_slot(dots, dots->items[slots[slot] - 1].id);
        if (wrap(dots, slot - home) < wrap(dots, slot - gap)) continue;
        slots[gap] = slots[slot];
        gap = slot;
    }
    slots[gap] = 0;
}

void id_table_invalidate(Dots *dots) { dots->scratch->by_id.count = 0; }

void id_table_add_last(Dots *dots) {
    if (dots->scratch->by_id.count < MIN_SLOTS_PER_DOT * dots->count)
        id_table_invalidate(dots);
    else
        put(dots, dots->items[dots->count - 1].id, dots->count - 1);
}

void id_table_replace_with_last(Dots *dots, size_t index) {
    if (!dots->scratch->by_id.count) return;
    const size_t last = dots->count - 1;
    erase(dots, dots->items[index].id);
    if (index != last) put(dots, dots->items[last].id, index);
}

bool dots_index_ids(const Dots *dots, silt_error *error) {
    Scratch *scratch = dots->scratch;
    if (scratch->by_id.count) return true;
    size_t slots = MIN_SLOTS;
    while (slots < NEW_SLOTS_PER_DOT * dots->count) slots *= 2;
    if (!list_reserve(&dots->runtime.allocator, &scratch->by_id, slots, error)) return false;
    scratch->by_id.count = slots;
    memset(scratch->by_id.items, 0, slots * sizeof *scratch->by_id.items);
    for (size_t i = 0; i < dots->count; i++) put(dots, dots->items[i].id, i);
    return true;
}

size_t dots_find(const Dots *dots, silt_dot_id id) {
    if (dots_index_ids(dots, NULL)) {
        const uint32_t entry = dots->scratch->by_id.items[find_slot(dots, id)];
        return entry ? entry - 1 : SILT_NO_DOT;
    }
    for (size_t i = 0; i < dots->count; i++) /* there was no memory for the table */
        if (dots->items[i].id == id) return i;
    return SILT_NO_DOT;
}
