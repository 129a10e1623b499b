#include "world/encoding/materials.h"

#include "core/names.h"
#include "sand/materials/properties.h"
#include "sand/materials/rule_keys.h"
#include "world/encoding/old_rules.h"

/* Ranges are checked when the world is handed the materials. The codec refuses only what is absurd. */
#define MAX_NUMBER 1e30

void code_color(Codec *codec, silt_color *color) {
    CODE_VARINT(codec, color->r, UINT8_MAX);
    CODE_VARINT(codec, color->g, UINT8_MAX);
    CODE_VARINT(codec, color->b, UINT8_MAX);
}

static void code_range(Codec *codec, int range[2], const char *what) {
    range[0] = codec_zigzag(codec, range[0], what);
    range[1] = codec_zigzag(codec, range[1], what);
}

static void code_threshold(Codec *codec, silt_threshold *threshold) {
    CODE_FLAG(codec, threshold->below);
    CODE_DOUBLE(codec, threshold->temperature);
    CODE_TEXT(codec, threshold->becomes);
    CODE_DOUBLE(codec, threshold->chance);
    if (codec->version >= 3) CODE_DOUBLE(codec, threshold->latent);
}

void code_names(Codec *codec, silt_names *names) {
    const char **items = CODE_LIST(codec, names->items, names->count, SILT_MAX_NAMES);
    for (size_t i = 0; i < names->count; i++) CODE_TEXT(codec, items[i]);
}

static void code_interval(Codec *codec, silt_interval *interval) {
    if (CODE_FLAG(codec, interval->has_above)) CODE_DOUBLE(codec, interval->above);
    if (CODE_FLAG(codec, interval->has_below)) CODE_DOUBLE(codec, interval->below);
}

static void code_crowds(Codec *codec, silt_rule *rule) {
    for (size_t i = 0; i < (codec->version >= 3 ? SILT_MAX_CROWDS : 1); i++) {
        silt_crowd *crowd = rule_crowd_member(rule, i);
        if (!CODE_TEXT(codec, crowd->of) && codec->version >= 3) continue;
        code_range(codec, crowd->count, "a crowd's count");
        CODE_FLAG(codec, crowd->around_other);
    }
}

static void code_rule_value(Codec *codec, const RuleKey *key, silt_rule *rule) {
    void *member = rule_member(rule, key);
    switch (key->type) {
    case RULE_TYPE_NUMBER:
        *(double *)member = codec_double(codec, *(double *)member, -MAX_NUMBER, MAX_NUMBER, key->key);
        break;
    case RULE_TYPE_INTEGER: *(int *)member = codec_zigzag(codec, *(int *)member, key->key); break;
    case RULE_TYPE_SWITCH: *(bool *)member = codec_varint(codec, *(bool *)member, 1, key->key) != 0; break;
    case RULE_TYPE_MATERIAL: CODE_TEXT(codec, *(const char **)member); break;
    case RULE_TYPE_RANGE: code_range(codec, member, key->key); break;
    case RULE_TYPE_INTERVAL: code_interval(codec, member); break;
    case RULE_TYPE_NAMES: code_names(codec, member); break;
    case RULE_TYPE_TOUCHING:
        CODE_TEXT(codec, rule->touching);
        if (codec->version >= 3) code_names(codec, &rule->or_touching);
        break;
    case RULE_TYPE_SIDES: CODE_VARINT(codec, rule->sides, UINT8_MAX); break;
    case RULE_TYPE_CROWDS: code_crowds(codec, rule); break;
    case RULE_TYPE_TURN: CODE_VARINT(codec, rule->turns, SILT_TURN_WANDER); break;
    }
}

/* A rule has few of the keys, so from format 3 it begins with a bit for each, and holds only those that it has. */
static void code_rule(Codec *codec, silt_rule *rule) {
    _Static_assert(RULE_KEY_COUNT < 64, "the keys of a rule need a wider mask");
    const bool has_mask = codec->version >= 3;
    uint64_t mask = 0;
    for (RuleKeyId id = 0; id < RULE_KEY_COUNT; id++) mask |= (uint64_t)rule_has(rule, id) << id;
    if (has_mask) mask = codec_varint(codec, mask, ((uint64_t)1 << RULE_KEY_COUNT) - 1, "the keys of a rule");
    for (RuleKeyId id = 0; id < RULE_KEY_COUNT; id++) {
        const RuleKey *key = &rule_keys[id];
        if (key->since > codec->version) continue;
        bool is_coded = mask >> id & 1;
        if (!has_mask) is_coded = !key->given_offset || codec_varint(codec, is_coded, 1, key->key);
        if (key->given_offset) *rule_given(rule, key) = is_coded;
        if (is_coded) code_rule_value(codec, key, rule);
    }
}

static void code_traits(Codec *codec, silt_material *material) {
    const char **traits = CODE_LIST(codec, material->traits, material->trait_count, UINT16_MAX);
    for (size_t i = 0; i < material->trait_count; i++) CODE_TEXT(codec, traits[i]);
}

static void code_thresholds(Codec *codec, silt_material *material) {
    silt_threshold *thresholds = CODE_LIST(codec, material->thresholds, material->threshold_count, SILT_MAX_RULES);
    for (size_t i = 0; i < material->threshold_count; i++) code_threshold(codec, &thresholds[i]);
}

static void code_rules(Codec *codec, silt_material *material) {
    silt_rule *rules = CODE_LIST(codec, material->rules, material->rule_count, SILT_MAX_RULES);
    for (size_t i = 0; i < material->rule_count; i++) code_rule(codec, &rules[i]);
}

