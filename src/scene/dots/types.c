#include "scene/dots/types.h"
#include "scene/materials/synonyms.h"

#include <string.h>

#include "scene/dots/creatures.h"
#include "scene/files.h"
#include "scene/version.h"
#include "scene/yaml/keys.h"

extern const EmbeddedFiles embedded_types;

enum { NAME, LIKE };

static const char default_remains[] = "remains";

static bool read_color(const Owner *owner, const Node *node, const Field *field, void *target) {
    return value_color(owner->reader, node, field->key, &((silt_dot_type *)target)->color);
}

/* Remains are left only where there is sand. So without sand, as in a file of types, an unknown material is allowed. */
static bool read_remains(const Owner *owner, const Node *node, const Field *field, void *target) {
    Reader *reader = owner->reader;
    const char **remains = &((silt_dot_type *)target)->remains;
    silt_material_id id = SILT_EMPTY;
    *remains = NULL;
    if (node_is_blank(node)) return true;
    if (!value_name(reader, node, field->key)) return false;
    if (!reader->scene->desc.sand && synonyms_find(reader, node->word) == NAME_UNKNOWN)
        return value_text(reader, node, field->key, remains);
    if (!value_material(reader, node, field->key, &id)) return false;
    if (id != SILT_EMPTY) *remains = reader->scene->desc.materials[id].name;
    return true;
}

static bool read_life_span(const Owner *owner, const Node *node, const Field *field, void *target) {
    return value_range(owner->reader, node, field->key, field->bounds, ((silt_dot_type *)target)->life_span);
}

#define NUMBER(key, help, min, max)                                                                                    \
    {                                                                                                                  \
#key, help, SHAPE_REAL, offsetof(silt_dot_type, key), .bounds = { min, max, false }                            \
    }

static const Field fields[] = {
    [NAME] = {"name", "A new name adds a type; a known one changes that type.", .shape = SHAPE_TEXT},
    [LIKE] = {"like", "An earlier type to start from.", .shape = SHAPE_TEXT},
    {"color", "What it is drawn in.", SHAPE_PLAIN_COLOR, .read = read_color},
    {"help", "A sentence, for lists and tooltips.", SHAPE_TEXT, .offset = offsetof(silt_dot_type, help)},
    NUMBER(share, "Of the random dots, in proportion to the other types' shares.", 0, SILT_MAX_NUMBER),
    NUMBER(chase, "Multiplies the force of a chase.", 0, 100),
    NUMBER(flee, "Multiplies the force of flight.", 0, 100),
    NUMBER(sight, "Multiplies how far it sees.", 0, 100),
    NUMBER(breed_cost, "Multiplies what breeding costs.", 0, 100),
    NUMBER(cost, "Multiplies what every ability costs.", 0, 100),
    NUMBER(flocking, "From -1, keeping away from all others, to 1, flocking with its own type.", -1, 1),
    NUMBER(diet, "From -1, a grazer that never hunts, to 1, a hunter that lives on prey alone.", -1, 1),
    NUMBER(lift, "The share of dots.pull that it does not feel: at 1 it flies.", 0, 2),
    NUMBER(shatters, "The speed above which it does not survive hitting a solid cell. 0 is none.", 0, SILT_MAX_NUMBER),
    {"life_span", "The age in seconds at which it dies, or [least, greatest] for a random one. 0 is none.", SHAPE_RANGE,
     .bounds = {0, SILT_MAX_NUMBER, false}, .read = read_life_span},
    {"remains", "The material that it leaves in the sand when it dies; empty for none. Default: remains.",
     SHAPE_OPTIONAL_MATERIAL, .read = read_remains},
};

const Record type_record = {"a type", fields, LENGTH(fields)};

/* Its colour differs from those of the built-in types, and from its neighbours' in the list. */
static silt_dot_type default_type(const Reader *reader, size_t index) {
    static const silt_color colors[] = {{255, 128, 200}, {60, 220, 220},  {255, 145, 50}, {235, 235, 245},
                                        {190, 235, 70},  {125, 125, 255}, {190, 140, 100}};
    silt_dot_type type = {.help = "", .color = colors[index % LENGTH(colors)], .share = 0.1};
    type.chase = 1;
    type.flee = 1;
    type.sight = 1;
    type.breed_cost = 1;
    type.cost = 1;
    if (names_find(&reader->material_ids, default_remains) != NAME_UNKNOWN) type.remains = default_remains;
    return type;
}

const silt_dot_type *types_find(Reader *reader, const Node *node, const char *what) {
    const silt_world_desc *desc = &reader->scene->desc;
    if (!value_name(reader, node, what) || !types_begin(reader)) return NULL;
    if ((desc->sand || !desc->dots) && !creatures_add_builtin(reader, node->word)) return NULL;
    size_t index = names_find(&reader->type_ids, node->word);
    if (index != NAME_UNKNOWN) return &desc->types[index];
    Suggestion suggestion = {.typed = node->word};
    for (size_t i = 0; i < desc->type_count; i++) suggest_candidate(&suggestion, desc->types[i].name);
    for (size_t i = 0; creatures_builtin_name(reader, i); i++)
        suggest_candidate(&suggestion, creatures_builtin_name(reader, i));
    reject(reader, node->location, "unknown type %s; %s", quote(node->word).text, suggest_advice(&suggestion).text);
    return NULL;
}

