/* Shapes on the grid, as lists of masks. Flood fills work on these. */
#pragma once

#include "sand/sand.h"

/* Some cells of one tile. */
typedef struct Span {
    uint64_t cells;
    int16_t column, y;
} Span;

typedef LIST(Span) Spans;

/* Adds nothing if there are no cells. */
static inline bool spans_add(const Sand *sand, Spans *spans, int column, int y, uint64_t cells, silt_error *error) {
    const Span span = {cells, (int16_t)column, (int16_t)y};
    return !cells || list_push(&sand->runtime.allocator, spans, span, error);
}

/* Puts spans in the order of reading, and joins those of one tile. */
void spans_sort(Spans *spans);

static inline size_t spans_count_cells(const Span *spans, size_t count) {
    size_t cells = 0;
    for (size_t i = 0; i < count; i++) cells += (size_t)count_bits(spans[i].cells);
    return cells;
}
