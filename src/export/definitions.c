/* Materials under the keys that the scene reader takes: as a file of YAML, or as a JSON array. Every key is written,
 * defaults too, so that whoever edits the text sees all that can be set. */
#include "export/definitions.h"

#include <assert.h>
#include <string.h>

#include "sand/materials/definition.h"
#include "sand/materials/properties.h"
#include "sand/materials/rule_keys.h"

static void put_ramp(Entries *entries, const char *key, const silt_ramp *ramp) {
    Entries map = entries_map(entries, key);
    entry_text(&map, "over", ramp_axis_names[ramp->over - 1]);
    Entries stops = entries_list(&map, "stops");
    if (stops.is_yaml) {
        stops.next = "\n      ";
        stops.between = ",\n      ";
    }
    for (size_t i = 0; i < ramp->stop_count; i++) {
        Entries stop = entries_list(&stops, NULL);
        entry_number(&stop, NULL, ramp->stops[i].at);
        entry_color(&stop, NULL, ramp->stops[i].color);
        entries_end(&stop);
    }
    entries_end(&stops);
    entries_end(&map);
}

static void put_color(Entries *entries, const char *key, const silt_material *material) {
    if (material->ramp.over == SILT_RAMP_NONE)
        entry_color(entries, key, material->color);
    else
        put_ramp(entries, key, &material->ramp);
}

static void put_shade(Entries *entries, const char *key, const uint8_t shade[2]) {
    if (shade[1])
        entry_pair(entries, key, shade[0], shade[1]);
    else
        entry_pair(entries, key, PLAIN_SHADE, PLAIN_SHADE);
}

/* YAML leaves `displaceable` to the key of that name, so that there is one place to edit it. */
static void put_traits(Entries *entries, const char *key, const silt_material *material) {
    Entries list = entries_list(entries, key);
    for (size_t i = 0; i < material->trait_count; i++)
        if (!list.is_yaml || strcmp(material->traits[i], SILT_TRAIT_DISPLACEABLE) != 0)
            entry_text(&list, NULL, material->traits[i]);
    entries_end(&list);
}

/* In YAML, each item has a line of its own. */
static Entries begin_items(Entries *entries, const char *key, size_t count) {
    if (!entries->is_yaml || !count) return entries_list(entries, key);
    entry_begin(entries, NULL);
    put_literal(entries->output, key);
    return (Entries){entries->output, true, ":\n      - ", "\n      - ", ""};
}

static void put_thresholds(Entries *entries, const char *key, const silt_material *material) {
    Entries list = begin_items(entries, key, material->threshold_count);
    for (size_t i = 0; i < material->threshold_count; i++) {
        const silt_threshold *threshold = &material->thresholds[i];
        Entries map = entries_map(&list, NULL);
        entry_number(&map, threshold->below ? "below" : "above", threshold->temperature);
        entry_text(&map, "becomes", threshold->becomes);
        if (threshold->chance != 1 || !map.is_yaml) entry_number(&map, "chance", threshold->chance);
        if (threshold->latent != 0 || !map.is_yaml) entry_number(&map, "latent", threshold->latent);
        entries_end(&map);
    }
    entries_end(&list);
}

static void put_names(Entries *entries, const char *key, const silt_names *names) {
    Entries list = entries_list(entries, key);
    for (size_t i = 0; i < names->count; i++) entry_text(&list, NULL, names->items[i]);
    entries_end(&list);
}

static void put_touching(Entries *map, const char *key, const silt_rule *rule) {
    if (!rule->or_touching.count) {
        entry_text(map, key, rule->touching);
        return;
    }
    Entries list = entries_list(map, key);
    for (size_t i = 0; i < rule_touching_count(rule); i++) entry_text(&list, NULL, rule_touching(rule, i));
    entries_end(&list);
}

static void put_sides(Entries *map, const char *key, unsigned sides) {
    Entries list = entries_list(map, key);
    for (size_t i = 0; 1U << i <= SILT_SIDE_BEHIND; i++)
        if (sides >> i & 1) entry_text(&list, NULL, rule_side_names[i]);
    entries_end(&list);
}

static void put_crowd(Entries *outer, const char *key, const silt_crowd *crowd) {
    Entries map = entries_map(outer, key);
    entry_text(&map, "of", crowd->of);
    entry_pair(&map, "count", crowd->count[0], crowd->count[1]);
    if (crowd->around_other || !map.is_yaml) entry_text(&map, "around", crowd->around_other ? "other" : "self");
    entries_end(&map);
}

static void put_crowds(Entries *map, const char *key, const silt_rule *rule) {
    const silt_crowd *crowds[SILT_MAX_CROWDS];
    size_t count = 0;
    for (size_t i = 0; i < SILT_MAX_CROWDS; i++)
        if (rule_crowd(rule, i)->of) crowds[count++] = rule_crowd(rule, i);
    if (count == 1) {
        put_crowd(map, key, crowds[0]);
        return;
    }
    Entries list = entries_list(map, key);
    for (size_t i = 0; i < count; i++) put_crowd(&list, NULL, crowds[i]);
    entries_end(&list);
}

static void put_interval(Entries *outer, const char *key, const silt_interval *interval) {
    Entries map = entries_map(outer, key);
    if (interval->has_above) entry_number(&map, "above", interval->above);
    if (interval->has_below) entry_number(&map, "below", interval->below);
    entries_end(&map);
}

