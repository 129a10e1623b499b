#include "scene/dots/spawn.h"

#include "core/random.h"
#include "scene/dots/commands.h"
#include "scene/dots/types.h"

enum { MAX_SPAWNS = 100000 };

typedef struct Spawn {
    const Node *name;
    double x, y;
    bool is_timed;
    uint64_t tick;
    Repeat repeat;
} Spawn;

typedef struct SpawnKeys {
    double at[2], rect[4];
    int count;
} SpawnKeys;

enum { CREATURE, AT, RECT, COUNT };

static bool read_name(const Owner *owner, const Node *node, const Field *field, void *target) {
    (void)target;
    return value_name(owner->reader, node, field->key);
}

#define IN_CELLS .bounds = {-SILT_MAX_GRID, SILT_MAX_GRID, false}

/* clang-format off */
static const Field fields[] = {
    [CREATURE] = {"creature", "Its name.", SHAPE_TEXT, .read = read_name, .required = true},
    [AT] = {"at", "The cell at its centre.", SHAPE_REALS, offsetof(SpawnKeys, at), IN_CELLS, .form = "[x, y]"},
    [RECT] = {"rect", "In place of at: a rectangle of cells, across which they are spread.", SHAPE_REALS, offsetof(SpawnKeys, rect), IN_CELLS, .form = "[x, y, width, height]"},
    [COUNT] = {"count", "How many. Default: 1.", SHAPE_INTEGER, offsetof(SpawnKeys, count), .bounds = {0, MAX_SPAWNS, true}},
};
/* clang-format on */

const Record spawn_record = {"a spawn", fields, LENGTH(fields)};

bool spawn_at(Reader *reader, const Node *name, double x, double y, const uint64_t *tick) {
    if (reader->spawns.count == MAX_SPAWNS)
        return reject(reader, name->location, "a scene spawns at most %d creatures", MAX_SPAWNS);
    const Spawn spawn = {name, x, y, tick != NULL, tick ? *tick : 0, reader->repeat};
    return list_push(&reader->scratch.allocator, &reader->spawns, spawn, reader->error);
}

/* Each has its own strip of the rectangle, so they neither bunch nor stand in a row. */
static bool read_spawn(Reader *reader, const Node *map, const uint64_t *tick) {
    const Node *values[LENGTH(fields)];
    SpawnKeys keys = {.count = 1};
    if (!record_read(&(Owner){.reader = reader}, map, &spawn_record, values, &keys)) return false;
    if (!values[AT] == !values[RECT]) return reject(reader, map->location, "a spawn needs either 'at' or 'rect'");
    if (values[RECT] && (keys.rect[2] < 0 || keys.rect[3] < 0))
        return reject(reader, values[RECT]->location, "the width and height of a rect cannot be negative");
    for (int i = 0; i < keys.count; i++) {
        const uint64_t key =
            random_at(random_key(reader->scene->desc.seed, STREAM_GENERATION, 0), ~(uint64_t)reader->spawns.count);
        const double across = (i + random_unit(key)) / keys.count, down = random_unit(random_at(key, 0));
        const double x = values[AT] ? keys.at[0] + 0.5 : keys.rect[0] + across * keys.rect[2];
        const double y = values[AT] ? keys.at[1] + 0.5 : keys.rect[1] + down * keys.rect[3];
        if (!spawn_at(reader, values[CREATURE], x, y, tick)) return false;
    }
    return true;
}

bool spawns_read(Reader *reader, const Node *list, const uint64_t *tick) {
    if (list && !reader->scene->desc.sand)
        return reject(reader, list->location, "creatures need a layer of sand, and the scene has no 'sand' key");
    for (size_t i = 0; i < item_count(list); i++)
        if (!read_spawn(reader, item_at(list, i), tick)) return false;
    return true;
}

/* It has no random dots. Any that a player adds will fall. */
static bool add_layer(Reader *reader) {
    static const silt_setting added[] = {{"dots.count", {0}}, {"dots.pull", {300}}};
    silt_world_desc *desc = &reader->scene->desc;
    silt_setting *settings =
        arena_get(&reader->scene->arena, desc->setting_count + LENGTH(added), sizeof *settings, reader->error);
    if (!settings) return false;
    for (size_t i = 0; i < desc->setting_count; i++) settings[i] = desc->settings[i];
    for (size_t i = 0; i < LENGTH(added); i++) settings[desc->setting_count++] = added[i];
    desc->settings = settings;
    desc->dots = true;
    return true;
}

bool spawns_resolve(Reader *reader) {
    if (reader->spawns.count && !reader->scene->desc.dots && !add_layer(reader)) return false;
    const double scale = *settings_stored_value(reader, "dots.scale"),
                 *size = settings_stored_value(reader, "sand.size");
    size_t warned_line = 0;
    for (size_t i = 0; i < reader->spawns.count; i++) {
        const Spawn *spawn = &reader->spawns.items[i];
        const silt_dot_type *type = types_find(reader, spawn->name, "creature");
        if (!type) return false;
        if (!type->creature)
            return reject(reader, spawn->name->location, "%s is a type of disc here, and no creature; use place for it",
                          quote(type->name).text);
        if (warned_line != (size_t)spawn->name->location.line &&
            (spawn->x < 0 || spawn->y < 0 || spawn->x > size[0] || spawn->y > size[1])) {
            warn_at(reader, spawn->name->location, "this spawn lies outside the grid, so it comes in at the edge");
            warned_line = (size_t)spawn->name->location.line;
        }
        const silt_dot_desc dot = {.x = spawn->x * scale, .y = spawn->y * scale, .type = type->name, .count = 1};
        reader->repeat = spawn->repeat;
        if (!dot_commands_add_dots(reader, spawn->name->location, &dot, spawn->is_timed ? &spawn->tick : NULL))
            return false;
    }
    return true;
}
