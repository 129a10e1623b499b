/* Paths as text. Nothing here touches a file system. */
#pragma once

#include <stdbool.h>

enum { PATH_BYTES = 4096 };

typedef struct Path {
    char text[PATH_BYTES];
} Path;

/* These return an empty path if the result would be too long. */
Path path_of(const char *text);
Path path_join(const char *folder, const char *name);
Path path_append(const char *path, const char *ending);

/* The part up to and including the last slash, and the part after it. */
Path path_folder(const char *path);
const char *path_name(const char *path);

/* In any letter case. */
bool path_has_ending(const char *path, const char *ending);
