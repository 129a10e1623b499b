#include "common/draft.h"

#include <stdio.h>
#include <stdlib.h>

#include "common/refusal.h"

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
        refuse_for_memory(error);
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
