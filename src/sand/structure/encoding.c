/* Crumbs and damage as bytes: a list of the tiles that have either, each by its distance from the one before, ended by
 * 0. All other walls are held, until the world gives some to its bodies. */
#include "sand/solids.h"

static void code_tile(Codec *codec, Sand *sand, int column, int y) {
    StructureTile *tile = structure_tile(sand, column, y);
    const uint64_t crumbs = codec_varint(codec, tile->crumbs, UINT64_MAX, "crumbs");
    const uint64_t lost = codec_varint(codec, tile->lost, UINT64_MAX, "lost cells");
    const uint64_t lost_fixed = codec_varint(codec, tile->lost & tile->fixed, UINT64_MAX, "lost cells");
    const uint64_t painted = codec_varint(codec, tile->painted, UINT64_MAX, "painted cells");
    if (!codec->reading) return;
    const uint64_t inside = grid_inside(&sand->grid, column, y, 0);
    if (!codec_require(codec, !(crumbs & ~tile->held) && !((lost | painted) & ~inside) && !(lost_fixed & ~lost),
                       "a tile's walls"))
        return;
    if (crumbs) sand_crumble(sand, (Span){crumbs, (int16_t)column, (int16_t)y});
    tile->lost = lost;
    tile->fixed = (tile->fixed & tile->held & ~lost) | lost_fixed;
    tile->painted = painted;
    if (lost | painted) structure_mark_pending(sand, column, y);
}

static void write_tiles(Codec *codec, Sand *sand) {
    const Structure *structure = sand->structure;
    uint64_t next = 0;
    for (int y = 0; y < sand->grid.height; y++) {
        if (tileset_row_is_empty(&structure->pending, y) && tileset_row_is_empty(&structure->crumb_tiles, y)) continue;
        for (int column = 0; column < sand->grid.columns; column++) {
            const StructureTile *tile = structure_tile(sand, column, y);
            if (!(tile->crumbs | tile->lost | tile->painted)) continue;
            const uint64_t index = (uint64_t)y * (uint64_t)sand->grid.columns + (uint64_t)column;
            codec_varint(codec, index + 1 - next, UINT64_MAX, "");
            code_tile(codec, sand, column, y);
            next = index + 1;
        }
    }
    codec_varint(codec, 0, 0, "");
}

static void read_tiles(Codec *codec, Sand *sand) {
    const uint64_t columns = (uint64_t)sand->grid.columns, count = columns * (uint64_t)sand->grid.height;
    for (uint64_t next = 0, distance; (distance = codec_varint(codec, 0, count - next, "a tile of walls"));) {
        next += distance;
        code_tile(codec, sand, (int)((next - 1) % columns), (int)((next - 1) / columns));
    }
}

void structure_code(Codec *codec, Sand *sand) {
    CODE_FLAG(codec, sand->structure->is_urgent);
    if (codec->reading)
        read_tiles(codec, sand);
    else
        write_tiles(codec, sand);
}
