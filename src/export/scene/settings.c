#include <string.h>

#include "export/scene/writer.h"

void entry_setting(Entries *entries, const char *key, const silt_setting *setting) {
    silt_tunable tunable = *silt_tunable_find(setting->key);
    memcpy(tunable.initial, setting->value, sizeof tunable.initial);
    entry_begin(entries, NULL);
    put_literal(entries->output, key);
    put_literal(entries->output, ": ");
    if (tunable.type == SILT_TUNABLE_CHOICE)
        entry_text(&(Entries){entries->output, true, "", "", ""}, NULL, tunable.choices[(size_t)setting->value[0]]);
    else
        put_json_default(entries->output, &tunable);
}

/* The settings of the world that the scene makes. All of its dots are placed. */
static Settings settings_to_write(const Writer *writer) {
    Settings settings = writer->world->settings;
    settings.dots.count = 0;
    if (writer->is_whole) return settings;
    const silt_tunable *size = silt_tunable_find(writer->world->sand ? "sand.size" : "dots.size");
    const double sides[2] = {max_double(writer->region.width, size->min), max_double(writer->region.height, size->min)};
    settings_put(&settings, size, sides);
    return settings;
}

/* Some defaults depend on whether there is an ecosystem. */
static Settings defaults_for(const Writer *writer) {
    const silt_setting ecosystem = {"dots.ecosystem", {writer->world->settings.dots.ecosystem}};
    Settings defaults = settings_resolve(&ecosystem, 1);
    defaults.dots.ecosystem = silt_tunable_find(ecosystem.key)->initial[0] != 0;
    return defaults;
}

void put_settings(const Writer *writer, Entries *map, const char *group) {
    const Settings settings = settings_to_write(writer), defaults = defaults_for(writer);
    const size_t length = strlen(group);
    for (size_t i = 0; i < silt_tunable_count(); i++) {
        const silt_tunable *tunable = silt_tunable_at(i);
        if (strncmp(tunable->key, group, length) != 0 || tunable->key[length] != '.') continue;
        if (writer->world->sand && strcmp(tunable->key, "dots.size") == 0) continue;
        const silt_setting own = settings_get(&settings, tunable), usual = settings_get(&defaults, tunable);
        if (own.value[0] != usual.value[0] || own.value[1] != usual.value[1] || strcmp(own.key, "sand.size") == 0)
            entry_setting(map, tunable->key + length + 1, &own);
    }
}
