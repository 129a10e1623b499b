/* Files of materials, to be loaded again when they change. */
#pragma once

#include "common/disk.h"

enum { MOST_WATCHED = 16 };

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
