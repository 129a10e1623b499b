/* Statistics of a world over time, for its plots. Start it zeroed, and clear it for each new world. */
#pragma once

#include "common/session/session.h"

enum { MAX_SAMPLES = 512, MAX_PHASES = 32 };

typedef struct Curve {
    float values[MAX_SAMPLES];
} Curve;

typedef struct Curves {
    Curve *items; /* by material id, or by type */
    size_t count;
} Curves;

typedef enum PlottedGene { PLOT_SPEED, PLOT_SIGHT, PLOT_SIZE, PLOTTED_GENES } PlottedGene;

typedef struct TimeSeries {
    int count;
    uint64_t ticks[MAX_SAMPLES];
    Curve seconds;
    Curves materials, types;
    Curves genes[PLOTTED_GENES]; /* the mean of each type; not a number while it has no dot that moves */
    Curve stored, kinetic;       /* energy, summed over the dots */
    int decimations;             /* how many times the interval between samples has been doubled */

    double phase_seconds[MAX_PHASES]; /* in a tick, smoothed */
    double phase_totals[MAX_PHASES];
    uint64_t generation;
} TimeSeries;

/* Call it after each tick. A larger world is sampled less often. At least the last ten minutes are kept. */
void time_series_record(TimeSeries *series, const Session *session);

/* How many samples lie at or before the world's tick: after a rewind, the rest are not shown. */
int time_series_past_count(const TimeSeries *series, const silt_world *world);

/* Finds the curves, from index `first` on, with the highest peaks in the first `samples`, and returns how many. They
 * come in index order, and those that stayed at 0 are left out. */
size_t time_series_highest(const Curves *curves, size_t first, int samples, size_t *highest, size_t most);

void time_series_clear(TimeSeries *series);
