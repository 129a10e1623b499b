#include "scene/dots/plain_physics.h"

#include <string.h>

static bool is_among(const char *name, const char *const *names, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (strcmp(name, names[i]) == 0) return true;
    return false;
}

/* The keys of harm do not count in a scene that asks for it on plain dots. */
static bool is_about_life(const silt_world_desc *desc, const char *key) {
    static const char *const groups[] = {"energy", "behaviour", "abilities", "heredity"};
    static const char *const keys[] = {"dots.max_count", "coupling.sight",   "coupling.grazing",
                                       "coupling.bites", "coupling.seeking", "coupling.avoiding"};
    static const char *const harm[] = {"coupling.harm", "coupling.comfort", "coupling.burning", "coupling.corrosion"};
    const silt_tunable *tunable = silt_tunable_find(key);
    if (is_among(tunable->group, groups, LENGTH(groups)) || is_among(tunable->key, keys, LENGTH(keys))) return true;
    if (!is_among(tunable->key, harm, LENGTH(harm))) return false;
    for (size_t i = 0; i < desc->setting_count; i++)
        if (names_equal(desc->settings[i].key, "coupling.harm_plain_dots")) return false;
    return true;
}

static bool is_ecosystem_switch(const char *key) { return names_equal(key, "dots.ecosystem"); }

static bool command_is_about_life(const silt_world_desc *desc, const silt_command *command) {
    if (command->kind == SILT_COMMAND_SET) {
        const silt_setting *setting = &command->as.set;
        /* An event that switches the ecosystem off expects it to have been on. */
        return is_ecosystem_switch(setting->key) ? setting->value[0] == 0 : is_about_life(desc, setting->key);
    }
    if (command->kind != SILT_COMMAND_PLACE) return false;
    const silt_dot_desc *dot = &command->as.place;
    const bool has_genes = dot->genes.speed > 0 || dot->genes.sight > 0 || dot->genes.size > 0;
    return dot->energy > 0 || dot->has_abilities || has_genes;
}

static bool speaks_of_life(const silt_world_desc *desc) {
    for (size_t i = 0; i < desc->setting_count; i++)
        if (is_ecosystem_switch(desc->settings[i].key) || is_about_life(desc, desc->settings[i].key)) return true;
    for (size_t i = 0; i < desc->start_count; i++)
        if (command_is_about_life(desc, &desc->start[i])) return true;
    for (size_t i = 0; i < desc->timeline_count; i++)
        if (command_is_about_life(desc, &desc->timeline[i].command)) return true;
    return false;
}

bool plain_physics_resolve(Reader *reader) {
    silt_world_desc *desc = &reader->scene->desc;
    if (!reader->only_places_dots || reader->names_a_type || speaks_of_life(desc)) return true;
    silt_setting *settings = arena_get(&reader->scene->arena, desc->setting_count + 1, sizeof *settings, reader->error);
    if (!settings) return false;
    for (size_t i = 0; i < desc->setting_count; i++) settings[i] = desc->settings[i];
    settings[desc->setting_count++] = (silt_setting){.key = "dots.ecosystem"};
    desc->settings = settings;
    return true;
}
