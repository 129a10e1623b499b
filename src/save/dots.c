/* Saves and loads the dots, in the order of their arrays, which is part of the state. The bounds on each number are far
 * beyond what a run reaches, and keep the arithmetic of a tick finite. */
#include "dots/contacts/contacts.h"
#include "save/state.h"
#include "world/world.h"

enum { MIN_BYTES_PER_DOT = 64 };

static void code_dot(Codec *codec, const Dots *dots, Dot *dot) {
    CODE_VARINT(codec, dot->id, UINT64_MAX);
    CODE_VARINT(codec, dot->type, dots->type_count - 1);
    CODE_VARINT(codec, dot->flags, DOT_STATIC | DOT_PHASING | DOT_SUPPORTED | DOT_PACKED | DOT_CREATURE);
    const bool is_creature = dots->has_sand && dots->types[dot->type].creature;
    codec_require(codec, is_creature ? dot->flags & DOT_STATIC && dot_is_creature(dot) : !dot_is_creature(dot),
                  "a dot's kind");
    codec_require(codec, !dot_is_removed(dot), "a dot's state");
    CODE_DOUBLE_WITHIN(codec, dot->at.x, -2e12, 2e12);
    CODE_DOUBLE_WITHIN(codec, dot->at.y, -2e12, 2e12);
    CODE_DOUBLE(codec, dot->velocity.x);
    CODE_DOUBLE(codec, dot->velocity.y);
    CODE_DOUBLE_WITHIN(codec, dot->mass, 0, 1e20);
    codec_require(codec, dot->mass >= 1e-12 || dot_is_massless(dot), "a dot's mass");
    CODE_DOUBLE_WITHIN(codec, dot->radius, SILT_MIN_RADIUS, SILT_MAX_RADIUS);
    CODE_DOUBLE_WITHIN(codec, dot->speed_factor, 0, 1e6);
}

static void code_attributes(Codec *codec, DotAttributes *attributes) {
    CODE_DOUBLE_WITHIN(codec, attributes->charge, -1e16, 1e16);
    CODE_DOUBLE_WITHIN(codec, attributes->moment, -1e16, 1e16);
    CODE_DOUBLE_WITHIN(codec, attributes->decay_factor, 0, 1);
    CODE_VARINT(codec, attributes->birth_tick, UINT64_MAX);
    CODE_VARINT(codec, attributes->death_tick, UINT64_MAX);
    CODE_VARINT(codec, attributes->tag, UINT64_MAX);
    if (codec->version >= 2) CODE_VARINT(codec, attributes->buried_ticks, UINT16_MAX);
    if (codec->version < 3) return;
    CODE_DOUBLE_WITHIN(codec, attributes->spin, -SILT_MAX_NUMBER, SILT_MAX_NUMBER);
    CODE_DOUBLE_WITHIN(codec, attributes->angle, -4, 4);
    CODE_DOUBLE(codec, attributes->lag.x);
    CODE_DOUBLE(codec, attributes->lag.y);
}

static void code_life(Codec *codec, Life *life, size_t abilities) {
    CODE_DOUBLE_WITHIN(codec, life->energy, 0, 1e30);
    for (int i = 0; i < THRESHOLD_COUNT; i++) CODE_DOUBLE_WITHIN(codec, life->threshold_offsets[i], -1, 1);
    CODE_VARINT(codec, life->abilities, (1U << abilities) - 1);
    for (size_t i = 0; i < abilities; i++) CODE_VARINT(codec, life->ticks_since_use[i], MAX_TICKS_SINCE_USE);
    for (size_t i = abilities; i < ABILITY_COUNT; i++)
        life->ticks_since_use[i] = MAX_TICKS_SINCE_USE; /* abilities that are newer than the save */
    for (int i = 0; i < GENE_COUNT; i++)
        if (codec->version >= 2)
            CODE_DOUBLE_WITHIN(codec, life->genes[i], SILT_MIN_GENE, SILT_MAX_GENE);
        else
            life->genes[i] = 1;
}

static void code_creature(Codec *codec, Life *life) {
    CODE_DOUBLE_WITHIN(codec, life->energy, 0, CREATURE_CAPACITY);
    creature_state_code(codec, &life->creature);
    for (int i = 0; i < GENE_COUNT; i++) life->genes[i] = 1;
}

/* Refuses a save in which two dots have the same id. */
static void require_unique_ids(Codec *codec, const Dots *dots) {
    if (codec->failed) return;
    codec_check(codec, dots_index_ids(dots, codec->error));
    for (size_t i = 0; i < dots->count && !codec->failed; i++)
        codec_require(codec, dots_find(dots, dots->items[i].id) == i, "a second dot with the same id");
}

void code_dots(Codec *codec, silt_world *world) {
    Dots *dots = world->dots;
    uint64_t next_id = codec_varint(codec, dots->next_id, UINT64_MAX / 2, "the next id");
    size_t initial_count = (size_t)codec_varint(codec, dots->initial_count, SILT_MAX_DOTS, "the first number of dots");
    size_t abilities = (size_t)codec_varint(codec, ABILITY_COUNT, ABILITY_COUNT, "the number of abilities");
    size_t count = (size_t)codec_varint(codec, dots->count, SILT_MAX_DOTS, "the number of dots");
    if (codec->reading && codec_require(codec, count <= codec->left / MIN_BYTES_PER_DOT, "the number of dots"))
        codec_check(codec, dots_reserve(dots, count, codec->error));

    for (size_t i = 0; i < count && !codec->failed; i++) {
        Dot dot = codec->reading ? (Dot){0} : dots->items[i];
        DotAttributes attributes = codec->reading ? (DotAttributes){0} : dots->attributes[i];
        Life life = codec->reading ? (Life){0} : dots->lives[i];
        code_dot(codec, dots, &dot);
        code_attributes(codec, &attributes);
        if (dot_is_creature(&dot))
            code_creature(codec, &life);
        else
            code_life(codec, &life, abilities);
        if (dot_is_massless(&dot))
            codec_require(codec, attributes.charge == 0 && attributes.moment == 0, "a massless dot's charge or moment");
        if (!codec->reading ||
            !codec_require(codec, dot.id < next_id && attributes.birth_tick <= world->tick, "a dot's id or age"))
            continue;
        dots->next_id = dot.id;
        dots->tick = attributes.birth_tick; /* dots_add takes the id and the birth tick from these */
        dots_add(dots, dot, attributes, life);
    }
    if (codec->version >= 3) {
        contacts_code(codec, dots);
        CODE_DOUBLE_WITHIN(codec, dots->steering.x, -1, 1);
        CODE_DOUBLE_WITHIN(codec, dots->steering.y, -1, 1);
    }
    if (codec->reading) {
        dots->next_id = next_id;
        dots->initial_count = initial_count;
        dots->tick = world->tick;
        require_unique_ids(codec, dots);
    }
}
