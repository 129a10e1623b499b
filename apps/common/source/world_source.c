#include "common/source/world_source.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "common/errors.h"

const char *const world_source_endings[] = {".silt", ".png", ".replay", ".rec", ".yaml", ".yml", ".json", NULL};

/* A PNG begins with its signature, the length and name of its first chunk, and then its width and height. */
enum { PNG_WIDTH_AT = 16, PNG_HEIGHT_AT = 20, PNG_SIZE_END = 24 };

WorldSource world_source_builtin(const char *name) {
    return (WorldSource){.kind = SOURCE_BUILTIN, .name = path_of(name)};
}

bool world_source_set_text(WorldSource *source, const char *text, silt_error *error) {
    source->kind = SOURCE_SCENE_TEXT;
    source->bytes = strdup(text);
    source->size = strlen(text);
    return source->bytes || set_no_memory(error);
}

bool world_source_is_painting(const void *bytes, size_t size) {
    return size >= PNG_SIZE_END && memcmp(bytes, "\x89PNG", 4) == 0 && silt_identify(bytes, size) == SILT_FILE_OTHER;
}

static uint32_t big_endian(const uint8_t *bytes) {
    return (uint32_t)bytes[0] << 24 | (uint32_t)bytes[1] << 16 | (uint32_t)bytes[2] << 8 | bytes[3];
}

bool world_source_set_painting(WorldSource *source, const void *bytes, silt_error *error) {
    const uint32_t width = big_endian((const uint8_t *)bytes + PNG_WIDTH_AT);
    const uint32_t height = big_endian((const uint8_t *)bytes + PNG_HEIGHT_AT);
    source->folder = path_of(""); /* its name is a whole path */
    if (!width || !height || width > SILT_MAX_GRID || height > SILT_MAX_GRID)
        return set_error(error, SILT_ERROR_INVALID,
                         "%s: the picture is %" PRIu32 " x %" PRIu32 ", and a grid has 1 to %d cells along either side",
                         source->name.text, width, height, SILT_MAX_GRID);
    char text[4 * PATH_BYTES + 128]; /* an escaped byte takes four */
    int length =
        snprintf(text, sizeof text, "sand: {size: [%" PRIu32 ", %" PRIu32 "], paint: [{image: \"", width, height);
    for (const unsigned char *c = (const unsigned char *)source->name.text; *c; c++) {
        if (*c < ' ' || *c == '"' || *c == '\\')
            length += snprintf(text + length, sizeof text - (size_t)length, "\\x%02x", *c);
        else
            text[length++] = (char)*c;
    }
    snprintf(text + length, sizeof text - (size_t)length, "\"}]}");
    return world_source_set_text(source, text, error);
}

silt_setting world_source_default_size(const char *key, double shape, int times) {
    const silt_tunable *tunable = silt_tunable_find(key);
    double area = tunable->initial[0] * tunable->initial[1] * times * times;
    if (!(shape > 0.1 && shape < 10)) shape = tunable->initial[0] / tunable->initial[1];
    return (silt_setting){tunable->key, {round(sqrt(area * shape)), round(sqrt(area / shape))}};
}

void world_source_release(WorldSource *source) {
    free(source->bytes);
    source->bytes = NULL;
}

SourceKind world_source_kind_of(const void *bytes, size_t size) {
    silt_file_kind kind = silt_identify(bytes, size);
    if (kind == SILT_FILE_OTHER) return SOURCE_SCENE_TEXT;
    return kind == SILT_FILE_SAVE ? SOURCE_SAVE : SOURCE_RECORDING;
}

bool world_source_is_scene(const WorldSource *source) {
    return source->kind != SOURCE_SAVE && source->kind != SOURCE_RECORDING;
}

static bool is_listed(const char *name, const char *(*name_at)(size_t)) {
    for (size_t i = 0; name_at(i); i++)
        if (strcasecmp(name, name_at(i)) == 0) return true;
    return false;
}

bool world_source_names_builtin(const char *name) {
    return is_listed(name, silt_builtin_scene_name) || is_listed(name, silt_preset_name);
}

bool world_source_is_preset(const WorldSource *source) {
    return source->kind == SOURCE_BUILTIN && is_listed(source->name.text, silt_preset_name);
}
