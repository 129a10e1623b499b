#include "scene/materials/rule.h"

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
    {"of", "The material, family or trait to count.", SHAPE_SELECTOR, AT(of), .required = true},
    {"count", "How many: a number, or [least, most]. Default: [1, 8].", SHAPE_RANGE, AT(count), {0, 8, true}},
    {"around", "Whose eight neighbours are counted. Default: self.", SHAPE_CHOICE, .read = read_around,
     .choices = centres},
};
#undef AT

const Record crowd_record = {"a crowd", crowd_fields, LENGTH(crowd_fields)};

static bool read_crowd(const Owner *owner, const Node *node, const Field *field, void *target) {
    const Node *values[LENGTH(crowd_fields)];
    silt_crowd *crowd = &((silt_rule *)target)->crowd;
    *crowd = (silt_crowd){.count = {1, 8}};
    return record_read(owner, node, field->record, values, crowd);
}

static const char *const side_names[] = {"up", "down", "left", "right", "sideways", NULL};

static bool read_sides(const Owner *owner, const Node *node, const Field *field, void *target) {
    static const unsigned bits[] = {SILT_SIDE_UP, SILT_SIDE_DOWN, SILT_SIDE_LEFT, SILT_SIDE_RIGHT,
                                    SILT_SIDE_LEFT | SILT_SIDE_RIGHT};
    if (!item_count(node))
        return reject(owner->reader, node->location, "side names no side; leave it out for all four");
    for (size_t i = 0; i < item_count(node); i++) {
        size_t index;
        if (!value_choice(owner->reader, item_at(node, i), field->key, field->choices, &index)) return false;
        ((silt_rule *)target)->sides |= bits[index];
    }
    return true;
}

enum {
    TOUCHING,
    SIDE,
    CHANCE,
    ABOVE,
    BELOW,
    AUX,
    CROWD,
    BECOMES,
    OTHER_BECOMES,
    SWAP,
    TEMPERATURE,
    ADD_AUX,
    RULE_KEYS
};

#define AT(member) .offset = offsetof(silt_rule, member)
static const Field rule_fields[RULE_KEYS] = {
    [TOUCHING] = {"touching", "A material, family or trait among the four neighbours.", SHAPE_SELECTOR, AT(touching)},
    [SIDE] = {"side", "Where the neighbour lies. Default: any side.", SHAPE_CHOICES, .read = read_sides,
              .choices = side_names},
    [CHANCE] = {"chance", "In each tick, for each such neighbour. Default: 1.", SHAPE_REAL, AT(chance), CHANCES},
    [ABOVE] = {"above", "Only when the cell is hotter than this.", SHAPE_REAL, AT(above), DEGREES},
    [BELOW] = {"below", "Only when the cell is colder than this.", SHAPE_REAL, AT(below), DEGREES},
    [AUX] = {"aux", "Only when the cell's aux is this, or within [least, most].", SHAPE_RANGE, AT(aux), {0, 255, true}},
    [CROWD] = {"crowd", "Only when so many of the eight cells around match a name.", SHAPE_RECORD, .read = read_crowd,
               .record = &crowd_record},
    [BECOMES] = {"becomes", "What the cell turns into.", SHAPE_MATERIAL, AT(becomes)},
    [OTHER_BECOMES] = {"other_becomes", "What the neighbour turns into.", SHAPE_MATERIAL, AT(other_becomes)},
    [SWAP] = {"swap", "The two change places.", SHAPE_SWITCH, AT(swap)},
    [TEMPERATURE] = {"temperature", "The temperature of the new cells, in place of their materials' own.", SHAPE_REAL,
                     AT(temperature), DEGREES},
    [ADD_AUX] =
        {"add_aux", "The new cells get the cell's aux plus this.", SHAPE_INTEGER, AT(add_aux), {-255, 255, true}},
};
#undef AT

const Record rule_record = {"a rule", rule_fields, RULE_KEYS};

bool rule_read(const Owner *owner, const Node *map, void *target) {
    silt_rule *rule = target;
    const Node *values[RULE_KEYS];
    rule->chance = 1;
    if (!record_read(owner, map, &rule_record, values, rule)) return false;
    rule->has_above = values[ABOVE] != NULL;
    rule->has_below = values[BELOW] != NULL;
    rule->has_aux = values[AUX] != NULL;
    rule->has_temperature = values[TEMPERATURE] != NULL;
    rule->has_add_aux = values[ADD_AUX] != NULL;

    const bool needs_other[RULE_KEYS] = {[SIDE] = rule->sides != 0,
                                         [CROWD] = rule->crowd.around_other,
                                         [OTHER_BECOMES] = rule->other_becomes != NULL,
                                         [SWAP] = rule->swap};
    for (size_t key = 0; key < RULE_KEYS && !rule->touching; key++)
        if (needs_other[key])
            return reject(owner->reader, values[key]->location, "%s needs 'touching', to say which neighbour is meant",
                          key == CROWD ? "around: other" : rule_fields[key].key);
    return rule->becomes || rule->other_becomes || rule->swap ||
           reject(owner->reader, map->location,
                  "this rule does nothing: it needs 'becomes', 'other_becomes' or 'swap'");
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
