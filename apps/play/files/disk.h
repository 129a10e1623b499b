/* Paths and files, as the window needs them. */
#pragma once

#include "silt/base.h"

#include "common/path.h"

/* Writes a file atomically: it gets all of the bytes, or keeps what it held. */
bool disk_write(const char *path, const void *bytes, size_t size, silt_error *error);

bool disk_exists(const char *path);

/* Differs after a file has been changed or replaced; 0 where there is none. */
uint64_t disk_fingerprint(const char *path);

/* This and the next return an empty path if the result would be too long. */
Path path_absolute(const char *path);

/* Interprets a typed or pasted path. Surrounding spaces and quotes are removed, `~` is the home folder, a relative path
 * starts from `folder`, and `ending` (which may be "") is added to a name that has no extension. */
Path path_typed(const char *typed, const char *folder, const char *ending);
