/* The pictures and the sound of a run: what --png, --video and --wav write. */
#pragma once

#include "cli/run/frame_buffer.h"
#include "cli/run/results.h"
#include "silt/sound.h"

enum { MAX_SPEEDUP = 1000000 };

typedef struct Recorder {
    Size frame;
    Number fps, speedup;
    silt_video_format format;

    uint64_t ticks; /* of the whole run */
    bool is_cut_short;
    uint64_t frames_added, samples_added;
    FrameBuffer frame_buffer;
    silt_synth *synth;
    silt_video *video;
    silt_output *png, *wav, *video_output;
} Recorder;

/* Fills in the defaults, and warns of options that have no effect. Returns an exit status. */
int recorder_check(Recorder *recorder, const Results *results, const Usage *usage);

bool recorder_open(Recorder *recorder, const Results *results, const silt_world *world, uint64_t ticks,
                   silt_error *error);

/* Call it before the first tick, with `done` 0, and after each. After the last, everything is written. A
 * failure is left in the output that it concerns. */
void recorder_take(Recorder *recorder, const silt_world *world, uint64_t done, silt_run_cost *cost);

/* Makes `done` the last tick. Call it before recorder_take for that tick. */
void recorder_cut_short(Recorder *recorder, uint64_t done);

/* Call it before the results are closed. Accepts a recorder that was never opened. */
void recorder_close(Recorder *recorder);
