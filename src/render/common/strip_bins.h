/* Sorts the items of a list into bins by the strips of rows that they touch, so that drawing a strip reads only its
 * own items. */
#pragma once

#include "core/memory.h"
#include "render/common/canvas.h"

enum { STRIP_ROWS = 16 };

/* Start one zeroed. */
typedef struct StripBins {
    LIST(Interval) rows; /* the rows that each item touches; the owner fills this in */
    LIST(size_t) ends;
    LIST(uint32_t) indices;
} StripBins;

/* The indices of the items that touch one strip, in increasing order. */
typedef struct Bin {
    const uint32_t *indices;
    size_t count;
} Bin;

bool strip_bins_sort(StripBins *bins, int32_t height, const silt_allocator *allocator, silt_error *error);
void strip_bins_release(StripBins *bins, const silt_allocator *allocator);

/* The rows of `within` from `row` to the end of its strip. */
static inline Interval strip_from(int32_t row, Interval within) {
    return (Interval){row, min_int((row / STRIP_ROWS + 1) * STRIP_ROWS, within.end)};
}

/* The bin of the strip that holds a row. */
Bin strip_bins_at(const StripBins *bins, int32_t row);
