/* Keeping a run: what --save, --record and --checkpoint write, and how to go on from it. */
#pragma once

#include "cli/common/opened.h"
#include "cli/results.h"

/* Begins the history that --record needs. With `checkpoints`, refuses an output that can be written only once. */
bool keep_open(const Results *results, Opened *opened, bool checkpoints, silt_error *error);

bool keep_write(const Results *results, const Opened *opened, silt_error *error);

/* Writes them now, gives them their names, and opens them again. */
bool keep_checkpoint(Results *results, const Opened *opened, silt_error *error);

typedef struct Remainder {
    const char *program; /* as it was started */
    uint64_t ticks;
    Number checkpoint;
    Size frame;
} Remainder;

/* For a run that was stopped, after its results are committed: a command that does the rest, on standard error. */
void keep_advise(const Results *results, const Opened *opened, Remainder remainder);
