#include "world/encoding/records.h"

#include "world/encoding/creature.h"
#include "world/encoding/materials.h"
#include "world/signs.h"

static void code_type(Codec *codec, silt_dot_type *type) {
    CODE_TEXT(codec, type->name);
    CODE_TEXT(codec, type->help);
    code_color(codec, &type->color);
    CODE_DOUBLE(codec, type->share);
    CODE_DOUBLE(codec, type->chase);
    CODE_DOUBLE(codec, type->flee);
    CODE_DOUBLE(codec, type->sight);
    CODE_DOUBLE(codec, type->breed_cost);
    CODE_DOUBLE(codec, type->cost);
    CODE_DOUBLE(codec, type->flocking);
    CODE_DOUBLE(codec, type->diet);
    if (codec->version < 2) return;
    CODE_DOUBLE(codec, type->lift);
    CODE_TEXT(codec, type->remains);
    CODE_DOUBLE(codec, type->shatters);
    if (codec->version < 3) return;
    CODE_DOUBLE(codec, type->life_span[0]);
    CODE_DOUBLE(codec, type->life_span[1]);
    code_creature(codec, &type->creature);
}

void code_types(Codec *codec, const silt_dot_type **types, size_t *count) {
    silt_dot_type *list = codec_list(codec, *types, count, sizeof *list, SILT_MAX_DOT_TYPES, "the number of types");
    *types = list;
    for (size_t i = 0; i < *count; i++) code_type(codec, &list[i]);
}

static void code_setting(Codec *codec, silt_setting *setting) {
    CODE_TEXT(codec, setting->key);
    const silt_tunable *tunable = silt_tunable_find(setting->key);
    CODE_DOUBLE(codec, setting->value[0]);
    if (tunable && (tunable->type == SILT_TUNABLE_SIZE || tunable->type == SILT_TUNABLE_RANGE))
        CODE_DOUBLE(codec, setting->value[1]);
}

static void code_pattern(Codec *codec, silt_stroke *stroke) {
    uint64_t area = (uint64_t)(uint32_t)stroke->width * (uint32_t)stroke->height;
    size_t cells = (size_t)area;
    silt_material_id *pattern = CODE_LIST(codec, stroke->pattern, cells, SIZE_MAX);
    codec_require(codec, cells == area, "a pattern's size");
    for (size_t i = 0; i < cells; i++) CODE_VARINT(codec, pattern[i], UINT16_MAX);
}

/* A layer of a pattern is null, or has an item for each cell. Returns an array in which to code `*cells` of them. */
static void *code_layer(Codec *codec, const silt_stroke *stroke, const void *items, size_t size, size_t *cells) {
    bool is_given = items != NULL;
    *cells = 0;
    if (!CODE_FLAG(codec, is_given)) return NULL;
    const uint64_t area = (uint64_t)(uint32_t)stroke->width * (uint32_t)stroke->height;
    *cells = (size_t)area;
    void *list = codec_list(codec, items, cells, size, SIZE_MAX, "a pattern's size");
    codec_require(codec, *cells == area, "a pattern's size");
    return list;
}

static const uint8_t *code_pattern_bytes(Codec *codec, const silt_stroke *stroke, const uint8_t *bytes) {
    size_t cells = 0;
    uint8_t *list = code_layer(codec, stroke, bytes, 1, &cells);
    for (size_t i = 0; i < cells; i++) CODE_VARINT(codec, list[i], UINT8_MAX);
    return list;
}

static void code_tilt(Codec *codec, silt_tilt *tilt) {
    if (!CODE_FLAG(codec, tilt->is_given)) return;
    CODE_DOUBLE(codec, tilt->angle);
    CODE_DOUBLE(codec, tilt->dx);
    CODE_DOUBLE(codec, tilt->dy);
    if (!CODE_FLAG(codec, tilt->has_raster)) return;
    CODE_DOUBLE(codec, tilt->raster_angle);
    for (int axis = 0; axis < 2; axis++) {
        CODE_ZIGZAG(codec, tilt->pivot[axis]);
        CODE_ZIGZAG(codec, tilt->pivot_shift[axis]);
    }
}

