#include "common/source/world_source.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "common/errors.h"

WorldSource world_source_builtin(const char *name) {
    return (WorldSource){.kind = SOURCE_BUILTIN, .name = path_of(name)};
}

bool world_source_set_text(WorldSource *source, const char *text, silt_error *error) {
    source->kind = SOURCE_SCENE_TEXT;
    source->bytes = strdup(text);
    source->size = strlen(text);
    return source->bytes || set_no_memory(error);
}

bool world_source_set_picture(WorldSource *source, uint32_t width, uint32_t height, silt_error *error) {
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

bool world_source_new(WorldSource *source, bool sand, bool dots, double shape, int times, silt_error *error) {
    *source = (WorldSource){.name = path_of("New world")};
    silt_setting size = world_source_default_size(sand ? "sand.size" : "dots.size", shape, times);
    static const char dots_on_sand[] = "dots: {pull: 300}\n"; /* with no pull, they would swim in the air */
    char text[128];
    snprintf(text, sizeof text, "%s: {size: [%.0f, %.0f]}\n%s", sand ? "sand" : "dots", size.value[0], size.value[1],
             sand && dots ? dots_on_sand : "");
    return world_source_set_text(source, text, error);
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

bool world_source_is_preset(const WorldSource *source) {
    for (size_t i = 0; source->kind == SOURCE_BUILTIN && silt_preset_name(i); i++)
        if (strcasecmp(source->name.text, silt_preset_name(i)) == 0) return true;
    return false;
}
