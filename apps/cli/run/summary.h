/* The end of a run, for people to read. */
#pragma once

#include "cli/run/results.h"

/* To standard output: the world, how fast its `ticks` went, and the files that were written. */
void summary_print(const silt_world *world, uint64_t ticks, double step_seconds, const Results *results);