static void code_stroke(Codec *codec, silt_stroke *stroke) {
    CODE_VARINT(codec, stroke->shape, SILT_SHAPE_PATTERN);
    CODE_VARINT(codec, stroke->material, UINT16_MAX);
    CODE_DOUBLE(codec, stroke->radius);
    CODE_DOUBLE(codec, stroke->fill);
    CODE_FLAG(codec, stroke->only_empty);
    if (CODE_FLAG(codec, stroke->has_temperature)) CODE_DOUBLE(codec, stroke->temperature);
    CODE_VARINT(codec, stroke->replaces, UINT16_MAX);
    CODE_DOUBLE(codec, stroke->warming);
    CODE_ZIGZAG(codec, stroke->width);
    CODE_ZIGZAG(codec, stroke->height);
    CODE_ZIGZAG(codec, stroke->x);
    CODE_ZIGZAG(codec, stroke->y);
    CODE_ZIGZAG(codec, stroke->to_x);
    CODE_ZIGZAG(codec, stroke->to_y);
    if (stroke->shape == SILT_SHAPE_PATTERN) code_pattern(codec, stroke);
    if (codec->version < 3) return;
    CODE_DOUBLE(codec, stroke->vx);
    CODE_DOUBLE(codec, stroke->vy);
    CODE_TEXT(codec, stroke->body);
    if (stroke->body && !stroke->body[0]) CODE_FLAG(codec, stroke->welds);
    CODE_DOUBLE(codec, stroke->spin);
    if (CODE_FLAG(codec, stroke->has_aux)) CODE_VARINT(codec, stroke->aux, UINT8_MAX);
    CODE_VARINT(codec, stroke->dye, SILT_DYE_COUNT);
    CODE_FLAG(codec, stroke->only_dyes);
    CODE_FLAG(codec, stroke->is_loose);
    code_tilt(codec, &stroke->tilt);
    if (stroke->shape != SILT_SHAPE_PATTERN) return;
    size_t cells = 0;
    stroke->aux_pattern = code_pattern_bytes(codec, stroke, stroke->aux_pattern);
    stroke->shade_pattern = code_pattern_bytes(codec, stroke, stroke->shade_pattern);
    float *temperatures = code_layer(codec, stroke, stroke->temperature_pattern, sizeof *temperatures, &cells);
    for (size_t i = 0; i < cells; i++)
        temperatures[i] =
            codec_float(codec, temperatures[i], SILT_MIN_TEMPERATURE, SILT_MAX_TEMPERATURE, "a temperature");
    stroke->temperature_pattern = temperatures;
    uint16_t *lives = code_layer(codec, stroke, stroke->life_pattern, sizeof *lives, &cells);
    for (size_t i = 0; i < cells; i++) CODE_VARINT(codec, lives[i], SILT_MAX_LIFE);
    stroke->life_pattern = lives;
}

static void code_joint(Codec *codec, silt_joint *joint) {
    CODE_VARINT(codec, joint->kind, SILT_JOINT_KIND_COUNT - 1);
    CODE_VARINT(codec, joint->body, UINT32_MAX);
    CODE_VARINT(codec, joint->to, UINT32_MAX);
    CODE_TEXT(codec, joint->body_name);
    CODE_TEXT(codec, joint->to_name);
    CODE_DOUBLE(codec, joint->x);
    CODE_DOUBLE(codec, joint->y);
    CODE_DOUBLE(codec, joint->to_x);
    CODE_DOUBLE(codec, joint->to_y);
    if (CODE_FLAG(codec, joint->has_motor) && joint->kind == SILT_JOINT_SLIDER) CODE_FLAG(codec, joint->reverses);
    CODE_DOUBLE(codec, joint->motor);
    CODE_DOUBLE(codec, joint->strength);
    CODE_DOUBLE(codec, joint->direction[0]);
    CODE_DOUBLE(codec, joint->direction[1]);
    CODE_DOUBLE(codec, joint->range[0]);
    CODE_DOUBLE(codec, joint->range[1]);
    CODE_DOUBLE(codec, joint->length);
    CODE_DOUBLE(codec, joint->frequency);
    CODE_DOUBLE(codec, joint->damping);
}

