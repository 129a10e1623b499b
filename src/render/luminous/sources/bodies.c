/* The cutouts of bodies, lit like the cells of the grid. They are drawn after those and the gas, whose light they hide.
 */
#include "render/common/bodies/sampling.h"
#include "render/luminous/sources/sources.h"

/* `lights` takes the light of each texel. Returns whether any gives some. */
static bool light_texels(const Cutout *cutout, const CellPicture *picture, Rgb *lights) {
    const Area box = cutout->box;
    bool glows = false;
    for (int y = box.top; y < box.bottom; y++)
        for (int x = box.left; x < box.right; x++) {
            const Cell cell = cutout_cell(picture->bodies, cutout->body, x, y);
            if (!cell_gives_light(picture->sand, cell.rank, cell.temperature)) continue;
            if (!glows)
                memset(lights + cutout->first, 0,
                       (cutout_texel(cutout, box.left, box.bottom) - cutout->first) * sizeof *lights);
            glows = true;
            const GridPoint at = cutout_position(cutout->body, x, y);
            lights[cutout_texel(cutout, x, y)] =
                rgb_scale(light_of_cell_at(picture->sand, picture->shades, cell, at.x, at.y), CELL_OWN_LIGHT);
        }
    return glows;
}

/* `texels` are those of one row, from `left` on. */
static void shade_batch(const Cutout *cutout, const CellPicture *picture, const Skylight *skylight, int left, int y,
                        WidePixel *texels) {
    const int width = min_int(cutout->box.right - left, SKYLIGHT_BATCH);
    GridPoint at[SKYLIGHT_BATCH];
    Pixel colors[SKYLIGHT_BATCH] = {0};
    size_t count = 0;
    for (int i = 0; i < width; i++) {
        if (!texels[i]) continue;
        at[count] = cutout_position(cutout->body, left + i, y);
        colors[count++] = wide_to_pixel(texels[i]);
    }
    if (!count) return;
    skylight_shade(skylight, picture, at, colors, count);
    for (int i = width - 1; i >= 0; i--)
        if (texels[i]) texels[i] = wide_of(colors[--count]);
}

static void shade_texels(const Cutout *cutout, const CellPicture *picture, const Skylight *skylight,
                         WidePixel *texels) {
    for (int y = cutout->box.top; y < cutout->box.bottom; y++)
        for (int x = cutout->box.left; x < cutout->box.right; x += SKYLIGHT_BATCH)
            shade_batch(cutout, picture, skylight, x, y, texels + cutout_texel(cutout, x, y));
}

bool cutouts_light(CutoutLights *lights, const Frame *frame, const Visible *visible, const Skylight *skylight,
                   silt_error *error) {
    const Cutouts *cutouts = visible->cutouts;
    if (!list_reserve(frame->allocator, &lights->texels, cutouts->texels.count, error) ||
        !list_reserve(frame->allocator, &lights->glows, cutouts->list.count, error))
        return false;
    for (size_t i = 0; i < cutouts->list.count; i++) {
        lights->glows.items[i] = light_texels(&cutouts->list.items[i], visible->cells, lights->texels.items);
        shade_texels(&cutouts->list.items[i], visible->cells, skylight, cutouts->texels.items);
    }
    return true;
}

void cutouts_keep_light(const Cutouts *cutouts, const Strip *strip, const Strip *kept) {
    const Bin bin = strip_bins_at(&cutouts->bins, strip->top);
    Interval columns = {INT32_MAX, 0};
    for (size_t i = 0; i < bin.count; i++) {
        const Interval own = cutouts->list.items[bin.indices[i]].columns;
        columns = (Interval){min_int(columns.first, own.first), max_int(columns.end, own.end)};
    }
    for (size_t row = 0; columns.first < columns.end && row < (size_t)(strip->bottom - strip->top) * PRIMARIES; row++) {
        const size_t start = row * strip->pitch + (size_t)columns.first;
        memcpy(kept->texels + start, strip->texels + start, (size_t)(columns.end - columns.first) * sizeof(float));
    }
}

static Rgb light_of_taps(Taps taps, const Rgb *texels) {
    const double right = (double)taps.right / FULL_COVERAGE;
    return rgb_mix(rgb_mix(texels[taps.upper], texels[taps.upper + 1], right),
                   rgb_mix(texels[taps.lower], texels[taps.lower + 1], right), (double)taps.down / FULL_COVERAGE);
}

/* One row of the image, and of both strips. */
typedef struct Row {
    uint8_t *pixels;
    float *light;
    const float *kept;
    size_t pitch;
} Row;

/* `glow` is null for a cutout that gives no light. */
static void draw_row(Scanline line, const WidePixel *texels, const Rgb *glow, Row row) {
    for (size_t x = (size_t)line.columns.first; x < (size_t)line.columns.end; x++) {
        const Taps taps = scanline_next(&line);
        const float covered = (float)taps_paint(taps, texels, row.pixels + x * CHANNELS) * (1.0F / UINT8_MAX);
        UNROLLED for (size_t primary = 0; primary < PRIMARIES; primary++) {
            const size_t i = primary * row.pitch + x;
            row.light[i] = row.light[i] * (1 - covered) + row.kept[i] * covered;
        }
        if (!glow) continue;
        const Rgb own = light_of_taps(taps, glow);
        row.light[x] += own.r;
        row.light[row.pitch + x] += own.g;
        row.light[2 * row.pitch + x] += own.b;
    }
}

void cutouts_draw(const CutoutLights *lights, const Frame *frame, const Cutouts *cutouts, const Strip *strip,
                  const Strip *kept) {
    const Canvas canvas = {frame->image, {strip->top, strip->bottom}};
    const Bin bin = strip_bins_at(&cutouts->bins, strip->top);
    for (size_t i = 0; i < bin.count; i++) {
        const uint32_t index = bin.indices[i];
        const Interval rows = interval_clip(cutouts->bins.rows.items[index], canvas.rows);
        for (int y = rows.first; y < rows.end; y++)
            draw_row(scanline_of(cutouts, &cutouts->list.items[index], y), cutouts->texels.items,
                     lights->glows.items[index] ? lights->texels.items : NULL,
                     (Row){canvas_at(&canvas, 0, y), strip_row(strip, y), strip_row(kept, y), strip->pitch});
    }
}
