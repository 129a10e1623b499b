#include "common/source/opened_world.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "common/errors.h"
#include "common/source/memory_need.h"
#include "silt/dots.h"
#include "silt/sand.h"

enum { KEY_BYTES = 128 };

/* A message begins with the location of the fault, and this is what the scene reader calls that of an override. */
static const char override_location[] = "--set";

OpenFault scene_fault(const silt_error *error) {
    bool is_in_override = strncmp(error->message, override_location, strlen(override_location)) == 0;
    return error->status == SILT_ERROR_INVALID && is_in_override ? FAULT_OVERRIDE : FAULT_SOURCE;
}

static silt_scene *read_scene(const WorldSource *source, const OpenOptions *options, silt_error *error) {
    const char *name = source->name.text;
    const silt_scene_options scene_options = {
        .name = name,
        .folder = source->folder.text,
        .overrides = source->changes.overrides,
        .override_count = source->changes.override_count,
        .has_seed = source->changes.has_seed,
        .seed = source->changes.seed,
        .warn = options->warn,
        .on_file = options->on_file,
        .uses_materials = options->uses_materials,
        .user = options->user,
    };
    if (source->kind == SOURCE_BUILTIN) return silt_scene_builtin(name, &scene_options, error);
    if (source->kind != SOURCE_SCENE_FILE) return silt_scene_parse(source->bytes, source->size, &scene_options, error);
    if (options->load_scene_file) return options->load_scene_file(name, &scene_options, error);
    set_error(error, SILT_ERROR_UNSUPPORTED, "%s: files cannot be read here", name);
    return NULL;
}

silt_scene *read_source_scene(const WorldSource *source, const OpenOptions *options, silt_error *error) {
    silt_scene *scene = read_scene(source, options, error);
    if (!scene || memory_need_fits_world(silt_scene_desc(scene), options->memory_limit, source->name.text, error))
        return scene;
    silt_scene_destroy(scene);
    return NULL;
}

static bool open_scene(OpenedWorld *opened, const WorldSource *source, const OpenOptions *options, silt_error *error) {
    silt_scene *scene = read_source_scene(source, options, error);
    if (!scene) {
        opened->fault = scene_fault(error);
        return false;
    }
    opened->world = silt_world_create(silt_scene_desc(scene), &options->runtime, error);
    silt_scene_destroy(scene);
    return opened->world != NULL;
}

static bool is_in_group(const char *key, const char *group) {
    size_t length = strlen(group);
    return strncasecmp(key, group, length) == 0 && (key[length] == '.' || key[length] == '\0');
}

static bool is_presentation(const char *key) { return is_in_group(key, "look") || is_in_group(key, "sound"); }

/* Why a world that has begun cannot take a value for this key, or null if it can. May narrow down `opened->fault`. */
static const char *reason_to_refuse(OpenedWorld *opened, const char *key) {
    if (is_presentation(key)) return NULL;
    const silt_tunable *tunable = silt_tunable_find(key);
    if (!tunable) {
        opened->fault = FAULT_NOT_A_TUNABLE;
        return "a save or a recording takes only tunables";
    }
    bool sand = silt_world_has_sand(opened->world);
    bool dots = silt_world_has_dots(opened->world);
    if (tunable->fixed) return "this is fixed when a world is made, so a save or a recording keeps its own";
    if (is_in_group(key, "sand") && !sand) return "this world has no sand";
    if (is_in_group(key, "dots") && !dots) return "this world has no dots";
    if (is_in_group(key, "coupling") && !(sand && dots)) return "this world has only one layer";
    if (!opened->history) return NULL;
    opened->fault = FAULT_REPLAY_CHANGE;
    return "a replay can change only its look and sound";
}

static bool apply_setting(OpenedWorld *opened, silt_setting setting, silt_error *error) {
    setting.key = silt_tunable_find(setting.key)->key; /* the table's copy outlives the scene */
    if (!silt_world_apply(opened->world, &(silt_command){SILT_COMMAND_SET, {.set = setting}}, error)) return false;
    if (!opened->history) return true;
    silt_setting *held = realloc(opened->held_settings, (opened->held_count + 1) * sizeof *held);
    if (!held) return set_no_memory(error);
    opened->held_settings = held;
    held[opened->held_count++] = setting;
    return true;
}

