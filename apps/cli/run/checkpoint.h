/* What --save, --record and --checkpoint write, and the command that resumes a stopped run. */
#pragma once

#include "cli/run/results.h"
#include "common/source/opened_world.h"

/* Begins the history that --record needs. With `checkpoints`, refuses an output that can be written only once. */
bool checkpoint_open(const Results *results, OpenedWorld *opened, bool checkpoints, silt_error *error);

bool checkpoint_write_outputs(const Results *results, const OpenedWorld *opened, silt_error *error);

/* Writes and commits the save and the recording, and opens both outputs again for the next checkpoint. */
bool checkpoint_commit(Results *results, const OpenedWorld *opened, silt_error *error);

typedef struct RemainingRun {
    const char *program; /* as it was started */
    uint64_t ticks;
    Number checkpoint;
    Size frame;
} RemainingRun;

/* Prints a command that does the rest of a stopped run, on standard error. Call it after the results are committed. */
void checkpoint_print_resume_command(const Results *results, const OpenedWorld *opened, RemainingRun remainder);
