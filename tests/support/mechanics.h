/* What the tests of mechanics ask of a world of dots. */
#pragma once

#include <math.h>

#include "core/memory.h"
#include "support/dots.h"

/* The inside of a `dots` map in which only contacts act, and what a test adds. */
#define CONTACTS_ONLY BARE ", gravity: 0, count: 0"

static const double tick_seconds = 1.0 / SILT_TICKS_PER_SECOND;

static const char *const integrators[] = {"euler", "adaptive"};

static inline double speed_of(silt_dot dot) { return hypot(dot.vx, dot.vy); }

static inline double energy_of(const silt_world *world) {
    const silt_dot_totals totals = totals_of(world);
    return totals.kinetic + totals.potential;
}

static inline double greatest_speed(const silt_world *world) {
    double greatest = 0;
    for (size_t i = 0; i < silt_dot_count(world); i++) greatest = fmax(greatest, speed_of(silt_dot_at(world, i)));
    return greatest;
}

/* In radii of the smaller dot. Static pairs are left out, and massless dots, which cannot hold off what pinches them.
 */
static inline double deepest_overlap(const silt_world *world) {
    silt_dot *dots = all_dots(world);
    double deepest = 0;
    for (const silt_dot *a = dots; a < dots + silt_dot_count(world); a++)
        for (const silt_dot *b = dots; b < a; b++) {
            if (a->state & b->state & SILT_DOT_STATIC || a->mass == 0 || b->mass == 0) continue;
            const double overlap = a->radius + b->radius - hypot(a->x - b->x, a->y - b->y);
            deepest = fmax(deepest, overlap / fmin(a->radius, b->radius));
        }
    test_free(dots);
    return deepest;
}

/* Runs until every velocity has been exactly 0 for a third of a second, which must happen within `most_ticks`. */
static inline void run_to_sleep(silt_world *world, int most_ticks) {
    int still = 0;
    for (int tick = 0; tick < most_ticks && still < 20; tick++) {
        run(world, 1);
        still = greatest_speed(world) == 0 ? still + 1 : 0;
    }
    assert_between(greatest_speed(world), 0, 0);
}
