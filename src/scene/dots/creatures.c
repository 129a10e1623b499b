#include "scene/dots/creatures.h"

#include <string.h>

#include "scene/dots/figure.h"
#include "scene/dots/types.h"
#include "scene/files.h"
#include "scene/materials/traits.h"
#include "scene/version.h"
#include "scene/yaml/keys.h"

extern const EmbeddedFiles embedded_creatures;

static const char *const gait_names[] = {"walk", "hop", "crawl", "burrow", "swim", "fly", NULL};

static bool read_gait(const Owner *owner, const Node *node, const Field *field, void *target) {
    size_t index = 0;
    if (!value_choice(owner->reader, node, field->key, field->choices, &index)) return false;
    ((silt_creature *)target)->gait = (silt_gait)index;
    return true;
}

static bool read_legend(const Owner *owner, const Node *node, const Field *field, void *target) {
    (void)field;
    return figure_read_legend(owner->reader, node, target);
}

static bool read_frames(const Owner *owner, const Node *node, const Field *field, void *target) {
    (void)field;
    return figure_read_frames(owner->reader, node, target);
}

static bool read_comfort(const Owner *owner, const Node *node, const Field *field, void *target) {
    return value_range(owner->reader, node, field->key, field->bounds, ((silt_creature *)target)->comfort);
}

static bool is_builtin(const Reader *reader, const Node *node) {
    return reader->builtin_creatures && node->location.source == reader->builtin_creatures->location.source;
}

/* A built-in creature may name what a world of other materials lacks. That then matches nothing. */
static bool read_selector(const Owner *owner, const Node *node, const Field *field, void *target) {
    const char **name = (const char **)((char *)target + field->offset);
    *name = NULL;
    if (node_is_blank(node)) return true;
    if (is_builtin(owner->reader, node)) return value_text(owner->reader, node, field->key, name);
    return field->shape == SHAPE_OPTIONAL_MATERIAL
               ? field_read(owner, node, &(Field){field->key, .shape = field->shape}, (void *)name)
               : selector_read(owner, node, field->key, name);
}

/* What it eats may be a creature that is defined later, so those names are looked up at the end. */
static bool read_names(const Owner *owner, const Node *node, const Field *field, void *target) {
    Reader *reader = owner->reader;
    silt_names *names = (silt_names *)((char *)target + field->offset);
    const size_t count = item_count(node);
    if (count > SILT_MAX_NAMES)
        return reject(reader, node->location, "%s has at most %d names", field->key, SILT_MAX_NAMES);
    const char **items = (const char **)arena_get(&reader->scene->arena, count, sizeof *items, reader->error);
    if (!items) return false;
    *names = (silt_names){items, count};
    for (size_t i = 0; i < count; i++) {
        const Node *item = item_at(node, i);
        if (!value_name(reader, item, field->key) || !value_text(reader, item, field->key, &items[i])) return false;
        if (field->offset != offsetof(silt_creature, synonyms) && !is_builtin(reader, item) &&
            !list_push(&reader->scratch.allocator, &reader->diet_names, ((DietName){item, &items[i], field->key}),
                       reader->error))
            return false;
    }
    return true;
}

#define OF(member) .offset = offsetof(silt_creature, member)
#define UP_TO(most) .bounds = {0, most, false}

/* Those up to OWN_KEYS are keys of any type. */
enum { NAME, LIKE, COLOR, OWN_KEYS = 7 };