silt_dot_type *types_find_or_add(Reader *reader, const Node *name) {
    silt_scene *scene = reader->scene;
    if (!value_name(reader, name, "name")) return NULL;
    size_t index = names_find(&reader->type_ids, name->word);
    if (index != NAME_UNKNOWN) return &scene->types[index];
    index = scene->desc.type_count;
    if (index == SILT_MAX_DOT_TYPES) {
        reject(reader, name->location,
               "too many types: the limit is %d, with the built-in ones, and %s is one too many", SILT_MAX_DOT_TYPES,
               quote(name->word).text);
        return NULL;
    }
    silt_dot_type *type = &scene->types[index];
    *type = default_type(reader, index);
    type->name = arena_text(&scene->arena, name->word, strlen(name->word), reader->error);
    if (!type->name || !names_put(&reader->type_ids, type->name, index, reader->error)) return NULL;
    scene->desc.type_count++;
    return type;
}

void types_copy(silt_dot_type *type, const silt_dot_type *base) {
    const silt_dot_type own = *type;
    *type = *base;
    type->name = own.name;
    type->help = own.help;
}

bool types_read_key(Reader *reader, const Node *node, const char *key, silt_dot_type *type) {
    const Field *field = fields;
    while (strcmp(field->key, key) != 0) field++;
    return field_read(&(Owner){.reader = reader}, node, field, type);
}

/* `key` is the name that the definition stands under in a map, or null. */
static bool define(Reader *reader, const Node *key, const Node *map) {
    const Node *values[LENGTH(fields)];
    if (!record_match_keys(reader, map, &type_record, values)) return false;
    const Node *name = key ? key : values[NAME];
    if (!name) return reject(reader, map->location, "a type needs the key 'name'");
    if (values[NAME] && !names_equal(values[NAME]->word, name->word))
        return reject(reader, values[NAME]->location, "this type is named %s already, by its key",
                      quote(name->word).text);
    const silt_dot_type *base = values[LIKE] ? types_find(reader, values[LIKE], "like") : NULL;
    if (values[LIKE] && !base) return false;
    if (name->is_in_path && !base && !types_find(reader, name, "name")) return false;
    silt_dot_type *type = types_find_or_add(reader, name);
    if (!type) return false;
    if (base) types_copy(type, base);
    for (size_t i = LIKE + 1; i < LENGTH(fields); i++)
        if (values[i] && !field_read(&(Owner){.reader = reader}, values[i], &fields[i], type)) return false;
    return !type->creature || type->share == 0 ||
           reject(reader, map->location, "a creature has no share of the random dots; put it in with spawn");
}

/* A map is either one definition, which has a `name`, or many definitions, each under its name as a key. */
static bool is_map_by_name(const Node *node) {
    size_t name = node_find(node, "name");
    return node->kind == NODE_MAP && (name == node->count || node->children[name].value->kind == NODE_MAP);
}

static bool define_each(Reader *reader, const Node *node) {
    if (!node || !is_map_by_name(node)) {
        for (size_t i = 0; i < item_count(node); i++)
            if (!define(reader, NULL, item_at(node, i))) return false;
        return true;
    }
    for (size_t i = 0; i < node->count; i++) {
        const Child *child = &node->children[i];
        const Child *first = &node->children[node_find(node, child->key->word)];
        if (!keys_claim(reader, &first, child)) return false;
        if (first == child && !keys_is_ignored(child) && !define(reader, child->key, child->value)) return false;
    }
    return true;
}

static bool read_file(Reader *reader, const Node *root) {
    static const char *const names[] = {"types", "silt"};
    const Node *values[LENGTH(names)];
    return root && version_check(reader, root) &&
           keys_read(reader, root, (Keys){"a file of types", names, LENGTH(names)}, values) &&
           define_each(reader, values[0]);
}

const Node *types_parse_file(Reader *reader, const Node *name) {
    reader->files++;
    if (reader->files > MAX_FILES) {
        reject(reader, name->location, "a scene includes at most %d files", MAX_FILES);
        return NULL;
    }
    const char *path = file_path(reader, name);
    return path ? file_parse(reader, name, path) : NULL;
}

bool types_begin(Reader *reader) {
    silt_scene *scene = reader->scene;
    if (scene->types) return true;
    scene->types = arena_get(&scene->arena, SILT_MAX_DOT_TYPES, sizeof *scene->types, reader->error);
    scene->desc.types = scene->types;
    return scene->types && read_file(reader, file_parse_builtin(reader, &embedded_types.files[0]));
}

bool types_read(Reader *reader, const Node *node) {
    if (node && node->kind == NODE_MAP) return define_each(reader, node);
    for (size_t i = 0; i < item_count(node); i++) {
        const Node *item = item_at(node, i);
        bool ok =
            item->kind == NODE_SCALAR ? read_file(reader, types_parse_file(reader, item)) : define_each(reader, item);
        if (!ok) return false;
    }
    return true;
}
