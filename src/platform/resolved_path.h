/* Finds which file a path names, even if that file does not exist yet. */
#pragma once

#include <limits.h>
#include <stdbool.h>
#include <stddef.h>
#include <sys/stat.h>

typedef struct ResolvedPath {
    int descriptor;             /* the open descriptor that the path names, as "-" does, or -1 */
    bool is_foreign_descriptor; /* the path is /proc/PID/fd/N, of another process */
    bool exists;
    struct stat status;   /* of the file or, if there is none yet, of its folder */
    char path[PATH_MAX];  /* its last part is not a symbolic link, unless it names a descriptor */
    size_t folder_length; /* how much of `path` is the folder, with its slash */
} ResolvedPath;

/* On failure, errno says why. */
bool resolve_path(const char *path, ResolvedPath *resolved);
