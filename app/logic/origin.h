/* Where a world comes from, kept so that a reset can make it again. */
#pragma once

#include "front/launch.h"
#include "logic/disk.h"
#include "logic/tuning.h"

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

enum { MOST_WATCHED = 16 };

/* Files of materials, to be loaded again when they change. */
typedef struct Watched {
    struct {
        Path path;
        uint64_t stamp, seen; /* when it was loaded, and at the last look */
        bool is_added;        /* by the user, and not by the scene */
    } files[MOST_WATCHED];
    int count;
} Watched;

void watched_add(Watched *watched, const char *path, bool is_added);

/* A file that has changed and has since stayed the same from one call to the next, as an editor has then finished. */
const char *watched_next_changed(Watched *watched);

/* A world that is ready, and not yet in the window. */
typedef struct Draft {
    silt_world *world; /* null for a file of materials, which has no layer */
    silt_history *history;
    char title[TITLE_BYTES];
    char warning[NOTICE_BYTES]; /* the first */
    int warning_count;
    Watched watched;
} Draft;

/* The tuning's values, as they stand in `session`, are laid over a scene's. Release the draft in either case. */
bool draft_make(Draft *draft, const Origin *origin, const Tuning *tuning, const Session *session, silt_error *error);
void draft_release(Draft *draft);
