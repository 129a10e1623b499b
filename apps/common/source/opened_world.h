/* Opens any source as a world: a scene, a save or a recording.
 *
 *     OpenedWorld opened;
 *     bool ok = opened_world_open(&opened, &source, &options, &error);
 *     while (ok && ...) ok = opened_world_step(&opened, &error);
 *     opened_world_close(&opened); */
#pragma once

#include "common/source/world_source.h"
#include "silt/history.h"

/* What the host supplies. Any field may be zero. */
typedef struct OpenOptions {
    silt_runtime runtime;
    uint64_t memory_limit;        /* a scene that needs more bytes than this is refused */
    SceneLoader *load_scene_file; /* without it, SOURCE_SCENE_FILE is refused */

    /* As in silt_scene_options. */
    void (*warn)(void *user, const char *message);
    void (*on_file)(void *user, const char *path);
    void (*uses_materials)(void *user, const char *path);
    void *user;
} OpenOptions;

/* What a failure to open is due to, so that an interface can add advice in its own terms. */
typedef enum OpenFault {
    FAULT_SOURCE,        /* the source itself, or a lack of memory */
    FAULT_OVERRIDE,      /* an override with an unknown key or an unfit value */
    FAULT_NOT_A_TUNABLE, /* an override of something that only a scene has */
    FAULT_REPLAY_CHANGE, /* an override that would change the course of a replay */
    FAULT_SEED           /* a new seed for a world that has begun */
} OpenFault;

typedef struct OpenedWorld {
    silt_world *world;
    silt_history *history; /* holds a recording's future. If it is null, the caller may put a history here. */
    OpenFault fault;       /* after a failure to open */

    /* Overrides of look and sound, which are applied again whenever a recording changes those settings. */
    silt_setting *held_settings;
    size_t held_count;
} OpenedWorld;

/* Reads a source that is a scene, with its changes, and checks that its world would fit in memory. */
silt_scene *read_source_scene(const WorldSource *source, const OpenOptions *options, silt_error *error);

/* What an error from reading a scene is due to. */
OpenFault scene_fault(const silt_error *error);

/* Close it afterwards, even if this fails. */
bool opened_world_open(OpenedWorld *opened, const WorldSource *source, const OpenOptions *options, silt_error *error);

/* Takes one tick, with the commands that a recording has for it. */
bool opened_world_step(OpenedWorld *opened, silt_error *error);

/* If the world is at a recording's last tick, applies the commands that were recorded after the last step. */
bool opened_world_finish_replay(OpenedWorld *opened, silt_error *error);

/* Accepts a zeroed one. */
void opened_world_close(OpenedWorld *opened);
