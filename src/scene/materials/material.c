#include "scene/materials/material.h"

#include "sand/materials/conflicts.h"
#include "scene/materials/color.h"
#include "scene/materials/rule.h"
#include "scene/materials/traits.h"

static bool read_shade(const Owner *owner, const Node *node, const Field *field, void *target) {
    silt_material *material = target;
    double range[2];
    if (!value_range(owner->reader, node, field->key, field->bounds, range)) return false;
    material->shade[0] = (uint8_t)range[0];
    material->shade[1] = (uint8_t)range[1];
    return true;
}

/* Resets the material to the defaults of the family, so this is read before any other key. */
static bool read_family(const Owner *owner, const Node *node, const Field *field, void *target) {
    silt_material *material = target;
    const char *names[SILT_FAMILY_COUNT + 1] = {0};
    for (size_t i = 0; i < SILT_FAMILY_COUNT; i++) names[i] = silt_family_name((silt_family)i);
    size_t first = owner->id == SILT_EMPTY ? SILT_FAMILY_EMPTY : SILT_FAMILY_POWDER;
    size_t index;
    if (!value_choice(owner->reader, node, field->key, names + first, &index)) return false;
    silt_material defaults = silt_material_default((silt_family)(first + index));
    defaults.name = material->name;
    defaults.synonyms = material->synonyms;
    *material = defaults;
    return true;
}

static bool read_life(const Owner *owner, const Node *node, const Field *field, void *target) {
    silt_material *material = target;
    double range[2];
    if (!value_range(owner->reader, node, field->key, field->bounds, range)) return false;
    material->life[0] = (int)range[0];
    material->life[1] = (int)range[1];
    return material->life[0] || !material->life[1] ||
           reject(owner->reader, node->location, "a life is at least 1 tick; only [0, 0] means that it lasts");
}

static bool read_optional_number(const Owner *owner, const Node *node, const Field *field, void *target) {
    if (node_is_blank(node)) return true;
    silt_property_set_given(silt_property_find(field->key), target, true);
    return value_number(owner->reader, node, field->key, field->bounds, (void *)((char *)target + field->offset));
}

/* How each type of property is written in a file. */
static const Field field_of_type[] = {
    [SILT_PROPERTY_NUMBER] = {.shape = SHAPE_REAL},
    [SILT_PROPERTY_INTEGER] = {.shape = SHAPE_INTEGER, .bounds.whole = true},
    [SILT_PROPERTY_SWITCH] = {.shape = SHAPE_SWITCH},
    [SILT_PROPERTY_TEXT] = {.shape = SHAPE_TEXT},
    [SILT_PROPERTY_MATERIAL] = {.shape = SHAPE_OPTIONAL_MATERIAL},
    [SILT_PROPERTY_FAMILY] = {.shape = SHAPE_FAMILY, .read = read_family},
    [SILT_PROPERTY_COLOR] = {.shape = SHAPE_COLOR, .read = color_read},
    [SILT_PROPERTY_SHADE] = {.shape = SHAPE_RANGE, .bounds.whole = true, .read = read_shade},
    [SILT_PROPERTY_LIFE] = {.shape = SHAPE_RANGE, .bounds.whole = true, .read = read_life},
    [SILT_PROPERTY_TRAITS] = {.shape = SHAPE_NAMES},
    [SILT_PROPERTY_THRESHOLDS] = {.shape = SHAPE_RECORDS, .read = thresholds_read, .record = &threshold_record},
    [SILT_PROPERTY_RULES] = {.shape = SHAPE_RECORDS, .read = rules_read, .record = &rule_record},
    [SILT_PROPERTY_SYNONYMS] = {.shape = SHAPE_NAMES},
};

