/* Many arrays in one block of memory. Take them all from a zeroed Layout to learn the size, and then again from one
 * whose `base` is a block of that size. */
#pragma once

#include "core/memory.h"

typedef struct Layout {
    char *base;
    size_t size;
} Layout;

/* An array that begins on a cache line, with room for `margin` more items on either side. Null while there is no base.
 */
static inline void *layout_take(Layout *layout, size_t count, size_t item_size, size_t margin) {
    const size_t start = (layout->size + margin * item_size + CACHE_LINE - 1) / CACHE_LINE * CACHE_LINE;
    layout->size = start + (count + margin) * item_size;
    return layout->base ? layout->base + start : NULL;
}
