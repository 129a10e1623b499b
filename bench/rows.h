/* What the benchmark measures, and what it should find. */
#pragma once

#include "trial.h"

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
    Work baseline; /* zeroed: the figure is no ratio, and one turn is enough */
} Row;

extern const Row rows[];
extern const size_t row_count;

double seconds_a_cell(const Work *work, const Trial *trial);
