/* Draws a plot: a small chart for each curve, or group of them, all on one axis of time. Lengths are in pixels. */
#include <assert.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "core/memory.h"
#include "render/plot/plot.h"
#include "render/text/label.h"

enum { MARGIN = 24, HEADER = 72, GAP = 14, CARD_WIDTH = 440, CARD_HEIGHT = 250, PADDING = 18 };
enum { CHART_LEFT = 76, CHART_TOP = 54, CHART_WIDTH = 340, CHART_HEIGHT = 160, SMALL_TEXT = 9, NAME_TEXT = 12 };
enum { SLICES_IN_PIXEL = 3, SLICES = CHART_WIDTH * SLICES_IN_PIXEL, PEN_REACH = 2, MAX_CHARTS = 400 };

static const Ink background = {{0x0d, 0x0f, 0x14}, 1}, card = {{0x17, 0x1a, 0x22}, 1},
                 grid_line = {{0xff, 0xff, 0xff}, 0.08}, bright = {{0xe8, 0xec, 0xf4}, 1},
                 muted = {{0x93, 0x9c, 0xb0}, 1};
static const double pen_radius = 1.1;

typedef struct AxisRange {
    double low, high, step;
} AxisRange;

/* The curves from `first` up to `end`. */
typedef struct Chart {
    const Curve *first, *end;
} Chart;

typedef struct AxisLabel {
    char text[48];
} AxisLabel;

static AxisLabel number_label(double value, int digits, const char *unit) {
    const char *const suffixes[] = {"", "k", "M", "G", "T"};
    size_t thousands = 0;
    if (fabs(value) >= 1e5 && fabs(value) < 1e15)
        while (fabs(value) >= 1000) {
            value /= 1000;
            thousands++;
        }
    AxisLabel label;
    snprintf(label.text, sizeof label.text, "%.*g%s%s", digits, value + 0.0, suffixes[thousands], unit);
    char *comma = strchr(label.text, ','); /* the host's locale may have put one for the point */
    if (comma) *comma = '.';
    return label;
}

/* The least of 1, 2 or 5 times a power of ten that is no less than `least`. */
static double round_step(double least) {
    double ten = 1;
    while (ten > least) ten /= 10;
    while (ten * 10 <= least) ten *= 10;
    if (least <= ten) return ten;
    if (least <= 2 * ten) return 2 * ten;
    if (least <= 5 * ten) return 5 * ten;
    return 10 * ten;
}

/* The chart that begins with a curve. It is empty if that is past the last curve. */
static Chart chart_from(const silt_plot *plot, const Curve *first) {
    const Curve *limit = plot->curves + plot->curve_count;
    const Curve *end = first + (first < limit);
    while (end < limit && *first->chart && !strcmp(end->chart, first->chart)) end++;
    return (Chart){first, end};
}

static Bucket extremes(const silt_plot *plot, Chart chart) {
    Bucket all = {NAN, NAN, NAN};
    for (const Curve *curve = chart.first; curve < chart.end; curve++)
        for (const Bucket *bucket = curve->buckets; bucket < curve->buckets + plot->bucket_count; bucket++)
            all = (Bucket){fmin(all.low, bucket->low), fmax(all.high, bucket->high), bucket->last};
    return all;
}

static bool has_values(const silt_plot *plot, const Curve *curve) {
    return !isnan(extremes(plot, (Chart){curve, curve + 1}).low);
}

/* The first chart, from this curve on, in which something is not zero. */
static Chart next_chart(const silt_plot *plot, const Curve *from) {
    for (Chart chart = chart_from(plot, from);; chart = chart_from(plot, chart.end)) {
        Bucket all = extremes(plot, chart);
        if (chart.first == chart.end || all.low < 0 || all.high > 0) return chart;
    }
}

static AxisRange value_scale(Bucket all, bool is_count) {
    /* A quantity that is conserved but for rounding is drawn as the level line that it is. */
    bool level = all.high - all.low <= 1e-4 * fmax(fabs(all.low), fabs(all.high));
    double low = is_count || level ? fmin(all.low, 0) : all.low;
    double high = level ? fmax(all.high, 0) : all.high;
    double step = round_step(fmax((high - low) / 4, is_count ? 1 : 1e-6));
    return (AxisRange){floor(low / step) * step, ceil(high / step) * step, step};
}

static double share_of(AxisRange scale, double value) { return (value - scale.low) / (scale.high - scale.low); }
static double y_of(AxisRange scale, double value) { return (1 - share_of(scale, value)) * CHART_HEIGHT; }

