#include "world/encoding/creature.h"

#include "dots/creature.h"
#include "world/encoding/materials.h"

static void code_pictures(Codec *codec, silt_creature *creature) {
    size_t bytes = codec->reading ? 0 : creature_frame_bytes(creature);
    CODE_VARINT(codec, creature->width, SILT_MAX_CREATURE_SIZE);
    CODE_VARINT(codec, creature->height, SILT_MAX_CREATURE_SIZE);
    CODE_VARINT(codec, creature->frame_count, SILT_MAX_CREATURE_FRAMES);
    uint8_t *frames = CODE_LIST(codec, creature->frames, bytes, creature_frame_bytes(creature));
    codec_require(codec, bytes == creature_frame_bytes(creature), "the size of a creature's frames");
    for (size_t i = 0; i < bytes; i++) CODE_VARINT(codec, frames[i], UINT8_MAX);
    silt_creature_color *colors = CODE_LIST(codec, creature->colors, creature->color_count, SILT_MAX_CREATURE_COLORS);
    for (size_t i = 0; i < creature->color_count; i++) {
        code_color(codec, &colors[i].color);
        CODE_DOUBLE(codec, colors[i].glow);
    }
}

static void code_nature(Codec *codec, silt_creature *creature) {
    CODE_VARINT(codec, creature->gait, SILT_GAIT_COUNT - 1);
    CODE_DOUBLE(codec, creature->speed);
    CODE_DOUBLE(codec, creature->rises);
    CODE_DOUBLE(codec, creature->sight);
    code_names(codec, &creature->eats);
    code_names(codec, &creature->digs);
    CODE_TEXT(codec, creature->lining);
    CODE_TEXT(codec, creature->breathes);
    CODE_DOUBLE(codec, creature->breath);
    CODE_DOUBLE(codec, creature->comfort[0]);
    CODE_DOUBLE(codec, creature->comfort[1]);
    CODE_DOUBLE(codec, creature->hunger);
    CODE_FLAG(codec, creature->starves);
    CODE_DOUBLE(codec, creature->meal);
    CODE_DOUBLE(codec, creature->breeds);
    CODE_VARINT(codec, creature->crowd, SILT_MAX_CROWD);
    CODE_FLAG(codec, creature->steered);
    code_names(codec, &creature->synonyms);
}

void code_creature(Codec *codec, const silt_creature **creature) {
    size_t count = *creature != NULL;
    silt_creature *list = codec_list(codec, *creature, &count, sizeof *list, 1, "whether a type is a creature");
    *creature = count ? list : NULL;
    if (!count) return;
    code_pictures(codec, list);
    code_nature(codec, list);
}
