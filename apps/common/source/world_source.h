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

/* How the names of files that hold worlds end, up to a null. A name that is typed without one may mean any, in this
 * order. */
extern const char *const world_source_endings[];

WorldSource world_source_builtin(const char *name);

/* Gives the source a copy of a scene's text, and keeps its name. */
bool world_source_set_text(WorldSource *source, const char *text, silt_error *error);

/* Whether some bytes begin a PNG that carries no world, and so opens as a painting. */
bool world_source_is_painting(const void *bytes, size_t size);

/* Makes the source a grid that is painted from the PNG file which it names, and which begins with those bytes. The size
 * is the picture's. */
bool world_source_set_painting(WorldSource *source, const void *bytes, silt_error *error);

/* A value for the size `key`, with the area of `times` its default width and height. `shape` is width over height. */
silt_setting world_source_default_size(const char *key, double shape, int times);

void world_source_release(WorldSource *source);

/* The kind of source that some bytes are, going by their first few. */
SourceKind world_source_kind_of(const void *bytes, size_t size);

/* Whether a built-in scene or a preset has this name. */
bool world_source_names_builtin(const char *name);

/* False for a save or a recording. */
bool world_source_is_scene(const WorldSource *source);
bool world_source_is_preset(const WorldSource *source);
