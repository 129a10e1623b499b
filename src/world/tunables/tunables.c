#include "world/tunables/tunables.h"

#include <assert.h>
#include <math.h>
#include <string.h>

#include "core/error.h"
#include "core/memory.h"
#include "core/names.h"
#include "core/number_text.h"
#include "world/tunables/table.h"

size_t silt_tunable_count(void) { return tunable_table_length; }

const silt_tunable *silt_tunable_at(size_t index) {
    return index < tunable_table_length ? &tunable_table[index].tunable : NULL;
}

const silt_tunable *silt_tunable_find(const char *key) {
    for (size_t i = 0; key && i < tunable_table_length; i++)
        if (names_equal(key, tunable_table[i].tunable.key)) return &tunable_table[i].tunable;
    return NULL;
}

static int number_count(const silt_tunable *tunable) {
    return tunable->type == SILT_TUNABLE_SIZE || tunable->type == SILT_TUNABLE_RANGE ? 2 : 1;
}

static bool is_real(const silt_tunable *tunable) {
    return tunable->type == SILT_TUNABLE_NUMBER || tunable->type == SILT_TUNABLE_RANGE;
}

bool silt_setting_check(const silt_setting *setting, silt_error *error) {
    assert(setting);
    const silt_tunable *tunable = silt_tunable_find(setting->key);
    if (!tunable) return fail(error, SILT_ERROR_INVALID, "there is no setting '%s'", setting->key ? setting->key : "");
    for (int i = 0; i < number_count(tunable); i++) {
        double value = setting->value[i];
        if (!(value >= tunable->min && value <= tunable->max) || (!is_real(tunable) && value != floor(value)))
            return fail(error, SILT_ERROR_INVALID, "%s takes %s from %s to %s, not %s", tunable->key,
                        is_real(tunable) ? "numbers" : "whole numbers", format_double(tunable->min).text,
                        format_double(tunable->max).text, format_double(value).text);
    }
    if (tunable->type == SILT_TUNABLE_RANGE && setting->value[0] > setting->value[1])
        return fail(error, SILT_ERROR_INVALID, "%s has its minimum, %s, above its maximum, %s", tunable->key,
                    format_double(setting->value[0]).text, format_double(setting->value[1]).text);
    return true;
}

static Settings settings_default(void) {
    Settings settings = {0};
    for (size_t i = 0; i < tunable_table_length; i++)
        settings_put(&settings, &tunable_table[i].tunable, tunable_table[i].tunable.initial);
    return settings;
}

void settings_put(Settings *settings, const silt_tunable *tunable, const double value[2]) {
    void *field = (char *)settings + ((const TunableEntry *)tunable)->offset;
    for (int i = 0; i < number_count(tunable); i++)
        if (tunable->type == SILT_TUNABLE_SWITCH)
            ((bool *)field)[i] = value[i] != 0;
        else if (is_real(tunable))
            ((double *)field)[i] = value[i];
        else
            ((int *)field)[i] = (int)value[i];
}

silt_setting settings_get(const Settings *settings, const silt_tunable *tunable) {
    const void *field = (const char *)settings + ((const TunableEntry *)tunable)->offset;
    silt_setting setting = {.key = tunable->key};
    for (int i = 0; i < number_count(tunable); i++)
        if (tunable->type == SILT_TUNABLE_SWITCH)
            setting.value[i] = ((const bool *)field)[i];
        else if (is_real(tunable))
            setting.value[i] = ((const double *)field)[i];
        else
            setting.value[i] = ((const int *)field)[i];
    return setting;
}

bool tunable_affects_results(const silt_tunable *tunable) {
    static const char *const exceptions[] = {"look.", "sound.", "dots.trail", "dots.broadphase", "dots.contact_events"};
    for (size_t i = 0; i < LENGTH(exceptions); i++)
        if (strncmp(tunable->key, exceptions[i], strlen(exceptions[i])) == 0) return false;
    return true;
}

/* Thick air and a speed limit belong to the ecosystem. Without it their defaults are these, which switch them off. */
static const silt_setting plain_physics[] = {{"dots.damping", {1}}, {"dots.max_speed", {0}}};

static void put_all(Settings *settings, const silt_setting *given, size_t count) {
    for (size_t i = 0; i < count; i++) settings_put(settings, silt_tunable_find(given[i].key), given[i].value);
}

Settings settings_resolve(const silt_setting *given, size_t count) {
    Settings settings = settings_default();
    put_all(&settings, given, count);
    if (!settings.dots.ecosystem) {
        put_all(&settings, plain_physics, LENGTH(plain_physics));
        put_all(&settings, given, count);
    }
    return settings;
}

/* When the ecosystem is switched, a setting that had its default follows to the other default. */
void settings_change(Settings *settings, const silt_setting *setting) {
    const bool had_ecosystem = settings->dots.ecosystem;
    put_all(settings, setting, 1);
    if (settings->dots.ecosystem == had_ecosystem) return;
    for (size_t i = 0; i < LENGTH(plain_physics); i++) {
        const silt_tunable *tunable = silt_tunable_find(plain_physics[i].key);
        const double *old_default = had_ecosystem ? tunable->initial : plain_physics[i].value;
        const double *new_default = had_ecosystem ? plain_physics[i].value : tunable->initial;
        if (settings_get(settings, tunable).value[0] == old_default[0]) settings_put(settings, tunable, new_default);
    }
}
