#include "common/session/draft.h"

#include <stdio.h>
#include <stdlib.h>

#include "common/errors.h"

typedef struct Listener {
    Draft *draft;
    const OpenOptions *host;
} Listener;

static void note_warning(void *user, const char *message) {
    Draft *draft = ((Listener *)user)->draft;
    if (!draft->warning_count) snprintf(draft->warning, sizeof draft->warning, "%s", message);
    draft->warning_count++;
}

static void forward_material_file(void *user, const char *path) {
    const OpenOptions *host = ((Listener *)user)->host;
    if (host->uses_materials) host->uses_materials(host->user, path);
}

static silt_scene *read_tuned_scene(const WorldSource *source, const Tuning *tuning, const Session *session,
                                    const OpenOptions *options, silt_error *error) {
    size_t count = source->changes.override_count;
    const char **overrides = (const char **)calloc(count + MAX_TUNED + 1, sizeof *overrides);
    if (!overrides) {
        set_no_memory(error);
        return NULL;
    }
    for (size_t i = 0; i < count; i++) overrides[i] = source->changes.overrides[i];
    char assignments[MAX_TUNED][ASSIGNMENT_BYTES];
    for (int i = 0; i < tuning->count; i++) {
        tuning_format(tuning_get(tuning, session, tuning->settings[i].key), assignments[i]);
        overrides[count++] = assignments[i];
    }

    WorldSource tuned = *source;
    char preset[ASSIGNMENT_BYTES];
    if (tuning->preset && world_source_is_preset(source)) {
        /* The values of a preset that was opened as a scene would hide the chosen one's, so it is replaced. */
        tuned.name = path_of(tuning->preset);
    } else if (tuning->preset) {
        snprintf(preset, sizeof preset, "dots.preset=%s", tuning->preset);
        overrides[count++] = preset;
    }
    tuned.changes.overrides = overrides;
    tuned.changes.override_count = count;
    if (tuning->has_seed) {
        tuned.changes.has_seed = true;
        tuned.changes.seed = tuning->seed;
    }
    silt_scene *scene = read_source_scene(&tuned, options, error);
    free((void *)overrides);
    return scene;
}

bool draft_make(Draft *draft, const WorldSource *source, const Tuning *tuning, const Session *session,
                const OpenOptions *options, silt_error *error) {
    *draft = (Draft){0};
    snprintf(draft->title, sizeof draft->title, "%.255s", path_name(source->name.text));
    if (!world_source_is_scene(source)) {
        const silt_load_options load = {.name = source->name.text, .runtime = &options->runtime};
        draft->history = silt_history_load(source->bytes, source->size, &load, 0, &draft->world, error);
        return draft->history != NULL;
    }
    Listener listener = {draft, options};
    OpenOptions listening = *options;
    listening.warn = note_warning;
    listening.uses_materials = forward_material_file;
    listening.on_file = NULL;
    listening.user = &listener;
    silt_scene *scene = read_tuned_scene(source, tuning, session, &listening, error);
    if (!scene) return false;
    const silt_world_desc *desc = silt_scene_desc(scene);
    bool has_layer = desc->sand || desc->dots;
    if (*silt_scene_title(scene)) snprintf(draft->title, sizeof draft->title, "%s", silt_scene_title(scene));
    if (has_layer) draft->world = silt_world_create(desc, &options->runtime, error);
    silt_scene_destroy(scene);
    return draft->world || !has_layer;
}

void draft_release(Draft *draft) {
    silt_history_destroy(draft->history);
    silt_world_destroy(draft->world);
    draft->history = NULL;
    draft->world = NULL;
}
