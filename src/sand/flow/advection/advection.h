/* Moving the cells of a window along the contours of psi.
 *
 *     refine.simd.c     chooses the number of substeps, and finds psi at every corner of a cell
 *     contours.simd.c   in each substep, moves a small *origin* for each cell one place along each contour
 *     carry.simd.c      moves the cells themselves, once, from their origins
 *
 * An origin is 0 for air. Otherwise it has a flag, and the position at which that cell began the step, modulo 128. */
#pragma once

#include "sand/flow/transfer.h"

enum {
    POSITION_BITS = 7,
    POSITION_MASK = (1 << POSITION_BITS) - 1,
    ORIGIN_PINNED = 1 << 14,
    ORIGIN_CARRIED = INT16_MIN,
    MAX_TRAVEL = POSITION_MASK / 2, /* in a step, for an origin to be told from its position */
    MAX_SUBSTEPS = 10,
    CONTOUR = 256 /* the step of the fine psi from one contour to the next */
};

/* How far an origin lies from a position along one axis. `coordinate` is its low bits, or the next ones. */
static inline int origin_offset(int coordinate, int position) {
    return ((coordinate - position + MAX_TRAVEL + 1) & POSITION_MASK) - (MAX_TRAVEL + 1);
}

static inline bool chunk_is_active(const FlowWindow *window, int x, int y) {
    return window_active_row(window, y >> 2)[x >> 4];
}

_Static_assert(ELEMENT == 1 << 2 && CHUNK == 1 << 4, "a chunk is found by shifts");

/* Sets `substeps` and `pace`, for the active chunks. */
SIMD_DECLARE(WindowStage, choose_substeps);
SIMD_DECLARE(WindowStage, refine_psi);

/* Leaves the result in `origins[0]`. Returns false if a cell went further than MAX_TRAVEL. */
typedef bool TraceContours(FlowWindow *window);
SIMD_DECLARE(TraceContours, trace_contours);

/* Returns false, and moves nothing, if a cell has been carried out of the active chunks. Either way the origins are all
 * 0 again afterwards. */
typedef bool CarryCells(FlowWindow *window, bool is_traced);
SIMD_DECLARE(CarryCells, carry_cells);
