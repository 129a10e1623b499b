#include "scene/goal.h"

#include <limits.h>
#include <string.h>

#include "scene/dots/types.h"
#include "scene/sand/body_names.h"
#include "silt/goal.h"

/* clang-format off */
#define SIGNED {-SILT_MAX_NUMBER, SILT_MAX_NUMBER, false}
#define COORDINATES {-SILT_MAX_COORDINATE, SILT_MAX_COORDINATE, true}
#define SECONDS {0, SILT_MAX_GOAL_SECONDS, false}
/* clang-format on */

static void *member_of(void *target, const Field *field) { return (char *)target + field->offset; }

static bool read_text(const Owner *owner, const Node *node, const Field *field, void *target) {
    const char **text = member_of(target, field);
    if (!value_text(owner->reader, node, field->key, text)) return false;
    if (field->required && !**text) return reject(owner->reader, node->location, "%s cannot be blank", field->key);
    return strlen(*text) <= SILT_MAX_GOAL_BYTES ||
           reject(owner->reader, node->location, "%s has at most %d bytes", field->key, SILT_MAX_GOAL_BYTES);
}

static bool read_rect(const Owner *owner, const Node *node, const Field *field, void *target) {
    double numbers[4];
    if (!value_numbers(owner->reader, node, field->key, field->form, 4, field->bounds, numbers)) return false;
    if (numbers[2] < 1 || numbers[3] < 1)
        return reject(owner->reader, node->location, "the width and the height of a rect must be at least 1");
    *(silt_rect *)member_of(target, field) =
        (silt_rect){(int32_t)numbers[0], (int32_t)numbers[1], (int32_t)numbers[2], (int32_t)numbers[3]};
    return true;
}

/* Room in the scene for the items of a list; null, with an error, if they are too many. */
static void *room_for_items(Reader *reader, const Node *list, const Field *field, size_t size, size_t *count) {
    *count = item_count(list);
    if (*count <= SILT_MAX_GOAL_ITEMS) return arena_get(&reader->scene->arena, *count, size, reader->error);
    reject(reader, item_at(list, SILT_MAX_GOAL_ITEMS)->location, "%s takes at most %d items, and this is one more",
           field->key, SILT_MAX_GOAL_ITEMS);
    return NULL;
}

static bool require_sand(Reader *reader, const Node *node) {
    return reader->scene->desc.sand ||
           reject(reader, node->location, "this needs cells, and the scene has no 'sand' key");
}

/* Conditions. Their first keys are in the order of silt_measure. */

enum { TEXT = SILT_MEASURE_COUNT, RECT, AT_LEAST, AT_MOST, CONDITION_KEYS };

static bool read_selector(const Owner *owner, const Node *node, const Field *field, void *target) {
    return require_sand(owner->reader, node) && selector_read(owner, node, field->key, &((silt_condition *)target)->of);
}

static bool read_body(const Owner *owner, const Node *node, const Field *field, void *target) {
    const uint64_t after_all_events = UINT64_MAX;
    return body_name_read(owner->reader, node, field->key, &((silt_condition *)target)->of) &&
           body_name_refer(owner->reader, node, &after_all_events);
}

static bool read_dots(const Owner *owner, const Node *node, const Field *field, void *target) {
    Reader *reader = owner->reader;
    return value_name(reader, node, field->key) &&
           (names_equal(node->word, SILT_ANYTHING) || types_find(reader, node, field->key)) &&
           value_text(reader, node, field->key, &((silt_condition *)target)->of);
}

/* clang-format off */
static const Field condition_fields[CONDITION_KEYS] = {
    [SILT_MEASURE_CELLS] = {"cells", "Counts the cells of this material, family or trait.", SHAPE_SELECTOR, .read = read_selector},
    [SILT_MEASURE_TEMPERATURE] = {"temperature", "The mean temperature of those cells.", SHAPE_SELECTOR, .read = read_selector},
    [SILT_MEASURE_CURRENT] = {"current", "The most amperes in any of those cells.", SHAPE_SELECTOR, .read = read_selector},
    [SILT_MEASURE_ON] = {"on", "Counts those cells that are parts of a circuit, and are on.", SHAPE_SELECTOR, .read = read_selector},
    [SILT_MEASURE_BODY] = {"body", "1 while the centre of this body is in the rect, and otherwise 0.", SHAPE_TEXT, .read = read_body},
    [SILT_MEASURE_DOTS] = {"dots", "Counts the dots or creatures of this type, or of anything.", SHAPE_TEXT, .read = read_dots},
    [TEXT] = {"text", "What the player reads beside its value or, if it loses, as the reason.", SHAPE_TEXT, offsetof(silt_condition, text), .read = read_text},
    [RECT] = {"rect", "Where it is measured. By default everywhere.", SHAPE_REALS, offsetof(silt_condition, region), COORDINATES, .read = read_rect, .form = "[x, y, width, height]"},
    [AT_LEAST] = {"at_least", "The least value at which it holds. For a count with neither limit, 1.", SHAPE_REAL, offsetof(silt_condition, least), .bounds = SIGNED},
    [AT_MOST] = {"at_most", "The greatest value at which it holds.", SHAPE_REAL, offsetof(silt_condition, most), .bounds = SIGNED},
};
/* clang-format on */