/* Finds the key that an override sets. `dots.heredity=true` is short for `dots.heredity.enabled=true`. */
static void find_key(const char *assignment, char key[KEY_BYTES]) {
    key[0] = '\0';
    sscanf(assignment, " %127[^= ]", key);
    if (is_presentation(key) || strchr(assignment, '{')) return;
    char group_switch[KEY_BYTES + sizeof ".enabled"];
    snprintf(group_switch, sizeof group_switch, "%s.enabled", key);
    const silt_tunable *tunable = silt_tunable_find(group_switch);
    if (tunable) snprintf(key, KEY_BYTES, "%s", tunable->key);
}

/* The override is read as part of an empty scene, so that it has the same syntax and errors as in any other. */
static bool apply_override(OpenedWorld *opened, const char *assignment, silt_error *error) {
    opened->fault = FAULT_OVERRIDE;
    const silt_scene_options options = {.name = override_location, .overrides = &assignment, .override_count = 1};
    silt_scene *scene = silt_scene_parse("{}", strlen("{}"), &options, error);
    if (!scene) return false;

    char key[KEY_BYTES];
    find_key(assignment, key);
    const char *reason = reason_to_refuse(opened, key);
    silt_error cause = {0};
    const silt_world_desc *desc = silt_scene_desc(scene);
    for (size_t i = 0; !reason && i < desc->setting_count; i++) {
        const silt_setting *setting = &desc->settings[i];
        bool is_meant = is_presentation(key) || strcasecmp(setting->key, key) == 0;
        if (is_meant && !apply_setting(opened, *setting, &cause)) reason = cause.message;
    }
    silt_scene_destroy(scene);
    return !reason || set_error(error, SILT_ERROR_INVALID, "%s '%.400s': %s", override_location, assignment, reason);
}

static bool open_saved(OpenedWorld *opened, const WorldSource *source, const OpenOptions *options, silt_error *error) {
    const SourceChanges *changes = &source->changes;
    if (changes->has_seed) {
        opened->fault = FAULT_SEED;
        return set_error(error, SILT_ERROR_INVALID, "%.400s is a world that has begun, and keeps its own seed",
                         source->name.text);
    }
    const silt_load_options load = {.name = source->name.text, .runtime = &options->runtime};
    if (source->kind == SOURCE_RECORDING && !changes->from_end)
        opened->history = silt_history_load(source->bytes, source->size, &load, 0, &opened->world, error);
    else
        opened->world = silt_world_load(source->bytes, source->size, &load, error);
    if (!opened->world) return false;
    for (size_t i = 0; i < changes->override_count; i++)
        if (!apply_override(opened, changes->overrides[i], error)) return false;
    return true;
}

bool opened_world_open(OpenedWorld *opened, const WorldSource *source, const OpenOptions *options, silt_error *error) {
    *opened = (OpenedWorld){0};
    if (world_source_is_scene(source)) return open_scene(opened, source, options, error);
    return open_saved(opened, source, options, error);
}

static bool reapply_held_settings(const OpenedWorld *opened, silt_error *error) {
    for (size_t i = 0; i < opened->held_count; i++) {
        const silt_setting *held = &opened->held_settings[i];
        bool is_overruled = false;
        for (size_t later = i + 1; later < opened->held_count; later++)
            is_overruled |= opened->held_settings[later].key == held->key;
        if (is_overruled || silt_world_setting(opened->world, held->key).value[0] == held->value[0]) continue;
        if (!silt_world_apply(opened->world, &(silt_command){SILT_COMMAND_SET, {.set = *held}}, error)) return false;
    }
    return true;
}

bool opened_world_step(OpenedWorld *opened, silt_error *error) {
    if (!opened->history || !silt_history_describe(opened->history).has_future)
        return silt_world_step(opened->world, error);
    return silt_history_play(opened->history, error) && reapply_held_settings(opened, error);
}

bool opened_world_finish_replay(OpenedWorld *opened, silt_error *error) {
    if (!opened->history) return true;
    const silt_history_info info = silt_history_describe(opened->history);
    if (!info.has_future || silt_world_tick(opened->world) != info.last_tick) return true;
    return silt_history_seek(opened->history, UINT64_MAX, error) && reapply_held_settings(opened, error);
}

void opened_world_close(OpenedWorld *opened) {
    silt_history_destroy(opened->history);
    silt_world_destroy(opened->world);
    free(opened->held_settings);
    *opened = (OpenedWorld){0};
}
