/* The grid as bytes. Like bytes lie together, so that they pack well: the low bytes of every cell's material, then the
 * high ones, and then one run for each byte of each further plane, for the cells that are not empty. */
#include <string.h>

#include "sand/cells.h"
#include "save/state.h"
#include "world/world.h"

/* The offsets within a Cell of the bytes that a format stores, apart from the material. */
typedef struct StoredBytes {
    size_t count;
    size_t offsets[sizeof(Cell)];
} StoredBytes;

static StoredBytes stored_bytes(uint32_t version) {
    static const struct {
        size_t offset, size;
        uint32_t first_format;
    } planes[] = {
#define DESCRIBE(Type, name, format) {offsetof(Cell, name), sizeof(Type), format},
        CELL_PLANES(DESCRIBE)
#undef DESCRIBE
    };
    StoredBytes stored = {0};
    for (size_t i = 0; i < LENGTH(planes); i++) {
        if (planes[i].offset == offsetof(Cell, rank) || planes[i].first_format > version) continue;
        for (size_t byte = 0; byte < planes[i].size; byte++) stored.offsets[stored.count++] = planes[i].offset + byte;
    }
    return stored;
}

static bool is_possible(Cell cell) {
    return cell.temperature >= temperature_from_degrees(SILT_MIN_TEMPERATURE) &&
           cell.temperature <= temperature_from_degrees(SILT_MAX_TEMPERATURE) && cell.data.life <= SILT_MAX_LIFE;
}

static size_t count_filled(const Sand *sand) {
    size_t filled = 0;
    for (int y = 0; y < sand_height(sand); y++)
        for (int column = 0; column < sand_columns(sand); column++) {
            const uint64_t inside = cells_between(column, 0, sand_width(sand) - 1);
            filled += (size_t)count_bits(sand_select(sand, column, y, FILLED_CELLS) & inside);
        }
    return filled;
}

static void write_cells(Codec *codec, const Sand *sand) {
    const StoredBytes stored = stored_bytes(codec->version);
    const size_t area = (size_t)sand_width(sand) * (size_t)sand_height(sand);
    const size_t filled = count_filled(sand);
    uint8_t *ids = codec_bytes(codec, 2 * area + stored.count * filled);
    if (!ids) return;
    uint8_t *rest = ids + 2 * area;
    for (int y = 0; y < sand_height(sand); y++)
        for (int x = 0; x < sand_width(sand); x++, ids++) {
            const Cell cell = sand_cell(sand, x, y);
            const silt_material_id id = sand_material(sand, cell.rank)->id;
            ids[0] = (uint8_t)id;
            ids[area] = (uint8_t)(id >> 8);
            if (!id) continue;
            for (size_t i = 0; i < stored.count; i++) rest[i * filled] = ((const uint8_t *)&cell)[stored.offsets[i]];
            rest++;
        }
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
            for (size_t i = 0; i < stored.count; i++) ((uint8_t *)&cell)[stored.offsets[i]] = rest[i * filled];
            rest++;
            if (!codec_require(codec, id < sand->materials.count && is_possible(cell), "a cell")) return;
            cell.rank = sand->materials.rank_of[id];
            sand_set(sand, x, y, cell);
        }
    sand_wake_all(sand);
}

static void code_flying_cell(Codec *codec, const Sand *sand, FlyingCell *flying) {
    Cell *cell = &flying->cell;
    const int size[2] = {sand_width(sand), sand_height(sand)};
    cell->rank = sand->materials.rank_of[codec_varint(codec, sand_material(sand, cell->rank)->id,
                                                      sand->materials.count - 1, "a flying cell's material")];
    cell->temperature =
        (Temperature)codec_varint(codec, (uint16_t)cell->temperature, UINT16_MAX, "a flying cell's heat");
    CODE_VARINT(codec, cell->data.shade, UINT8_MAX);
    CODE_VARINT(codec, cell->data.aux, UINT8_MAX);
    CODE_VARINT(codec, cell->data.life, SILT_MAX_LIFE);
    codec_require(codec, cell->rank && is_possible(*cell), "a flying cell");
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
    if (codec->version >= 2) code_flying_cells(codec, world->sand);
}
