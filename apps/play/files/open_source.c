#include "play/files/open_source.h"

#include <stdio.h>
#include <string.h>

#include "host/source_file.h"
#include "play/files/disk.h"

static uint32_t big_endian(const unsigned char *bytes) {
    return (uint32_t)bytes[0] << 24 | (uint32_t)bytes[1] << 16 | (uint32_t)bytes[2] << 8 | bytes[3];
}

/* A PNG begins with its signature, the length and name of its first chunk, and then its width and height. */
static bool measure_png(const char *path, uint32_t *width, uint32_t *height) {
    FILE *file = fopen(path, "rb");
    if (!file) return false;
    unsigned char start[24];
    bool is_png = fread(start, 1, sizeof start, file) == sizeof start && memcmp(start, "\x89PNG", 4) == 0;
    fclose(file);
    if (!is_png) return false;
    *width = big_endian(start + 16);
    *height = big_endian(start + 20);
    return true;
}

bool open_source(WorldSource *source, const char *path, silt_error *error) {
    if (!source_read(source, path, error)) return false;
    source->folder = path_of(""); /* the paths in a piped scene, and that of a PNG, start from the working folder */
    if (source->kind != SOURCE_SCENE_FILE) {
        source->is_file = strcmp(path, "-") != 0 && source_kind_of_file(path) != SILT_FILE_OTHER;
        return true;
    }
    source->is_file = disk_exists(path);
    uint32_t width;
    uint32_t height;
    if (measure_png(path, &width, &height)) return world_source_set_picture(source, width, height, error);
    if (!source->is_file && !strpbrk(path, "./")) source->kind = SOURCE_BUILTIN;
    return true;
}
