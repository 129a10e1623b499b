/* A flood fill, a tile's cells at a time. The caller takes the spans one by one, and can stop at any. The flood marks
 * them in the tiles' `taken`, so only one runs at a time.
 *
 *     flood_begin(&flood, sand, seed, error);
 *     for (Span span; flood_next(&flood, &span);) ...
 *     if (!flood_end(&flood)) return false;
 */
#pragma once

#include "sand/grid/spans.h"

/* The cells of a tile of the grid that a flood can enter. */
typedef uint64_t FloodMask(const Sand *sand, int column, int y);

typedef enum FloodOrder { NEAREST_FIRST, UPWARD_FIRST, DOWNWARD_FIRST } FloodOrder;

/* Start one zeroed, and set the first four before each flood. */
typedef struct Flood {
    FloodMask *within;
    Area box; /* it reaches into the grid */
    FloodOrder order;
    bool crosses_corners;

    Spans region; /* all that it has taken; a tile can come more than once */

    Sand *sand;
    silt_error *error;
    bool failed;
    Spans fronts;
    size_t next_front;
} Flood;

void flood_begin(Flood *flood, Sand *sand, Span seed, silt_error *error);
bool flood_next(Flood *flood, Span *span);

/* Takes the marks away, and leaves `region`. Returns whether there was memory enough. */
bool flood_end(Flood *flood);

static inline bool flood_has_taken(const Flood *flood, GridPoint at) {
    return grid_tile(&flood->sand->grid, column_of(at.x), at.y)->taken & bit_of(at.x);
}

void flood_release(Flood *flood, const silt_allocator *allocator);

static inline Span span_at(int x, int y) { return (Span){bit_of(x), (int16_t)column_of(x), (int16_t)y}; }

/* The first cell of a span, alone. */
static inline Span span_first(Span span) { return (Span){span.cells & -span.cells, span.column, span.y}; }

enum { MAX_SPANS_AROUND = 9 };

/* Fills `around` with the positions of the grid that touch a span, from the top down, and returns how many spans that
 * is. Those in its own row may be its own. */
int spans_around(const Sand *sand, Span span, bool with_corners, Span around[MAX_SPANS_AROUND]);
