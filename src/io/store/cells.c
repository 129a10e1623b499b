/* The grid as bytes. Like bytes lie together, so that they pack well: the low bytes of every cell's material, then the
 * high ones, and then six planes for the cells that are not empty. */
#include "io/store/state.h"
#include "world/world.h"

enum { SHADE, AUX, LIFE_LOW, LIFE_HIGH, HEAT_LOW, HEAT_HIGH, PLANES };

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
            silt_material_id id = sand->palette.kinds[cell.kind].id;
            ids[0] = (uint8_t)id, ids[area] = (uint8_t)(id >> 8);
            if (!id) continue;
            rest[SHADE * filled] = cell.grain.shade, rest[AUX * filled] = cell.grain.aux;
            rest[LIFE_LOW * filled] = (uint8_t)cell.grain.life,
                            rest[LIFE_HIGH * filled] = (uint8_t)(cell.grain.life >> 8);
            rest[HEAT_LOW * filled] = (uint8_t)cell.heat,
                            rest[HEAT_HIGH * filled] = (uint8_t)((uint16_t)cell.heat >> 8);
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
    const Heat coldest = heat_from_degrees(SILT_MIN_TEMPERATURE), hottest = heat_from_degrees(SILT_MAX_TEMPERATURE);
    for (int y = 0; y < grid->height; y++)
        for (int x = 0; x < grid->width; x++, ids++) {
            size_t id = ids[0] | (size_t)ids[area] << 8;
            if (!id) continue;
            Cell cell = {.heat = (Heat)(rest[HEAT_LOW * filled] | rest[HEAT_HIGH * filled] << 8),
                         .grain = {rest[SHADE * filled], rest[AUX * filled],
                                   (uint16_t)(rest[LIFE_LOW * filled] | rest[LIFE_HIGH * filled] << 8)}};
            if (id >= sand->palette.count || cell.heat < coldest || cell.heat > hottest ||
                cell.grain.life > SILT_MAX_LIFE) {
                codec_require(codec, false, "a cell");
                return;
            }
            cell.kind = sand->palette.kind_of[id];
            grid_set(grid, &sand->palette, x, y, cell);
            rest++;
        }
    sand_wake_all(sand);
}

void code_cells(Codec *codec, silt_world *world) {
    uint64_t steps = codec_whole(codec, world->sand->steps, (uint64_t)1 << 47, "the number of steps");
    if (!codec->reading) {
        write_cells(codec, world->sand);
        return;
    }
    world->sand->steps = steps;
    read_cells(codec, world->sand);
}
