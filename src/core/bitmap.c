#include "core/bitmap.h"

#include <string.h>

bool bitmap_reset(Bitmap *bitmap, Area box, const silt_allocator *allocator, silt_error *error) {
    const int stride = (box.right - box.left + 63) / 64 + 1;
    const size_t count = (size_t)stride * (size_t)(box.bottom - box.top + 2) + 1;
    if (!list_reserve(allocator, &bitmap->words, count, error)) return false;
    bitmap->box = box;
    bitmap->stride = stride;
    bitmap->words.count = count;
    memset(bitmap->words.items, 0, count * sizeof *bitmap->words.items);
    return true;
}

unsigned bitmap_ring(const Bitmap *bitmap, int x, int y) {
    return ring_of_rows(bitmap_word(bitmap, x - 1, y - 1) & 7, bitmap_word(bitmap, x - 1, y) & 7,
                        bitmap_word(bitmap, x - 1, y + 1) & 7);
}
