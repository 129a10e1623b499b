#include "scene/materials/rule.h"

#include "sand/materials/conflicts.h"
#include "scene/yaml/keys.h"

#define CHANCES                                                                                                        \
    { 0, 1, false }
#define DEGREES                                                                                                        \
    { SILT_MIN_TEMPERATURE, SILT_MAX_TEMPERATURE, false }

enum { THRESHOLD_ABOVE, THRESHOLD_BELOW, THRESHOLD_BECOMES, THRESHOLD_CHANCE, THRESHOLD_LATENT, THRESHOLD_KEYS };

#define AT(member) .offset = offsetof(silt_threshold, member)
static const Field threshold_fields[THRESHOLD_KEYS] = {
    [THRESHOLD_ABOVE] = {"above", "It changes when it is hotter than this.", SHAPE_REAL, AT(temperature), DEGREES},
    [THRESHOLD_BELOW] = {"below", "It changes when it is colder than this.", SHAPE_REAL, AT(temperature), DEGREES},
    [THRESHOLD_BECOMES] = {"becomes", "The material that it turns into, at the same temperature.", SHAPE_MATERIAL,
                           AT(becomes), .required = true},
    [THRESHOLD_CHANCE] = {"chance", "In each tick. Default: 1.", SHAPE_REAL, AT(chance), CHANCES},
    [THRESHOLD_LATENT] =
        {"latent",
         "The heat that the change takes up or gives off, in degrees of a cell of water. Default: that of "
         "the way back, or 0.",
         SHAPE_REAL,
         AT(latent),
         {0, SILT_MAX_LATENT, false}},
};
#undef AT

const Record threshold_record = {"a threshold", threshold_fields, THRESHOLD_KEYS};

bool threshold_read(const Owner *owner, const Node *map, void *target) {
    silt_threshold *threshold = target;
    const Node *values[THRESHOLD_KEYS];
    threshold->chance = 1;
    if (!record_read(owner, map, &threshold_record, values, threshold)) return false;
    threshold->below = values[THRESHOLD_BELOW] != NULL;
    if (threshold->below != (values[THRESHOLD_ABOVE] != NULL)) return true;
    return reject(owner->reader, map->location, "a threshold needs either 'above' or 'below'%s",
                  threshold->below ? ", not both; write two thresholds" : "");
}

const silt_threshold *threshold_way_back(const silt_material *material, const silt_threshold *threshold,
                                         const silt_material *next) {
    for (size_t i = 0; i < next->threshold_count; i++) {
        const silt_threshold *back = &next->thresholds[i];
        if (back->below != threshold->below && back->chance > 0 && names_equal(back->becomes, material->name))
            return back;
    }
    return NULL;
}

static bool read_around(const Owner *owner, const Node *node, const Field *field, void *target) {
    size_t index;
    if (!value_choice(owner->reader, node, field->key, field->choices, &index)) return false;
    ((silt_crowd *)target)->around_other = index == 1;
    return true;
}

static const char *const centres[] = {"self", "other", NULL};

#define AT(member) .offset = offsetof(silt_crowd, member)
static const Field crowd_fields[] = {
    {"of", "The material, family or trait to count, or anything.", SHAPE_SELECTOR, AT(of), .required = true},
    {"count", "How many: a number, or [least, most]. Default: [1, 8].", SHAPE_RANGE, AT(count), {0, 8, true}},
    {"around", "Whose eight neighbours are counted. Default: self.", SHAPE_CHOICE, .read = read_around,
     .choices = centres},
};
#undef AT

const Record crowd_record = {"a crowd", crowd_fields, LENGTH(crowd_fields)};

