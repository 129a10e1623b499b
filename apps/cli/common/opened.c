#include "cli/common/opened.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "silt/dots.h"
#include "silt/sand.h"

static bool is_in_group(const char *key, const char *group) {
    size_t length = strlen(group);
    return strncasecmp(key, group, length) == 0 && (key[length] == '.' || key[length] == '\0');
}

static bool is_only_for_show(const char *key) { return is_in_group(key, "look") || is_in_group(key, "sound"); }

/* Why a world that has begun cannot take a value for this key; null if it can. */
static const char *obstacle_to(const Opened *opened, const char *key) {
    if (is_only_for_show(key)) return NULL;
    const silt_tunable *tunable = silt_tunable_find(key);
    if (!tunable) return "a save or a recording takes only tunables; see 'silt list tunables'";
    if (tunable->fixed) return "this is fixed when a world is made, so a save or a recording keeps its own";
    if (is_in_group(key, "sand") && !silt_world_has_sand(opened->world)) return "this world has no sand";
    if (is_in_group(key, "dots") && !silt_world_has_dots(opened->world)) return "this world has no dots";
    if (is_in_group(key, "coupling") && !(silt_world_has_sand(opened->world) && silt_world_has_dots(opened->world)))
        return "this world has only one layer";
    return opened->history ? "a replay can change only its look and sound; add --final to go on from its end" : NULL;
}

static bool apply_setting(Opened *opened, silt_setting setting, silt_error *error) {
    setting.key = silt_tunable_find(setting.key)->key; /* outlives the scene */
    if (!silt_world_apply(opened->world, &(silt_command){SILT_COMMAND_SET, {.set = setting}}, error)) return false;
    if (!opened->history) return true;
    silt_setting *looks = realloc(opened->looks, (opened->look_count + 1) * sizeof *looks);
    if (!looks) return set_no_memory(error);
    opened->looks = looks;
    looks[opened->look_count++] = setting;
    return true;
}

/* The value is read as the only one of an empty scene, so that it is spelt, and refused, as in any other. */
static int apply_override(Opened *opened, const char *assignment) {
    char key[128] = "", group_switch[sizeof key + sizeof ".enabled"];
    sscanf(assignment, " %127[^= ]", key);
    snprintf(group_switch, sizeof group_switch, "%s.enabled", key);
    const silt_tunable *short_for =
        is_only_for_show(key) || strchr(assignment, '{') ? NULL : silt_tunable_find(group_switch);
    if (short_for) snprintf(key, sizeof key, "%s", short_for->key);
    silt_error error = {0};
    const silt_scene_options options = {.name = "--set", .overrides = &assignment, .override_count = 1};
    silt_scene *scene = silt_scene_parse("{}", strlen("{}"), &options, &error);
    const char *obstacle = scene ? obstacle_to(opened, key) : error.message;
    const silt_world_desc *desc = scene ? silt_scene_desc(scene) : NULL;
    for (size_t i = 0; desc && !obstacle && i < desc->setting_count; i++) {
        const silt_setting *setting = &desc->settings[i];
        bool is_meant = is_only_for_show(key) || strcasecmp(setting->key, key) == 0;
        if (is_meant && !apply_setting(opened, *setting, &error)) obstacle = error.message;
    }
    if (obstacle && scene) fprintf(stderr, "--set '%s': ", assignment);
    if (obstacle) fprintf(stderr, "%s\n", obstacle);
    silt_scene_destroy(scene);
    return obstacle ? STATUS_USAGE : STATUS_DONE;
}

