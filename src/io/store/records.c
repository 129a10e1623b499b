#include "io/store/records.h"

static void code_color(Codec *codec, silt_color *color) {
    CODE_WHOLE(codec, color->r, UINT8_MAX);
    CODE_WHOLE(codec, color->g, UINT8_MAX);
    CODE_WHOLE(codec, color->b, UINT8_MAX);
}

static void code_threshold(Codec *codec, silt_threshold *threshold) {
    CODE_FLAG(codec, threshold->below);
    CODE_REAL(codec, threshold->temperature);
    CODE_TEXT(codec, threshold->becomes);
    CODE_REAL(codec, threshold->chance);
}

static void code_rule(Codec *codec, silt_rule *rule) {
    CODE_TEXT(codec, rule->touching);
    CODE_WHOLE(codec, rule->sides, UINT8_MAX);
    CODE_REAL(codec, rule->chance);
    if (CODE_FLAG(codec, rule->has_above)) CODE_REAL(codec, rule->above);
    if (CODE_FLAG(codec, rule->has_below)) CODE_REAL(codec, rule->below);
    if (CODE_FLAG(codec, rule->has_aux)) CODE_SIGNED(codec, rule->aux[0]), CODE_SIGNED(codec, rule->aux[1]);
    CODE_TEXT(codec, rule->crowd.of);
    CODE_SIGNED(codec, rule->crowd.count[0]), CODE_SIGNED(codec, rule->crowd.count[1]);
    CODE_FLAG(codec, rule->crowd.around_other);
    CODE_TEXT(codec, rule->becomes);
    CODE_TEXT(codec, rule->other_becomes);
    CODE_FLAG(codec, rule->swap);
    if (CODE_FLAG(codec, rule->has_temperature)) CODE_REAL(codec, rule->temperature);
    if (CODE_FLAG(codec, rule->has_add_aux)) CODE_SIGNED(codec, rule->add_aux);
}

static void code_material(Codec *codec, silt_material *material) {
    CODE_TEXT(codec, material->name);
    CODE_TEXT(codec, material->group);
    CODE_TEXT(codec, material->help);
    CODE_WHOLE(codec, material->family, SILT_FAMILY_COUNT - 1);
    code_color(codec, &material->color);
    CODE_WHOLE(codec, material->shade[0], UINT8_MAX), CODE_WHOLE(codec, material->shade[1], UINT8_MAX);
    CODE_REAL(codec, material->density);
    CODE_SIGNED(codec, material->spread);
    const char **traits = CODE_LIST(codec, material->traits, material->trait_count, UINT16_MAX);
    for (size_t i = 0; i < material->trait_count; i++) CODE_TEXT(codec, traits[i]);
    CODE_REAL(codec, material->temperature);
    CODE_REAL(codec, material->viscosity);
    CODE_REAL(codec, material->glow);
    CODE_REAL(codec, material->conductivity);
    CODE_REAL(codec, material->cooling);
    CODE_FLAG(codec, material->holds);
    CODE_REAL(codec, material->emission);
    CODE_SIGNED(codec, material->life[0]), CODE_SIGNED(codec, material->life[1]);
    CODE_TEXT(codec, material->leaves);
    silt_threshold *thresholds = CODE_LIST(codec, material->thresholds, material->threshold_count, SILT_MAX_RULES);
    for (size_t i = 0; i < material->threshold_count; i++) code_threshold(codec, &thresholds[i]);
    silt_rule *rules = CODE_LIST(codec, material->rules, material->rule_count, SILT_MAX_RULES);
    for (size_t i = 0; i < material->rule_count; i++) code_rule(codec, &rules[i]);
    CODE_WHOLE(codec, material->ramp.over, SILT_RAMP_TEMPERATURE);
    silt_color_stop *stops = CODE_LIST(codec, material->ramp.stops, material->ramp.stop_count, SILT_MAX_RULES);
    for (size_t i = 0; i < material->ramp.stop_count; i++)
        CODE_REAL(codec, stops[i].at), code_color(codec, &stops[i].color);
    if (codec->version < 2) return;
    CODE_REAL(codec, material->explosive);
    CODE_REAL(codec, material->ignition);
    CODE_SIGNED(codec, material->shrapnel);
    CODE_REAL(codec, material->toughness);
    CODE_TEXT(codec, material->rubble);
    CODE_REAL(codec, material->nutrition);
}

