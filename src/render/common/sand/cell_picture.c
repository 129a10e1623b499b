#include "render/common/sand/cell_picture.h"

#include <string.h>

#include "render/common/bodies/backdrop.h"
#include "render/common/maps/heat_map.h"
#include "render/common/maps/pressure_map.h"
#include "render/common/maps/scale.h"
#include "render/common/maps/velocity_map.h"
#include "render/common/sand/color_cache.h"
#include "render/common/sand/liquid.h"

enum { BLOCK = 16 }; /* channels; compilers turn a loop of a fixed length into vector instructions */

static size_t padded_cells(const CellPicture *picture) {
    const size_t block = BLOCK / CHANNELS;
    return (picture->columns->cell_count + block - 1) / block * block;
}

/* The scratch holds a row of coloured cells, and then a sum for each of their channels. A spare cache line keeps one
 * thread's from the next. */
size_t cells_scratch_words(const CellPicture *picture) {
    return padded_cells(picture) * (1 + CHANNELS) + CACHE_LINE / sizeof(uint32_t);
}

Pixel cells_color_of(const CellPicture *picture, Cell cell) {
    if (picture->style == SILT_LOOK_VELOCITY || picture->style == SILT_LOOK_PRESSURE ||
        picture->style == SILT_LOOK_VOLTAGE)
        return plain_color_of(sand_material(picture->sand, cell.rank)->family);
    if (picture->style != SILT_LOOK_HEAT) return shades_color_cell(picture->shades, cell);
    Pixel color;
    heat_map_color_row(picture->heat_map, &cell.rank, &cell.temperature, 1, (uint8_t *)&color);
    return color;
}

Pixel cells_color_as_at(const CellPicture *picture, Cell cell, int x, int y) {
    if (picture->style == SILT_LOOK_CLASSIC || picture->style == SILT_LOOK_LUMINOUS)
        return shades_color_at(picture->shades, picture->sand, cell, x, y);
    if (picture->style == SILT_LOOK_VOLTAGE)
        return voltage_map_color_at(picture->voltage_map, picture->sand, cell.rank, x, y);
    Pixel color = cells_color_of(picture, cell);
    if (picture->style == SILT_LOOK_VELOCITY) velocity_map_color_row(picture->sand, x, y, 1, (uint8_t *)&color);
    if (picture->style == SILT_LOOK_PRESSURE)
        pressure_map_color_row(picture->sand, picture->liquid_pressure, x, y, 1, (uint8_t *)&color);
    return color;
}

Pixel cells_color_in_body(const CellPicture *picture, Cell cell, const RigidBody *body, Vec2 at) {
    if (picture->style != SILT_LOOK_VELOCITY) return cells_color_of(picture, cell);
    return velocity_map_color_of(picture->sand, sand_material(picture->sand, cell.rank)->family,
                                 body_velocity_at(body, at));
}

static void hide_gas(const CellPicture *picture, int y, uint8_t *out) {
    const int first = (int)picture->columns->first_cell, last = first + (int)picture->columns->cell_count - 1;
    const Pixel empty = shades_color_cell(picture->shades, (Cell){0});
    for (int column = column_of(first); column <= column_of(last); column++)
        for (uint64_t gas = sand_select(picture->sand, column, y, GAS_CELLS) & cells_between(column, first, last); gas;)
            memcpy(out + (size_t)(column * TILE + take_bit(&gas) - first) * CHANNELS, &empty, sizeof empty);
}

static void color_cells(const CellPicture *picture, ColorCache *cache, size_t cell_row, uint8_t *out) {
    const Sand *sand = picture->sand;
    const Shades *shades = picture->shades;
    const int first = (int)picture->columns->first_cell, y = (int)cell_row;
    const size_t count = picture->columns->cell_count;
    const CellRow row = sand_row(sand, first, y);
    switch (picture->style) {
    case SILT_LOOK_HEAT: heat_map_color_row(picture->heat_map, row.rank, row.temperature, count, out); return;
    case SILT_LOOK_VELOCITY: velocity_map_color_row(sand, first, y, (int)count, out); return;
    case SILT_LOOK_PRESSURE: pressure_map_color_row(sand, picture->liquid_pressure, first, y, (int)count, out); return;
    case SILT_LOOK_VOLTAGE: voltage_map_color_row(picture->voltage_map, sand, first, y, (int)count, out); return;
    default: break;
    }
    if (SIMD_PICK(picture->simd, color_cache_row)(cache, shades, row.rank, row.data, count, out)) {
        cache->has_marked = true;
        shades_follow_aux(shades, row, count, out);
    }
    if (shades->ramps.count && sand_row_is_active(sand, y))
        shades_follow_ramps(shades, row.rank, row.temperature, row.data, count, out);
    if (sand->materials.has_dyes) shades_follow_dyes(shades, row, count, out);
    if (sand_has_electrics(sand)) shades_follow_electricity(shades, sand, first, y, (int)count, out);
    if (picture->style == SILT_LOOK_LUMINOUS) hide_gas(picture, y, out);
    liquid_light_row(sand, picture->open_air, first, y, (int)count, out);
}

static void color_row(const CellPicture *picture, ColorCache *cache, size_t cell_row, uint8_t *out) {
    color_cells(picture, cache, cell_row, out);
    if (picture->bodies) backdrop_color_row(picture, (int)cell_row, out);
}

