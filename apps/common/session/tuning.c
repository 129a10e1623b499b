#include "common/session/tuning.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

static bool starts_with(const char *key, const char *start) { return strncmp(key, start, strlen(start)) == 0; }

static int index_of(const Tuning *tuning, const char *key) {
    int index = 0;
    while (index < tuning->count && strcmp(tuning->settings[index].key, key) != 0) index++;
    return index;
}

bool tuning_set(Tuning *tuning, Session *session, silt_setting setting) {
    silt_error error;
    if (!silt_setting_check(&setting, &error)) {
        session_notify(session, true, "%s", error.message);
        return false;
    }
    const silt_tunable *tunable = silt_tunable_find(setting.key);
    setting.key = tunable->key;
    if (!tunable->fixed) {
        bool had_work = session->unsaved;
        session->unsaved = false;
        bool worked = session_set(session, &setting);
        tuning->unsaved |= session->unsaved;
        session->unsaved = had_work;
        if (!worked) return false;
    }
    int index = index_of(tuning, setting.key);
    if (index == MAX_TUNED) return false;
    tuning->settings[index] = setting;
    if (index == tuning->count) tuning->count++;
    return true;
}

silt_setting tuning_get(const Tuning *tuning, const Session *session, const char *key) {
    int index = index_of(tuning, key);
    return index < tuning->count && silt_tunable_find(key)->fixed ? tuning->settings[index]
                                                                  : session_setting(session, key);
}

void tuning_choose_preset(Tuning *tuning, const char *preset) {
    tuning->preset = preset;
    int kept = 0;
    for (int i = 0; i < tuning->count; i++) {
        const char *key = tuning->settings[i].key;
        if (!starts_with(key, "dots.") || strcmp(key, "dots.size") == 0 || strcmp(key, "dots.scale") == 0)
            tuning->settings[kept++] = tuning->settings[i];
    }
    tuning->count = kept;
}

bool tuning_is_pending(const Tuning *tuning, const Session *session, const char *key) {
    silt_setting asked = tuning_get(tuning, session, key);
    silt_setting present = session_setting(session, key);
    return asked.value[0] != present.value[0] || asked.value[1] != present.value[1];
}

bool tuning_seed_is_pending(const Tuning *tuning, const Session *session) {
    return tuning->has_seed && tuning->seed != silt_world_seed(session->world);
}

bool tuning_has_pending(const Tuning *tuning, const Session *session) {
    for (int i = 0; i < tuning->count; i++)
        if (tuning_is_pending(tuning, session, tuning->settings[i].key)) return true;
    return tuning_seed_is_pending(tuning, session) || tuning->preset != tuning->preset_in_use;
}

void tuning_format(silt_setting setting, char text[ASSIGNMENT_BYTES]) {
    const silt_tunable *tunable = silt_tunable_find(setting.key);
    const double *value = setting.value;
    if (tunable->type == SILT_TUNABLE_SWITCH)
        snprintf(text, ASSIGNMENT_BYTES, "%s=%s", setting.key, value[0] > 0 ? "true" : "false");
    else if (tunable->type == SILT_TUNABLE_CHOICE)
        snprintf(text, ASSIGNMENT_BYTES, "%s=%s", setting.key, tunable->choices[(int)value[0]]);
    else if (tunable->type == SILT_TUNABLE_SIZE || tunable->type == SILT_TUNABLE_RANGE)
        snprintf(text, ASSIGNMENT_BYTES, "%s=[%.17g, %.17g]", setting.key, value[0], value[1]);
    else
        snprintf(text, ASSIGNMENT_BYTES, "%s=%.17g", setting.key, value[0]);
}

bool tuning_applies(const silt_tunable *tunable, const silt_world *world) {
    bool sand = silt_world_has_sand(world);
    bool dots = silt_world_has_dots(world);
    if (strcmp(tunable->key, "dots.size") == 0) return dots && !sand;
    if (strcmp(tunable->key, "dots.scale") == 0 || starts_with(tunable->key, "coupling.")) return dots && sand;
    static const char *const of_dots[] = {"dots.",      "look.color_by", "look.bars",  "look.trails",
                                          "look.sight", "sound.effects", "sound.drone"};
    for (size_t i = 0; i < sizeof of_dots / sizeof *of_dots; i++)
        if (starts_with(tunable->key, of_dots[i])) return dots;
    return sand || !(starts_with(tunable->key, "sand.") || starts_with(tunable->key, "sound.bed"));
}

SliderRange tuning_slider_range(const silt_tunable *tunable) {
    if (strcmp(tunable->key, "dots.damping") == 0)
        return (SliderRange){0.9, 1, false}; /* below, all stops in a blink */
    if (strcmp(tunable->key, "dots.pull") == 0) return (SliderRange){0, 1000, false};
    if (strcmp(tunable->key, "sand.air_density") == 0) return (SliderRange){0, 1, false}; /* where the gases lie */
    double usual = fmax(tunable->initial[0], tunable->initial[1]);
    if (tunable->min < 0) return (SliderRange){tunable->min, fmin(tunable->max, 50 * usual), false};
    if (tunable->max <= 1 || tunable->max <= 10 * usual) return (SliderRange){tunable->min, tunable->max, false};
    if (usual == 0) return (SliderRange){tunable->min, tunable->max, true};
    return (SliderRange){tunable->min, fmin(tunable->max, 100 * usual), true};
}
