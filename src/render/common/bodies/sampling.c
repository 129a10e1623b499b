#include "render/common/bodies/sampling.h"

#define SHARPEST 1e6 /* pixels to a cell; it keeps a tap's share within an int */
#define INSET 1e-4   /* texels: more than a scanline strays by rounding */

/* The pixels x of `within` for which start + (x + 0.5) * step lies between 0 and `end`. */
static Interval pixels_inside(double start, double step, double end, Interval within) {
    if (fabs(step) < 1e-100) return start > INSET && start < end - INSET ? within : (Interval){0};
    const double one = (INSET - start) / step, other = (end - INSET - start) / step;
    return interval_between(min_double(one, other), max_double(one, other), within);
}

static int64_t fixed(double texels) { return (int64_t)(texels * (double)(INT64_C(1) << PLACE_BITS)); }

Scanline scanline_of(const Cutouts *cutouts, const Cutout *cutout, int y) {
    const Area box = cutout->box;
    const Vec2 left_edge = {cutouts->corner.x, cutouts->corner.y + (y + 0.5) * cutouts->pixel.y};
    const Vec2 start = vec2_sub(pose_to_local(cutout->pose, left_edge), (Vec2){box.left + 0.5, box.top + 0.5});
    const Vec2 step = vec2_unrotate((Vec2){cutouts->pixel.x, 0}, cutout->pose.rotation);
    Interval columns = pixels_inside(start.x, step.x, box.right - box.left - 1, cutout->columns);
    columns = pixels_inside(start.y, step.y, box.bottom - box.top - 1, columns);
    if (columns.first >= columns.end || box.right - box.left < 2 || box.bottom - box.top < 2) return (Scanline){0};

    const Vec2 first = vec2_add_scaled(start, step, columns.first + 0.5);
    const double zoom = 1 / max_double(cutouts->pixel.x, cutouts->pixel.y);
    return (Scanline){.columns = columns,
                      .u = fixed(first.x),
                      .v = fixed(first.y),
                      .du = fixed(step.x),
                      .dv = fixed(step.y),
                      .sharpness =
                          (int64_t)((cutout->is_aligned ? SHARPEST : min_double(zoom, SHARPEST)) * FULL_COVERAGE),
                      .first = cutout->first,
                      .pitch = (size_t)cutout_pitch(cutout)};
}

static void paint_row(const Cutouts *cutouts, const Cutout *cutout, const Canvas *canvas, int y) {
    Scanline line = scanline_of(cutouts, cutout, y);
    const WidePixel *texels = cutouts->texels.items;
    uint8_t *at = canvas_at(canvas, line.columns.first, y);
    for (int x = line.columns.first; x < line.columns.end; x++, at += CHANNELS)
        taps_paint(scanline_next(&line), texels, at);
}

void cutouts_paint(const Cutouts *cutouts, const Canvas *canvas) {
    for (Interval strip = strip_from(canvas->rows.first, canvas->rows); strip.first < strip.end;
         strip = strip_from(strip.end, canvas->rows)) {
        const Bin bin = strip_bins_at(&cutouts->bins, strip.first);
        for (size_t i = 0; i < bin.count; i++) {
            const Interval rows = interval_clip(cutouts->bins.rows.items[bin.indices[i]], strip);
            for (int y = rows.first; y < rows.end; y++)
                paint_row(cutouts, &cutouts->list.items[bin.indices[i]], canvas, y);
        }
    }
}
