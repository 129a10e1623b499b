/* Where a world comes from, kept so that a reset can make it again. */
#pragma once

#include "cli/common/launch.h"
#include "common/disk.h"

typedef enum OriginKind {
    ORIGIN_BUILTIN, /* `path` is its name */
    ORIGIN_FILE,    /* a scene, read anew each time */
    ORIGIN_TEXT,    /* a scene in `bytes` */
    ORIGIN_SAVE,    /* in `bytes`, as is a recording */
    ORIGIN_RECORDING
} OriginKind;

typedef struct Origin {
    OriginKind kind;
    Path path;    /* or what else names it in messages */
    bool is_file; /* whether `path` can be opened again */
    char *bytes;  /* owned */
    size_t size;
    Words overrides; /* of the command line */
    Number seed;
} Origin;

/* A file of any kind, "-", or a built-in scene's name. A PNG becomes a grid of its size. Release it in either case. */
bool origin_open(Origin *origin, const char *source, silt_error *error);
Origin origin_builtin(const char *name);

/* An empty world of `times` the default width and height, with that area in `shape`, which is width over height. */
bool origin_new(Origin *origin, bool sand, bool dots, double shape, int times, silt_error *error);
silt_setting origin_default_size(const char *key, double shape, int times);

void origin_release(Origin *origin);
bool origin_is_scene(const Origin *origin);
bool origin_is_preset(const Origin *origin);
