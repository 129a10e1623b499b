#include "render/luminous/skylight.h"

enum {
    MAX_DEPTH = 96, /* cells: what lies further above or beside the picture makes no difference to it */
    DIMMEST = 124   /* out of FULL_COVERAGE: how bright a cell is that no light reaches */
};

/* Out of FULL_COVERAGE: how much light passes a solid or liquid cell, and how much shadow passes an open one. */
enum { THROUGH_SOLID = 242, THROUGH_LIQUID = 249, THROUGH_AIR = 240 };

#define HORIZON ((silt_color){22, 30, 56}) /* added to the colour of empty cells, at the foot of the world */

/* The light below a cell is (light * gain + lift) / FULL_COVERAGE. */
typedef struct Transmission {
    uint16_t gain, lift;
} Transmission;

static Transmission transmission_of(const MaterialTable *table, size_t rank, int step) {
    const MaterialInfo *info = &table->by_rank[rank];
    const bool is_open = !rank || info->is_airy;
    int through = material_is_fluid(info) ? THROUGH_LIQUID : THROUGH_SOLID;
    if (is_open) through = THROUGH_AIR;
    const int gain =
        step == 1 ? through : (int)(FULL_COVERAGE * power((double)through / FULL_COVERAGE, min_int(step, MAX_DEPTH)));
    return (Transmission){(uint16_t)gain, (uint16_t)(is_open ? (FULL_COVERAGE - gain) * UINT8_MAX + UINT8_MAX : 0)};
}

/* Each cell takes its light from the three above it, so that a shadow softens as it falls. */
static void let_light_down(const uint8_t *above, const DensityRank *ranks, const Transmission *transmissions,
                           const Skylight *skylight, uint8_t *below) {
    const int width = skylight->width, step = skylight->step;
    for (int x = 0; x < width; x++) {
        const int light = (above[max_int(x - 1, 0)] + above[x] + above[min_int(x + 1, width - 1)] + 1) / 3;
        const Transmission transmission = transmissions[ranks[(ptrdiff_t)x * step]];
        below[x] = (uint8_t)((light * transmission.gain + transmission.lift) / FULL_COVERAGE);
    }
}

bool skylight_prepare(Skylight *skylight, const Frame *frame, const CellPicture *cells, silt_error *error) {
    const Sand *sand = frame->world->sand;
    const Axis *columns = cells->columns, *rows = cells->rows;
    if (!columns->cell_count || !rows->cell_count) return true;
    const double size = world_cell_size(frame->world) * max_double(frame->scale.x, frame->scale.y);
    const int step = (int)clamp_double(2.5 / size, 1, SILT_MAX_GRID);
    skylight->step = step;
    skylight->left = max_int((int)columns->first_cell - MAX_DEPTH, 0) / step * step;
    skylight->top = max_int((int)rows->first_cell - MAX_DEPTH, 0) / step * step;
    const int right = min_int((int)(columns->first_cell + columns->cell_count) + MAX_DEPTH, sand_width(sand));
    skylight->width = (right - 1 - skylight->left) / step + 1;
    const int height = ((int)(rows->first_cell + rows->cell_count) - 1 - skylight->top) / step + 1;
    skylight->height = height;
    if (!list_reserve(frame->allocator, &skylight->light, (size_t)skylight->width * (size_t)height, error))
        return false;

    Transmission transmissions[SILT_MAX_MATERIALS];
    for (size_t rank = 0; rank < sand->materials.count; rank++)
        transmissions[rank] = transmission_of(&sand->materials, rank, step);
    uint8_t *row = memset(skylight->light.items, UINT8_MAX, (size_t)skylight->width);
    for (int y = 0; y + 1 < height; y++, row += skylight->width)
        let_light_down(row, sand_row(sand, skylight->left, skylight->top + y * step).rank, transmissions, skylight,
                       row + skylight->width);
    return true;
}

static uint32_t brightness_of(uint8_t light) {
    return DIMMEST + (light + 1U) * (FULL_COVERAGE - DIMMEST) / FULL_COVERAGE;
}

uint32_t skylight_at(const Skylight *skylight, int x, int y) {
    const int column = clamp_int((x - skylight->left) / skylight->step, 0, skylight->width - 1);
    const int row = clamp_int((y - skylight->top) / skylight->step, 0, skylight->height - 1);
    return brightness_of(skylight->light.items[(ptrdiff_t)row * skylight->width + column]);
}

static uint8_t lifted(uint8_t channel, uint8_t by, double share) {
    return (uint8_t)min_double(channel + by * share * share, UINT8_MAX);
}

void skylight_paint(const Skylight *skylight, const Frame *frame, const CellPicture *cells, const Canvas *canvas,
                    uint32_t *scratch) {
    const Axis columns = *cells->columns, *rows = cells->rows;
    const Pixel empty = shades_color_cell(cells->shades, (Cell){0});
    const Pixel black = pixel_of((silt_color){0});
    const silt_color night = color_of_pixel(empty);
    const int end = columns.cell_count ? min_int(canvas->rows.end, (int)rows->end) : 0;
    const uint64_t per_step = (UINT64_C(1) << 32) / (uint64_t)skylight->step + 1;
    const uint64_t left = (uint64_t)skylight->left;
    const int top = max_int(canvas->rows.first, (int)rows->first);
    for (int y = top; y < end; y++) {
        uint8_t *row = canvas_at(canvas, 0, y);
        if (!rows->shrinks && y > top && rows->spans[y].from == rows->spans[y - 1].from) {
            memcpy(row, row - canvas->image.stride, (size_t)canvas->image.width * CHANNELS);
            continue;
        }
        const int cell_row = (int)span_first_cell(rows->spans[y]);
        const uint8_t *light =
            skylight->light.items + (ptrdiff_t)((cell_row - skylight->top) / skylight->step) * skylight->width;
        const double low = (double)cell_row / sand_height(frame->world->sand);
        const Pixel sky = pixel_of((silt_color){lifted(night.r, HORIZON.r, low), lifted(night.g, HORIZON.g, low),
                                                lifted(night.b, HORIZON.b, low)});
        for (size_t i = 0; i < columns.segments.count; i++) {
            const Segment *segment = &columns.segments.items[i];
            const uint8_t lit = light[((uint64_t)segment->cell - left) * per_step >> 32];
            Pixel pixel;
            memcpy(&pixel, row + (size_t)(segment[0].pixel + segment[1].pixel) / 2 * CHANNELS, sizeof pixel);
            scratch[i] = pixel_mix(black, pixel == empty ? sky : pixel, brightness_of(lit));
        }
        cells_spread(&columns, scratch, row);
    }
}