static void code_materials(Codec *codec, const silt_material **materials, size_t *material_count) {
    silt_material *list =
        codec_list(codec, *materials, material_count, sizeof *list, SILT_MAX_MATERIALS, "the number of materials");
    *materials = list;
    for (size_t i = 0; i < *material_count; i++) code_material(codec, &list[i]);
}

static void code_type(Codec *codec, silt_dot_type *type) {
    CODE_TEXT(codec, type->name);
    CODE_TEXT(codec, type->help);
    code_color(codec, &type->color);
    CODE_REAL(codec, type->share);
    CODE_REAL(codec, type->chase);
    CODE_REAL(codec, type->flee);
    CODE_REAL(codec, type->sight);
    CODE_REAL(codec, type->breed_cost);
    CODE_REAL(codec, type->cost);
    CODE_REAL(codec, type->flocking);
    CODE_REAL(codec, type->diet);
    if (codec->version < 2) return;
    CODE_REAL(codec, type->lift);
    CODE_TEXT(codec, type->remains);
    CODE_REAL(codec, type->shatters);
}

static void code_setting(Codec *codec, silt_setting *setting) {
    CODE_TEXT(codec, setting->key);
    const silt_tunable *tunable = silt_tunable_find(setting->key);
    CODE_REAL(codec, setting->value[0]);
    if (tunable && (tunable->type == SILT_TUNABLE_SIZE || tunable->type == SILT_TUNABLE_RANGE))
        CODE_REAL(codec, setting->value[1]);
}

static void code_pattern(Codec *codec, silt_stroke *stroke) {
    uint64_t area = (uint64_t)(uint32_t)stroke->width * (uint32_t)stroke->height;
    size_t cells = (size_t)area;
    silt_material_id *pattern = CODE_LIST(codec, stroke->pattern, cells, SIZE_MAX);
    codec_require(codec, cells == area, "a pattern's size");
    for (size_t i = 0; i < cells; i++) CODE_WHOLE(codec, pattern[i], UINT16_MAX);
}

static void code_stroke(Codec *codec, silt_stroke *stroke) {
    CODE_WHOLE(codec, stroke->shape, SILT_SHAPE_PATTERN);
    CODE_WHOLE(codec, stroke->material, UINT16_MAX);
    CODE_REAL(codec, stroke->radius);
    CODE_REAL(codec, stroke->fill);
    CODE_FLAG(codec, stroke->only_empty);
    if (CODE_FLAG(codec, stroke->has_temperature)) CODE_REAL(codec, stroke->temperature);
    CODE_WHOLE(codec, stroke->replaces, UINT16_MAX);
    CODE_REAL(codec, stroke->warming);
    CODE_SIGNED(codec, stroke->width), CODE_SIGNED(codec, stroke->height);
    CODE_SIGNED(codec, stroke->x), CODE_SIGNED(codec, stroke->y);
    CODE_SIGNED(codec, stroke->to_x), CODE_SIGNED(codec, stroke->to_y);
    if (stroke->shape == SILT_SHAPE_PATTERN) code_pattern(codec, stroke);
}

static void code_dot(Codec *codec, silt_dot_desc *dot) {
    CODE_REAL(codec, dot->x), CODE_REAL(codec, dot->y);
    CODE_REAL(codec, dot->vx), CODE_REAL(codec, dot->vy);
    CODE_REAL(codec, dot->mass);
    CODE_REAL(codec, dot->radius);
    CODE_TEXT(codec, dot->type);
    CODE_FLAG(codec, dot->is_static);
    CODE_REAL(codec, dot->charge);
    CODE_REAL(codec, dot->moment);
    CODE_REAL(codec, dot->life);
    CODE_REAL(codec, dot->decay);
    CODE_REAL(codec, dot->energy);
    if (CODE_FLAG(codec, dot->has_abilities)) CODE_WHOLE(codec, dot->abilities, UINT32_MAX);
    CODE_WHOLE(codec, dot->tag, UINT64_MAX);
    CODE_WHOLE(codec, dot->count, UINT32_MAX);
    CODE_REAL(codec, dot->scatter[0]), CODE_REAL(codec, dot->scatter[1]);
    CODE_REAL(codec, dot->orbit);
    CODE_REAL(codec, dot->jitter);
    if (codec->version < 2) return;
    CODE_REAL(codec, dot->density);
    CODE_REAL(codec, dot->genes.speed), CODE_REAL(codec, dot->genes.sight), CODE_REAL(codec, dot->genes.size);
}

