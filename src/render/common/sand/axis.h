/* Which cells each pixel shows, along one direction of a picture. */
#pragma once

#include "core/memory.h"

enum { CELL_PARTS = 256 }; /* positions along an axis are in fixed point, with this many parts to a cell */

/* The stretch of the grid that one pixel shows. */
typedef struct AxisSpan {
    uint32_t from, to; /* in parts; `to` is the first that it leaves out */
    float share;       /* how much of the pixel the stretch fills: less than 1 at the rim of the world */
} AxisSpan;

/* Neighbouring pixels that show the same cells. A segment ends where the next begins. */
typedef struct Segment {
    int32_t pixel; /* its first pixel */
    int32_t cell;  /* its first cell */
} Segment;

/* Start one zeroed. */
typedef struct Axis {
    AxisSpan *spans; /* by pixel; set from `first` to `end` */
    size_t capacity;
    LIST(Segment) segments;        /* one more follows the last, to mark its end */
    size_t first, end;             /* the pixels that show any of the grid */
    size_t first_cell, cell_count; /* the cells that they show */
    bool shrinks;                  /* false: each span is one whole cell */
} Axis;

/* Spreads `length` cells, beginning at `start`, over `pixels`. The grid itself has `cells`. */
bool axis_map(Axis *axis, double start, double length, int32_t cells, int32_t pixels, const silt_allocator *allocator,
              silt_error *error);
void axis_release(Axis *axis, const silt_allocator *allocator);

static inline size_t span_first_cell(AxisSpan span) { return span.from / CELL_PARTS; }
static inline size_t span_end_cell(AxisSpan span) { return (span.to + CELL_PARTS - 1) / CELL_PARTS; }

/* How many parts of a cell a span covers. The span must touch the cell. */
static inline uint32_t span_weight(AxisSpan span, size_t cell) {
    uint32_t from = (uint32_t)cell * CELL_PARTS, to = from + CELL_PARTS;
    return (span.to < to ? span.to : to) - (span.from > from ? span.from : from);
}
