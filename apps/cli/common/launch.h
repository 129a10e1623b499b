/* From a command line to a scene and a runtime: what the commands that make a world have in common. */
#pragma once

#include "cli/common/options.h"
#include "cli/common/source.h"
#include "silt/scene.h"

typedef struct Launch {
    const char *source; /* a path, a built-in scene's name, or "-" for standard input */
    Number seed, threads;
    Words overrides;
    Number look; /* one of the choices of "look.style" */
    Number simd;
    bool no_sleep;
    bool final; /* of a recording, take the last state */

    void (*on_file)(void *user, const char *path); /* may be null; as in silt_scene_options */
    void *user;
} Launch;

/* The options that fill a Launch: those that change the scene, and those that change only the speed. */
OptionGroup launch_scene_options(Launch *launch);
OptionGroup launch_speed_options(Launch *launch);

/* Reads the words after `silt play`, as options_parse does. Without a SCENE, the source is the welcome scene. */
bool launch_parse_play(Launch *launch, int count, char **words, int *status);

/* Loads the scene, with its warnings on standard error, and checks that it fits in memory. On failure: null, a message,
 * and the exit status. This is for those who need a description; opened.h gives a world, of saves too. */
silt_scene *launch_scene_from(const Launch *launch, const Source *source, int *status);

/* For the `warn` of silt_scene_options. */
void launch_warn(void *user, const char *message);

/* Whether this machine can hold the world. `name` is for the message. */
bool launch_fits_memory(const silt_world_desc *desc, const char *name, silt_error *error);

silt_runtime launch_runtime(const Launch *launch);

/* About how many bytes the world will take. */
uint64_t launch_memory(const silt_world_desc *desc);

void launch_release(Launch *launch);

/* Seconds on a clock that never jumps. */
double launch_clock(void);