static void code_ramp(Codec *codec, silt_ramp *ramp) {
    CODE_VARINT(codec, ramp->over, codec->version >= 3 ? SILT_RAMP_CURRENT : SILT_RAMP_TEMPERATURE);
    silt_color_stop *stops = CODE_LIST(codec, ramp->stops, ramp->stop_count, SILT_MAX_RULES);
    for (size_t i = 0; i < ramp->stop_count; i++) {
        CODE_DOUBLE(codec, stops[i].at);
        code_color(codec, &stops[i].color);
    }
}

static double code_number(Codec *codec, const silt_property *property, double value) {
    switch (property->type) {
    case SILT_PROPERTY_SWITCH: return (double)codec_varint(codec, value != 0, 1, property->key);
    case SILT_PROPERTY_INTEGER: return codec_zigzag(codec, (int32_t)value, property->key);
    default: return codec_double(codec, value, -MAX_NUMBER, MAX_NUMBER, property->key);
    }
}

/* Whether the material has a number, which is coded only where it may lack one. */
static bool code_presence(Codec *codec, const silt_property *property, silt_material *material) {
    if (!property->given_offset) return true;
    const bool is_given = codec_varint(codec, silt_property_is_given(property, material), 1, property->key);
    silt_property_set_given(property, material, is_given);
    return is_given;
}

/* The format departs from the table's order twice: the family is just before the colour, and the ramp follows the
 * rules. */
static void code_property(Codec *codec, const silt_property *property, silt_material *material) {
    switch (property->type) {
    case SILT_PROPERTY_NUMBER:
    case SILT_PROPERTY_INTEGER:
    case SILT_PROPERTY_SWITCH:
        if (!code_presence(codec, property, material)) break;
        silt_property_set(property, material, code_number(codec, property, silt_property_get(property, material)));
        break;
    case SILT_PROPERTY_TEXT:
    case SILT_PROPERTY_MATERIAL:
        silt_property_set_text(property, material, codec_text(codec, silt_property_get_text(property, material)));
        break;
    case SILT_PROPERTY_SYNONYMS: code_names(codec, &material->synonyms); break;
    case SILT_PROPERTY_FAMILY: break;
    case SILT_PROPERTY_COLOR:
        CODE_VARINT(codec, material->family, SILT_FAMILY_COUNT - 1);
        code_color(codec, &material->color);
        break;
    case SILT_PROPERTY_SHADE:
        CODE_VARINT(codec, material->shade[0], UINT8_MAX);
        CODE_VARINT(codec, material->shade[1], UINT8_MAX);
        break;
    case SILT_PROPERTY_LIFE: code_range(codec, material->life, property->key); break;
    case SILT_PROPERTY_TRAITS: code_traits(codec, material); break;
    case SILT_PROPERTY_THRESHOLDS: code_thresholds(codec, material); break;
    case SILT_PROPERTY_RULES:
        code_rules(codec, material);
        code_ramp(codec, &material->ramp);
        break;
    }
}

/* Gives their defaults to the numbers that came after this format. All else that it lacks stays zeroed. */
static void fill_newer_properties(silt_material *material, uint32_t format) {
    const silt_material defaults = silt_material_default(material->family);
    for (size_t i = 0; i < silt_property_count(); i++) {
        const silt_property *property = silt_property_at(i);
        if (property->since > format && property_is_numeric(property))
            silt_property_set(property, material, silt_property_get(property, &defaults));
        if (property->since > format && property->type == SILT_PROPERTY_TEXT)
            silt_property_set_text(property, material, silt_property_get_text(property, &defaults));
    }
}

/* The material has not been checked yet, so any of its texts may be null. */
static bool is_displaceable(const silt_material *material) {
    for (size_t i = 0; i < material->trait_count; i++)
        if (material->traits[i] && names_equal(material->traits[i], SILT_TRAIT_DISPLACEABLE)) return true;
    return false;
}

/* Whether it fills empty cells with something else, and is not used up by that. */
static bool is_source(const silt_material *material) {
    for (size_t i = 0; i < material->rule_count; i++) {
        const silt_rule *rule = &material->rules[i];
        if (!rule->touching || !rule->other_becomes || rule->becomes || rule->swap || rule->has_aux) continue;
        if (names_equal(rule->touching, "empty") && !names_equal(rule->other_becomes, material->name)) return true;
    }
    return false;
}

/* Before format 3 nothing static could fall, so no material said that it must not. These are the walls, heaters,
 * clouds and sources of such a world. docs/saves.md states the rule. */
static bool was_fixed(const silt_material *material) {
    if (material->family != SILT_FAMILY_STATIC || material->life[1] > 0 || !material->name) return false;
    const double toughness = material->toughness > 0 ? material->toughness : 4 * material->density;
    return toughness >= SILT_MAX_BLAST || material->holds || is_displaceable(material) || is_source(material);
}

static void code_material(Codec *codec, silt_material *material) {
    for (size_t i = 0; i < silt_property_count(); i++) {
        const silt_property *property = silt_property_at(i);
        if (property->since <= codec->version) code_property(codec, property, material);
    }
    if (!codec->reading) return;
    fill_newer_properties(material, codec->version);
    if (codec->version < 3 && !codec->failed) material->fixed = was_fixed(material);
}

void code_materials(Codec *codec, const silt_material **materials, size_t *count) {
    silt_material *list =
        codec_list(codec, *materials, count, sizeof *list, SILT_MAX_MATERIALS, "the number of materials");
    *materials = list;
    for (size_t i = 0; i < *count; i++) code_material(codec, &list[i]);
    if (codec->reading && codec->version < 3) old_rules_upgrade(codec, list, *count);
}
