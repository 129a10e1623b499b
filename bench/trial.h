/* One timed run, of Silt, the yardstick or a peer. */
#pragma once

#include "scenes.h"

#include "silt/silt.h"

enum { MAX_PHASES = 32 };

typedef struct Work {
    Scene *scene;    /* what Silt runs; or null, and then */
    const char *job; /* what the yardstick runs */
    int width, height, ticks;
    int threads;             /* 0: one for each core */
    bool draws;              /* what is timed is a frame of that size, after every second tick as in a GIF */
    Scene *also;             /* null, or a second scene that is run by itself, and whose time is added */
    const struct Peer *peer; /* null, or who runs the scene in place of Silt */
} Work;

typedef struct Trial {
    double seconds; /* a tick, as are the phases */
    double peak_bytes;
    size_t phase_count;
    struct {
        char name[32];
        double seconds;
    } phases[MAX_PHASES];
    char setup[160], silt_setup[64]; /* of a peer's trial */
} Trial;

/* The world of the work's scene; `change` is null, or a "KEY=VALUE" to lay over it. */
silt_world *trial_world(const Work *work, const char *change, silt_error *error);

/* Runs the work in a process of its own, so that no trial inherits another's heap or its peak of memory.
 * On failure, it has said why on standard error. */
bool trial_run(const Work *work, Trial *trial);
