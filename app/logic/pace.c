#include "logic/pace.h"

#include "silt/base.h"

#define TICK NANOSECONDS_PER_SECOND /* in the units of the bank */

int pace_advance(Pace *pace, uint64_t nanoseconds) {
    if (nanoseconds > NANOSECONDS_PER_SECOND) nanoseconds = NANOSECONDS_PER_SECOND;
    pace->banked += nanoseconds * SILT_TICKS_PER_SECOND;
    int due = (int)(pace->banked / TICK);
    pace->banked %= TICK;
    return due < PACE_MOST_TICKS ? due : PACE_MOST_TICKS;
}

uint64_t pace_wait(const Pace *pace) {
    return (TICK - pace->banked + SILT_TICKS_PER_SECOND - 1) / SILT_TICKS_PER_SECOND;
}