static void draw_axes(Font *font, const Canvas *canvas, Vec2 corner, AxisRange time, AxisRange values) {
    for (int64_t i = llround(values.low / values.step); i <= llround(values.high / values.step); i++) {
        double value = (double)i * values.step;
        double y = corner.y + round(y_of(values, value));
        AxisLabel label = number_label(value, 7, "");
        canvas_box(canvas, (Vec2){corner.x, y}, (Vec2){CHART_WIDTH, 1}, i ? grid_line : (Ink){grid_line.color, 0.25});
        label_draw(font, canvas, label.text, (Vec2){corner.x - 9 - label_width(font, label.text, SMALL_TEXT), y + 5},
                   SMALL_TEXT, muted);
    }
    for (int64_t i = llround(ceil(time.low / time.step)); (double)i * time.step <= time.high; i++) {
        double tick = (double)i * time.step;
        double x = corner.x + round(share_of(time, tick) * CHART_WIDTH);
        AxisLabel label = number_label(tick, 7, "");
        canvas_box(canvas, (Vec2){x, corner.y}, (Vec2){1, CHART_HEIGHT + 5}, grid_line);
        Vec2 start = {x - label_width(font, label.text, SMALL_TEXT) / 2, corner.y + CHART_HEIGHT + 21};
        label_draw(font, canvas, label.text, start, SMALL_TEXT, muted);
    }
    label_draw(font, canvas, "tick", (Vec2){corner.x - CHART_LEFT + PADDING, corner.y + CHART_HEIGHT + 21}, SMALL_TEXT,
               muted);
}

static void widen(Bucket *slice, double y) { *slice = (Bucket){fmin(slice->low, y), fmax(slice->high, y), y}; }

/* Finds, for each thin vertical slice of the chart, the range of y that the curve covers there. NaN leaves a gap. */
static void trace(const silt_plot *plot, const Curve *curve, AxisRange time, AxisRange values,
                  Bucket slices[SLICES + 1]) {
    for (int i = 0; i <= SLICES; i++) slices[i] = (Bucket){INFINITY, -INFINITY, INFINITY};
    int from = 0;
    double before = y_of(values, curve->buckets[0].last);
    for (size_t i = 0; i < plot->bucket_count; i++) {
        int to = (int)clamp_double(share_of(time, (double)plot->last_ticks[i]) * SLICES + 0.5, 0, SLICES);
        double y = y_of(values, curve->buckets[i].last);
        for (int slice = from + 1; slice <= to; slice++) {
            widen(&slices[slice], before + (y - before) * (slice - 1 - from) / (to - from));
            widen(&slices[slice], before + (y - before) * (slice - from) / (to - from));
        }
        widen(&slices[to], y_of(values, curve->buckets[i].low));
        widen(&slices[to], y_of(values, curve->buckets[i].high));
        widen(&slices[to], y);
        from = to;
        before = y;
    }
}

static double distance_outside(Bucket slice, double y) {
    if (y < slice.low) return slice.low - y;
    return y > slice.high ? y - slice.high : 0;
}

/* Each pixel is painted once, by its distance from the curve, however often the curve crosses it. */
static void draw_curve(const Canvas *canvas, Vec2 corner, const Bucket slices[SLICES + 1], silt_color color,
                       bool filled) {
    for (int x = -PEN_REACH; x <= CHART_WIDTH + PEN_REACH; x++)
        for (int y = -PEN_REACH; y <= CHART_HEIGHT + PEN_REACH; y++) {
            double nearest = INFINITY, fill = 0;
            for (int i = (x - PEN_REACH) * SLICES_IN_PIXEL; i <= (x + PEN_REACH) * SLICES_IN_PIXEL; i++) {
                if (i < 0 || i > SLICES) continue;
                const Vec2 way = {(double)i / SLICES_IN_PIXEL - x, distance_outside(slices[i], y)};
                if (vec2_dot(way, way) < nearest) nearest = vec2_dot(way, way);
                if (filled && i == x * SLICES_IN_PIXEL && y > slices[i].last && y <= CHART_HEIGHT)
                    fill = 0.26 - 0.2 * y / CHART_HEIGHT;
            }
            double share = fmax(fill, pen_radius + 0.5 - sqrt(nearest));
            pixel_blend(canvas_at(canvas, (int32_t)corner.x + x, (int32_t)corner.y + y), pixel_of(color),
                        coverage_of(share));
        }
}

/* A colour too dark to show on the card is lightened. */
static silt_color legible(silt_color color) {
    double light = (0.3 * color.r + 0.6 * color.g + 0.1 * color.b) / 255, least = 0.45;
    return light < least ? color_mix(color, (silt_color){255, 255, 255}, (least - light) / (1 - light)) : color;
}

static void draw_name(Font *font, const Canvas *canvas, Vec2 corner, const Curve *curve, double last_value) {
    canvas_ring(canvas, vec2_add(corner, (Vec2){PADDING + 6, 25}), (Vec2){6, 6}, INFINITY,
                (Ink){legible(curve->color), 1});
    AxisLabel last = number_label(last_value, curve->is_count ? 9 : 5, curve->unit);
    if (curve->is_count && last_value == 1 && *curve->unit) last.text[strlen(last.text) - 1] = '\0'; /* "1 dot" */
    double last_left = CHART_LEFT + CHART_WIDTH - label_width(font, last.text, SMALL_TEXT + 1);
    double name_left = PADDING + 21;
    label_draw(font, canvas, last.text, vec2_add(corner, (Vec2){last_left, 31}), SMALL_TEXT + 1, muted);
    label_draw_within(font, canvas, curve->name, vec2_add(corner, (Vec2){name_left, 31}), NAME_TEXT,
                      last_left - name_left - GAP, bright);
}