const Record condition_record = {"a condition", condition_fields, CONDITION_KEYS};

static bool read_condition(const Owner *owner, const Node *map, silt_condition *condition) {
    Reader *reader = owner->reader;
    const Node *values[CONDITION_KEYS];
    if (!record_read(owner, map, &condition_record, values, condition)) return false;
    int measures = 0;
    for (int measure = 0; measure < SILT_MEASURE_COUNT; measure++) {
        if (values[measure]) condition->measure = (silt_measure)measure;
        measures += values[measure] != NULL;
    }
    if (measures != 1)
        return reject(reader, map->location, "a condition needs one of cells, temperature, current, on, body and dots");
    condition->has_least = values[AT_LEAST] != NULL;
    condition->has_most = values[AT_MOST] != NULL;
    if (values[AT_LEAST] && values[AT_MOST] && condition->least > condition->most)
        return reject(reader, values[AT_LEAST]->location, "at_least is above at_most, so this can never hold");
    if (condition->has_least || condition->has_most) return true;
    if (condition->measure == SILT_MEASURE_TEMPERATURE || condition->measure == SILT_MEASURE_CURRENT)
        return reject(reader, map->location, "a condition on a %s needs at_least or at_most",
                      silt_measure_name(condition->measure));
    condition->has_least = true;
    condition->least = 1;
    return true;
}

static bool read_conditions(const Owner *owner, const Node *list, const Field *field, const silt_condition **conditions,
                            size_t *count) {
    silt_condition *items = room_for_items(owner->reader, list, field, sizeof *items, count);
    *conditions = items;
    for (size_t i = 0; items && i < *count; i++)
        if (!read_condition(owner, item_at(list, i), &items[i])) return false;
    return items != NULL;
}

/* What the player may use. */

/* clang-format off */
static const Field supply_fields[] = {
    {"material", "What the player may paint.", SHAPE_MATERIAL, offsetof(silt_supply, material), .required = true},
    {"cells", "How much of it. By default there is no limit.", SHAPE_INTEGER, offsetof(silt_supply, cells), .bounds = {1, INT_MAX, true}},
};

static const Field area_fields[] = {
    {"rect", "Where the player may work.", SHAPE_REALS, .bounds = COORDINATES, .read = read_rect, .required = true, .form = "[x, y, width, height]"},
};
/* clang-format on */

const Record supply_record = {"a supply", supply_fields, LENGTH(supply_fields)};
const Record area_record = {"an area", area_fields, LENGTH(area_fields)};

static bool read_supplies(const Owner *owner, const Node *list, const Field *field, void *target) {
    Reader *reader = owner->reader;
    silt_allowance *allow = target;
    if (item_count(list) && !require_sand(reader, list)) return false;
    silt_supply *items = room_for_items(reader, list, field, sizeof *items, &allow->supply_count);
    allow->supplies = items;
    for (size_t i = 0; items && i < allow->supply_count; i++) {
        const Node *values[LENGTH(supply_fields)];
        if (!record_read(owner, item_at(list, i), &supply_record, values, &items[i])) return false;
        if (items[i].material == reader->scene->desc.materials[SILT_EMPTY].name)
            return reject(reader, values[0]->location, "to allow the eraser, list what it may remove under 'erase'");
        for (size_t earlier = 0; earlier < i; earlier++)
            if (items[earlier].material == items[i].material)
                return reject(reader, values[0]->location, "%s is supplied twice", quote(items[i].material).text);
    }
    return items != NULL;
}

static bool read_erasable(const Owner *owner, const Node *list, const Field *field, void *target) {
    silt_names *names = &((silt_allowance *)target)->erasable;
    const char **items = room_for_items(owner->reader, list, field, sizeof *items, &names->count);
    names->items = items;
    for (size_t i = 0; items && i < names->count; i++)
        if (!selector_read(owner, item_at(list, i), field->key, &items[i])) return false;
    return items != NULL;
}

