#include "save/materials.h"

void code_color(Codec *codec, silt_color *color) {
    CODE_VARINT(codec, color->r, UINT8_MAX);
    CODE_VARINT(codec, color->g, UINT8_MAX);
    CODE_VARINT(codec, color->b, UINT8_MAX);
}

static void code_threshold(Codec *codec, silt_threshold *threshold) {
    CODE_FLAG(codec, threshold->below);
    CODE_DOUBLE(codec, threshold->temperature);
    CODE_TEXT(codec, threshold->becomes);
    CODE_DOUBLE(codec, threshold->chance);
}

static void code_rule(Codec *codec, silt_rule *rule) {
    CODE_TEXT(codec, rule->touching);
    CODE_VARINT(codec, rule->sides, UINT8_MAX);
    CODE_DOUBLE(codec, rule->chance);
    if (CODE_FLAG(codec, rule->has_above)) CODE_DOUBLE(codec, rule->above);
    if (CODE_FLAG(codec, rule->has_below)) CODE_DOUBLE(codec, rule->below);
    if (CODE_FLAG(codec, rule->has_aux)) CODE_ZIGZAG(codec, rule->aux[0]), CODE_ZIGZAG(codec, rule->aux[1]);
    CODE_TEXT(codec, rule->crowd.of);
    CODE_ZIGZAG(codec, rule->crowd.count[0]), CODE_ZIGZAG(codec, rule->crowd.count[1]);
    CODE_FLAG(codec, rule->crowd.around_other);
    CODE_TEXT(codec, rule->becomes);
    CODE_TEXT(codec, rule->other_becomes);
    CODE_FLAG(codec, rule->swap);
    if (CODE_FLAG(codec, rule->has_temperature)) CODE_DOUBLE(codec, rule->temperature);
    if (CODE_FLAG(codec, rule->has_add_aux)) CODE_ZIGZAG(codec, rule->add_aux);
}

static void code_material(Codec *codec, silt_material *material) {
    CODE_TEXT(codec, material->name);
    CODE_TEXT(codec, material->group);
    CODE_TEXT(codec, material->help);
    CODE_VARINT(codec, material->family, SILT_FAMILY_COUNT - 1);
    code_color(codec, &material->color);
    CODE_VARINT(codec, material->shade[0], UINT8_MAX), CODE_VARINT(codec, material->shade[1], UINT8_MAX);
    CODE_DOUBLE(codec, material->density);
    CODE_ZIGZAG(codec, material->spread);
    const char **traits = CODE_LIST(codec, material->traits, material->trait_count, UINT16_MAX);
    for (size_t i = 0; i < material->trait_count; i++) CODE_TEXT(codec, traits[i]);
    CODE_DOUBLE(codec, material->temperature);
    CODE_DOUBLE(codec, material->viscosity);
    CODE_DOUBLE(codec, material->glow);
    CODE_DOUBLE(codec, material->conductivity);
    CODE_DOUBLE(codec, material->cooling);
    CODE_FLAG(codec, material->holds);
    CODE_DOUBLE(codec, material->emission);
    CODE_ZIGZAG(codec, material->life[0]), CODE_ZIGZAG(codec, material->life[1]);
    CODE_TEXT(codec, material->leaves);
    silt_threshold *thresholds = CODE_LIST(codec, material->thresholds, material->threshold_count, SILT_MAX_RULES);
    for (size_t i = 0; i < material->threshold_count; i++) code_threshold(codec, &thresholds[i]);
    silt_rule *rules = CODE_LIST(codec, material->rules, material->rule_count, SILT_MAX_RULES);
    for (size_t i = 0; i < material->rule_count; i++) code_rule(codec, &rules[i]);
    CODE_VARINT(codec, material->ramp.over, SILT_RAMP_TEMPERATURE);
    silt_color_stop *stops = CODE_LIST(codec, material->ramp.stops, material->ramp.stop_count, SILT_MAX_RULES);
    for (size_t i = 0; i < material->ramp.stop_count; i++)
        CODE_DOUBLE(codec, stops[i].at), code_color(codec, &stops[i].color);
    if (codec->version < 2) return;
    CODE_DOUBLE(codec, material->explosive);
    CODE_DOUBLE(codec, material->ignition);
    CODE_ZIGZAG(codec, material->shrapnel);
    CODE_DOUBLE(codec, material->toughness);
    CODE_TEXT(codec, material->rubble);
    CODE_DOUBLE(codec, material->nutrition);
}

void code_materials(Codec *codec, const silt_material **materials, size_t *count) {
    silt_material *list =
        codec_list(codec, *materials, count, sizeof *list, SILT_MAX_MATERIALS, "the number of materials");
    *materials = list;
    for (size_t i = 0; i < *count; i++) code_material(codec, &list[i]);
}
