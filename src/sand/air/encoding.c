/* The air as bytes: a list of the active blocks, ended by 0. */
#include "sand/air/air.h"

static void code_elements(Codec *codec, const Air *air, float *plane, float min, float max) {
    for (int row = 0; row < ELEMENTS_DOWN; row++, plane += air->stride)
        for (int i = 0; i < ELEMENTS_ACROSS; i++) {
            const float value = codec_float(codec, plane[i], min, max, "the air");
            if (codec->reading) plane[i] = value;
        }
}

static void code_block(Codec *codec, Sand *sand, ActiveBlock place) {
    const Air *air = sand->air;
    AirBlock *block = air_block(air, place.column, place.row);
    AirBlock copy = *block;
    CODE_VARINT(codec, copy.active_for, AIR_ACTIVE_UPDATES);
    CODE_VARINT(codec, copy.driven_for, AIR_DRIVEN_UPDATES);
    CODE_FLAG(codec, copy.is_surveyed);
    for (int i = 0; i < BLOCK_ROWS; i++)
        copy.open[i] = ~codec_varint(codec, ~copy.open[i], UINT64_MAX, "the air's walls");
    const ptrdiff_t at = air_block_index(air, place);
    code_elements(codec, air, air->planes.u + at, -AIR_TOP_SPEED, AIR_TOP_SPEED);
    code_elements(codec, air, air->planes.v + at, -AIR_TOP_SPEED, AIR_TOP_SPEED);
    code_elements(codec, air, air->planes.excess + at, -MAX_AIR_EXCESS, MAX_AIR_EXCESS);
    code_elements(codec, air, air->planes.warmth + at, 0, 1);
    if (!codec->reading || !codec_require(codec, copy.active_for && !block->active_for, "a block of the air")) return;
    block->active_for = copy.active_for;
    block->driven_for = copy.driven_for;
    block->is_surveyed = copy.is_surveyed;
    sand->air->active.items[sand->air->active.count++] = place;
    air_set_open(sand, place, copy.open);
}

static ActiveBlock block_numbered(const Air *air, uint64_t number) {
    return (ActiveBlock){(int16_t)(number % (uint64_t)air->columns), (int16_t)(number / (uint64_t)air->columns)};
}

void air_code(Codec *codec, Sand *sand) {
    const Air *air = sand->air;
    const uint64_t blocks = (uint64_t)air->rows * (uint64_t)air->columns;
    while (codec->reading) {
        const uint64_t number = codec_varint(codec, 0, blocks, "the place of a block of the air");
        if (!number || !codec_check(codec, air_prepare(sand, codec->error))) return;
        code_block(codec, sand, block_numbered(air, number - 1));
    }
    for (uint64_t number = 0; air_is_moving(sand) && number < blocks; number++) {
        const ActiveBlock place = block_numbered(air, number);
        if (!air_block(air, place.column, place.row)->active_for) continue;
        codec_varint(codec, number + 1, blocks, "");
        code_block(codec, sand, place);
    }
    codec_varint(codec, 0, 0, "");
}
