/* The remainders of heat as bytes: a list of the tiles that have any, ended by 0. */
#include <string.h>

#include "core/hash.h"
#include "sand/heat/heat.h"

static int32_t *remainders_of(const Sand *sand, uint64_t tile) {
    const uint64_t columns = (uint64_t)sand->grid.columns;
    return sand->heat_remainder + grid_index(&sand->grid, (int)(tile % columns) * TILE, (int)(tile / columns));
}

static void code_tile(Codec *codec, int32_t *remainders) {
    if (codec->hashing) {
        codec->hash = hash_bytes(codec->hash, remainders, TILE * sizeof *remainders);
        return;
    }
    for (int i = 0; i < TILE; i++) {
        const int32_t heat = codec_zigzag(codec, remainders[i], "a remainder of heat");
        if (codec_require(codec, heat >= -MAX_REMAINDER && heat <= MAX_REMAINDER, "a remainder of heat"))
            remainders[i] = heat;
    }
}

void heat_code(Codec *codec, Sand *sand) {
    static const int32_t zeros[TILE] = {0};
    const uint64_t tiles = (uint64_t)sand->grid.height * (uint64_t)sand->grid.columns;
    while (codec->reading) {
        const uint64_t number = codec_varint(codec, 0, tiles, "the place of a remainder of heat");
        if (!number || !codec_check(codec, heat_prepare(sand, codec->error))) return;
        code_tile(codec, remainders_of(sand, number - 1));
    }
    for (uint64_t tile = 0; sand->heat_remainder && tile < tiles; tile++) {
        if (memcmp(remainders_of(sand, tile), zeros, sizeof zeros) == 0) continue;
        codec_varint(codec, tile + 1, tiles, "");
        code_tile(codec, remainders_of(sand, tile));
    }
    codec_varint(codec, 0, 0, "");
}
