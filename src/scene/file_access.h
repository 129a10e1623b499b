/* All that the scene reader asks of a file system. src/platform/input_file.c provides it; a build without files has
 * src/platform/no_files.c in its place.
 *
 * A `cause` is a constant phrase for a message, such as "there is no such file". It is set only on failure. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* The same for every path to one file. `number` is 0 where the system cannot tell files apart. */
typedef struct FileIdentity {
    uint64_t device, number;
} FileIdentity;

typedef struct FileInfo {
    FileIdentity identity;
    bool is_regular; /* false for a pipe or a device, which has no size and can be read only once */
    uint64_t size;   /* in bytes; 0 unless it is regular */
} FileInfo;

typedef struct InputFile InputFile;

/* Returns false if there is no such file, or if it is a folder. */
bool input_file_info(const char *path, FileInfo *info);

/* Returns null on failure. */
InputFile *input_file_open(const char *path, const char **cause);

/* Returns how many bytes it read, which is less than `size` only at the end of the file or on failure. */
size_t input_file_read(InputFile *file, void *bytes, size_t size, const char **cause);

void input_file_close(InputFile *file);
