/* The bytes of a SCENE, and what they are. That is told from the first of them, and never from a name. */
#pragma once

#include "silt/save.h"

typedef struct Source {
    const char *name; /* for messages */
    silt_file_kind kind;
    char *bytes; /* null for what the scene reader finds by itself: text in a regular file, or a built-in scene */
    size_t size;
} Source;

/* `path` may be "-" for standard input. Free `bytes` afterwards, even if this fails. */
bool source_read(Source *source, const char *path, silt_error *error);

/* The same, but text in a regular file is read too. */
bool source_read_whole(Source *source, const char *path, silt_error *error);

/* Without reading more than its start. SILT_FILE_OTHER for all but regular files, since a look at a pipe empties it. */
silt_file_kind source_kind_of_file(const char *path);
