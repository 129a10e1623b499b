/* Short ways to work with dots. Every call asserts that it succeeded. */
#pragma once

#include "support/worlds.h"

/* The inside of a `dots` map in which nothing acts but what a test adds. */
#define BARE "ecosystem: false, damping: 1, max_speed: 0, trail: 0"

silt_dot dot_by_id(const silt_world *world, silt_dot_id id);
silt_dot_id place(silt_world *world, silt_dot_desc desc);
silt_dot_totals totals_of(const silt_world *world);

/* All of them, in the order of their ids. Release it with test_free. */
silt_dot *all_dots(const silt_world *world);

/* A seeded sequence for property tests. */
double draw_between(uint64_t *state, double least, double most);

#define assert_near(value, expected, tolerance) assert_between((value) - (expected), -(tolerance), tolerance)
