/* What the benchmark measures, and what it should find. */
#pragma once

#include "peer.h"

/* How the best trials of a row's subject and of its baseline become one number. */
typedef struct Figure {
    double (*of)(const Work *work, const Trial *trial); /* the figure is the subject's over the baseline's, */
    bool higher_is_better;                              /* or, with this, the other way up */
    bool counts_dots;                                   /* the work is of dots, one for each of its cells */
} Figure;

typedef struct Row {
    const char *name;
    const char *meaning; /* of the figure */
    const Figure *figure;
    double target, stretch;
    Work subject;
    Work baseline;    /* zeroed: the figure is no ratio, and one turn is enough */
    const Peer *peer; /* null, or another engine that does the subject's work too */
} Row;

extern const Row rows[];
extern const size_t row_count;

static inline bool row_has_baseline(const Row *row) { return row->baseline.ticks > 0; }

double seconds_a_cell(const Work *work, const Trial *trial);
