/* A progress bar on standard error. It is shown only on a terminal, and only after the first half second. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct Progress {
    const char *unit; /* as in "ticks" */
    uint64_t total;
    double start, next_draw; /* by clock_seconds */
    bool enabled, shown;
} Progress;

Progress progress_start(uint64_t total, const char *unit);

/* Cheap enough to call for each unit of work. */
void progress_update(Progress *progress, uint64_t done, double now);

/* Wipes the bar. */
void progress_end(Progress *progress);
