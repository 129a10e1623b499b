#include "common/library/library.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/errors.h"
#include "common/session/snapshot.h"
#include "common/tools/clip/clip.h"

static const char *const kept_endings[] = {[ENTRY_WORLD] = ".png", [ENTRY_STAMP] = ".stamp.yaml"};

EntryKind library_kind_of(const char *file) {
    return path_has_ending(file, kept_endings[ENTRY_STAMP]) ? ENTRY_STAMP : ENTRY_WORLD;
}

/* What follows the title. An ending that no world has is part of the title. */
static const char *ending_of(const char *file) {
    const char *end = file + strlen(file);
    if (library_kind_of(file) == ENTRY_STAMP) return end - strlen(kept_endings[ENTRY_STAMP]);
    for (const char *const *ending = world_source_endings; *ending; ending++)
        if (path_has_ending(file, *ending)) return end - strlen(*ending);
    return end;
}

static bool add_entry(void *context, const StoredFile *file, silt_error *error) {
    Library *library = context;
    if (*file->name == '.') return true; /* hidden, as a file is while it is being written */
    if (library->count == library->capacity) {
        size_t capacity = 2 * library->capacity + 16;
        LibraryEntry *grown = realloc(library->entries, capacity * sizeof *grown);
        if (!grown) return set_no_memory(error);
        library->entries = grown;
        library->capacity = capacity;
    }
    LibraryEntry *entry = &library->entries[library->count++];
    *entry = (LibraryEntry){.kind = library_kind_of(file->name), .written = file->written, .version = file->version};
    snprintf(entry->file.text, sizeof entry->file.text, "%s", file->name);
    snprintf(entry->title.text, sizeof entry->title.text, "%.*s", (int)(ending_of(file->name) - file->name),
             file->name);
    return true;
}

static int compare_newest_first(const void *first, const void *second) {
    const LibraryEntry *a = first;
    const LibraryEntry *b = second;
    if (a->written != b->written) return a->written > b->written ? -1 : 1;
    return strcmp(a->file.text, b->file.text);
}

bool library_refresh(Library *library, silt_error *error) {
    library->count = 0;
    bool is_whole = library->storage.list(library->storage.user, add_entry, library, error);
    if (library->count) qsort(library->entries, library->count, sizeof *library->entries, compare_newest_first);
    return is_whole;
}

void library_release(Library *library) {
    free(library->entries);
    *library = (Library){.storage = library->storage};
}

const LibraryEntry *library_find(const Library *library, const char *file) {
    for (size_t i = 0; i < library->count; i++)
        if (strcmp(library->entries[i].file.text, file) == 0) return &library->entries[i];
    return NULL;
}

static bool is_forbidden(char byte) { return byte == '/' || byte == '\\' || (unsigned char)byte < ' '; }

static bool name_file(const char *title, const char *ending, FileName *file, silt_error *error) {
    static const char spaces[] = " \t\r\n";
    title += strspn(title, spaces);
    size_t length = strlen(title);
    while (length && strchr(spaces, title[length - 1])) length--;
    if (!length) return set_error(error, SILT_ERROR_INVALID, "Type a name first.");
    if (length > MAX_LIBRARY_TITLE)
        return set_error(error, SILT_ERROR_INVALID, "A name can be %d bytes long at most.", MAX_LIBRARY_TITLE);
    if (*title == '.') return set_error(error, SILT_ERROR_INVALID, "A name cannot begin with a full stop.");
    for (size_t i = 0; i < length; i++)
        if (is_forbidden(title[i]))
            return set_error(error, SILT_ERROR_INVALID, "A name cannot hold a slash or a control code.");
    snprintf(file->text, sizeof file->text, "%.*s%s", (int)length, title, ending);
    return true;
}

bool library_file_for(EntryKind kind, const char *title, FileName *file, silt_error *error) {
    return name_file(title, kept_endings[kind], file, error);
}

static bool keep(Library *library, const char *file, const void *bytes, size_t size, silt_error *error) {
    return library->storage.write(library->storage.user, file, bytes, size, error) && library_refresh(library, error);
}

bool library_keep_world(Library *library, const char *file, const Session *session, silt_error *error) {
    Blob png = {0};
    bool done = snapshot_make(session, NULL, COVER_WIDTH, COVER_HEIGHT, &png, error) &&
                keep(library, file, png.bytes, png.size, error);
    free(png.bytes);
    return done;
}

bool library_keep_stamp(Library *library, const char *file, const char *text, silt_error *error) {
    return keep(library, file, text, strlen(text), error);
}

static FileName unused_stamp_file(const Library *library, const char *title) {
    char fit[MAX_LIBRARY_TITLE + 1];
    snprintf(fit, sizeof fit, "%s", title + strspn(title, ". "));
    for (char *byte = fit; *byte; byte++)
        if (is_forbidden(*byte)) *byte = '-';
    const char *stem = *fit ? fit : "Stamp";
    FileName file;
    snprintf(file.text, sizeof file.text, "%s%s", stem, kept_endings[ENTRY_STAMP]);
    for (int number = 2; library_find(library, file.text); number++)
        snprintf(file.text, sizeof file.text, "%s %d%s", stem, number, kept_endings[ENTRY_STAMP]);
    return file;
}

bool library_add_stamp(Library *library, const char *text, size_t size, silt_error *error) {
    Clip clip = {0};
    if (!library_refresh(library, error) || !clip_parse(&clip, text, size, error)) return false;
    const FileName file = unused_stamp_file(library, clip_title(&clip));
    const bool done = library_keep_stamp(library, file.text, clip_text(&clip), error);
    clip_release(&clip);
    return done;
}

bool library_rename(Library *library, const char *file, const char *title, FileName *renamed, silt_error *error) {
    FileName old; /* `file` may lie in an entry */
    snprintf(old.text, sizeof old.text, "%s", file);
    if (!name_file(title, ending_of(old.text), renamed, error) || !library_refresh(library, error)) return false;
    if (strcmp(renamed->text, old.text) == 0) return true;
    if (library_find(library, renamed->text))
        return set_error(error, SILT_ERROR_INVALID, "The library has %s already.", renamed->text);
    return library->storage.rename(library->storage.user, old.text, renamed->text, error) &&
           library_refresh(library, error);
}

bool library_remove(Library *library, const char *file, silt_error *error) {
    return library->storage.remove(library->storage.user, file, error) && library_refresh(library, error);
}
