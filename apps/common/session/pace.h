/* Turns real time into whole ticks, so that a run does not depend on the monitor. */
#pragma once

#include <stdint.h>

#define NANOSECONDS_PER_SECOND UINT64_C(1000000000)

/* A machine that cannot keep up drops the rest: the world slows down, and the window still answers. */
enum { PACE_MAX_TICKS = 5 };

/* Start one zeroed. */
typedef struct Pace {
    uint64_t accumulated; /* parts of a tick, less than a whole one; integers, so that nothing drifts */
    uint64_t counted_ticks, counted_nanoseconds; /* since the rate was last measured */
} Pace;

/* Banks the time that a frame took, and takes out the ticks that are due. `speed` is times real time, in eighths. */
int pace_advance(Pace *pace, uint64_t nanoseconds, double speed);

/* Nanoseconds until the next tick is due. */
uint64_t pace_wait(const Pace *pace, double speed);

/* Counts the ticks that a frame really ran, and renews `*ticks_per_second` each half second. */
void pace_measure(Pace *pace, uint64_t nanoseconds, int ticks, double *ticks_per_second);