static void code_dot(Codec *codec, silt_dot_desc *dot) {
    CODE_DOUBLE(codec, dot->x);
    CODE_DOUBLE(codec, dot->y);
    CODE_DOUBLE(codec, dot->vx);
    CODE_DOUBLE(codec, dot->vy);
    CODE_DOUBLE(codec, dot->mass);
    CODE_DOUBLE(codec, dot->radius);
    CODE_TEXT(codec, dot->type);
    CODE_FLAG(codec, dot->is_static);
    CODE_DOUBLE(codec, dot->charge);
    CODE_DOUBLE(codec, dot->moment);
    CODE_DOUBLE(codec, dot->life);
    CODE_DOUBLE(codec, dot->decay);
    CODE_DOUBLE(codec, dot->energy);
    if (CODE_FLAG(codec, dot->has_abilities)) CODE_VARINT(codec, dot->abilities, UINT32_MAX);
    CODE_VARINT(codec, dot->tag, UINT64_MAX);
    CODE_VARINT(codec, dot->count, UINT32_MAX);
    CODE_DOUBLE(codec, dot->scatter[0]);
    CODE_DOUBLE(codec, dot->scatter[1]);
    CODE_DOUBLE(codec, dot->orbit);
    CODE_DOUBLE(codec, dot->jitter);
    if (codec->version < 2) return;
    CODE_DOUBLE(codec, dot->density);
    CODE_DOUBLE(codec, dot->genes.speed);
    CODE_DOUBLE(codec, dot->genes.sight);
    CODE_DOUBLE(codec, dot->genes.size);
    if (codec->version < 3) return;
    CODE_FLAG(codec, dot->is_massless);
    CODE_DOUBLE(codec, dot->spin);
    CODE_DOUBLE(codec, dot->angle);
}

void code_field(Codec *codec, silt_field *field) {
    CODE_VARINT(codec, field->kind, SILT_FIELD_KIND_COUNT - 1);
    CODE_DOUBLE(codec, field->x);
    CODE_DOUBLE(codec, field->y);
    CODE_DOUBLE(codec, field->radius);
    CODE_DOUBLE(codec, field->width);
    CODE_DOUBLE(codec, field->height);
    CODE_DOUBLE(codec, field->strength);
    CODE_DOUBLE(codec, field->direction[0]);
    CODE_DOUBLE(codec, field->direction[1]);
    if (codec->version >= 3) CODE_FLAG(codec, field->in_cells);
}

static void code_stir(Codec *codec, silt_stir *stir) {
    CODE_DOUBLE(codec, stir->x);
    CODE_DOUBLE(codec, stir->y);
    CODE_DOUBLE(codec, stir->radius);
    CODE_DOUBLE(codec, stir->vx);
    CODE_DOUBLE(codec, stir->vy);
}

static silt_command_kind last_command_kind(uint32_t format) {
    if (format < 2) return SILT_COMMAND_MATERIALS;
    return format < 3 ? SILT_COMMAND_BLAST : SILT_COMMAND_ADD_TYPE;
}

