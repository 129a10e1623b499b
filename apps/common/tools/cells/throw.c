#include "common/tools/cells/throw.h"

#include <math.h>

/* Moves arrive in bursts, so a speed that is measured over a shorter time is mostly noise. */
static const double shortest_seconds = 0.03;

void throw_follow(Throw *measured, ScreenPoint point, double seconds) {
    const double elapsed = seconds - measured->since;
    if (elapsed < shortest_seconds) return;
    const ScreenPoint velocity = {(point.x - measured->from.x) / elapsed, (point.y - measured->from.y) / elapsed};
    const double share = fmin(fmax((hypot(velocity.x, velocity.y) - THROW_FROM) / (THROW_FULL - THROW_FROM), 0), 1);
    *measured = (Throw){point, seconds, {velocity.x * share, velocity.y * share}};
}
