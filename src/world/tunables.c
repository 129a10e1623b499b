#include "world/tunables.h"

#include <assert.h>
#include <math.h>

#include "core/error.h"
#include "core/memory.h"
#include "core/names.h"
#include "silt/sand.h"

/* A tunable and its field in Settings: a bool for a switch, doubles for a number or a range, ints for the rest. */
typedef struct Entry {
    silt_tunable tunable;
    size_t offset;
} Entry;

#define ENTRY(field, type_, ...)                                                                                       \
    { {.key = #field, .type = SILT_TUNABLE_##type_, __VA_ARGS__}, offsetof(Settings, field) }

static const char *const edges[] = {"wall", "open", NULL};

static const Entry entries[] = {
    ENTRY(sand.size, SIZE, 1, SILT_MAX_GRID, {300, 200}, "cells", "sand", "The width and height of the grid.", NULL,
          true),
    ENTRY(sand.edges, CHOICE, 0, 1, {SILT_EDGES_WALL}, "", "sand",
          "Walls hold all in; what leaves by an open edge is gone.", edges, false),
    ENTRY(sand.speed, INTEGER, 1, 64, {1}, "steps a tick", "sand", "Steps of the sand in each tick, for tall worlds.",
          NULL, false),
    ENTRY(sand.ambient, NUMBER, SILT_MIN_TEMPERATURE, SILT_MAX_TEMPERATURE, {20}, "°C", "sand",
          "The temperature of the surroundings.", NULL, false),
    ENTRY(sand.cooling, SWITCH, 0, 1, {1}, "", "sand", "Whether cells drift toward the ambient temperature.", NULL,
          false),
    ENTRY(sand.pressure, SWITCH, 0, 1, {1}, "", "sand", "Whether connected liquid finds one level.", NULL, false),
};

size_t silt_tunable_count(void) { return LENGTH(entries); }

const silt_tunable *silt_tunable_at(size_t index) { return index < LENGTH(entries) ? &entries[index].tunable : NULL; }

const silt_tunable *silt_tunable_find(const char *key) {
    for (size_t i = 0; key && i < LENGTH(entries); i++)
        if (names_equal(key, entries[i].tunable.key)) return &entries[i].tunable;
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
            return fail(error, SILT_ERROR_INVALID, "%s takes %s from %.15g to %.15g, not %.15g", tunable->key,
                        is_real(tunable) ? "numbers" : "whole numbers", tunable->min, tunable->max, value);
    }
    if (tunable->type == SILT_TUNABLE_RANGE && setting->value[0] > setting->value[1])
        return fail(error, SILT_ERROR_INVALID, "%s has its minimum, %.15g, above its maximum, %.15g", tunable->key,
                    setting->value[0], setting->value[1]);
    return true;
}

Settings settings_default(void) {
    Settings settings = {0};
    for (size_t i = 0; i < LENGTH(entries); i++)
        settings_put(&settings, &entries[i].tunable, entries[i].tunable.initial);
    return settings;
}

void settings_put(Settings *settings, const silt_tunable *tunable, const double value[2]) {
    void *field = (char *)settings + ((const Entry *)tunable)->offset;
    for (int i = 0; i < number_count(tunable); i++)
        if (tunable->type == SILT_TUNABLE_SWITCH)
            ((bool *)field)[i] = value[i] != 0;
        else if (is_real(tunable))
            ((double *)field)[i] = value[i];
        else
            ((int *)field)[i] = (int)value[i];
}

silt_setting settings_get(const Settings *settings, const silt_tunable *tunable) {
    const void *field = (const char *)settings + ((const Entry *)tunable)->offset;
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
