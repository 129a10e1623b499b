#include "sand/grid/spans.h"

#include <stdlib.h>

static int in_reading_order(const void *left, const void *right) {
    const Span *a = left, *b = right;
    return a->y != b->y ? a->y - b->y : a->column - b->column;
}

void spans_sort(Spans *spans) {
    if (!spans->count) return;
    qsort(spans->items, spans->count, sizeof(Span), in_reading_order);
    Span *last = spans->items;
    for (const Span *span = last + 1; span < list_end(spans); span++) {
        if (in_reading_order(last, span))
            *++last = *span;
        else
            last->cells |= span->cells;
    }
    spans->count = (size_t)(last - spans->items) + 1;
}
