#include "render/common/sand/shades.h"

#include <string.h>

#include "core/memory.h"
#include "core/numbers.h"
#include "core/ramp.h"
#include "render/common/sand/tint.h"

enum { OUTSIDE_SHADE = 64, BLOCK = 32 };

static uint8_t shade_channel(uint8_t channel, int shade) {
    int16_t value = (int16_t)((uint16_t)(channel * shade) / PLAIN_SHADE);
    return (uint8_t)(value < UINT8_MAX ? value : UINT8_MAX);
}

static Pixel shade_color(silt_color color, int shade) {
    return pixel_of(
        (silt_color){shade_channel(color.r, shade), shade_channel(color.g, shade), shade_channel(color.b, shade)});
}

/* What turns an opaque pixel of this material into its entry in the table, by an exclusive or. */
static Pixel mark_of(const silt_material *material) {
    const uint8_t bytes[CHANNELS] = {0, 0, 0, material->directed || material->ramp.over == SILT_RAMP_AUX};
    Pixel mark;
    memcpy(&mark, bytes, sizeof mark);
    return mark;
}

bool shades_update(Shades *shades, const MaterialTable *table, Temperature ambient, const silt_allocator *allocator,
                   silt_error *error) {
    shades->outside = shade_color(table ? table->definitions[SILT_EMPTY].color : BACKGROUND_COLOR, OUTSIDE_SHADE);
    if (!table) return true;
    if (!memory_reserve(allocator, &shades->pixels, &shades->capacity, table->count, SHADE_COUNT * sizeof(Pixel),
                        error) ||
        !ramps_update(&shades->ramps, table, allocator, error))
        return false;
    shades->ambient = ambient;
    shades->materials = table;
    for (size_t rank = 0; rank < table->count; rank++) {
        silt_material_id id = table->by_rank[rank].id;
        Pixel *row = shades->pixels + rank * SHADE_COUNT;
        const RankRamp *ramp = &shades->ramps.by_rank[rank];
        silt_color color = ramp->over ? ramps_entry(&shades->ramps, ramp, ambient, (CellData){0})->color
                                      : table->definitions[id].color;
        const Pixel mark = id == SILT_EMPTY ? 0 : mark_of(&table->definitions[id]);
        if (row[PLAIN_SHADE] == (shade_color(color, PLAIN_SHADE) ^ mark))
            continue; /* a new row is transparent, so differs */
        for (int shade = 0; shade < SHADE_COUNT; shade++)
            row[shade] = shade_color(color, id == SILT_EMPTY ? PLAIN_SHADE : shade) ^ mark;
    }
    return true;
}

void shades_release(Shades *shades, const silt_allocator *allocator) {
    memory_release(allocator, shades->pixels);
    ramps_release(&shades->ramps, allocator);
}

/* Whether a block of cells is all at rest. Loops of a fixed length become a few vector instructions. */
static bool is_at_rest(const DensityRank *rank, const Temperature *temperature, const CellData *data,
                       Temperature ambient) {
    int16_t warm = 0;
    for (int i = 0; i < BLOCK; i++) warm = (int16_t)(warm | ((temperature[i] ^ ambient) & -(rank[i] != 0)));
    uint32_t bits = 0;
    for (int i = 0; i < BLOCK; i++) {
        uint32_t word;
        memcpy(&word, &data[i], sizeof word);
        bits |= word;
    }
    CellData any;
    memcpy(&any, &bits, sizeof any);
    return !warm && !any.life;
}

/* Recolours the cells of a block that have a ramp. Their colours are looked up one by one, and then the whole block
 * is shaded at once. The other cells get the plain shade, which leaves them as they are. */
INLINE void color_ramped(Ramps ramps, const DensityRank *rank, const Temperature *temperature, const CellData *data,
                         size_t count, uint8_t *out) {
    size_t x = 0;
    while (x < count && !ramps.by_rank[rank[x]].over) x++;
    if (x == count) return;
    uint8_t colors[BLOCK * CHANNELS] = {0}, shades[BLOCK * CHANNELS];
    memcpy(colors, out, count * CHANNELS);
    memset(shades, PLAIN_SHADE, sizeof shades);
    for (; x < count; x++) {
        const RankRamp *ramp = &ramps.by_rank[rank[x]];
        if (!ramp->over) continue;
        memcpy(colors + x * CHANNELS, ramps_entry(&ramps, ramp, temperature[x], data[x]), CHANNELS);
        memset(shades + x * CHANNELS, data[x].shade, CHANNELS);
        shades[x * CHANNELS + CHANNELS - 1] = PLAIN_SHADE;
    }
    for (size_t i = 0; i < sizeof colors; i++) colors[i] = shade_channel(colors[i], shades[i]);
    memcpy(out, colors, count * CHANNELS);
}

