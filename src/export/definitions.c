/* Materials under the keys that the scene reader takes: as a file of YAML, or as a JSON array. Every key is written,
 * since one that is left out would keep the value of a built-in material of the same name. */
#include <assert.h>
#include <string.h>

#include "export/entries.h"
#include "scene/materials/material.h"

/* YAML is ordered for people to read. JSON has the order in which the keys came, which scripts may count on. */
static const MaterialKey yaml_order[] = {
    MATERIAL_NAME,        MATERIAL_FAMILY,       MATERIAL_GROUP,     MATERIAL_HELP,         MATERIAL_COLOR,
    MATERIAL_SHADE,       MATERIAL_GLOW,         MATERIAL_DENSITY,   MATERIAL_SPREAD,       MATERIAL_VISCOSITY,
    MATERIAL_TEMPERATURE, MATERIAL_CONDUCTIVITY, MATERIAL_COOLING,   MATERIAL_HOLDS,        MATERIAL_EMISSION,
    MATERIAL_LIFE,        MATERIAL_LEAVES,       MATERIAL_EXPLOSIVE, MATERIAL_IGNITION,     MATERIAL_SHRAPNEL,
    MATERIAL_TOUGHNESS,   MATERIAL_RUBBLE,       MATERIAL_NUTRITION, MATERIAL_DISPLACEABLE, MATERIAL_TRAITS,
    MATERIAL_HEAT,        MATERIAL_RULES};

static const MaterialKey json_order[] = {
    MATERIAL_NAME,         MATERIAL_FAMILY,    MATERIAL_COLOR,        MATERIAL_SHADE,    MATERIAL_DENSITY,
    MATERIAL_SPREAD,       MATERIAL_TRAITS,    MATERIAL_TEMPERATURE,  MATERIAL_GROUP,    MATERIAL_HELP,
    MATERIAL_DISPLACEABLE, MATERIAL_VISCOSITY, MATERIAL_CONDUCTIVITY, MATERIAL_COOLING,  MATERIAL_HOLDS,
    MATERIAL_EMISSION,     MATERIAL_GLOW,      MATERIAL_LIFE,         MATERIAL_LEAVES,   MATERIAL_HEAT,
    MATERIAL_RULES,        MATERIAL_EXPLOSIVE, MATERIAL_IGNITION,     MATERIAL_SHRAPNEL, MATERIAL_TOUGHNESS,
    MATERIAL_RUBBLE,       MATERIAL_NUTRITION};

_Static_assert(LENGTH(yaml_order) == MATERIAL_KEY_COUNT - 1 && LENGTH(json_order) == LENGTH(yaml_order),
               "both have every key but `like`");

enum { KEYS_OF_EMPTY = 5 }; /* the first in YAML: the reader takes no others for the empty material */
enum { PLAIN_SHADE = 128 };

static void put_ramp(Entries *entries, const char *key, const silt_ramp *ramp) {
    Entries map = entries_map(entries, key);
    entry_text(&map, "over", ramp->over == SILT_RAMP_LIFE ? "life" : "temperature");
    Entries stops = entries_list(&map, "stops");
    if (stops.is_yaml) stops.next = "\n      ", stops.between = ",\n      ";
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
    bool is_plain = entries->is_yaml && !shade[1];
    entry_pair(entries, key, is_plain ? PLAIN_SHADE : shade[0], is_plain ? PLAIN_SHADE : shade[1]);
}

/* In a file, only the key of that name says whether it is displaceable. */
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
        if (!map.is_yaml) entry_number(&map, "chance", threshold->chance);
        entry_number(&map, threshold->below ? "below" : "above", threshold->temperature);
        entry_text(&map, "becomes", threshold->becomes);
        if (map.is_yaml && threshold->chance != 1) entry_number(&map, "chance", threshold->chance);
        entries_end(&map);
    }
    entries_end(&list);
}

static void put_sides(Entries *rule, unsigned sides) {
    static const char *const names[] = {"up", "down", "left", "right"};
    Entries list = entries_list(rule, "side");
    for (size_t i = 0; i < LENGTH(names); i++)
        if (sides >> i & 1) entry_text(&list, NULL, names[i]);
    entries_end(&list);
}

