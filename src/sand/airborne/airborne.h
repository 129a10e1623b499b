/* Airborne cells: powder and drops that fall or were thrown. They stay in the grid, where heat and rules reach them,
 * and move by their own velocities. A step is four passes:
 *
 *     takeoff/          what has lost its support becomes airborne, from the bottom up, so that a column falls as one
 *     sideways.simd.c   gravity, and the moves along rows. Rows are independent.
 *     vertical.simd.c   the moves down and up. Columns are independent.
 *     impact.c          what has landed skids, bounces or stops, and a hard landing of liquid starts the flow
 *
 * A cell moves along one axis at a time, so it slips through no corner. It has no position within its cell: the
 * distance of a move is its velocity plus a phase, rounded down. The phase is the same for a whole column, or row, so
 * neighbours of one speed move together. It goes evenly through all fractions, so the distances add up to the true one.
 */
#pragma once

#include "sand/grid/motion.h"
#include "sand/pass.h"

/* A cell that touches the ground stays airborne while it moves sideways faster than this. */
enum { SKID_VELOCITY = VELOCITY_UNIT / 4 };

/* From 0 to below VELOCITY_UNIT, for the row or column that `line` names. */
static inline int16_t move_phase(const Sand *sand, uint64_t line) {
    const uint64_t golden = 40503; /* 65536 over the golden ratio */
    return (int16_t)(((sand->steps * golden + random_at(sand->seed, line)) & UINT16_MAX) >> (16 - VELOCITY_BITS));
}

static inline void exchange_velocities(int16_t *plane, ptrdiff_t first, ptrdiff_t second) {
    const int16_t velocity = plane[first];
    plane[first] = plane[second];
    plane[second] = velocity;
}

/* Two airborne cells meet along one axis, `first` going the way of `direction`. Those that meet gently, and drops that
 * rise and fall in a fountain, miss each other, as they would with a third dimension to pass in: exchanging their
 * velocities comes to the same. Others share their momentum and glance off each other, without which a pour would build
 * a spire. */
static inline void collide(int16_t *along, int16_t *across, ptrdiff_t first, ptrdiff_t second, int direction,
                           bool always_miss, uint64_t bits) {
    const int closing = (along[first] - along[second]) * direction, hard = closing - VELOCITY_UNIT / 2;
    if (closing <= 0) return;
    if (always_miss || hard <= 0) {
        exchange_velocities(along, first, second);
        exchange_velocities(across, first, second);
        return;
    }
    const int16_t shared = (int16_t)((along[first] + along[second]) / 2);
    along[first] = shared;
    along[second] = shared;
    const int glance = hard * ((int)random_below(bits, 193) - 96) / 128;
    across[first] = velocity_clamp(across[first] + glance);
    across[second] = velocity_clamp(across[second] - glance);
}

/* A cell meets a wall or a ceiling. It rebounds weakly, and runs off along it to either side, a drop more than a grain.
 */
static inline void deflect(int16_t *along, int16_t *across, bool is_drop, uint64_t bits) {
    const int sideways = *along * ((int)random_below(bits, 257) - 128) / (is_drop ? 160 : 400);
    *across = velocity_clamp(*across + sideways);
    *along = (int16_t)(-*along / 8);
}

typedef bool TakeOff(Sand *sand, silt_error *error);
SIMD_DECLARE(TakeOff, take_off);

SIMD_DECLARE(RowPass, move_sideways);

/* Moves the airborne cells of the chosen tiles in these columns of tiles. */
SIMD_DECLARE(RangeJob, move_vertically);

bool resolve_impacts(Sand *sand, silt_error *error);
