/* Files of materials, to be loaded again when they change. */
#pragma once

#include "play/files/disk.h"

enum { MAX_WATCHED = 64 };

typedef struct FileWatcher {
    struct {
        Path path;
        uint64_t loaded, seen; /* its fingerprints when it was loaded, and when last checked */
        bool is_added;         /* by the user, and not by the scene */
    } files[MAX_WATCHED];
    int count;
} FileWatcher;

/* Whether the file is watched already, or can be. */
bool file_watcher_has_room(const FileWatcher *watcher, const char *path);

void file_watcher_add(FileWatcher *watcher, const char *path, bool is_added);

/* Returns a changed file, or null. A file counts only once it is the same in two calls in a row, so that an editor has
 * finished writing it. */
const char *file_watcher_next_changed(FileWatcher *watcher);
