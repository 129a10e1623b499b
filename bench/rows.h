/* What the benchmark measures, and what it should find. */
#pragma once

#include "peer.h"

/* How the best trials of a row's subject and of its baseline become one number. */
typedef struct Figure {
    double (*of)(const Workload *work, const Trial *trial); /* the quantity that is compared */
    bool higher_is_better;                                  /* baseline over subject; otherwise the reverse */
    bool counts_dots;                                       /* width times height is a number of dots, or of bodies */
} Figure;

typedef struct Row {
    const char *name;
    const char *meaning; /* of the figure */
    const Figure *figure;
    double target, stretch;
    Workload subject;
    Workload baseline; /* zeroed if the figure is not a ratio; one turn is then enough */
    const Peer *peer;  /* null, or another engine that does the subject's work too */
} Row;

extern const Row rows[];
extern const size_t row_count;

static inline bool row_has_baseline(const Row *row) { return row->baseline.ticks > 0; }

/* A row whose baseline is its peer cannot be measured where that is not installed. */
static inline bool row_needs_peer(const Row *row) { return row->baseline.peer != NULL; }

double seconds_per_cell(const Workload *work, const Trial *trial);
