/* Files of materials, to be loaded again when they change. */
#pragma once

#include "play/files/disk.h"

enum { MAX_WATCHED = 16 };

typedef struct FileWatcher {
    struct {
        Path path;
        uint64_t stamp, seen; /* when it was loaded, and at the last look */
        bool is_added;        /* by the user, and not by the scene */
    } files[MAX_WATCHED];
    int count;
} FileWatcher;

void file_watcher_add(FileWatcher *watcher, const char *path, bool is_added);

/* A file that has changed and has since stayed the same from one call to the next, as an editor has then finished. */
const char *file_watcher_next_changed(FileWatcher *watcher);
