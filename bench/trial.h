/* One timed run, of Silt, the yardstick or a peer. */
#pragma once

#include "scenes.h"

#include "silt/silt.h"

enum { MAX_PHASES = 64 };

typedef struct Workload {
    SceneWriter *scene; /* what Silt runs, or null */
    const char *job;    /* what the yardstick runs if there is no scene */
    int width, height, ticks;
    int threads;               /* 0: one for each core */
    bool draws;                /* time the drawing of a frame after every second tick, as for a GIF */
    SceneWriter *second_scene; /* null, or a scene that is run separately and whose time is added */
    const struct Peer *peer;   /* null, or the engine that runs the scene in place of Silt */
    int peer_iterations;       /* those that an earlier trial of the peer settled on, or 0 */
} Workload;

typedef struct Trial {
    double seconds; /* per tick, as are those of the phases */
    double peak_bytes;
    size_t phase_count;
    struct {
        char name[32];
        double seconds;
    } phases[MAX_PHASES];
    char setup[160], silt_setup[64]; /* of a peer's trial */
    int peer_iterations;
} Trial;

/* Creates the world of the workload's scene. `override` is null, or a "KEY=VALUE" as --set takes it. */
silt_world *trial_world(const Workload *work, const char *override, silt_error *error);

/* Runs the work in a process of its own, so that no trial inherits another's heap or its peak of memory.
 * On failure, it has said why on standard error. */
bool trial_run(const Workload *work, Trial *trial);
