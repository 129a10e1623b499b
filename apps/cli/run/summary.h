/* The text summary at the end of a run. */
#pragma once

#include "cli/run/results.h"

/* Prints the state of the world, how fast its `ticks` ran, and which files were written. */
void summary_print(const silt_world *world, uint64_t ticks, double step_seconds, const Results *results);