static void put_crowd(Entries *rule, const silt_crowd *crowd) {
    Entries map = entries_map(rule, "crowd");
    entry_text(&map, "of", crowd->of);
    entry_pair(&map, "count", crowd->count[0], crowd->count[1]);
    if (crowd->around_other || !map.is_yaml) entry_text(&map, "around", crowd->around_other ? "other" : "self");
    entries_end(&map);
}

static void put_rule(Entries *list, const silt_rule *rule) {
    Entries map = entries_map(list, NULL);
    if (!map.is_yaml) entry_number(&map, "chance", rule->chance);
    entry_text(&map, "touching", rule->touching);
    if (rule->sides) put_sides(&map, rule->sides);
    if (map.is_yaml) entry_number(&map, "chance", rule->chance);
    if (rule->has_above) entry_number(&map, "above", rule->above);
    if (rule->has_below) entry_number(&map, "below", rule->below);
    if (rule->has_aux) entry_pair(&map, "aux", rule->aux[0], rule->aux[1]);
    if (rule->crowd.of) put_crowd(&map, &rule->crowd);
    entry_text(&map, "becomes", rule->becomes);
    entry_text(&map, "other_becomes", rule->other_becomes);
    if (rule->swap) entry_switch(&map, "swap", true);
    if (rule->has_temperature) entry_number(&map, "temperature", rule->temperature);
    if (rule->has_add_aux) entry_number(&map, "add_aux", rule->add_aux);
    entries_end(&map);
}

static void put_rules(Entries *entries, const char *key, const silt_material *material) {
    Entries list = begin_items(entries, key, material->rule_count);
    for (size_t i = 0; i < material->rule_count; i++) put_rule(&list, &material->rules[i]);
    entries_end(&list);
}

static void put_member(Entries *entries, const silt_material *material, MaterialKey member) {
    const Field *field = &material_record.fields[member];
    const char *key = field->key;
    switch (member) {
    case MATERIAL_NAME: entry_text(entries, key, material->name); break;
    case MATERIAL_FAMILY: entry_text(entries, key, silt_family_name(material->family)); break;
    case MATERIAL_COLOR: put_color(entries, key, material); break;
    case MATERIAL_SHADE: put_shade(entries, key, material->shade); break;
    case MATERIAL_LIFE: entry_pair(entries, key, material->life[0], material->life[1]); break;
    case MATERIAL_HEAT: put_thresholds(entries, key, material); break;
    case MATERIAL_RULES: put_rules(entries, key, material); break;
    case MATERIAL_TRAITS: put_traits(entries, key, material); break;
    case MATERIAL_DISPLACEABLE:
        entry_switch(entries, key, silt_material_has_trait(material, SILT_TRAIT_DISPLACEABLE));
        break;
    default: entry_field(entries, field, material);
    }
}

static void put_material(Entries map, const silt_material *material, const MaterialKey *order, size_t count) {
    for (size_t i = 0; i < count; i++) put_member(&map, material, order[i]);
    entries_end(&map);
}

bool silt_write_materials(silt_output *output, const silt_material *materials, size_t count, silt_error *error) {
    assert(output && (materials || !count));
    put_literal(output, count ? "materials:\n" : "materials: []\n");
    for (size_t i = 0; i < count; i++)
        put_material((Entries){output, true, "  - ", "\n    ", "\n"}, &materials[i], yaml_order,
                     materials[i].family == SILT_FAMILY_EMPTY ? KEYS_OF_EMPTY : LENGTH(yaml_order));
    return output_ok(output, error);
}

bool silt_write_material_list(silt_output *output, const silt_material *materials, size_t count, silt_error *error) {
    assert(output && (materials || !count));
    Entries list = entries_array(output);
    for (size_t i = 0; i < count; i++)
        put_material(entries_map(&list, NULL), &materials[i], json_order, LENGTH(json_order));
    entries_end(&list);
    return output_ok(output, error);
}
