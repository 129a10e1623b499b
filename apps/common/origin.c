#include "common/origin.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "cli/common/source.h"
#include "common/refusal.h"

static bool take_text(Origin *origin, const char *text, silt_error *error) {
    origin->kind = ORIGIN_TEXT;
    origin->bytes = strdup(text);
    origin->size = strlen(text);
    return origin->bytes || refuse_for_memory(error);
}

static unsigned long big_endian(const unsigned char *bytes) {
    return (unsigned long)bytes[0] << 24 | (unsigned long)bytes[1] << 16 | (unsigned long)bytes[2] << 8 | bytes[3];
}

/* A PNG begins with its signature, a chunk's length and name, and then its width and height. */
static bool measure_png(const char *path, unsigned long size[2]) {
    FILE *file = fopen(path, "rb");
    if (!file) return false;
    unsigned char start[24];
    bool is_png = fread(start, 1, sizeof start, file) == sizeof start && memcmp(start, "\x89PNG", 4) == 0;
    fclose(file);
    if (is_png) size[0] = big_endian(start + 16), size[1] = big_endian(start + 20);
    return is_png;
}

static bool take_picture(Origin *origin, const unsigned long size[2], silt_error *error) {
    if (!size[0] || !size[1] || size[0] > SILT_MAX_GRID || size[1] > SILT_MAX_GRID)
        return refuse(error, "%s: the picture is %lu x %lu, and a grid has 1 to %d cells along either side",
                      origin->path.text, size[0], size[1], SILT_MAX_GRID);
    char text[4 * PATH_BYTES + 128];
    int length = snprintf(text, sizeof text, "sand: {size: [%lu, %lu], paint: [{image: \"", size[0], size[1]);
    for (const unsigned char *c = (const unsigned char *)origin->path.text; *c; c++) {
        if (*c < ' ' || *c == '"' || *c == '\\')
            length += snprintf(text + length, sizeof text - (size_t)length, "\\x%02x", *c);
        else
            text[length++] = (char)*c;
    }
    snprintf(text + length, sizeof text - (size_t)length, "\"}]}");
    return take_text(origin, text, error);
}

bool origin_open(Origin *origin, const char *source, silt_error *error) {
    Source read;
    bool worked = source_read(&read, source, error);
    *origin = (Origin){.path = path_of(read.name), .bytes = read.bytes, .size = read.size};
    if (!worked) return false;
    origin->is_file =
        read.bytes ? read.name == source && source_kind_of_file(source) != SILT_FILE_OTHER : disk_exists(source);
    unsigned long size[2];
    if (read.kind != SILT_FILE_OTHER)
        origin->kind = read.kind == SILT_FILE_SAVE ? ORIGIN_SAVE : ORIGIN_RECORDING;
    else if (read.bytes)
        origin->kind = ORIGIN_TEXT;
    else if (measure_png(source, size))
        return take_picture(origin, size, error);
    else
        origin->kind = origin->is_file || strpbrk(source, "./") ? ORIGIN_FILE : ORIGIN_BUILTIN;
    return true;
}

Origin origin_builtin(const char *name) { return (Origin){.kind = ORIGIN_BUILTIN, .path = path_of(name)}; }

silt_setting origin_default_size(const char *key, double shape, int times) {
    const silt_tunable *tunable = silt_tunable_find(key);
    double area = tunable->initial[0] * tunable->initial[1] * times * times;
    if (!(shape > 0.1 && shape < 10)) shape = tunable->initial[0] / tunable->initial[1];
    return (silt_setting){tunable->key, {round(sqrt(area * shape)), round(sqrt(area / shape))}};
}

bool origin_new(Origin *origin, bool sand, bool dots, double shape, int times, silt_error *error) {
    *origin = (Origin){.path = path_of("New world")};
    silt_setting size = origin_default_size(sand ? "sand.size" : "dots.size", shape, times);
    static const char dots_on_sand[] = "dots: {pull: 300}\n"; /* with no pull, they would swim in the air */
    char text[128];
    snprintf(text, sizeof text, "%s: {size: [%.0f, %.0f]}\n%s", sand ? "sand" : "dots", size.value[0], size.value[1],
             sand && dots ? dots_on_sand : "");
    return take_text(origin, text, error);
}

void origin_release(Origin *origin) {
    free(origin->bytes);
    origin->bytes = NULL;
}

bool origin_is_scene(const Origin *origin) { return origin->kind != ORIGIN_SAVE && origin->kind != ORIGIN_RECORDING; }

bool origin_is_preset(const Origin *origin) {
    for (size_t i = 0; origin->kind == ORIGIN_BUILTIN && silt_preset_name(i); i++)
        if (strcasecmp(origin->path.text, silt_preset_name(i)) == 0) return true;
    return false;
}