void code_command(Codec *codec, silt_command *command) {
    silt_dot_change *dot = &command->as.dot;
    switch (CODE_VARINT(codec, command->kind, last_command_kind(codec->version))) {
    case SILT_COMMAND_PAINT: code_stroke(codec, &command->as.paint); break;
    case SILT_COMMAND_SET: code_setting(codec, &command->as.set); break;
    case SILT_COMMAND_PLACE: code_dot(codec, &command->as.place); break;
    case SILT_COMMAND_REMOVE: CODE_VARINT(codec, dot->id, UINT64_MAX); break;
    case SILT_COMMAND_PUSH:
        CODE_VARINT(codec, dot->id, UINT64_MAX);
        CODE_DOUBLE(codec, dot->vx);
        CODE_DOUBLE(codec, dot->vy);
        break;
    case SILT_COMMAND_TAG:
        CODE_VARINT(codec, dot->id, UINT64_MAX);
        CODE_VARINT(codec, dot->tag, UINT64_MAX);
        break;
    case SILT_COMMAND_ADD_FIELD: code_field(codec, &command->as.field); break;
    case SILT_COMMAND_REMOVE_FIELD: CODE_VARINT(codec, command->as.field_index, UINT32_MAX); break;
    case SILT_COMMAND_MATERIALS:
        code_materials(codec, &command->as.materials.items, &command->as.materials.count);
        break;
    case SILT_COMMAND_BLAST:
        CODE_ZIGZAG(codec, command->as.blast.x);
        CODE_ZIGZAG(codec, command->as.blast.y);
        CODE_DOUBLE(codec, command->as.blast.strength);
        break;
    case SILT_COMMAND_PUSH_BODY:
        CODE_VARINT(codec, command->as.body.id, UINT32_MAX);
        CODE_DOUBLE(codec, command->as.body.vx);
        CODE_DOUBLE(codec, command->as.body.vy);
        CODE_DOUBLE(codec, command->as.body.spin);
        break;
    case SILT_COMMAND_FIX_BODY: CODE_VARINT(codec, command->as.body.id, UINT32_MAX); break;
    case SILT_COMMAND_ADD_JOINT: code_joint(codec, &command->as.joint); break;
    case SILT_COMMAND_REMOVE_JOINT: CODE_VARINT(codec, command->as.joint_id, UINT32_MAX); break;
    case SILT_COMMAND_TOGGLE:
        CODE_ZIGZAG(codec, command->as.toggle.x);
        CODE_ZIGZAG(codec, command->as.toggle.y);
        break;
    case SILT_COMMAND_CARRY:
    case SILT_COMMAND_BLOW: code_stir(codec, &command->as.stir); break;
    case SILT_COMMAND_ADD_SIGN: code_sign(codec, &command->as.sign); break;
    case SILT_COMMAND_REMOVE_SIGN: CODE_VARINT(codec, command->as.sign_index, UINT32_MAX); break;
    case SILT_COMMAND_EDIT_DOT:
        CODE_VARINT(codec, command->as.edit.id, UINT64_MAX);
        code_dot(codec, &command->as.edit.dot);
        break;
    case SILT_COMMAND_STEER:
        CODE_DOUBLE(codec, command->as.steer.x);
        CODE_DOUBLE(codec, command->as.steer.y);
        break;
    case SILT_COMMAND_ADD_TYPE: code_type(codec, &command->as.type); break;
    case SILT_COMMAND_GRAB:
        CODE_VARINT(codec, command->as.grab.body, UINT32_MAX);
        CODE_DOUBLE(codec, command->as.grab.x);
        CODE_DOUBLE(codec, command->as.grab.y);
        break;
    }
}

void code_description(Codec *codec, silt_world_desc *desc) {
    desc->seed = codec_uint64(codec, desc->seed);
    CODE_FLAG(codec, desc->sand);
    CODE_FLAG(codec, desc->dots);
    silt_setting *settings = CODE_LIST(codec, desc->settings, desc->setting_count, UINT16_MAX);
    for (size_t i = 0; i < desc->setting_count; i++) code_setting(codec, &settings[i]);
    code_materials(codec, &desc->materials, &desc->material_count);
    code_types(codec, &desc->types, &desc->type_count);
    silt_probe *probes = CODE_LIST(codec, desc->probes, desc->probe_count, SIZE_MAX);
    for (size_t i = 0; i < desc->probe_count; i++) {
        CODE_TEXT(codec, probes[i].name);
        CODE_ZIGZAG(codec, probes[i].x);
        CODE_ZIGZAG(codec, probes[i].y);
    }
    silt_timed_command *timeline =
        CODE_LIST(codec, desc->timeline, desc->timeline_count, codec->reading ? codec->left / 3 : SIZE_MAX);
    for (size_t i = 0; i < desc->timeline_count && !codec->failed; i++) {
        CODE_VARINT(codec, timeline[i].tick, UINT64_MAX);
        code_command(codec, &timeline[i].command);
        if (codec->version < 3) continue;
        CODE_VARINT(codec, timeline[i].every, UINT32_MAX);
        CODE_FLAG(codec, timeline[i].unless_edited);
    }
}
