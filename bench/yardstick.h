/* The baseline of the benchmark: the textbook way to do each job, on one thread. Machines are noisy and differ, so
 * Silt's speed is stated as a ratio to this. Do not tune it: every published figure would change its meaning. */
#pragma once

/* Returns the seconds that the ticks took, or a negative number for an unknown job or a lack of memory. The jobs:
 *
 *   avalanche, dam, mix, inferno, settled   per-cell falling sand with heat, on `columns` x `rows` cells
 *   copy                                    memcpy of 8 bytes for each of those cells
 *   pairs                                   all-pairs gravity of `columns` dots */
double yardstick_run(const char *job, int columns, int rows, int ticks);

/* Seconds on a steady clock. */
double yardstick_clock(void);
