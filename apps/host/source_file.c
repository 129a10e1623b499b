#include "host/source_file.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "common/errors.h"

#include "host/memory_limit.h"

enum { FIRST_CAPACITY = 1 << 16 };

/* Compression can make random data slightly larger. */
#define MAX_PACKED_BYTES ((uint64_t)SILT_MAX_SAVE_BYTES + SILT_MAX_SAVE_BYTES / 100)

/* Enough to get past a colour profile that another program has put before the world in a picture. */
typedef struct FileHead {
    char bytes[1 << 14];
    size_t size;
} FileHead;

static bool is_regular_file(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

static void read_head(const char *path, FileHead *head) {
    FILE *file = is_regular_file(path) ? fopen(path, "rb") : NULL;
    head->size = file ? fread(head->bytes, 1, sizeof head->bytes, file) : 0;
    if (file) fclose(file);
}

silt_file_kind source_kind_of_file(const char *path) {
    FileHead head = {0};
    read_head(path, &head);
    return silt_identify(head.bytes, head.size);
}

Path source_find(const char *name) {
    struct stat status;
    const bool is_there = stat(name, &status) == 0 && !S_ISDIR(status.st_mode);
    if (is_there || !*path_name(name) || strcmp(name, "-") == 0 || world_source_names_builtin(name))
        return path_of(name);
    for (const char *const *ending = world_source_endings; *ending; ending++) {
        const Path path = path_append(name, *ending);
        if (is_regular_file(path.text)) return path;
    }
    return path_of(name);
}

static bool cannot_read(const WorldSource *source, int cause, silt_error *error) {
    return set_error(error, SILT_ERROR_FILE, "%.400s: cannot read: %s", source->name.text, strerror(cause));
}

/* Text is read to one byte past its limit, which is enough for the scene reader to refuse an endless pipe. */
static bool read_all(WorldSource *source, FILE *file, silt_error *error) {
    uint64_t limit = SILT_MAX_SCENE_BYTES;
    for (uint64_t wanted = FIRST_CAPACITY; source->size <= limit && !feof(file); wanted *= 2) {
        size_t capacity = (size_t)(wanted > limit ? limit + 1 : wanted);
        char *grown = realloc(source->bytes, capacity);
        if (!grown) return cannot_read(source, ENOMEM, error);
        source->bytes = grown;
        source->size += fread(grown + source->size, 1, capacity - source->size, file);
        if (ferror(file)) return cannot_read(source, errno, error);
        source->kind = world_source_kind_of(grown, source->size);
        if (!world_source_is_scene(source)) limit = MAX_PACKED_BYTES;
    }
    return source->size <= MAX_PACKED_BYTES || cannot_read(source, EFBIG, error);
}

static bool read_source(WorldSource *source, const char *given, bool even_text, silt_error *error) {
    const Path found = source_find(given);
    const char *path = found.text;
    bool piped = strcmp(path, "-") == 0;
    const char *name = piped ? "<stdin>" : path;
    *source = (WorldSource){.kind = SOURCE_SCENE_FILE, .name = path_of(name), .folder = path_folder(name)};
    if (strlen(given) >= PATH_BYTES)
        return set_error(error, SILT_ERROR_FILE, "%.400s: cannot read: %s", given, strerror(ENAMETOOLONG));
    if (piped) return read_all(source, stdin, error);
    struct stat status;
    if (stat(path, &status) != 0 || S_ISDIR(status.st_mode)) return true;
    FileHead head = {0};
    read_head(path, &head);
    if (world_source_is_painting(head.bytes, head.size)) return world_source_set_painting(source, head.bytes, error);
    if (!even_text && S_ISREG(status.st_mode) && silt_identify(head.bytes, head.size) == SILT_FILE_OTHER) return true;
    if (S_ISREG(status.st_mode) && (uint64_t)status.st_size > MAX_PACKED_BYTES)
        return cannot_read(source, EFBIG, error);
    FILE *file = fopen(path, "rb");
    if (!file) return cannot_read(source, errno, error);
    bool done = read_all(source, file, error);
    fclose(file);
    return done;
}

bool source_read(WorldSource *source, const char *path, silt_error *error) {
    return read_source(source, path, false, error);
}

bool source_read_whole(WorldSource *source, const char *path, silt_error *error) {
    return read_source(source, path, true, error);
}

OpenOptions source_open_options(silt_runtime runtime) {
    return (OpenOptions){.runtime = runtime, .memory_limit = memory_limit(""), .load_scene_file = silt_scene_load};
}