static void put_rule_value(Entries *map, const RuleKey *key, const silt_rule *rule) {
    const void *value = rule_value(rule, key);
    const int *integers = value;
    switch (key->type) {
    case RULE_TYPE_NUMBER: entry_number(map, key->key, *(const double *)value); break;
    case RULE_TYPE_INTEGER: entry_number(map, key->key, integers[0]); break;
    case RULE_TYPE_SWITCH: entry_switch(map, key->key, true); break;
    case RULE_TYPE_MATERIAL: entry_text(map, key->key, *(const char *const *)value); break;
    case RULE_TYPE_RANGE: entry_pair(map, key->key, integers[0], integers[1]); break;
    case RULE_TYPE_INTERVAL: put_interval(map, key->key, value); break;
    case RULE_TYPE_NAMES: put_names(map, key->key, value); break;
    case RULE_TYPE_TOUCHING: put_touching(map, key->key, rule); break;
    case RULE_TYPE_SIDES: put_sides(map, key->key, rule->sides); break;
    case RULE_TYPE_CROWDS: put_crowds(map, key->key, rule); break;
    case RULE_TYPE_TURN: entry_text(map, key->key, rule_turn_names[rule->turns - 1]); break;
    }
}

/* A chance of 0 is written too, since the default is 1. */
static void put_rule(Entries *list, const silt_rule *rule) {
    Entries map = entries_map(list, NULL);
    for (RuleKeyId id = 0; id < RULE_KEY_COUNT; id++)
        if (id == RULE_CHANCE || rule_has(rule, id)) put_rule_value(&map, &rule_keys[id], rule);
    entries_end(&map);
}

static void put_rules(Entries *entries, const char *key, const silt_material *material) {
    Entries list = begin_items(entries, key, material->rule_count);
    for (size_t i = 0; i < material->rule_count; i++) put_rule(&list, &material->rules[i]);
    entries_end(&list);
}

void entry_property(Entries *entries, const char *key, const silt_property *property, const silt_material *material) {
    switch (property->type) {
    case SILT_PROPERTY_NUMBER:
    case SILT_PROPERTY_INTEGER:
        if (silt_property_is_given(property, material))
            entry_number(entries, key, silt_property_get(property, material));
        else
            entry_text_or_null(entries, key, NULL);
        break;
    case SILT_PROPERTY_SWITCH: entry_switch(entries, key, silt_property_get(property, material) != 0); break;
    case SILT_PROPERTY_TEXT: {
        const char *text = silt_property_get_text(property, material);
        entry_text(entries, key, text ? text : "");
        break;
    }
    case SILT_PROPERTY_MATERIAL: entry_text_or_null(entries, key, silt_property_get_text(property, material)); break;
    case SILT_PROPERTY_FAMILY: entry_text(entries, key, silt_family_name(material->family)); break;
    case SILT_PROPERTY_COLOR: put_color(entries, key, material); break;
    case SILT_PROPERTY_SHADE: put_shade(entries, key, material->shade); break;
    case SILT_PROPERTY_LIFE: entry_pair(entries, key, material->life[0], material->life[1]); break;
    case SILT_PROPERTY_TRAITS: put_traits(entries, key, material); break;
    case SILT_PROPERTY_THRESHOLDS: put_thresholds(entries, key, material); break;
    case SILT_PROPERTY_SYNONYMS: put_names(entries, key, &material->synonyms); break;
    case SILT_PROPERTY_RULES: put_rules(entries, key, material); break;
    }
}

bool property_has_one_default(const silt_property *property) {
    return !property->initial_by_family && property->type != SILT_PROPERTY_FAMILY &&
           property->offset != offsetof(silt_material, name);
}

void put_property_default(silt_output *output, const silt_property *property) {
    const silt_material defaults = silt_material_default(SILT_FAMILY_STATIC);
    Entries value = {.output = output, .next = "", .between = "", .end = ""};
    entry_property(&value, NULL, property, &defaults);
}

/* In YAML the empty material has only the keys that the reader takes for it. In JSON all items have the same keys. */
static void put_material(Entries map, const silt_material *material) {
    bool is_abridged = map.is_yaml && material->family == SILT_FAMILY_EMPTY;
    for (size_t i = 0; i < silt_property_count(); i++) {
        const silt_property *property = silt_property_at(i);
        if (is_abridged && !property_suits_family(property, SILT_FAMILY_EMPTY)) continue;
        entry_property(&map, property->key, property, material);
        if (property->type == SILT_PROPERTY_TRAITS)
            entry_switch(&map, "displaceable", silt_material_has_trait(material, SILT_TRAIT_DISPLACEABLE));
    }
    entries_end(&map);
}

bool silt_write_materials(silt_output *output, const silt_material *materials, size_t count, silt_error *error) {
    assert(output && (materials || !count));
    put_literal(output, count ? "materials:\n" : "materials: []\n");
    for (size_t i = 0; i < count; i++) put_material((Entries){output, true, "  - ", "\n    ", "\n"}, &materials[i]);
    return output_ok(output, error);
}

bool silt_write_material_list(silt_output *output, const silt_material *materials, size_t count, silt_error *error) {
    assert(output && (materials || !count));
    Entries list = entries_array(output);
    for (size_t i = 0; i < count; i++) put_material(entries_map(&list, NULL), &materials[i]);
    entries_end(&list);
    return output_ok(output, error);
}
