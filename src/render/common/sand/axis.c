#include "render/common/sand/axis.h"

#include <math.h>

/* The one cell under a place, or nothing. */
static AxisSpan span_at(double place, int32_t cells) {
    if (!(place >= 0 && place < cells)) return (AxisSpan){0};
    uint32_t from = (uint32_t)place * CELL_PARTS;
    return (AxisSpan){from, from + CELL_PARTS, 1};
}

/* All of the grid that lies between two places. */
static AxisSpan span_between(double start, double end, int32_t cells) {
    double from = round(start * CELL_PARTS), to = round(end * CELL_PARTS);
    double inner_from = fmax(from, 0), inner_to = fmin(to, (double)cells * CELL_PARTS);
    if (!(inner_from < inner_to)) return (AxisSpan){0};
    return (AxisSpan){(uint32_t)inner_from, (uint32_t)inner_to, (float)((inner_to - inner_from) / (to - from))};
}

static void find_segments(Axis *axis) {
    size_t count = 0;
    for (size_t i = axis->first; i < axis->end; i++)
        if (axis->shrinks || i == axis->first || axis->spans[i].from != axis->spans[i - 1].from)
            axis->segments.items[count++] = (Segment){(int32_t)i, (int32_t)span_first_cell(axis->spans[i])};
    axis->segments.items[count] = (Segment){.pixel = (int32_t)axis->end};
    axis->segments.count = count;
}

bool axis_map(Axis *axis, double start, double length, int32_t cells, int32_t pixels, const silt_allocator *allocator,
              silt_error *error) {
    if (!memory_reserve(allocator, &axis->spans, &axis->capacity, (size_t)pixels, sizeof(AxisSpan), error) ||
        !list_reserve(allocator, &axis->segments, (size_t)pixels + 1, error))
        return false;
    axis->shrinks = length > pixels + 1.0 / CELL_PARTS; /* a rounding error does not blur a picture of full size */
    axis->first = axis->end = axis->first_cell = axis->cell_count = 0;
    for (int32_t i = 0; i < pixels; i++) {
        AxisSpan span = axis->shrinks
                            ? span_between(start + i * length / pixels, start + (i + 1) * length / pixels, cells)
                            : span_at(start + (i + 0.5) * length / pixels, cells);
        axis->spans[i] = span;
        if (span.from == span.to) continue;
        if (!axis->end) {
            axis->first = (size_t)i;
            axis->first_cell = span_first_cell(span);
        }
        axis->end = (size_t)i + 1;
        axis->cell_count = span_end_cell(span) - axis->first_cell;
    }
    find_segments(axis);
    return true;
}

void axis_release(Axis *axis, const silt_allocator *allocator) {
    memory_release(allocator, axis->spans);
    memory_release(allocator, axis->segments.items);
}
