/* Velocities and airborne cells as bytes. Each row is a list of the tiles that have either, ended by 0. */
#include <string.h>

#include "core/hash.h"

#include "sand/grid/motion.h"

/* An airborne cell that changes places with the air can leave a velocity in any tile. */
static bool has_motion(const Grid *grid, int column, int y) {
    static const int16_t zeros[TILE] = {0};
    if (grid_motion(grid, column, y)->airborne) return true;
    const ptrdiff_t at = grid_index(grid, column * TILE, y);
    return memcmp(grid->vx + at, zeros, sizeof zeros) != 0 || memcmp(grid->vy + at, zeros, sizeof zeros) != 0;
}

/* Neighbours move alike, so each velocity is stored as its difference from the one before. */
static void code_velocities(Codec *codec, int16_t *velocities) {
    if (codec->hashing) {
        codec->hash = hash_bytes(codec->hash, velocities, TILE * sizeof *velocities);
        return;
    }
    int64_t before = 0;
    for (int i = 0; i < TILE; i++) {
        before += codec_zigzag(codec, (int32_t)(velocities[i] - before), "a velocity");
        if (!codec_require(codec, before >= -TOP_VELOCITY && before <= TOP_VELOCITY, "a velocity")) return;
        velocities[i] = (int16_t)before;
    }
}

static void code_tile(Codec *codec, Grid *grid, int column, int y) {
    TileMotion *motion = grid_motion(grid, column, y);
    motion->airborne = codec_uint64(codec, motion->airborne);
    codec_require(codec, !(motion->airborne & ~grid_inside(grid, column, y, 0)), "an airborne cell");
    if (codec->reading && motion->airborne) tileset_add(&grid->airborne_tiles, column, y);
    code_velocities(codec, grid->vx + grid_index(grid, column * TILE, y));
    code_velocities(codec, grid->vy + grid_index(grid, column * TILE, y));
}

static void write_row(Codec *codec, Grid *grid, int y) {
    for (int column = 0; column < grid->columns; column++) {
        if (!has_motion(grid, column, y)) continue;
        codec_varint(codec, (uint64_t)column + 1, UINT32_MAX, "");
        code_tile(codec, grid, column, y);
    }
    codec_varint(codec, 0, 0, "");
}

static void read_row(Codec *codec, Grid *grid, int y) {
    for (;;) {
        const int column = (int)codec_varint(codec, 0, (uint64_t)grid->columns, "the column of a moving cell") - 1;
        if (column < 0) return;
        code_tile(codec, grid, column, y);
    }
}

void motion_code(Codec *codec, Grid *grid) {
    for (int y = 0; y < grid->height; y++) {
        if (codec->reading)
            read_row(codec, grid, y);
        else
            write_row(codec, grid, y);
    }
}
