#include "render/common/strip_bins.h"

#include <string.h>

static Interval strips_of(Interval rows) {
    return rows.first < rows.end ? (Interval){rows.first / STRIP_ROWS, (rows.end - 1) / STRIP_ROWS + 1} : (Interval){0};
}

/* A counting sort. */
bool strip_bins_sort(StripBins *bins, int32_t height, const silt_allocator *allocator, silt_error *error) {
    if (!bins->rows.count) return true;
    const size_t count = (size_t)strips_of((Interval){0, height}).end;
    if (!list_reserve(allocator, &bins->ends, count + 1, error)) return false;
    size_t *next = bins->ends.items;
    memset(next, 0, (count + 1) * sizeof *next);
    /* First, `next` holds how many more items each bin has than the one before it. */
    for (size_t i = 0; i < bins->rows.count; i++) {
        const Interval strips = strips_of(bins->rows.items[i]);
        next[strips.first]++;
        next[strips.end]--;
    }
    /* Summing twice turns those differences into the place where each bin starts. */
    size_t length = 0;
    size_t start = 0;
    for (size_t i = 0; i <= count; i++) {
        length += next[i];
        next[i] = start;
        start += length;
    }
    if (!list_reserve(allocator, &bins->indices, next[count] + 1, error)) return false;
    for (size_t i = 0; i < bins->rows.count; i++)
        for (Interval strips = strips_of(bins->rows.items[i]); strips.first < strips.end; strips.first++)
            bins->indices.items[next[strips.first]++] = (uint32_t)i;
    return true;
}

void strip_bins_release(StripBins *bins, const silt_allocator *allocator) {
    memory_release(allocator, bins->rows.items);
    memory_release(allocator, bins->ends.items);
    memory_release(allocator, bins->indices.items);
}

Bin strip_bins_at(const StripBins *bins, int32_t row) {
    if (!bins->rows.count) return (Bin){0};
    const size_t strip = (size_t)row / STRIP_ROWS;
    const size_t first = strip ? bins->ends.items[strip - 1] : 0;
    return (Bin){bins->indices.items + first, bins->ends.items[strip] - first};
}
