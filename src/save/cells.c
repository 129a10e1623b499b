/* The grid as bytes. Like bytes lie together, so that they pack well: the low bytes of every cell's material, then the
 * high ones, and then one run for each byte of each further plane, for the cells that are not empty. */
#include <string.h>

#include "sand/solids.h"
#include "save/state.h"
#include "world/bodies/bodies.h"
#include "world/world.h"

/* One byte of a cell that a format stores, apart from the material. */
typedef struct StoredByte {
    size_t in_cell, in_row; /* the offsets of its member within a Cell, and of its array within a CellRow */
    size_t size, index;     /* the member's size, and which of its bytes this is */
} StoredByte;

typedef struct StoredBytes {
    size_t count;
    StoredByte items[sizeof(Cell)];
} StoredBytes;

static StoredBytes stored_bytes(uint32_t version) {
    static const struct {
        size_t in_cell, in_row, size;
        uint32_t first_format;
    } planes[] = {
#define DESCRIBE(Type, name, format) {offsetof(Cell, name), offsetof(CellRow, name), sizeof(Type), format},
        CELL_PLANES(DESCRIBE)
#undef DESCRIBE
    };
    StoredBytes stored = {0};
    for (size_t i = 0; i < LENGTH(planes); i++) {
        if (planes[i].in_cell == offsetof(Cell, rank) || planes[i].first_format > version) continue;
        for (size_t byte = 0; byte < planes[i].size; byte++)
            stored.items[stored.count++] = (StoredByte){planes[i].in_cell, planes[i].in_row, planes[i].size, byte};
    }
    return stored;
}

static void write_id_bytes(Codec *codec, const Sand *sand, int y, int shift) {
    const int width = sand_width(sand);
    const CellRow row = sand_row(sand, 0, y);
    uint8_t *bytes = codec_bytes(codec, (size_t)width);
    for (int x = 0; bytes && x < width; x++) bytes[x] = (uint8_t)(sand_material(sand, row.rank[x])->id >> shift);
}

static void write_stored_bytes(Codec *codec, const Sand *sand, int y, StoredByte stored) {
    const CellRow row = sand_row(sand, 0, y);
    const uint8_t *plane;
    memcpy((void *)&plane, (const char *)&row + stored.in_row, sizeof plane);
    for (int column = 0; column < sand_columns(sand); column++) {
        uint64_t filled = sand_select(sand, column, y, FILLED_CELLS) & cells_between(column, 0, sand_width(sand) - 1) &
                          ~sand_seals(sand, column, y);
        uint8_t *bytes = filled ? codec_bytes(codec, (size_t)count_bits(filled)) : NULL;
        while (bytes && filled) {
            const int x = column * TILE + take_bit(&filled);
            *bytes++ = plane[(size_t)x * stored.size + stored.index];
        }
    }
}

/* Each run is a pass of its own over the grid, so that no more than a row is held at a time. */
static void write_cells(Codec *codec, const Sand *sand) {
    const StoredBytes stored = stored_bytes(codec->version);
    for (int shift = 0; shift <= 8; shift += 8)
        for (int y = 0; y < sand_height(sand); y++) write_id_bytes(codec, sand, y, shift);
    for (size_t i = 0; i < stored.count; i++)
        for (int y = 0; y < sand_height(sand); y++) write_stored_bytes(codec, sand, y, stored.items[i]);
}

static void read_cells(Codec *codec, Sand *sand) {
    const StoredBytes stored = stored_bytes(codec->version);
    const size_t area = (size_t)sand_width(sand) * (size_t)sand_height(sand);
    const uint8_t *ids = codec_bytes(codec, 2 * area);
    size_t filled = 0;
    for (size_t i = 0; ids && i < area; i++) filled += (ids[i] | ids[area + i]) != 0;
    const uint8_t *rest = codec_bytes(codec, stored.count * filled);
    if (!ids || !rest) return;
    for (int y = 0; y < sand_height(sand); y++)
        for (int x = 0; x < sand_width(sand); x++, ids++) {
            const size_t id = ids[0] | (size_t)ids[area] << 8;
            if (!id) continue;
            Cell cell = {0};
            for (size_t i = 0; i < stored.count; i++)
                ((uint8_t *)&cell)[stored.items[i].in_cell + stored.items[i].index] = rest[i * filled];
            rest++;
            if (!codec_require(codec, id < sand->materials.count && cell_is_possible(cell), "a cell")) return;
            cell.rank = sand->materials.rank_of[id];
            sand_set(sand, x, y, cell);
        }
    sand_wake_all(sand);
}

static void code_flying_cell(Codec *codec, const Sand *sand, FlyingCell *flying) {
    const int size[2] = {sand_width(sand), sand_height(sand)};
    sand_code_cell(codec, sand, &flying->cell);
    for (int axis = 0; axis < 2; axis++) {
        CODE_VARINT(codec, flying->at[axis], (uint64_t)size[axis] * FLIGHT_UNIT - 1);
        int32_t speed = CODE_ZIGZAG(codec, flying->velocity[axis]);
        int32_t most = FLIGHT_TOP_SPEED * FLIGHT_UNIT;
        codec_require(codec, speed >= -most && speed <= most, "a flying cell's speed");
    }
}

static void code_flying_cells(Codec *codec, Sand *sand) {
    size_t count = (size_t)codec_varint(codec, sand->flying.count, SILT_MAX_FLYING, "the number of flying cells");
    for (size_t i = 0; i < count && !codec->failed; i++) {
        FlyingCell flying = codec->reading ? (FlyingCell){0} : sand->flying.items[i];
        code_flying_cell(codec, sand, &flying);
        if (codec->reading && !codec->failed)
            codec_check(codec, list_push(&sand->runtime.allocator, &sand->flying, flying, codec->error));
    }
}

void code_cells(Codec *codec, silt_world *world) {
    uint64_t steps = codec_varint(codec, world->sand->steps, (uint64_t)1 << 47, "the number of steps");
    if (codec->reading) {
        world->sand->steps = steps;
        read_cells(codec, world->sand);
    } else {
        write_cells(codec, world->sand);
    }
    if (codec->reading) sand_establish_walls(world->sand);
    if (codec->version >= 2) code_flying_cells(codec, world->sand);
    if (codec->version < 3) return;
    sand_code_state(codec, world->sand);
    bodies_code(codec, world->bodies);
}