void code_field(Codec *codec, silt_field *field) {
    CODE_WHOLE(codec, field->kind, SILT_FIELD_KIND_COUNT - 1);
    CODE_REAL(codec, field->x), CODE_REAL(codec, field->y);
    CODE_REAL(codec, field->radius);
    CODE_REAL(codec, field->width), CODE_REAL(codec, field->height);
    CODE_REAL(codec, field->strength);
    CODE_REAL(codec, field->direction[0]), CODE_REAL(codec, field->direction[1]);
}

void code_command(Codec *codec, silt_command *command) {
    silt_dot_change *dot = &command->as.dot;
    switch (CODE_WHOLE(codec, command->kind, codec->version < 2 ? SILT_COMMAND_MATERIALS : SILT_COMMAND_BLAST)) {
    case SILT_COMMAND_PAINT: code_stroke(codec, &command->as.paint); break;
    case SILT_COMMAND_SET: code_setting(codec, &command->as.set); break;
    case SILT_COMMAND_PLACE: code_dot(codec, &command->as.place); break;
    case SILT_COMMAND_REMOVE: CODE_WHOLE(codec, dot->id, UINT64_MAX); break;
    case SILT_COMMAND_PUSH:
        CODE_WHOLE(codec, dot->id, UINT64_MAX), CODE_REAL(codec, dot->vx), CODE_REAL(codec, dot->vy);
        break;
    case SILT_COMMAND_TAG: CODE_WHOLE(codec, dot->id, UINT64_MAX), CODE_WHOLE(codec, dot->tag, UINT64_MAX); break;
    case SILT_COMMAND_ADD_FIELD: code_field(codec, &command->as.field); break;
    case SILT_COMMAND_REMOVE_FIELD: CODE_WHOLE(codec, command->as.field_index, UINT32_MAX); break;
    case SILT_COMMAND_MATERIALS:
        code_materials(codec, &command->as.materials.items, &command->as.materials.count);
        break;
    case SILT_COMMAND_BLAST:
        CODE_SIGNED(codec, command->as.blast.x), CODE_SIGNED(codec, command->as.blast.y);
        CODE_REAL(codec, command->as.blast.strength);
        break;
    }
}

void code_description(Codec *codec, silt_world_desc *desc) {
    desc->seed = codec_fixed(codec, desc->seed);
    CODE_FLAG(codec, desc->sand);
    CODE_FLAG(codec, desc->dots);
    silt_setting *settings = CODE_LIST(codec, desc->settings, desc->setting_count, UINT16_MAX);
    for (size_t i = 0; i < desc->setting_count; i++) code_setting(codec, &settings[i]);
    code_materials(codec, &desc->materials, &desc->material_count);
    silt_dot_type *types = CODE_LIST(codec, desc->types, desc->type_count, SILT_MAX_DOT_TYPES);
    for (size_t i = 0; i < desc->type_count; i++) code_type(codec, &types[i]);
    silt_probe *probes = CODE_LIST(codec, desc->probes, desc->probe_count, SIZE_MAX);
    for (size_t i = 0; i < desc->probe_count; i++)
        CODE_TEXT(codec, probes[i].name), CODE_SIGNED(codec, probes[i].x), CODE_SIGNED(codec, probes[i].y);
    silt_timed_command *timeline =
        CODE_LIST(codec, desc->timeline, desc->timeline_count, codec->reading ? codec->left / 3 : SIZE_MAX);
    for (size_t i = 0; i < desc->timeline_count && !codec->failed; i++)
        CODE_WHOLE(codec, timeline[i].tick, UINT64_MAX), code_command(codec, &timeline[i].command);
}
