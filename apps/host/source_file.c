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

silt_file_kind source_kind_of_file(const char *path) {
    struct stat status;
    FILE *file = stat(path, &status) == 0 && S_ISREG(status.st_mode) ? fopen(path, "rb") : NULL;
    if (!file) return SILT_FILE_OTHER;
    char start[SILT_SIGNATURE_BYTES];
    size_t size = fread(start, 1, sizeof start, file);
    fclose(file);
    return silt_identify(start, size);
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

static bool read_source(WorldSource *source, const char *path, bool even_text, silt_error *error) {
    bool piped = strcmp(path, "-") == 0;
    const char *name = piped ? "<stdin>" : path;
    *source = (WorldSource){.kind = SOURCE_SCENE_FILE, .name = path_of(name), .folder = path_folder(name)};
    if (strlen(name) >= PATH_BYTES)
        return set_error(error, SILT_ERROR_FILE, "%.400s: cannot read: %s", name, strerror(ENAMETOOLONG));
    if (piped) return read_all(source, stdin, error);
    struct stat status;
    if (stat(path, &status) != 0 || S_ISDIR(status.st_mode)) return true;
    if (!even_text && S_ISREG(status.st_mode) && source_kind_of_file(path) == SILT_FILE_OTHER) return true;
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
