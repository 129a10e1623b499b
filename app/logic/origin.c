#include "logic/origin.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "front/source.h"

static bool take_text(Origin *origin, const char *text, silt_error *error) {
    origin->kind = ORIGIN_TEXT;
    origin->bytes = strdup(text);
    origin->size = strlen(text);
    return origin->bytes || disk_refuse(error, "out of memory");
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
        return disk_refuse(error, "%s: the picture is %lu x %lu, and a grid has 1 to %d cells along either side",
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
    char text[128];
    snprintf(text, sizeof text, "%s: {size: [%.0f, %.0f]}\n%s", sand ? "sand" : "dots", size.value[0], size.value[1],
             sand && dots ? "dots: {}\n" : "");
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

void watched_add(Watched *watched, const char *path, bool is_added) {
    int place = 0;
    while (place < watched->count && !silt_output_paths_collide(watched->files[place].path.text, path)) place++;
    if (place == MOST_WATCHED) return;
    watched->count += place == watched->count;
    watched->files[place].path = path_of(path);
    watched->files[place].stamp = watched->files[place].seen = disk_stamp(path);
    watched->files[place].is_added = is_added;
}

const char *watched_next_changed(Watched *watched) {
    for (int i = 0; i < watched->count; i++) {
        uint64_t before = watched->files[i].seen, now = disk_stamp(watched->files[i].path.text);
        watched->files[i].seen = now;
        if (!now || now != before || now == watched->files[i].stamp) continue;
        watched->files[i].stamp = now;
        return watched->files[i].path.text;
    }
    return NULL;
}

static void note_warning(void *user, const char *message) {
    Draft *draft = user;
    if (!draft->warning_count++) snprintf(draft->warning, sizeof draft->warning, "%s", message);
}

static void note_file(void *user, const char *path) { watched_add(&((Draft *)user)->watched, path, false); }

/* A preset that was opened as a scene would hide any other laid under it, so the other takes its place. */
static silt_scene *read_scene(const Origin *origin, const Tuning *tuning, const silt_scene_options *options,
                              silt_error *error) {
    if (origin->kind == ORIGIN_TEXT) return silt_scene_parse(origin->bytes, origin->size, options, error);
    if (origin->kind == ORIGIN_FILE) return silt_scene_load(origin->path.text, options, error);
    return silt_scene_builtin(tuning->preset && origin_is_preset(origin) ? tuning->preset : origin->path.text, options,
                              error);
}

static silt_scene *read_tuned_scene(Draft *draft, const Origin *origin, const Tuning *tuning, const Session *session,
                                    silt_error *error) {
    size_t count = origin->overrides.count;
    const char **overrides = (const char **)calloc(count + MOST_TUNED + 1, sizeof *overrides);
    if (!overrides) {
        disk_refuse(error, "out of memory");
        return NULL;
    }
    for (size_t i = 0; i < count; i++) overrides[i] = origin->overrides.items[i];
    char spelt[MOST_TUNED][ASSIGNMENT_BYTES], preset[ASSIGNMENT_BYTES];
    for (int i = 0; i < tuning->count; i++) {
        silt_setting setting = tuning->settings[i];
        tuning_spell(silt_tunable_find(setting.key)->fixed ? setting : session_setting(session, setting.key), spelt[i]);
        overrides[count++] = spelt[i];
    }
    if (tuning->preset && !origin_is_preset(origin)) {
        snprintf(preset, sizeof preset, "dots.preset=%s", tuning->preset);
        overrides[count++] = preset;
    }
    const silt_scene_options options = {.name = origin->path.text,
                                        .overrides = overrides,
                                        .override_count = count,
                                        .has_seed = tuning->has_seed || origin->seed.given,
                                        .seed = tuning->has_seed ? tuning->seed : origin->seed.value,
                                        .warn = note_warning,
                                        .uses_materials = note_file,
                                        .user = draft};
    silt_scene *scene = read_scene(origin, tuning, &options, error);
    free((void *)overrides);
    return scene;
}

bool draft_make(Draft *draft, const Origin *origin, const Tuning *tuning, const Session *session, silt_error *error) {
    *draft = (Draft){0};
    snprintf(draft->title, sizeof draft->title, "%.255s", path_name(origin->path.text));
    if (!origin_is_scene(origin)) {
        const silt_load_options options = {.name = origin->path.text, .runtime = &session->runtime};
        draft->history = silt_history_load(origin->bytes, origin->size, &options, 0, &draft->world, error);
        return draft->history != NULL;
    }
    silt_scene *scene = read_tuned_scene(draft, origin, tuning, session, error);
    if (!scene) return false;
    const silt_world_desc *desc = silt_scene_desc(scene);
    bool has_layer = desc->sand || desc->dots;
    if (*silt_scene_title(scene)) snprintf(draft->title, sizeof draft->title, "%s", silt_scene_title(scene));
    if (has_layer && launch_fits_memory(desc, origin->path.text, error))
        draft->world = silt_world_create(desc, &session->runtime, error);
    silt_scene_destroy(scene);
    return draft->world || !has_layer;
}

void draft_release(Draft *draft) {
    silt_history_destroy(draft->history);
    silt_world_destroy(draft->world);
    draft->history = NULL, draft->world = NULL;
}
