/* Cells in flight. A thrown cell leaves the grid for a list, follows an arc, and lands as the cell that it was. One
 * that finds its place taken works its way to a free one, and stays in the list for as long as there is none. */
#pragma once

#include "sand/sand.h"

/* In cells a step: no faster than this along either axis. */
enum { FLIGHT_TOP_SPEED = 12 };

static inline int32_t flight_speed(double cells_a_step) {
    return (int32_t)(clamp_double(cells_a_step, -FLIGHT_TOP_SPEED, FLIGHT_TOP_SPEED) * FLIGHT_UNIT);
}

/* Cells a step, in each step. */
static inline double flight_gravity(const Sand *sand) {
    return sand->settings.gravity / (SILT_TICKS_PER_SECOND * SILT_TICKS_PER_SECOND);
}

/* Makes room for `count` more, so that throwing cannot fail half way. */
bool flight_reserve(Sand *sand, size_t count, silt_error *error);

static inline bool flight_has_room(const Sand *sand) {
    return sand->flying.count < sand->flying.capacity && sand->flying.count < SILT_MAX_FLYING;
}

/* Sends a cell that is in no place off from the middle of (x, y), at a velocity in cells a step. There must be room. */
FlyingCell *flight_launch(Sand *sand, Cell cell, int x, int y, Vec2 velocity);

/* Takes a cell out of the grid and launches it. Without room it stays. Returns whether it went. */
bool flight_throw(Sand *sand, int x, int y, Vec2 velocity);

bool flight_step(Sand *sand, uint64_t key, silt_error *error);

static inline int flying_x(const FlyingCell *flying) { return flying->at[0] >> FLIGHT_BITS; }
static inline int flying_y(const FlyingCell *flying) { return flying->at[1] >> FLIGHT_BITS; }