static Field field_of(const silt_property *property) {
    Field field = field_of_type[property->type];
    if (property->given_offset) field = (Field){.shape = SHAPE_OPTIONAL_REAL, .read = read_optional_number};
    field.key = property->key;
    field.help = property->help;
    field.offset = property->offset;
    field.bounds.min = property->min;
    field.bounds.max = property->max;
    field.required = property->offset == offsetof(silt_material, name);
    return field;
}

/* The keys that a file has besides the properties. */
enum { KEY_LIKE, KEY_DISPLACEABLE, KEY_ADD_HEAT, KEY_ADD_RULES, OTHER_KEY_COUNT };
static const Field other_fields[OTHER_KEY_COUNT] = {
    [KEY_LIKE] = {"like", "An earlier material to copy. A definition that gives one starts afresh.",
                  .shape = SHAPE_MATERIAL},
    [KEY_DISPLACEABLE] = {"displaceable",
                          "Whether something denser can sink through it. By default, only a liquid or gas is.",
                          .shape = SHAPE_SWITCH},
    [KEY_ADD_HEAT] = {"add_heat", "Thresholds to append to those that it has.", .shape = SHAPE_RECORDS,
                      .record = &threshold_record},
    [KEY_ADD_RULES] = {"add_rules", "Rules to append to those that it has.", .shape = SHAPE_RECORDS,
                       .record = &rule_record},
};
_Static_assert(MAX_PROPERTIES + OTHER_KEY_COUNT <= MAX_MATERIAL_KEYS, "raise MAX_MATERIAL_KEYS");

Record material_record(Field fields[MAX_MATERIAL_KEYS]) {
    size_t count = 0;
    for (size_t i = 0; i < silt_property_count(); i++) fields[count++] = field_of(silt_property_at(i));
    for (size_t i = 0; i < OTHER_KEY_COUNT; i++) fields[count++] = other_fields[i];
    return (Record){"a material", fields, count};
}

bool material_draft(Reader *reader, const Node *map, MaterialDraft *draft) {
    Field fields[MAX_MATERIAL_KEYS];
    const Record record = material_record(fields);
    const Node *values[MAX_MATERIAL_KEYS];
    if (!record_match_keys(reader, map, &record, values)) return false;
    const Node **others = values + silt_property_count();
    *draft = (MaterialDraft){.like = others[KEY_LIKE],
                             .displaceable = others[KEY_DISPLACEABLE],
                             .add_heat = others[KEY_ADD_HEAT],
                             .add_rules = others[KEY_ADD_RULES]};
    for (size_t i = 0; i < silt_property_count(); i++) draft->values[i] = values[i];
    draft->last_name = DRAFT_VALUE(draft, name);
    return traits_declare(reader, DRAFT_VALUE(draft, traits));
}

bool material_change(Reader *reader, MaterialDraft *draft, const MaterialDraft *changes) {
    for (size_t i = 0; i < silt_property_count(); i++) {
        if (!changes->values[i]) continue;
        draft->values[i] = changes->values[i];
        draft->lineages[i] = NULL;
    }
    draft->last_name = changes->last_name;
    if (changes->displaceable) draft->displaceable = changes->displaceable;
    if (DRAFT_VALUE(changes, thresholds)) draft->added_heat = (Additions){0};
    if (DRAFT_VALUE(changes, rules)) draft->added_rules = (Additions){0};
    return additions_extend(reader, &draft->added_heat, changes->add_heat,
                            draft->lineages[PROPERTY_INDEX(thresholds)]) &&
           additions_extend(reader, &draft->added_rules, changes->add_rules, draft->lineages[PROPERTY_INDEX(rules)]);
}

static bool can_name_materials(const silt_property *property) {
    return property->type == SILT_PROPERTY_MATERIAL || property->type == SILT_PROPERTY_THRESHOLDS ||
           property->type == SILT_PROPERTY_RULES;
}

