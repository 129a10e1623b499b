/* The dots as bytes, in the order of their arrays, which is part of the state. The bounds are far beyond what a run
 * reaches, and keep every sum of a tick finite. */
#include "save/records.h"
#include "save/state.h"
#include "world/fields.h"
#include "world/world.h"

enum { LEAST_BYTES_A_DOT = 64 };

static void code_body(Codec *codec, const Dots *dots, Dot *body) {
    CODE_VARINT(codec, body->id, UINT64_MAX);
    CODE_VARINT(codec, body->type, dots->type_count - 1);
    CODE_VARINT(codec, body->flags, DOT_STATIC | DOT_PHASING);
    CODE_DOUBLE_WITHIN(codec, body->at.x, -2e12, 2e12);
    CODE_DOUBLE_WITHIN(codec, body->at.y, -2e12, 2e12);
    CODE_DOUBLE(codec, body->velocity.x);
    CODE_DOUBLE(codec, body->velocity.y);
    CODE_DOUBLE_WITHIN(codec, body->mass, 1e-12, 1e20);
    CODE_DOUBLE_WITHIN(codec, body->radius, SILT_MIN_RADIUS, SILT_MAX_RADIUS);
    CODE_DOUBLE_WITHIN(codec, body->pace, 0, 1e6);
}

static void code_extra(Codec *codec, DotAttributes *extra) {
    CODE_DOUBLE_WITHIN(codec, extra->charge, -1e16, 1e16);
    CODE_DOUBLE_WITHIN(codec, extra->moment, -1e16, 1e16);
    CODE_DOUBLE_WITHIN(codec, extra->kept, 0, 1);
    CODE_VARINT(codec, extra->born, UINT64_MAX);
    CODE_VARINT(codec, extra->ends, UINT64_MAX);
    CODE_VARINT(codec, extra->tag, UINT64_MAX);
    if (codec->version >= 2) CODE_VARINT(codec, extra->buried_ticks, UINT16_MAX);
}

static void code_life(Codec *codec, Life *life, size_t abilities) {
    CODE_DOUBLE_WITHIN(codec, life->energy, 0, 1e30);
    for (int i = 0; i < LEANING_COUNT; i++) CODE_DOUBLE_WITHIN(codec, life->leaning[i], -1, 1);
    CODE_VARINT(codec, life->abilities, (1U << abilities) - 1);
    for (size_t i = 0; i < abilities; i++) CODE_VARINT(codec, life->since[i], LONG_AGO);
    for (size_t i = abilities; i < ABILITY_COUNT; i++) life->since[i] = LONG_AGO; /* those that came after the save */
    for (int i = 0; i < GENE_COUNT; i++)
        if (codec->version >= 2)
            CODE_DOUBLE_WITHIN(codec, life->genes[i], SILT_MIN_GENE, SILT_MAX_GENE);
        else
            life->genes[i] = 1;
}

static void code_fields(Codec *codec, silt_world *world) {
    size_t count = (size_t)codec_varint(codec, world->fields.count, SILT_MAX_FIELDS, "the number of fields");
    for (size_t i = 0; i < count; i++) {
        silt_field field = codec->reading ? (silt_field){0} : world->fields.items[i];
        code_field(codec, &field);
        if (codec->reading && !codec->failed)
            codec_check(codec, field_check(&field, codec->error) &&
                                   list_push(&world->runtime.allocator, &world->fields, field, codec->error));
    }
}

void code_dots(Codec *codec, silt_world *world) {
    Dots *dots = world->dots;
    code_fields(codec, world);
    uint64_t next_id = codec_varint(codec, dots->next_id, UINT64_MAX / 2, "the next id");
    size_t first_count = (size_t)codec_varint(codec, dots->first_count, SILT_MAX_DOTS, "the first number of dots");
    size_t abilities = (size_t)codec_varint(codec, ABILITY_COUNT, ABILITY_COUNT, "the number of abilities");
    size_t count = (size_t)codec_varint(codec, dots->count, SILT_MAX_DOTS, "the number of dots");
    if (codec->reading && codec_require(codec, count <= codec->left / LEAST_BYTES_A_DOT, "the number of dots"))
        codec_check(codec, dots_reserve(dots, count, codec->error));

    for (size_t i = 0; i < count && !codec->failed; i++) {
        Dot body = codec->reading ? (Dot){0} : dots->items[i];
        DotAttributes extra = codec->reading ? (DotAttributes){0} : dots->attributes[i];
        Life life = codec->reading ? (Life){0} : dots->lives[i];
        code_body(codec, dots, &body);
        code_extra(codec, &extra);
        code_life(codec, &life, abilities);
        if (!codec->reading ||
            !codec_require(codec, body.id < next_id && extra.born <= world->tick, "a dot's id or age"))
            continue;
        dots->next_id = body.id;
        dots->tick = extra.born; /* which is where dots_add takes them from */
        dots_add(dots, body, extra, life);
    }
    if (codec->reading) {
        dots->next_id = next_id;
        dots->first_count = first_count;
        dots->tick = world->tick;
    }
}
