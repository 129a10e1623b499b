/* Turns real time into whole ticks, so that a run does not depend on the monitor. */
#pragma once

#include <stdint.h>

#define NANOSECONDS_PER_SECOND UINT64_C(1000000000)

/* The most ticks in one frame at normal speed. On a slow machine the world slows down, and the interface stays
 * responsive. */
enum { PACE_MAX_TICKS = 5 };

/* Start one zeroed. */
typedef struct Pace {
    uint64_t accumulated; /* parts of a tick, less than a whole one; integers, so that nothing drifts */
    uint64_t counted_ticks, counted_nanoseconds; /* since the rate was last measured */
} Pace;

/* Adds the time that a frame took, and returns how many ticks are due. `speed` is a multiple of real time, and is
 * rounded down to eighths. */
int pace_advance(Pace *pace, uint64_t nanoseconds, double speed);

/* Nanoseconds until the next tick is due. */
uint64_t pace_wait(const Pace *pace, double speed);

/* Counts the ticks that a frame really ran, and renews `*ticks_per_second` each half second. */
void pace_measure(Pace *pace, uint64_t nanoseconds, int ticks, double *ticks_per_second);
