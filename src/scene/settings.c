#include "scene/settings.h"

#include <stdio.h>
#include <string.h>

#include "scene/yaml/value.h"

enum { MAX_PATH_BYTES = 128, MAX_PATH_DEPTH = 8 };

/* A map that is being walked, and the index of its next child. */
typedef struct Level {
    const Node *map;
    size_t next;
    char path[MAX_PATH_BYTES];
} Level;

bool settings_begin(Reader *reader, GivenSettings *given) {
    *given = (GivenSettings){arena_get(&reader->scratch, silt_tunable_count(), sizeof(GivenSetting), reader->error), 0};
    return given->items != NULL;
}

const GivenSetting *settings_find(const GivenSettings *given, const char *key) {
    for (size_t i = 0; i < given->count; i++)
        if (!strcmp(given->items[i].setting.key, key)) return &given->items[i];
    return NULL;
}

const double *settings_value(const GivenSettings *given, const char *key) {
    const GivenSetting *item = settings_find(given, key);
    return item ? item->setting.value : silt_tunable_find(key)->initial;
}

const silt_tunable *settings_shorthand(const char *path, const Node *value) {
    if (value->kind != NODE_SCALAR || node_is_blank(value)) return NULL;
    char key[MAX_PATH_BYTES + sizeof ".enabled"];
    snprintf(key, sizeof key, "%s.%s", path, names_equal(path, "look") ? "style" : "enabled");
    return silt_tunable_find(key);
}

/* The rest of a tunable's key after `path` and a dot; null if it does not lie under that path. */
static const char *key_under(const char *key, const char *path) {
    size_t length = strlen(path);
    if (!length) return key;
    if (strlen(key) <= length || key[length] != '.') return NULL;
    char head[MAX_PATH_BYTES];
    snprintf(head, sizeof head, "%.*s", (int)length, key);
    return names_equal(head, path) ? key + length + 1 : NULL;
}

static bool is_group(const char *path) {
    for (size_t i = 0; *path && i < silt_tunable_count(); i++)
        if (key_under(silt_tunable_at(i)->key, path)) return true;
    return false;
}

static bool read_value(Reader *reader, const Node *node, const silt_tunable *tunable, double value[2]) {
    const char *key = tunable->key;
    Bounds real = {tunable->min, tunable->max, false};
    Bounds whole = {tunable->min, tunable->max, true};
    bool on = false;
    bool ok = false;
    size_t choice = 0;
    switch (tunable->type) {
    case SILT_TUNABLE_INTEGER: return value_number(reader, node, key, whole, value);
    case SILT_TUNABLE_NUMBER: return value_number(reader, node, key, real, value);
    case SILT_TUNABLE_SIZE: return value_numbers(reader, node, key, "[width, height]", 2, whole, value);
    case SILT_TUNABLE_RANGE: return value_range(reader, node, key, real, value);
    case SILT_TUNABLE_SWITCH:
        ok = value_switch(reader, node, key, &on);
        value[0] = on;
        break;
    case SILT_TUNABLE_CHOICE:
        ok = value_choice(reader, node, key, tunable->choices, &choice);
        value[0] = (double)choice;
        break;
    }
    return ok;
}

static bool add_setting(Reader *reader, const Child *child, const silt_tunable *tunable, GivenSettings *given) {
    GivenSetting *item = given->items;
    const GivenSetting *end = item + given->count;
    while (item < end && item->tunable != tunable) item++;
    /* An override writes its path as nested maps. If the scene wrote the same path with dots, both keys are in the
     * tree, and the override must win rather than count as a duplicate. */
    if (item < end && !child->value->location.source->is_override) return keys_claim(reader, &item->child, child);
    if (item == end) given->count++;
    *item = (GivenSetting){{.key = tunable->key}, tunable, child};
    return read_value(reader, child->value, tunable, item->setting.value);
}

static const silt_tunable *tunable_at(const char *path, const Node *value) {
    const silt_tunable *shorthand = settings_shorthand(path, value);
    if (shorthand) return shorthand;
    const char *in_look = key_under(path, "look");
    return silt_tunable_find(in_look && key_means(in_look, "color_by") ? "look.color_by" : path);
}

static bool reject_unknown(Reader *reader, const Child *child, const char *path, Keys others) {
    Suggestion suggestion = {.typed = child->key->word};
    for (size_t i = 0; i < silt_tunable_count(); i++) {
        const char *rest = key_under(silt_tunable_at(i)->key, path);
        if (rest) suggest_candidate(&suggestion, rest);
    }
    for (size_t i = 0; i < others.count; i++) suggest_candidate(&suggestion, others.names[i]);
    return keys_reject_unknown(reader, child, *path ? path : others.what, &suggestion);
}

/* Whether an earlier key of the map names the same group. If that is an error, `ok` becomes false. */
static bool group_is_repeated(Reader *reader, const Node *map, const Child *child, bool *ok) {
    const Child *first = &map->children[node_find(map, child->key->word)];
    *ok = keys_claim(reader, &first, child);
    return first != child;
}

bool settings_read(Reader *reader, const Node *map, const char *prefix, Keys others, const Child **found,
                   GivenSettings *given) {
    Level levels[MAX_PATH_DEPTH + 1] = {{.map = map}};
    snprintf(levels[0].path, MAX_PATH_BYTES, "%s", prefix);
    bool ok = keys_expect_map(reader, map, others.what);
    for (size_t depth = 1; ok && depth;) {
        Level *level = &levels[depth - 1];
        if (level->next == level->map->count) {
            depth--;
            continue;
        }
        const Child *child = &level->map->children[level->next++];
        Level inner = {.map = child->value};
        int length =
            snprintf(inner.path, MAX_PATH_BYTES, "%s%s%s", level->path, *level->path ? "." : "", child->key->word);
        const silt_tunable *tunable = length < MAX_PATH_BYTES ? tunable_at(inner.path, child->value) : NULL;
        Keys here = {others.what, others.names, depth == 1 ? others.count : 0};
        size_t other = keys_index(here, child->key->word);
        if (other < here.count) {
            ok = keys_claim(reader, &found[other], child);
        } else if (tunable) {
            ok = add_setting(reader, child, tunable, given);
        } else if (depth <= MAX_PATH_DEPTH && is_group(inner.path)) {
            if (group_is_repeated(reader, level->map, child, &ok)) continue;
            ok = keys_expect_map(reader, inner.map, inner.path);
            levels[depth++] = inner;
        } else if (!keys_is_ignored(child)) {
            ok = reject_unknown(reader, child, level->path, here);
        }
    }
    return ok;
}

bool settings_read_group(Reader *reader, const Node *root, const char *name, GivenSettings *given) {
    size_t index = node_find(root, name);
    if (index == root->count) return true;
    const Child *child = &root->children[index];
    const silt_tunable *tunable = tunable_at(name, child->value);
    return tunable ? add_setting(reader, child, tunable, given)
                   : settings_read(reader, child->value, name, (Keys){.what = name}, NULL, given);
}

const double *settings_stored_value(const Reader *reader, const char *key) {
    const silt_world_desc *desc = &reader->scene->desc;
    for (size_t i = 0; i < desc->setting_count; i++)
        if (!strcmp(desc->settings[i].key, key)) return desc->settings[i].value;
    return silt_tunable_find(key)->initial;
}
