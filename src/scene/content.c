#include "scene/content.h"

#include <string.h>

#include "scene/dots/commands.h"
#include "scene/dots/creatures.h"
#include "scene/dots/layer.h"
#include "scene/dots/plain_physics.h"
#include "scene/dots/spawn.h"
#include "scene/dots/types.h"
#include "scene/force_fields.h"
#include "scene/goal.h"
#include "scene/landscape/landscape.h"
#include "scene/materials/library.h"
#include "scene/materials/lint.h"
#include "scene/sand/blast.h"
#include "scene/sand/body_names.h"
#include "scene/sand/joints.h"
#include "scene/sand/limits.h"
#include "scene/sand/probes.h"
#include "scene/sand/stroke.h"
#include "scene/sand/toggle.h"
#include "scene/settings.h"
#include "scene/signs.h"
#include "scene/timeline.h"
#include "scene/version.h"
#include "scene/yaml/value.h"

enum { DEFAULT_SEED = 12345 };

static bool read_sand(Reader *reader, const Node *map, GivenSettings *given) {
    enum { LANDSCAPE, PAINT, JOINTS, PROBES, FIELDS, SPAWN, COUNT };
    static const char *const names[COUNT] = {"landscape", "paint", "joints", "probes", "fields", "spawn"};
    const Child *found[COUNT] = {0};
    reader->scene->desc.sand = true;
    if (!settings_read(reader, map, "sand", (Keys){"sand", names, COUNT}, found, given)) return false;
    if (!limits_check_grid(reader, map->location, settings_value(given, "sand.size"))) return false;
    reader->starts_without_air = *settings_value(given, "sand.flow") == 0;
    return (!found[LANDSCAPE] || landscape_read(reader, found[LANDSCAPE]->value, given)) &&
           (!found[PAINT] || strokes_read(reader, found[PAINT]->value, NULL, given)) &&
           (!found[JOINTS] || joints_read(reader, found[JOINTS]->value, NULL)) &&
           (!found[PROBES] || probes_read(reader, found[PROBES]->value, given)) &&
           (!found[FIELDS] || force_fields_read(reader, found[FIELDS]->value, LAYER_SAND)) &&
           (!found[SPAWN] || spawns_read(reader, found[SPAWN]->value, NULL));
}

/* Types without a layer are read too, so that a file of them can be checked. */
static bool read_dots(Reader *reader, const Node *map, const Node *types, const Node *creatures, GivenSettings *given) {
    if (map) return dots_layer_read(reader, map, types, creatures, given);
    return (!types || (types_begin(reader) && types_read(reader, types))) && creatures_read(reader, creatures);
}

static void warn_if_uncoupled(Reader *reader, SourceLocation location) {
    const silt_world_desc *desc = &reader->scene->desc;
    if (!desc->sand || (!desc->dots && !reader->spawns.count))
        warn_at(reader, location, "coupling does nothing without both layers, and the scene has no '%s' key",
                desc->sand ? "dots" : "sand");
}

static bool read_coupling(Reader *reader, const Node *root, GivenSettings *given) {
    warn_if_uncoupled(reader, root->children[node_find(root, "coupling")].key->location);
    return settings_read_group(reader, root, "coupling", given);
}

static bool store_settings(Reader *reader, const GivenSettings *given) {
    silt_setting *settings = arena_get(&reader->scene->arena, given->count, sizeof *settings, reader->error);
    if (!settings) return false;
    for (size_t i = 0; i < given->count; i++) settings[i] = given->items[i].setting;
    reader->scene->desc.settings = settings;
    reader->scene->desc.setting_count = given->count;
    return true;
}

static bool read_set(Reader *reader, const Node *map, uint64_t tick, GivenSettings *given) {
    given->count = 0;
    if (!settings_read(reader, map, "", (Keys){.what = "set"}, NULL, given)) return false;
    for (size_t i = 0; i < given->count; i++) {
        const GivenSetting *item = &given->items[i];
        SourceLocation location = item->child->key->location;
        if (item->tunable->fixed)
            return reject(reader, location, "%s is fixed when the world is made; no event can set it",
                          item->setting.key);
        bool of_sand = !strncmp(item->setting.key, "sand.", strlen("sand."));
        bool of_dots = !strncmp(item->setting.key, "dots.", strlen("dots."));
        if ((of_sand && !reader->scene->desc.sand) || (of_dots && !reader->scene->desc.dots))
            return reject(reader, location, "%s cannot be set: the scene has no '%s' key", item->setting.key,
                          of_sand ? "sand" : "dots");
        if (!strncmp(item->setting.key, "coupling.", strlen("coupling."))) warn_if_uncoupled(reader, location);
        silt_command command = {.kind = SILT_COMMAND_SET, .as.set = item->setting};
        if (!timeline_add(reader, &tick, &command)) return false;
    }
    return true;
}

static bool read_repeat(Reader *reader, const Node *every, const Node *unless_edited) {
    double ticks = 0;
    if (every && !value_number(reader, every, "every", (Bounds){1, UINT32_MAX, true}, &ticks)) return false;
    reader->repeat = (Repeat){.every = (uint32_t)ticks};
    return !unless_edited || value_switch(reader, unless_edited, "unless_edited", &reader->repeat.unless_edited);
}