silt_color shades_dyed(const Shades *shades, Cell cell, silt_color plain) {
    const MaterialTable *table = shades->materials;
    const uint8_t dye = shade_dye(table, cell.data.shade);
    if (!dye) return plain;
    const RankRamp *ramp = &shades->ramps.by_rank[cell.rank];
    if (!ramp->over) return silt_dye_color(dye);
    return tint_on_ramp(silt_dye_color(dye), plain, ramp, cell.temperature);
}

static Pixel finish_color(const Shades *shades, Cell cell, silt_color plain) {
    return shade_color(shades_dyed(shades, cell, plain), cell_brightness(shades->materials, cell));
}

Pixel shades_color_cell(const Shades *shades, Cell cell) {
    const RankRamp *ramp = &shades->ramps.by_rank[cell.rank];
    const uint8_t dye = shade_dye(shades->materials, cell.data.shade);
    if (!ramp->over && dye) return shade_color(silt_dye_color(dye), cell_brightness(shades->materials, cell));
    if (!ramp->over) return shades_at_rest(shades->pixels, cell.rank, cell.data.shade) | pixel_of((silt_color){0});
    return finish_color(shades, cell, ramps_entry(&shades->ramps, ramp, cell.temperature, cell.data)->color);
}

silt_color shades_plain_color_at(const Shades *shades, const Sand *sand, Cell cell, int x, int y) {
    const RankRamp *ramp = &shades->ramps.by_rank[cell.rank];
    if (!ramp->over) return sand_definition(sand, cell.rank)->color;
    if (!is_electric(ramp->over) || !sand_contains(sand, x, y))
        return ramps_entry(&shades->ramps, ramp, cell.temperature, cell.data)->color;
    const Electricity electricity = sand_electricity(sand, x, y);
    return ramp_color(&sand_definition(sand, cell.rank)->ramp,
                      ramp->over == SILT_RAMP_VOLTAGE ? electricity.voltage : electricity.current);
}

Pixel shades_color_at(const Shades *shades, const Sand *sand, Cell cell, int x, int y) {
    if (!is_electric(shades->ramps.by_rank[cell.rank].over)) return shades_color_cell(shades, cell);
    return finish_color(shades, cell, shades_plain_color_at(shades, sand, cell, x, y));
}

void shades_follow_ramps(const Shades *shades, const DensityRank *rank, const Temperature *temperature,
                         const CellData *data, size_t count, uint8_t *out) {
    size_t x = 0;
    for (; x + BLOCK <= count; x += BLOCK)
        if (!is_at_rest(rank + x, temperature + x, data + x, shades->ambient))
            color_ramped(shades->ramps, rank + x, temperature + x, data + x, BLOCK, out + x * CHANNELS);
    color_ramped(shades->ramps, rank + x, temperature + x, data + x, count - x, out + x * CHANNELS);
}

/* The shades of dyes are those that have both of the top bits. */
static bool block_has_dye(const CellData *data) {
    uint32_t bits = 0;
    for (int i = 0; i < BLOCK; i++) {
        uint32_t word;
        memcpy(&word, &data[i], sizeof word);
        bits |= word & word << 1;
    }
    CellData any;
    memcpy(&any, &bits, sizeof any);
    return any.shade >> 7;
}
_Static_assert(FIRST_DYE_SHADE == 0xc0, "block_has_dye tests two bits");

void shades_follow_dyes(const Shades *shades, CellRow row, size_t count, uint8_t *out) {
    for (size_t first = 0; first < count; first += BLOCK) {
        if (first + BLOCK <= count && !block_has_dye(row.data + first)) continue;
        for (size_t x = first; x < first + BLOCK && x < count; x++) {
            if (row.data[x].shade < FIRST_DYE_SHADE) continue;
            const Cell cell = {.rank = row.rank[x], .data = row.data[x], .temperature = row.temperature[x]};
            pixels_fill(out, x, x + 1, shades_color_cell(shades, cell));
        }
    }
}

void shades_follow_aux(const Shades *shades, CellRow row, size_t count, uint8_t *out) {
    for (size_t x = 0; x < count; x++) {
        if (!pixel_is_marked(shades_at_rest(shades->pixels, row.rank[x], 0))) continue;
        const Cell cell = {.rank = row.rank[x], .data = row.data[x], .temperature = row.temperature[x]};
        pixels_fill(out, x, x + 1, shades_color_cell(shades, cell));
    }
}

void shades_follow_electricity(const Shades *shades, const Sand *sand, int first, int y, int count, uint8_t *out) {
    const int last = first + count - 1;
    for (int column = column_of(first); column <= column_of(last); column++)
        for (uint64_t live = sand_live_cells(sand, column, y) & cells_between(column, first, last); live;) {
            const int x = column * TILE + take_bit(&live);
            if (!is_electric(shades->ramps.by_rank[sand_rank(sand, x, y)].over)) continue;
            const Pixel color = shades_color_at(shades, sand, sand_cell(sand, x, y), x, y);
            memcpy(out + (size_t)(x - first) * CHANNELS, &color, sizeof color);
        }
}
