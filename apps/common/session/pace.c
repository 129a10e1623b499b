#include "common/session/pace.h"

#include <math.h>

#include "silt/base.h"

#define TICK (8 * NANOSECONDS_PER_SECOND) /* in the units of `accumulated` */

/* No machine reaches the upper bound, which keeps a second's worth within 64 bits. */
static uint64_t eighths_of(double speed) { return (uint64_t)fmin(fmax(8 * speed, 1), 8e6); }

int pace_advance(Pace *pace, uint64_t nanoseconds, double speed) {
    if (nanoseconds > NANOSECONDS_PER_SECOND) nanoseconds = NANOSECONDS_PER_SECOND;
    pace->accumulated += nanoseconds * SILT_TICKS_PER_SECOND * eighths_of(speed);
    uint64_t due = pace->accumulated / TICK;
    uint64_t most = PACE_MAX_TICKS * ((eighths_of(speed) + 7) / 8);
    pace->accumulated %= TICK;
    return (int)(due < most ? due : most);
}

uint64_t pace_wait(const Pace *pace, double speed) {
    uint64_t rate = SILT_TICKS_PER_SECOND * eighths_of(speed);
    return (TICK - pace->accumulated + rate - 1) / rate;
}

void pace_measure(Pace *pace, uint64_t nanoseconds, int ticks, double *ticks_per_second) {
    pace->counted_ticks += (uint64_t)ticks;
    pace->counted_nanoseconds += nanoseconds;
    if (!ticks || pace->counted_nanoseconds < NANOSECONDS_PER_SECOND / 2) return;
    *ticks_per_second = (double)pace->counted_ticks * 1e9 / (double)pace->counted_nanoseconds;
    pace->counted_ticks = pace->counted_nanoseconds = 0;
}
