/* The options that choose a world and its runtime, which every command that makes a world shares. */
#pragma once

#include "cli/common/options.h"
#include "host/source_file.h"

typedef struct Launch {
    const char *source; /* a path, a built-in scene's name, or "-" for standard input */
    Number seed;
    Words overrides;
    Number look; /* one of the choices of "look.style" */
    bool final;  /* take the last state of a recording */

    Number threads;
    Number simd;
    bool no_sleep;

    char look_override[64]; /* see launch_add_look_override */
} Launch;

/* The tables that fill a Launch: the options that change the scene, and those that change only the speed. */
extern const Option launch_scene_options[];
extern const Option launch_speed_options[];
extern const char launch_scene_title[];
extern const char launch_speed_title[];

/* `silt` and `silt-play` both read the command line of `silt play`. */
extern const Usage play_usage;

/* Reads the words after `silt play`, as options_parse does. Without a SCENE, the source is the welcome scene. */
bool launch_parse_play(Launch *launch, int count, char **words, int *status);

/* Turns --look into one more override, after those of --set. Returns an exit status. */
int launch_add_look_override(Launch *launch);

SourceChanges launch_changes(const Launch *launch);
silt_runtime launch_runtime(const Launch *launch);

/* With these options, a scene's warnings go to standard error. */
OpenOptions launch_open_options(const Launch *launch);

/* Prints why a source could not be opened, with the option that is to blame or would help. Returns an exit status. */
int launch_report_failure(OpenFault fault, const silt_error *error);

void launch_release(Launch *launch);
