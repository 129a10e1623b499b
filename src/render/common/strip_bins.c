#include "render/common/strip_bins.h"

#include <string.h>

static Run strips_of(Run rows) {
    return rows.first < rows.end ? (Run){rows.first / STRIP_ROWS, (rows.end - 1) / STRIP_ROWS + 1} : (Run){0};
}

/* A counting sort. */
bool shelves_sort(Shelves *shelves, int32_t height, const silt_allocator *allocator, silt_error *error) {
    if (!shelves->rows.count) return true;
    const size_t count = (size_t)strips_of((Run){0, height}).end;
    if (!list_reserve(allocator, &shelves->ends, count + 1, error)) return false;
    size_t *next = shelves->ends.items;
    memset(next, 0, (count + 1) * sizeof *next);
    for (size_t i = 0; i < shelves->rows.count; i++) { /* by how many each shelf is longer than the last */
        const Run strips = strips_of(shelves->rows.items[i]);
        next[strips.first]++;
        next[strips.end]--;
    }
    for (size_t i = 0, length = 0, start = 0; i <= count; i++, start += length) {
        length += next[i];
        next[i] = start;
    }
    if (!list_reserve(allocator, &shelves->things, next[count] + 1, error)) return false;
    for (size_t i = 0; i < shelves->rows.count; i++)
        for (Run strips = strips_of(shelves->rows.items[i]); strips.first < strips.end; strips.first++)
            shelves->things.items[next[strips.first]++] = (uint32_t)i;
    return true;
}

void shelves_release(Shelves *shelves, const silt_allocator *allocator) {
    memory_release(allocator, shelves->rows.items);
    memory_release(allocator, shelves->ends.items);
    memory_release(allocator, shelves->things.items);
}

Shelf shelves_at(const Shelves *shelves, int32_t row) {
    if (!shelves->rows.count) return (Shelf){0};
    const size_t strip = (size_t)row / STRIP_ROWS;
    const size_t first = strip ? shelves->ends.items[strip - 1] : 0;
    return (Shelf){shelves->things.items + first, shelves->ends.items[strip] - first};
}