bool material_inherit(Reader *reader, MaterialDraft *draft, size_t id) {
    for (size_t i = 0; i < silt_property_count(); i++) {
        if (!can_name_materials(silt_property_at(i))) continue;
        const Lineage lineage = {id, draft->lineages[i]};
        draft->lineages[i] = arena_copy(&reader->scratch, &lineage, 1, sizeof lineage, reader->error);
        if (!draft->lineages[i]) return false;
    }
    return true;
}

/* The key `displaceable` decides whether it has that trait. Without the key the list does, and then the family. */
static bool read_traits(Reader *reader, const MaterialDraft *draft, silt_material *material) {
    const Node *list = DRAFT_VALUE(draft, traits);
    size_t count = item_count(list);
    const char **traits = (const char **)arena_get(&reader->scene->arena, count + 1, sizeof(char *), reader->error);
    if (!traits) return false;
    bool displaceable = silt_material_has_trait(material, SILT_TRAIT_DISPLACEABLE);
    material->traits = traits;
    material->trait_count = 0;
    for (size_t i = 0; i < count; i++) {
        const Node *trait = item_at(list, i);
        if (names_equal(trait->word, SILT_TRAIT_DISPLACEABLE)) {
            displaceable = true;
        } else if (!silt_material_has_trait(material, trait->word)) {
            if (!value_text(reader, trait, "a trait", &traits[material->trait_count])) return false;
            material->trait_count++;
        }
    }
    if (draft->displaceable && !value_switch(reader, draft->displaceable, "displaceable", &displaceable)) return false;
    if (displaceable) traits[material->trait_count++] = SILT_TRAIT_DISPLACEABLE;
    return true;
}

static bool read_property(Reader *reader, const MaterialDraft *draft, size_t id, size_t index,
                          silt_material *material) {
    const silt_property *property = &property_table[index];
    if (property->type == SILT_PROPERTY_TRAITS) return read_traits(reader, draft, material);
    if (!draft->values[index] || property->type == SILT_PROPERTY_SYNONYMS) return true;
    const Owner owner = {reader, id, draft->lineages[index], NULL};
    const Field field = field_of(property);
    return field_read(&owner, draft->values[index], &field, material);
}

static bool is_authored(const Node *node) { return node && !node->location.source->is_builtin; }

/* The key at fault, if the author wrote it for this material, and otherwise the nearest thing that they did write. */
static const Node *place_of(const MaterialDraft *draft, const Conflict *conflict) {
    if (conflict->key != RULE_KEY_COUNT) {
        const Node *rules = DRAFT_VALUE(draft, rules);
        const Node *rule = NULL;
        if (conflict->rule >= item_count(rules))
            rule = draft->added_rules.authored[conflict->rule];
        else if (!draft->lineages[PROPERTY_INDEX(rules)])
            rule = item_at(rules, conflict->rule);
        if (is_authored(rule)) return rule->children[node_find(rule, rule_keys[conflict->key].key)].value;
    }
    const Node *value = draft->values[conflict->property];
    return is_authored(value) ? value : draft->last_name;
}

bool material_finish(Reader *reader, MaterialDraft *draft, size_t id, silt_material *material) {
    const size_t name = PROPERTY_INDEX(name);
    const size_t family = PROPERTY_INDEX(family);
    if (!read_property(reader, draft, id, family, material)) return false;
    for (size_t i = 0; i < silt_property_count(); i++)
        if (i != name && i != family && !read_property(reader, draft, id, i, material)) return false;
    color_choose_swatch(material);
    const Owner of_heat = {reader, id, draft->lineages[PROPERTY_INDEX(thresholds)], NULL};
    const Owner of_rules = {reader, id, draft->lineages[PROPERTY_INDEX(rules)], NULL};
    if (!additions_read_thresholds(&of_heat, &draft->added_heat, material) ||
        !additions_read_rules(&of_rules, &draft->added_rules, material))
        return false;
    Conflict conflict;
    return !conflict_in_material(material, &conflict) ||
           reject(reader, place_of(draft, &conflict)->location, "%s", conflict.cause);
}
