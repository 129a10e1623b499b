/* A flat folder of named files, which the host supplies: a folder on a disk, or a browser's store. */
#pragma once

#include "common/source/world_source.h"

typedef struct StoredFile {
    const char *name;
    int64_t written;  /* seconds since 1970 */
    uint64_t version; /* differs after the file has been changed */
} StoredFile;

/* Returns false to end the listing, which then fails. */
typedef bool FileVisitor(void *context, const StoredFile *file, silt_error *error);

typedef struct Storage {
    bool (*list)(void *user, FileVisitor *visit, void *context, silt_error *error);

    /* Reads a whole file. The source is released afterwards, even if this fails. Any thread may call it. */
    bool (*read)(void *user, const char *name, WorldSource *source, silt_error *error);

    /* The file gets all of the bytes, or keeps what it held. */
    bool (*write)(void *user, const char *name, const void *bytes, size_t size, silt_error *error);
    bool (*rename)(void *user, const char *from, const char *to, silt_error *error);
    bool (*remove)(void *user, const char *name, silt_error *error);
    void *user;
} Storage;
