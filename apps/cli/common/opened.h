/* Any SCENE as a world: YAML, JSON, a built-in scene, a save or a recording, from a file or a pipe.
 *
 *     Opened opened;
 *     int status = opened_open(&opened, &launch);
 *     while (status == STATUS_DONE && ...) opened_step(&opened, &error);
 *     opened_close(&opened); */
#pragma once

#include "cli/common/launch.h"
#include "silt/history.h"

typedef struct Opened {
    const char *name; /* for messages */
    char title[256];  /* a scene's own, or else "" */
    silt_file_kind kind;
    silt_world *world;
    silt_history *history; /* of a recording, which lies ahead in it. The caller may put one here if it is null. */

    silt_setting *looks; /* what --look and --set hold against a recording's own changes of look and sound */
    size_t look_count;
    bool told_of_parting;
} Opened;

/* Returns an exit status, having printed what was wrong. Close it in either case. */
int opened_open(Opened *opened, const Launch *launch);

/* The same for a source that has been read, and is a save or a recording. */
int opened_load(Opened *opened, const Launch *launch, const Source *source);

/* One tick, with the commands that a recording has for it. Warns, once, if the replay parts from its hashes. */
bool opened_step(Opened *opened, silt_error *error);

/* If the world stands at a recording's last tick, gives it the commands that came after the last step. */
bool opened_settle(Opened *opened, silt_error *error);

/* Accepts a zeroed one. */
void opened_close(Opened *opened);