/* clang-format off */
static const Field fields[] = {
    [NAME] = {"name", "A new name adds a creature; a known one changes it.", .shape = SHAPE_TEXT, .required = true},
    [LIKE] = {"like", "An earlier or a built-in creature to start from.", .shape = SHAPE_TEXT},
    [COLOR] = {"color", "What stands for it in plots. Default: the first of its legend.", .shape = SHAPE_PLAIN_COLOR},
    {"help", "A sentence, for lists and tooltips.", .shape = SHAPE_TEXT},
    {"flocking", "Of one that swims or flies: from -1, keeping away from its kind, to 1, moving with them.", SHAPE_REAL, .bounds = {-1, 1, false}},
    {"life_span", "The age in seconds at which it dies, or [least, greatest] for a random one. 0 is none.", SHAPE_RANGE, UP_TO(SILT_MAX_NUMBER)},
    {"remains", "The material that it leaves when it dies; empty for none. Default: remains.", .shape = SHAPE_OPTIONAL_MATERIAL},
    [OWN_KEYS] = {"gait", "How it moves. Default: walk.", SHAPE_CHOICE, .read = read_gait, .choices = gait_names},
    {"legend", "For each character of its frames: a colour, or a map with color and glow.", SHAPE_ANY, .read = read_legend},
    {"frames", "Its pictures, facing right: one for rest, and then those of its motion. Each is rows of characters.", SHAPE_ANY, .read = read_frames},
    {"speed", "In cells a second, when it hunts, flees or is steered.", SHAPE_REAL, OF(speed), UP_TO(SILT_MAX_CREATURE_SPEED)},
    {"rises", "In cells: how high it jumps or, if it flies, how far over the ground.", SHAPE_REAL, OF(rises), UP_TO(SILT_MAX_CREATURE_SIGHT)},
    {"sight", "In cells.", SHAPE_REAL, OF(sight), UP_TO(SILT_MAX_CREATURE_SIGHT)},
    {"eats", "Materials, families, traits and creatures.", SHAPE_NAMES, OF(eats), .read = read_names},
    {"digs", "The powders and liquids that it crawls or burrows through: materials, families and traits.", SHAPE_NAMES, OF(digs), .read = read_names},
    {"lining", "What a crawler turns the walls of its tunnels into.", SHAPE_OPTIONAL_MATERIAL, OF(lining), .read = read_selector},
    {"breathes", "A liquid, or a trait of liquids. Default: air.", SHAPE_SELECTOR, OF(breathes), .read = read_selector},
    {"breath", "The seconds that it lasts without that.", SHAPE_REAL, OF(breath), UP_TO(SILT_MAX_CREATURE_BREATH)},
    {"comfort", "The temperatures that do not hurt it, as [least, greatest].", SHAPE_RANGE, .bounds = {SILT_MIN_TEMPERATURE, SILT_MAX_TEMPERATURE, false}, .read = read_comfort},
    {"hunger", "The seconds from full to empty. With 0 it is never hungry.", SHAPE_REAL, OF(hunger), UP_TO(SILT_MAX_NUMBER)},
    {"starves", "Whether it dies when it is empty.", SHAPE_SWITCH, OF(starves)},
    {"meal", "The share of its fill that one cell or one prey gives.", SHAPE_REAL, OF(meal), UP_TO(1)},
    {"breeds", "The mean seconds between the young of one that is well fed. With 0 it has none.", SHAPE_REAL, OF(breeds), UP_TO(SILT_MAX_NUMBER)},
    {"crowd", "It has no young when it has lately seen so many of its kind.", SHAPE_INTEGER, OF(crowd), .bounds = {0, SILT_MAX_CROWD, true}},
    {"steered", "Whether it follows the player's keys, in place of a will of its own.", SHAPE_SWITCH, OF(steered)},
    {"synonyms", "Other names by which a search finds it.", SHAPE_NAMES, OF(synonyms), .read = read_names},
};
/* clang-format on */

const Record creature_record = {"a creature", fields, LENGTH(fields)};

/* Makes `type` start from `base`, which may be itself, and returns its description, to be changed. */
static CreatureDraft *begin_draft(Reader *reader, silt_dot_type *type, const silt_dot_type *base) {
    static const CreatureDraft plain = {
        .creature = {
            .speed = 30, .rises = 8, .sight = 40, .breath = 10, .comfort = {-50, 60}, .meal = 0.1, .crowd = 6}};
    const CreatureDraft *from = base->creature ? (const CreatureDraft *)base->creature : &plain;
    CreatureDraft *draft = arena_copy(&reader->scene->arena, from, 1, sizeof *draft, reader->error);
    if (!draft) return NULL;
    if (base != type) draft->creature.synonyms = (silt_names){0};
    types_copy(type, base);
    type->share = 0;
    type->creature = &draft->creature;
    return draft;
}