static bool read_crowds(const Owner *owner, const Node *node, const Field *field, void *target) {
    if (item_count(node) < 1 || item_count(node) > SILT_MAX_CROWDS)
        return reject(owner->reader, node->location, "a rule has from 1 to %d crowds, as in {of: water, count: 3}",
                      SILT_MAX_CROWDS);
    for (size_t i = 0; i < item_count(node); i++) {
        const Node *values[LENGTH(crowd_fields)];
        silt_crowd *crowd = rule_crowd_member(target, i);
        *crowd = (silt_crowd){.count = {1, 8}};
        if (!record_read(owner, item_at(node, i), field->record, values, crowd)) return false;
    }
    return true;
}

static bool read_sides(const Owner *owner, const Node *node, const Field *field, void *target) {
    if (!item_count(node))
        return reject(owner->reader, node->location, "side names no side; leave it out for all four");
    for (size_t i = 0; i < item_count(node); i++) {
        size_t index;
        if (!value_choice(owner->reader, item_at(node, i), field->key, field->choices, &index)) return false;
        const bool is_sideways = 1U << index > SILT_SIDE_BEHIND;
        ((silt_rule *)target)->sides |= is_sideways ? SILT_SIDE_LEFT | SILT_SIDE_RIGHT : 1U << index;
    }
    return true;
}

static bool read_turn(const Owner *owner, const Node *node, const Field *field, void *target) {
    size_t index;
    if (!value_choice(owner->reader, node, field->key, field->choices, &index)) return false;
    ((silt_rule *)target)->turns = (silt_turn)(index + 1);
    return true;
}

static bool read_selectors(const Owner *owner, const Node *node, const char *what, silt_names *names) {
    Reader *reader = owner->reader;
    const size_t count = item_count(node);
    if (!count) return value_name(reader, node, what) && reject(reader, node->location, "%s names nothing", what);
    if (count > SILT_MAX_NAMES) return reject(reader, node->location, "%s has at most %d names", what, SILT_MAX_NAMES);
    const char **items = (const char **)arena_get(&reader->scene->arena, count, sizeof(char *), reader->error);
    if (!items) return false;
    *names = (silt_names){items, count};
    for (size_t i = 0; i < count; i++)
        if (!selector_read(owner, item_at(node, i), what, &items[i])) return false;
    return true;
}

static bool read_names(const Owner *owner, const Node *node, const Field *field, void *target) {
    return read_selectors(owner, node, field->key, (void *)((char *)target + field->offset));
}

static bool read_touching(const Owner *owner, const Node *node, const Field *field, void *target) {
    silt_rule *rule = target;
    if (node->kind != NODE_LIST) return selector_read(owner, node, field->key, &rule->touching);
    if (!read_selectors(owner, node, field->key, &rule->or_touching)) return false;
    rule->touching = *rule->or_touching.items++;
    rule->or_touching.count--;
    return true;
}

static bool read_interval(const Owner *owner, const Node *node, const Field *field, void *target) {
    static const char *const names[] = {"above", "below"};
    Reader *reader = owner->reader;
    const Node *values[LENGTH(names)] = {0};
    if (node->kind == NODE_MAP && !keys_read(reader, node, (Keys){field->key, names, LENGTH(names)}, values))
        return false;
    if (!values[0] && !values[1])
        return reject(reader, node->location, "%s must be {above: A}, {below: B} or {above: A, below: B}, not %s",
                      field->key, node->kind == NODE_MAP ? "an empty map" : describe(node).text);
    silt_interval *interval = (void *)((char *)target + field->offset);
    interval->has_above = values[0] != NULL;
    interval->has_below = values[1] != NULL;
    return (!values[0] || value_number(reader, values[0], field->key, field->bounds, &interval->above)) &&
           (!values[1] || value_number(reader, values[1], field->key, field->bounds, &interval->below));
}

