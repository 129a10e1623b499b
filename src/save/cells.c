/* The grid as bytes. Like bytes lie together, so that they pack well: the low bytes of every cell's material, then the
 * high ones, and then six planes for the cells that are not empty. */
#include "sand/flight/flight.h"
#include "save/state.h"
#include "world/world.h"

enum { SHADE, AUX, LIFE_LOW, LIFE_HIGH, HEAT_LOW, HEAT_HIGH, PLANES };

static bool is_possible(Cell cell) {
    return cell.temperature >= temperature_from_degrees(SILT_MIN_TEMPERATURE) &&
           cell.temperature <= temperature_from_degrees(SILT_MAX_TEMPERATURE) && cell.data.life <= SILT_MAX_LIFE;
}

static void write_cells(Codec *codec, const Sand *sand) {
    const Grid *grid = &sand->grid;
    size_t area = (size_t)grid->width * (size_t)grid->height, filled = 0;
    for (int y = 0; y < grid->height; y++)
        for (int column = 0; column < grid->columns; column++)
            filled += (size_t)count_bits(grid_tile(grid, column, y)->is[FILLED] & grid_inside(grid, column, y, 0));
    uint8_t *ids = codec_bytes(codec, 2 * area + PLANES * filled);
    if (!ids) return;
    uint8_t *rest = ids + 2 * area;
    for (int y = 0; y < grid->height; y++)
        for (int x = 0; x < grid->width; x++, ids++) {
            Cell cell = grid_get(grid, x, y);
            silt_material_id id = sand->materials.by_rank[cell.rank].id;
            ids[0] = (uint8_t)id, ids[area] = (uint8_t)(id >> 8);
            if (!id) continue;
            rest[SHADE * filled] = cell.data.shade, rest[AUX * filled] = cell.data.aux;
            rest[LIFE_LOW * filled] = (uint8_t)cell.data.life,
                            rest[LIFE_HIGH * filled] = (uint8_t)(cell.data.life >> 8);
            rest[HEAT_LOW * filled] = (uint8_t)cell.temperature,
                            rest[HEAT_HIGH * filled] = (uint8_t)((uint16_t)cell.temperature >> 8);
            rest++;
        }
}

static void read_cells(Codec *codec, Sand *sand) {
    Grid *grid = &sand->grid;
    size_t area = (size_t)grid->width * (size_t)grid->height, filled = 0;
    const uint8_t *ids = codec_bytes(codec, 2 * area);
    for (size_t i = 0; ids && i < area; i++) filled += (ids[i] | ids[area + i]) != 0;
    const uint8_t *rest = codec_bytes(codec, PLANES * filled);
    if (!ids || !rest) return;
    for (int y = 0; y < grid->height; y++)
        for (int x = 0; x < grid->width; x++, ids++) {
            size_t id = ids[0] | (size_t)ids[area] << 8;
            if (!id) continue;
            Cell cell = {.temperature = (Temperature)(rest[HEAT_LOW * filled] | rest[HEAT_HIGH * filled] << 8),
                         .data = {rest[SHADE * filled], rest[AUX * filled],
                                  (uint16_t)(rest[LIFE_LOW * filled] | rest[LIFE_HIGH * filled] << 8)}};
            if (id >= sand->materials.count || !is_possible(cell)) {
                codec_require(codec, false, "a cell");
                return;
            }
            cell.rank = sand->materials.rank_of[id];
            grid_set(grid, &sand->materials, x, y, cell);
            rest++;
        }
    sand_wake_all(sand);
}

static void code_flyer(Codec *codec, const Sand *sand, FlyingCell *flying) {
    Cell *cell = &flying->cell;
    const int size[2] = {sand->grid.width, sand->grid.height};
    cell->rank = sand->materials.rank_of[codec_varint(codec, sand->materials.by_rank[cell->rank].id,
                                                      sand->materials.count - 1, "a flying cell's material")];
    cell->temperature =
        (Temperature)codec_varint(codec, (uint16_t)cell->temperature, UINT16_MAX, "a flying cell's heat");
    CODE_VARINT(codec, cell->data.shade, UINT8_MAX), CODE_VARINT(codec, cell->data.aux, UINT8_MAX);
    CODE_VARINT(codec, cell->data.life, SILT_MAX_LIFE);
    codec_require(codec, cell->rank && is_possible(*cell), "a flying cell");
    for (int axis = 0; axis < 2; axis++) {
        CODE_VARINT(codec, flying->at[axis], (uint64_t)size[axis] * FLIGHT_UNIT - 1);
        int32_t speed = CODE_ZIGZAG(codec, flying->velocity[axis]), most = FLIGHT_TOP_SPEED * FLIGHT_UNIT;
        codec_require(codec, speed >= -most && speed <= most, "a flying cell's speed");
    }
}

static void code_flyers(Codec *codec, Sand *sand) {
    size_t count = (size_t)codec_varint(codec, sand->flying.count, SILT_MAX_FLYING, "the number of flying cells");
    for (size_t i = 0; i < count && !codec->failed; i++) {
        FlyingCell flying = codec->reading ? (FlyingCell){0} : sand->flying.items[i];
        code_flyer(codec, sand, &flying);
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
    if (codec->version >= 2) code_flyers(codec, world->sand);
}