/* NOLINTNEXTLINE(misc-no-recursion): a built-in creature is like no other, so it goes one level down at most */
static bool define(Reader *reader, const Node *map) {
    const Node *values[LENGTH(fields)];
    if (!record_match_keys(reader, map, &creature_record, values) || !value_name(reader, values[NAME], "name"))
        return false;
    if (!is_builtin(reader, map) && !values[LIKE] && !creatures_add_builtin(reader, values[NAME]->word)) return false;
    const silt_dot_type *base = values[LIKE] ? types_find(reader, values[LIKE], "like") : NULL;
    if (values[LIKE] && !base) return false;
    silt_dot_type *type = types_find_or_add(reader, values[NAME]);
    if (!type) return false;
    const bool is_new = !base && !type->creature;
    CreatureDraft *draft = begin_draft(reader, type, base ? base : type);
    if (!draft) return false;
    for (size_t i = COLOR; i < LENGTH(fields); i++) {
        if (!values[i]) continue;
        const bool is_read = i < OWN_KEYS ? types_read_key(reader, values[i], fields[i].key, type)
                                          : field_read(&(Owner){.reader = reader}, values[i], &fields[i], draft);
        if (!is_read) return false;
    }
    if (!draft->creature.frames || !draft->creature.color_count)
        return reject(reader, map->location, "creature %s needs 'legend' and 'frames', or 'like'",
                      quote(type->name).text);
    if (is_new && !values[COLOR]) type->color = draft->creature.colors[0].color;
    return true;
}

static const Node *list_in_file(Reader *reader, const Node *root, bool *is_fine) {
    static const char *const names[] = {"creatures", "silt"};
    const Node *values[LENGTH(names)] = {0};
    *is_fine = root && version_check(reader, root) &&
               keys_read(reader, root, (Keys){"a file of creatures", names, LENGTH(names)}, values);
    return values[0];
}

static bool include(Reader *reader, const Node *name) {
    bool is_fine = false;
    const Node *list = list_in_file(reader, types_parse_file(reader, name), &is_fine);
    for (size_t i = 0; is_fine && i < item_count(list); i++) is_fine = define(reader, item_at(list, i));
    return is_fine;
}

bool creatures_read(Reader *reader, const Node *node) {
    if (node && !types_begin(reader)) return false;
    for (size_t i = 0; i < item_count(node); i++) {
        const Node *item = item_at(node, i);
        if (!(item->kind == NODE_SCALAR ? include(reader, item) : define(reader, item))) return false;
    }
    return true;
}

static bool parse_builtin(Reader *reader) {
    bool is_fine = true;
    if (!reader->builtin_creatures)
        reader->builtin_creatures =
            list_in_file(reader, file_parse_builtin(reader, &embedded_creatures.files[0]), &is_fine);
    return is_fine;
}

const char *creatures_builtin_name(Reader *reader, size_t index) {
    if (index >= item_count(reader->builtin_creatures)) return NULL;
    const Node *map = item_at(reader->builtin_creatures, index);
    return map->children[node_find(map, "name")].value->word;
}

/* NOLINTNEXTLINE(misc-no-recursion): see define */
bool creatures_add_builtin(Reader *reader, const char *name) {
    if (names_find(&reader->type_ids, name) != NAME_UNKNOWN) return true;
    if (!parse_builtin(reader)) return false;
    for (size_t i = 0; creatures_builtin_name(reader, i); i++)
        if (names_equal(creatures_builtin_name(reader, i), name))
            return define(reader, item_at(reader->builtin_creatures, i));
    return true;
}

static bool names_a_creature(Reader *reader, const char *name) {
    const size_t index = names_find(&reader->type_ids, name);
    if (index != NAME_UNKNOWN) return reader->scene->types[index].creature != NULL;
    for (size_t i = 0; creatures_builtin_name(reader, i); i++)
        if (names_equal(creatures_builtin_name(reader, i), name)) return true;
    return false;
}

bool creatures_check_diets(Reader *reader) {
    if (reader->diet_names.count && !parse_builtin(reader)) return false;
    for (size_t i = 0; i < reader->diet_names.count; i++) {
        const DietName *entry = &reader->diet_names.items[i];
        if (strcmp(entry->key, "eats") == 0 && names_a_creature(reader, entry->node->word)) continue;
        if (!selector_read(&(Owner){.reader = reader}, entry->node, entry->key, entry->name)) return false;
    }
    return true;
}