static bool read_event(Reader *reader, const Node *map, GivenSettings *given) {
    enum {
        TICK,
        SET,
        PAINT,
        JOINTS,
        PLACE,
        PUSH,
        REMOVE,
        REMOVE_FIELDS,
        FIELDS,
        BLAST,
        TOGGLE,
        SPAWN,
        EVERY,
        UNLESS_EDITED,
        COUNT
    };
    static const char *const names[COUNT] = {"tick",   "set",    "paint",         "joints",       "place",
                                             "push",   "remove", "remove_fields", "fields",       "blast",
                                             "toggle", "spawn",  "every",         "unless_edited"};
    const Node *values[COUNT];
    uint64_t tick = 0;
    if (!keys_read(reader, map, (Keys){"an event", names, COUNT}, values)) return false;
    if (!values[TICK]) return reject(reader, map->location, "an event needs a tick");
    if (!value_unsigned(reader, values[TICK], "tick", &tick)) return false;
    if (!read_repeat(reader, values[EVERY], values[UNLESS_EDITED])) return false;
    if (map->count == 1) warn_at(reader, map->location, "this event has only a tick, so does nothing");

    /* The commands act in the order in which they are read here, which docs/scenes.md states. */
    if (values[SET] && !read_set(reader, values[SET], tick, given)) return false;
    if (values[PAINT] && !strokes_read(reader, values[PAINT], &tick, NULL)) return false;
    if (!joints_read(reader, values[JOINTS], &tick)) return false;
    return dot_commands_place(reader, values[PLACE], &tick) && dot_commands_push(reader, values[PUSH], &tick) &&
           dot_commands_remove(reader, values[REMOVE], &tick) &&
           force_fields_remove(reader, values[REMOVE_FIELDS], tick) && force_fields_add(reader, values[FIELDS], tick) &&
           blasts_read(reader, values[BLAST], tick) && toggles_read(reader, values[TOGGLE], tick) &&
           spawns_read(reader, values[SPAWN], &tick);
}

static bool read_events(Reader *reader, const Node *events, GivenSettings *given) {
    size_t random_dots = (size_t)*settings_value(given, "dots.count");
    size_t *ends = arena_get(&reader->scratch, item_count(events), sizeof *ends, reader->error);
    if (!ends) return false;
    for (size_t i = 0; i < item_count(events); i++) {
        if (!read_event(reader, item_at(events, i), given)) return false;
        ends[i] = reader->scene->desc.timeline_count;
    }
    return timeline_check(reader, events, ends, random_dots);
}

enum {
    SILT,
    SEED,
    TITLE,
    ABOUT,
    MATERIALS,
    TYPES,
    SAND,
    DOTS,
    COUPLING,
    LOOK,
    SOUND,
    EVENTS,
    SIGNS,
    GOAL,
    CREATURES,
    TOP_KEY_COUNT
};

static const char *const top_keys[TOP_KEY_COUNT] = {"silt",  "seed",   "title", "about",    "materials",
                                                    "types", "sand",   "dots",  "coupling", "look",
                                                    "sound", "events", "signs", "goal",     "creatures"};

static bool read_seed_and_title(Reader *reader, const Node *const *values) {
    silt_scene *scene = reader->scene;
    scene->desc.seed = DEFAULT_SEED;
    scene->title = "";
    scene->about = "";
    if (values[SEED] && !value_unsigned(reader, values[SEED], "seed", &scene->desc.seed)) return false;
    if (reader->options->has_seed) scene->desc.seed = reader->options->seed;
    if (values[TITLE] && !value_text(reader, values[TITLE], "title", &scene->title)) return false;
    return !values[ABOUT] || value_text(reader, values[ABOUT], "about", &scene->about);
}

/* The sand comes before the dots, whose size and remains depend on it. */
static bool read_layers(Reader *reader, const Node *root, const Node *const *values, GivenSettings *given) {
    if (values[SAND] && !read_sand(reader, values[SAND], given)) return false;
    if (!read_dots(reader, values[DOTS], values[TYPES], values[CREATURES], given) || !creatures_check_diets(reader))
        return false;
    if (values[COUPLING] && !read_coupling(reader, root, given)) return false;
    return settings_read_group(reader, root, "look", given) && settings_read_group(reader, root, "sound", given);
}

bool content_read(Reader *reader, const Node *root, const char *path) {
    if (node_is_blank(root)) warn_at(reader, root->location, "this scene is empty");
    const Node *values[TOP_KEY_COUNT];
    if (!version_check(reader, root) || !keys_read(reader, root, (Keys){"a scene", top_keys, TOP_KEY_COUNT}, values))
        return false;
    if (!read_seed_and_title(reader, values) || !library_read(reader, values[MATERIALS], path)) return false;

    GivenSettings given;
    if (!settings_begin(reader, &given) || !read_layers(reader, root, values, &given)) return false;
    if (values[SIGNS] && !signs_read(reader, values[SIGNS], NULL)) return false;
    if (values[GOAL] && !goal_read(reader, values[GOAL], &given)) return false;
    if (!store_settings(reader, &given) || !read_events(reader, values[EVENTS], &given)) return false;
    lint_awaited_aux(reader);
    return spawns_resolve(reader) && body_names_check(reader) && plain_physics_resolve(reader);
}
