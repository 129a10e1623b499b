#include "cli/common/source.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "cli/common/options.h"
#include "silt/scene.h"

enum { FIRST_ROOM = 1 << 16 };

/* Packing can make noise a little larger. */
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

static bool cannot_read(const Source *source, int cause, silt_error *error) {
    return set_error(error, SILT_ERROR_FILE, "%.400s: cannot read: %s", source->name, strerror(cause));
}

/* Text is read to one byte past its limit, which is enough for the scene reader to refuse an endless pipe. */
static bool read_all(Source *source, FILE *file, silt_error *error) {
    uint64_t limit = SILT_MAX_SCENE_BYTES;
    for (uint64_t wanted = FIRST_ROOM; source->size <= limit && !feof(file); wanted *= 2) {
        size_t room = (size_t)(wanted > limit ? limit + 1 : wanted);
        char *grown = realloc(source->bytes, room);
        if (!grown) return cannot_read(source, ENOMEM, error);
        source->bytes = grown;
        source->size += fread(grown + source->size, 1, room - source->size, file);
        if (ferror(file)) return cannot_read(source, errno, error);
        source->kind = silt_identify(grown, source->size);
        if (source->kind != SILT_FILE_OTHER) limit = MAX_PACKED_BYTES;
    }
    return source->size <= MAX_PACKED_BYTES || cannot_read(source, EFBIG, error);
}

static bool read_source(Source *source, const char *path, bool even_text, silt_error *error) {
    bool piped = strcmp(path, "-") == 0;
    *source = (Source){.name = piped ? "<stdin>" : path};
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

bool source_read(Source *source, const char *path, silt_error *error) {
    return read_source(source, path, false, error);
}

bool source_read_whole(Source *source, const char *path, silt_error *error) {
    return read_source(source, path, true, error);
}