void cells_spread(const Axis *columns, const Pixel *colors, uint8_t *row) {
    enum { STORE_PIXELS = 4 }; /* written at once; the next segment overwrites any that go too far */
    const Segment *segments = columns->segments.items;
    const size_t count = columns->segments.count;
    const int32_t last = (int32_t)columns->end - STORE_PIXELS;
    size_t i = 0;
    for (; i < count && segments[i + 1].pixel <= last; i++) {
        const Pixel group[STORE_PIXELS] = {colors[i], colors[i], colors[i], colors[i]};
        for (int32_t x = segments[i].pixel, end = segments[i + 1].pixel; x < end; x += STORE_PIXELS)
            memcpy(row + (size_t)x * CHANNELS, group, sizeof group);
    }
    for (; i < count; i++) pixels_fill(row, (size_t)segments[i].pixel, (size_t)segments[i + 1].pixel, colors[i]);
}

static void draw_nearest(const CellPicture *picture, ColorCache *cache, size_t y, uint8_t *row, uint32_t *colors) {
    const Axis *columns = picture->columns;
    if (columns->end - columns->first == columns->cell_count && columns->segments.count == columns->cell_count) {
        color_row(picture, cache, y, row + columns->first * CHANNELS);
        return;
    }
    color_row(picture, cache, y, (uint8_t *)colors);
    if (columns->segments.count < columns->cell_count) /* rounding can skip a cell, at a zoom of almost exactly 1 */
        for (size_t i = 0; i < columns->segments.count; i++)
            colors[i] = colors[(size_t)columns->segments.items[i].cell - columns->first_cell];
    cells_spread(columns, colors, row);
}

static void add_block(uint32_t *restrict sums, const uint8_t *restrict colors, uint16_t weight) {
    for (int i = 0; i < BLOCK; i++) sums[i] += (uint16_t)(colors[i] * weight);
}

/* Adds up the rows of a span, channel by channel. A sum stays below 255 * CELL_PARTS * SILT_MAX_GRID < 2^32. */
static void sum_rows(const CellPicture *picture, ColorCache *cache, AxisSpan rows, uint8_t *colors, uint32_t *sums) {
    size_t count = padded_cells(picture) * CHANNELS;
    memset(sums, 0, count * sizeof *sums);
    for (size_t y = span_first_cell(rows); y < span_end_cell(rows); y++) {
        uint16_t weight = (uint16_t)span_weight(rows, y);
        color_row(picture, cache, y, colors);
        for (size_t i = 0; i < count; i += BLOCK) add_block(sums + i, colors + i, weight);
    }
}

static void draw_average(const CellPicture *picture, ColorCache *cache, AxisSpan rows, uint8_t *row,
                         uint32_t *scratch) {
    const Axis columns = *picture->columns;
    uint32_t *sums = scratch + padded_cells(picture);
    sum_rows(picture, cache, rows, (uint8_t *)scratch, sums);
    const uint8_t *bytes = (const uint8_t *)&picture->shades->outside;
    const float outside[CHANNELS] = {bytes[0], bytes[1], bytes[2], bytes[3]};

    for (size_t x = columns.first; x < columns.end; x++) {
        AxisSpan span = columns.spans[x];
        float total[CHANNELS] = {0};
        for (size_t cell = span_first_cell(span); cell < span_end_cell(span); cell++) {
            const uint32_t *sum = sums + (cell - columns.first_cell) * CHANNELS;
            float weight = (float)span_weight(span, cell);
            for (int c = 0; c < CHANNELS; c++) total[c] += (float)(int32_t)sum[c] * weight;
        }
        float share = span.share * rows.share;
        float scale = share / ((float)(span.to - span.from) * (float)(rows.to - rows.from));
        int32_t mean[CHANNELS];
        for (int c = 0; c < CHANNELS; c++) mean[c] = (int32_t)(total[c] * scale + outside[c] * (1 - share) + 0.5F);
#pragma GCC unroll 4
        for (size_t c = 0; c < CHANNELS; c++) row[x * CHANNELS + c] = (uint8_t)mean[c];
    }
}

bool cells_draw(const CellPicture *picture, size_t first, size_t end, uint32_t *scratch) {
    const Axis *columns = picture->columns, *rows = picture->rows;
    const silt_image *image = &picture->image;
    size_t width = (size_t)image->width;
    ColorCache cache = {0};
    for (size_t y = first; y < end; y++) {
        uint8_t *row = image->pixels + y * image->stride;
        if (y < rows->first || y >= rows->end || !columns->cell_count) {
            pixels_fill(row, 0, width, picture->shades->outside);
        } else if (!rows->shrinks && y > first && y > rows->first && rows->spans[y].from == rows->spans[y - 1].from) {
            memcpy(row, row - image->stride, width * CHANNELS);
        } else {
            pixels_fill(row, 0, columns->first, picture->shades->outside);
            pixels_fill(row, columns->end, width, picture->shades->outside);
            if (rows->shrinks || columns->shrinks)
                draw_average(picture, &cache, rows->spans[y], row, scratch);
            else
                draw_nearest(picture, &cache, span_first_cell(rows->spans[y]), row, scratch);
        }
    }
    return cache.has_marked;
}
