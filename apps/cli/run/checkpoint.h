/* Keeping a run: what --save, --record and --checkpoint write, and how to go on from it. */
#pragma once

#include "cli/run/results.h"
#include "common/source/opened_world.h"

/* Begins the history that --record needs. With `checkpoints`, refuses an output that can be written only once. */
bool checkpoint_open(const Results *results, OpenedWorld *opened, bool checkpoints, silt_error *error);

bool checkpoint_write_outputs(const Results *results, const OpenedWorld *opened, silt_error *error);

/* Writes them now, gives them their names, and opens them again. */
bool checkpoint_commit(Results *results, const OpenedWorld *opened, silt_error *error);

typedef struct RemainingRun {
    const char *program; /* as it was started */
    uint64_t ticks;
    Number checkpoint;
    Size frame;
} RemainingRun;

/* For a run that was stopped, after its results are committed: a command that does the rest, on standard error. */
void checkpoint_print_resume_command(const Results *results, const OpenedWorld *opened, RemainingRun remainder);