int opened_load(Opened *opened, const Launch *launch, const Source *source) {
    *opened = (Opened){.name = source->name, .kind = source->kind};
    if (launch->seed.given) {
        fprintf(stderr, "--seed: %s is a world that has begun, and keeps its own seed\n", source->name);
        return STATUS_USAGE;
    }
    silt_error error = {0};
    const silt_runtime runtime = launch_runtime(launch);
    const silt_load_options options = {.name = source->name, .runtime = &runtime};
    if (source->kind == SILT_FILE_RECORDING && !launch->final)
        opened->history = silt_history_load(source->bytes, source->size, &options, 0, &opened->world, &error);
    else
        opened->world = silt_world_load(source->bytes, source->size, &options, &error);
    if (!opened->world) return report_error(&error);

    for (size_t i = 0; i < launch->overrides.count; i++) {
        int status = apply_override(opened, launch->overrides.items[i]);
        if (status != STATUS_DONE) return status;
    }
    const silt_setting look = {"look.style", {(double)launch->look.value}};
    return !launch->look.given || apply_setting(opened, look, &error) ? STATUS_DONE : report_error(&error);
}

static int open_scene(Opened *opened, const Launch *launch, const Source *source) {
    int status;
    silt_scene *scene = launch_scene_from(launch, source, &status);
    if (!scene) return status;
    silt_error error = {0};
    const silt_runtime runtime = launch_runtime(launch);
    opened->name = source->name;
    opened->world = silt_world_create(silt_scene_desc(scene), &runtime, &error);
    snprintf(opened->title, sizeof opened->title, "%s", silt_scene_title(scene));
    silt_scene_destroy(scene);
    return opened->world ? STATUS_DONE : report_error(&error);
}

int opened_open(Opened *opened, const Launch *launch) {
    *opened = (Opened){0};
    Source source;
    silt_error error = {0};
    int status = source_read(&source, launch->source, &error) ? STATUS_DONE : report_error(&error);
    if (status == STATUS_DONE)
        status = (source.kind == SILT_FILE_OTHER ? open_scene : opened_load)(opened, launch, &source);
    if (status == STATUS_DONE && launch->final && source.kind != SILT_FILE_RECORDING)
        fprintf(stderr, "%s: warning: this is not a recording, so --final does nothing\n", source.name);
    free(source.bytes);
    return status;
}

static bool hold_looks(const Opened *opened, silt_error *error) {
    for (size_t i = 0; i < opened->look_count; i++) {
        const silt_setting *held = &opened->looks[i];
        bool is_overruled = false;
        for (size_t later = i + 1; later < opened->look_count; later++)
            is_overruled |= opened->looks[later].key == held->key;
        if (is_overruled || silt_world_setting(opened->world, held->key).value[0] == held->value[0]) continue;
        if (!silt_world_apply(opened->world, &(silt_command){SILT_COMMAND_SET, {.set = *held}}, error)) return false;
    }
    return true;
}

static void tell_of_parting(Opened *opened) {
    const silt_history_info info = silt_history_describe(opened->history);
    if (!info.has_parted || opened->told_of_parting) return;
    opened->told_of_parting = true;
    fprintf(stderr,
            "%s: warning: the replay parts from its hashes at tick %" PRIu64 ", having agreed at tick %" PRIu64
            ". It was recorded under version %" PRIu32 " of the simulation, and this is version %d; --final gives its "
            "true last state\n",
            opened->name, info.parted_tick, info.agreed_tick, info.simulation_version, SILT_SIMULATION_VERSION);
}

bool opened_step(Opened *opened, silt_error *error) {
    if (!opened->history || !silt_history_describe(opened->history).has_future)
        return silt_world_step(opened->world, error);
    if (!silt_history_play(opened->history, error)) return false;
    tell_of_parting(opened);
    return hold_looks(opened, error);
}

bool opened_settle(Opened *opened, silt_error *error) {
    if (!opened->history) return true;
    const silt_history_info info = silt_history_describe(opened->history);
    if (!info.has_future || silt_world_tick(opened->world) != info.last_tick) return true;
    return silt_history_seek(opened->history, UINT64_MAX, error) && hold_looks(opened, error);
}

void opened_close(Opened *opened) {
    silt_history_destroy(opened->history);
    silt_world_destroy(opened->world);
    free(opened->looks);
    *opened = (Opened){0};
}
