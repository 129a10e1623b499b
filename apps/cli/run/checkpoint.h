/* What --save, --record and --checkpoint write, and the command that resumes a stopped run. */
#pragma once

#include "cli/run/frame_buffer.h"
#include "cli/run/results.h"
#include "common/source/opened_world.h"

/* Begins the history that --record needs. With `checkpoints`, refuses an output that can be written only once. If
 * the save or the recording is to be a PNG, opens `cover` for its picture, as frame_buffer_open does. */
bool checkpoint_open(const Results *results, OpenedWorld *opened, bool checkpoints, FrameBuffer *cover, Size frame,
                     silt_error *error);

/* Writes the save and the recording, even if they failed at the last checkpoint. */
void checkpoint_write_outputs(Results *results, const OpenedWorld *opened, FrameBuffer *cover);

/* Puts the tables so far, the save and the recording on the disk, under their own names. */
void checkpoint_commit(Results *results, const OpenedWorld *opened, FrameBuffer *cover);

typedef struct RemainingRun {
    const char *program; /* as it was started */
    uint64_t ticks;
    Number checkpoint;
    Size frame;
} RemainingRun;

/* Prints a command that does the rest of a stopped run, on standard error. Call it after the results are committed. */
void checkpoint_print_resume_command(const Results *results, const OpenedWorld *opened, RemainingRun remainder);
