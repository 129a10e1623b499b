#include "world/encoding/materials.h"

#include "core/names.h"
#include "sand/materials/properties.h"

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

static void code_rule(Codec *codec, silt_rule *rule) {
    CODE_TEXT(codec, rule->touching);
    CODE_VARINT(codec, rule->sides, UINT8_MAX);
    CODE_DOUBLE(codec, rule->chance);
    if (CODE_FLAG(codec, rule->has_above)) CODE_DOUBLE(codec, rule->above);
    if (CODE_FLAG(codec, rule->has_below)) CODE_DOUBLE(codec, rule->below);
    if (CODE_FLAG(codec, rule->has_aux)) code_range(codec, rule->aux, "a rule's aux");
    CODE_TEXT(codec, rule->crowd.of);
    code_range(codec, rule->crowd.count, "a crowd's count");
    CODE_FLAG(codec, rule->crowd.around_other);
    CODE_TEXT(codec, rule->becomes);
    CODE_TEXT(codec, rule->other_becomes);
    CODE_FLAG(codec, rule->swap);
    if (CODE_FLAG(codec, rule->has_temperature)) CODE_DOUBLE(codec, rule->temperature);
    if (CODE_FLAG(codec, rule->has_add_aux)) CODE_ZIGZAG(codec, rule->add_aux);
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
    CODE_VARINT(codec, ramp->over, SILT_RAMP_TEMPERATURE);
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

/* The format departs from the table's order twice: the family is just before the colour, and the ramp follows the
 * rules. */
static void code_property(Codec *codec, const silt_property *property, silt_material *material) {
    switch (property->type) {
    case SILT_PROPERTY_NUMBER:
    case SILT_PROPERTY_INTEGER:
    case SILT_PROPERTY_SWITCH:
        silt_property_set(property, material, code_number(codec, property, silt_property_get(property, material)));
        break;
    case SILT_PROPERTY_TEXT:
    case SILT_PROPERTY_MATERIAL:
        silt_property_set_text(property, material, codec_text(codec, silt_property_get_text(property, material)));
        break;
    case SILT_PROPERTY_SYNONYMS:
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
}