/* The title, and under it each name in its curve's colour, as far as there is room. */
static void draw_legend(Font *font, const Canvas *canvas, Vec2 corner, const silt_plot *plot, Chart chart) {
    label_draw(font, canvas, chart.first->chart, vec2_add(corner, (Vec2){PADDING, 24}), NAME_TEXT, bright);
    double left = PADDING, right = CARD_WIDTH - PADDING;
    for (const Curve *curve = chart.first; curve < chart.end && left + GAP < right; curve++) {
        if (!has_values(plot, curve)) continue;
        label_draw_within(font, canvas, curve->name, vec2_add(corner, (Vec2){left, 42}), SMALL_TEXT - 1, right - left,
                          (Ink){legible(curve->color), 1});
        left += label_width(font, curve->name, SMALL_TEXT - 1) + GAP;
    }
}

static void draw_card(Font *font, const Canvas *canvas, Vec2 corner, const silt_plot *plot, Chart chart) {
    Bucket all = extremes(plot, chart), slices[SLICES + 1];
    double first = (double)plot->first_tick;
    double length = fmax((double)plot->last_ticks[plot->bucket_count - 1] - first, 1);
    AxisRange time = {first, first + length, round_step(fmax(length / 6, 1))};
    AxisRange values = value_scale(all, chart.first->is_count);

    canvas_box(canvas, corner, (Vec2){CARD_WIDTH, CARD_HEIGHT}, card);
    if (*chart.first->chart)
        draw_legend(font, canvas, corner, plot, chart);
    else
        draw_name(font, canvas, corner, chart.first, all.last);

    Vec2 origin = vec2_add(corner, (Vec2){CHART_LEFT, CHART_TOP});
    draw_axes(font, canvas, origin, time, values);
    for (const Curve *curve = chart.first; curve < chart.end; curve++) {
        if (!has_values(plot, curve)) continue;
        trace(plot, curve, time, values, slices);
        draw_curve(canvas, origin, slices, legible(curve->color), curve->is_count);
    }
}

static void draw_header(Font *font, const Canvas *canvas, const silt_plot *plot, const char *title, int charts) {
    const char *remark = "";
    if (!charts) remark = "; every figure stays zero";
    if (charts > MAX_CHARTS) remark = "; the first charts only";
    char note[96];
    uint64_t last = plot->bucket_count ? plot->last_ticks[plot->bucket_count - 1] : 0;
    snprintf(note, sizeof note, "seed %" PRIu64 ", ticks %" PRIu64 " to %" PRIu64 "%s", plot->seed, plot->first_tick,
             last, remark);
    double width = canvas->image.width;
    double note_left = width - MARGIN - label_width(font, note, SMALL_TEXT + 1);
    label_draw(font, canvas, note, (Vec2){note_left, 46}, SMALL_TEXT + 1, muted);
    if (title) label_draw_within(font, canvas, title, (Vec2){MARGIN, 46}, 18, note_left - 2 * MARGIN, bright);
}

bool silt_plot_draw(silt_plot *plot, const char *title, silt_image *image, silt_error *error) {
    assert(plot && image);
    int charts = 0, columns = 2;
    for (Chart chart = next_chart(plot, plot->curves); chart.first < chart.end; chart = next_chart(plot, chart.end))
        charts++;
    int shown = charts < MAX_CHARTS ? charts : MAX_CHARTS;
    while (columns * (columns + 1) < shown) columns++;
    int32_t width = 2 * MARGIN + columns * (CARD_WIDTH + GAP) - GAP;
    int32_t height = HEADER + MARGIN + (shown + columns - 1) / columns * (CARD_HEIGHT + GAP) - GAP;
    memory_release(&plot->allocator, plot->pixels);
    plot->pixels = memory_get(&plot->allocator, (size_t)width * (size_t)height, CHANNELS, "a plot", error);
    if (!plot->pixels) return false;
    *image = (silt_image){plot->pixels, width, height, (size_t)width * CHANNELS};
    pixels_fill(plot->pixels, 0, (size_t)width * (size_t)height, pixel_of(background.color));

    Font *font = font_create(&plot->allocator, error);
    if (!font) return false;
    const Canvas canvas = canvas_of(image);
    draw_header(font, &canvas, plot, title, charts);
    Chart chart = next_chart(plot, plot->curves);
    for (int placed = 0; placed < shown; placed++, chart = next_chart(plot, chart.end)) {
        int x = MARGIN + placed % columns * (CARD_WIDTH + GAP);
        int y = HEADER + placed / columns * (CARD_HEIGHT + GAP);
        draw_card(font, &canvas, (Vec2){x, y}, plot, chart);
    }
    memory_release(&plot->allocator, font);
    return true;
}