/* How each type of key is written in a file. */
static const Field field_of_type[] = {
    [RULE_TYPE_NUMBER] = {.shape = SHAPE_REAL},
    [RULE_TYPE_INTEGER] = {.shape = SHAPE_INTEGER, .bounds.whole = true},
    [RULE_TYPE_SWITCH] = {.shape = SHAPE_SWITCH},
    [RULE_TYPE_MATERIAL] = {.shape = SHAPE_MATERIAL},
    [RULE_TYPE_RANGE] = {.shape = SHAPE_RANGE, .bounds.whole = true},
    [RULE_TYPE_INTERVAL] = {.shape = SHAPE_INTERVAL, .read = read_interval},
    [RULE_TYPE_NAMES] = {.shape = SHAPE_NAMES, .read = read_names},
    [RULE_TYPE_TOUCHING] = {.shape = SHAPE_NAMES, .read = read_touching},
    [RULE_TYPE_SIDES] = {.shape = SHAPE_CHOICES, .read = read_sides, .choices = rule_side_names},
    [RULE_TYPE_CROWDS] = {.shape = SHAPE_RECORDS, .read = read_crowds, .record = &crowd_record},
    [RULE_TYPE_TURN] = {.shape = SHAPE_CHOICE, .read = read_turn, .choices = rule_turn_names},
};

Field rule_field(RuleKeyId id) {
    const RuleKey *key = &rule_keys[id];
    Field field = field_of_type[key->type];
    field.key = key->key;
    field.help = key->help;
    field.offset = key->offset;
    field.bounds.min = key->min;
    field.bounds.max = key->max;
    return field;
}

const Record rule_record = {.what = "a rule"};

#define NAME_OF(id, name, ...) #name,
static const char *const key_names[RULE_KEY_COUNT] = {RULE_KEYS(NAME_OF)};
#undef NAME_OF

bool rule_read(const Owner *owner, const Node *map, void *target) {
    Reader *reader = owner->reader;
    silt_rule *rule = target;
    const Node *values[RULE_KEY_COUNT];
    if (!keys_read(reader, map, (Keys){rule_record.what, key_names, RULE_KEY_COUNT}, values)) return false;
    rule->chance = 1;
    for (RuleKeyId id = 0; id < RULE_KEY_COUNT; id++) {
        if (!values[id]) continue;
        const Field field = rule_field(id);
        if (!field_read(owner, values[id], &field, rule)) return false;
        if (rule_keys[id].given_offset) *rule_given(rule, &rule_keys[id]) = true;
    }
    if (values[RULE_EXCEPT] && !rule->touching) rule->touching = SILT_ANYTHING;

    Conflict conflict;
    if (conflict_in_rule(rule, &conflict)) return reject(reader, values[conflict.key]->location, "%s", conflict.cause);
    return rule_find_flag(rule, RULE_EFFECT) != RULE_KEY_COUNT ||
           reject(reader, map->location,
                  "this rule does nothing: it needs 'becomes', 'other_becomes', 'swap' or another effect");
}

static void *allocate_items(Reader *reader, const Node *list, const char *what, size_t size) {
    if (item_count(list) <= SILT_MAX_RULES)
        return arena_get(&reader->scene->arena, item_count(list), size, reader->error);
    reject(reader, list->location, "a material has at most %d %s", SILT_MAX_RULES, what);
    return NULL;
}

bool thresholds_read(const Owner *owner, const Node *list, const Field *field, void *target) {
    (void)field;
    silt_material *material = target;
    silt_threshold *thresholds = allocate_items(owner->reader, list, "thresholds", sizeof *thresholds);
    if (!thresholds) return false;
    material->thresholds = thresholds;
    material->threshold_count = item_count(list);
    for (size_t i = 0; i < material->threshold_count; i++)
        if (!threshold_read(owner, item_at(list, i), &thresholds[i])) return false;
    return true;
}

bool rules_read(const Owner *owner, const Node *list, const Field *field, void *target) {
    silt_material *material = target;
    silt_rule *rules = allocate_items(owner->reader, list, field->key, sizeof *rules);
    if (!rules) return false;
    material->rules = rules;
    material->rule_count = item_count(list);
    for (size_t i = 0; i < material->rule_count; i++)
        if (!rule_read(owner, item_at(list, i), &rules[i])) return false;
    return true;
}
