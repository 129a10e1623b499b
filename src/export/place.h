/* Where a path leads. */
#pragma once

#include <limits.h>
#include <stdbool.h>
#include <stddef.h>
#include <sys/stat.h>

typedef struct Place {
    int descriptor; /* if the path names one that is already open, as "-" does; else -1 */
    bool exists;
    struct stat status;   /* of the file or, if there is none yet, of its folder */
    char path[PATH_MAX];  /* its last part is not a symbolic link */
    size_t folder_length; /* how much of `path` is the folder, with its slash */
} Place;

/* On failure, errno says why. */
bool place_find(const char *path, Place *place);