static bool read_tools(const Owner *owner, const Node *list, const Field *field, void *target) {
    for (size_t i = 0; i < item_count(list); i++) {
        size_t tool;
        if (!value_choice(owner->reader, item_at(list, i), "a tool", field->choices, &tool)) return false;
        ((silt_allowance *)target)->tools |= 1U << tool;
    }
    return true;
}

static bool read_areas(const Owner *owner, const Node *list, const Field *field, void *target) {
    silt_allowance *allow = target;
    silt_rect *items = room_for_items(owner->reader, list, field, sizeof *items, &allow->area_count);
    allow->areas = items;
    const Node *values[LENGTH(area_fields)];
    for (size_t i = 0; items && i < allow->area_count; i++)
        if (!record_read(owner, item_at(list, i), &area_record, values, &items[i])) return false;
    return items != NULL;
}

/* In the order of silt_tool. */
static const char *const tools[SILT_TOOL_COUNT + 1] = {"heat", "cool",  "blast", "hand", "wind", "switch",
                                                       "body", "joint", "field", "dots", "steer"};

/* clang-format off */
static const Field allowance_fields[] = {
    {"paint", "The materials that the player may paint.", SHAPE_RECORDS, .read = read_supplies, .record = &supply_record},
    {"erase", "The materials, families and traits that the player may erase or paint over.", SHAPE_NAMES, .read = read_erasable},
    {"tools", "The other tools that the player may use.", SHAPE_CHOICES, .read = read_tools, .choices = tools},
    {"areas", "Where the player may work. By default everywhere.", SHAPE_RECORDS, .read = read_areas, .record = &area_record},
};
/* clang-format on */

const Record allowance_record = {"an allowance", allowance_fields, LENGTH(allowance_fields)};

/* The goal. */

static bool read_win(const Owner *owner, const Node *list, const Field *field, void *target) {
    silt_goal *goal = target;
    return read_conditions(owner, list, field, &goal->win, &goal->win_count) &&
           (goal->win_count || reject(owner->reader, list->location, "win needs at least one condition"));
}

static bool read_lose(const Owner *owner, const Node *list, const Field *field, void *target) {
    silt_goal *goal = target;
    return read_conditions(owner, list, field, &goal->lose, &goal->lose_count);
}

static bool read_allowance(const Owner *owner, const Node *map, const Field *field, void *target) {
    silt_allowance *allow = arena_get(&owner->reader->scene->arena, 1, sizeof *allow, owner->reader->error);
    ((silt_goal *)target)->allow = allow;
    const Node *values[LENGTH(allowance_fields)];
    return allow && record_read(owner, map, field->record, values, allow);
}

/* clang-format off */
static const Field goal_fields[] = {
    {"name", "By which a program knows it.", SHAPE_TEXT, offsetof(silt_goal, name), .read = read_text},
    {"text", "What the player must do.", SHAPE_TEXT, offsetof(silt_goal, text), .read = read_text, .required = true},
    {"hint", "For a player who is stuck.", SHAPE_TEXT, offsetof(silt_goal, hint), .read = read_text},
    {"win", "Conditions that must all hold together.", SHAPE_RECORDS, .read = read_win, .record = &condition_record, .required = true},
    {"hold", "The seconds for which they must hold. By default 1.", SHAPE_REAL, offsetof(silt_goal, hold), .bounds = SECONDS},
    {"lose", "Conditions, any one of which loses at once.", SHAPE_RECORDS, .read = read_lose, .record = &condition_record},
    {"time_limit", "The seconds after which it is lost. By default there is none.", SHAPE_REAL, offsetof(silt_goal, time_limit), .bounds = SECONDS},
    {"allow", "All that the player may use. Without it, everything.", SHAPE_RECORD, .read = read_allowance, .record = &allowance_record},
};
/* clang-format on */

const Record goal_record = {"a goal", goal_fields, LENGTH(goal_fields)};

bool goal_read(Reader *reader, const Node *node, const GivenSettings *given) {
    (void)given;
    if (node_is_blank(node)) return true;
    silt_goal *goal = arena_get(&reader->scene->arena, 1, sizeof *goal, reader->error);
    if (!goal) return false;
    goal->hold = 1;
    reader->scene->desc.goal = goal;
    const Node *values[LENGTH(goal_fields)];
    return record_read(&(Owner){.reader = reader}, node, &goal_record, values, goal);
}
