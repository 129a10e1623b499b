/* The user's own worlds and stamps, a file for each.
 *
 * A stamp is `TITLE.stamp.yaml`, which holds a clip's text. A world is kept as `TITLE.png`, a picture that carries its
 * save. Any other file that is found there is listed as a world too, whether or not it opens. */
#pragma once

#include "common/library/storage.h"
#include "common/session/session.h"

enum { MAX_LIBRARY_TITLE = 200 /* bytes */, FILE_NAME_BYTES = 256 };

typedef enum EntryKind { ENTRY_WORLD, ENTRY_STAMP } EntryKind;

typedef struct FileName {
    char text[FILE_NAME_BYTES];
} FileName;

typedef struct LibraryEntry {
    EntryKind kind;
    FileName file, title;
    int64_t written;
    uint64_t version;
} LibraryEntry;

/* Start it zeroed, but for `storage`. */
typedef struct Library {
    Storage storage;
    LibraryEntry *entries; /* the newest first; any change to the library may move them */
    size_t count, capacity;
} Library;

void library_release(Library *library);

/* Lists the files again. A change to the library does that by itself. */
bool library_refresh(Library *library, silt_error *error);

EntryKind library_kind_of(const char *file);

/* Null if there is none. */
const LibraryEntry *library_find(const Library *library, const char *file);

/* The file for a title as it was typed. Spaces round it are dropped, and one that cannot name a file is refused. */
bool library_file_for(EntryKind kind, const char *title, FileName *file, silt_error *error);

/* These write a file that library_file_for has named, and replace one that is there: ask first. */
bool library_keep_world(Library *library, const char *file, const Session *session, silt_error *error);
bool library_keep_stamp(Library *library, const char *file, const char *text, silt_error *error);

/* Keeps any text that clip_parse takes, under a name that is made from its title and that no other file has. */
bool library_add_stamp(Library *library, const char *text, size_t size, silt_error *error);

/* The file keeps its ending, and never takes the place of another. */
bool library_rename(Library *library, const char *file, const char *title, FileName *renamed, silt_error *error);
bool library_remove(Library *library, const char *file, silt_error *error);
