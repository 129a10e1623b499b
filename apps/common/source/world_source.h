/* A description of where a world comes from, which is enough to make that world again. */
#pragma once

#include "common/path.h"
#include "silt/save.h"
#include "silt/scene.h"

typedef enum SourceKind {
    SOURCE_BUILTIN,    /* the built-in scene or preset called `name` */
    SOURCE_SCENE_FILE, /* the scene at the path `name`, which the host reads each time */
    SOURCE_SCENE_TEXT, /* a scene in `bytes` */
    SOURCE_SAVE,       /* a save in `bytes` */
    SOURCE_RECORDING   /* a recording in `bytes` */
} SourceKind;

/* What the user wants to differ from the scene or the save. A zeroed one changes nothing. */
typedef struct SourceChanges {
    const char *const *overrides; /* each is KEY=VALUE; not owned */
    size_t override_count;
    bool has_seed;
    uint64_t seed;
    bool from_end; /* take the last state of a recording, instead of replaying it */
} SourceChanges;

typedef struct WorldSource {
    SourceKind kind;
    Path name;    /* also names the source in messages */
    Path folder;  /* where the files that a scene's text names are; empty for the working folder */
    bool is_file; /* whether `name` is a path that can be opened again */
    char *bytes;  /* freed by world_source_release */
    size_t size;
    SourceChanges changes;
} WorldSource;

/* The type of silt_scene_load, which a host that has files supplies. */
typedef silt_scene *SceneLoader(const char *path, const silt_scene_options *options, silt_error *error);

WorldSource world_source_builtin(const char *name);

/* Gives the source a copy of a scene's text, and keeps its name. */
bool world_source_set_text(WorldSource *source, const char *text, silt_error *error);

/* Makes the source a grid that is painted from the PNG file which it names. The size is the picture's. */
bool world_source_set_picture(WorldSource *source, uint32_t width, uint32_t height, silt_error *error);

/* An empty world with the size that world_source_default_size gives. */
bool world_source_new(WorldSource *source, bool sand, bool dots, double shape, int times, silt_error *error);

/* A value for the size `key`, with the area of `times` its default width and height. `shape` is width over height. */
silt_setting world_source_default_size(const char *key, double shape, int times);

void world_source_release(WorldSource *source);

/* The kind of source that some bytes are, going by their first few. */
SourceKind world_source_kind_of(const void *bytes, size_t size);

/* False for a save or a recording. */
bool world_source_is_scene(const WorldSource *source);
bool world_source_is_preset(const WorldSource *source);
