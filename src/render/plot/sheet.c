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
enum { SLICES_IN_PIXEL = 3, SLICES = CHART_WIDTH * SLICES_IN_PIXEL, PEN_REACH = 2, MOST_CHARTS = 400 };

static const Ink paper = {{0x0d, 0x0f, 0x14}, 1}, card = {{0x17, 0x1a, 0x22}, 1}, rule = {{0xff, 0xff, 0xff}, 0.08},
                 bright = {{0xe8, 0xec, 0xf4}, 1}, muted = {{0x93, 0x9c, 0xb0}, 1};
static const double pen_radius = 1.1;

typedef struct Scale {
    double low, high, step;
} Scale;

/* The curves from `first` up to `end`. */
typedef struct Chart {
    const Curve *first, *end;
} Chart;

typedef struct Label {
    char text[48];
} Label;

static Label number_label(double value, int digits, const char *unit) {
    const char *const suffixes[] = {"", "k", "M", "G", "T"};
    size_t thousands = 0;
    if (fabs(value) >= 1e5 && fabs(value) < 1e15)
        while (fabs(value) >= 1000) {
            value /= 1000;
            thousands++;
        }
    Label label;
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
    return ten * (least <= ten ? 1 : least <= 2 * ten ? 2 : least <= 5 * ten ? 5 : 10);
}

/* Past the last curve, it has none. */
static Chart chart_from(const silt_plot *plot, const Curve *first) {
    const Curve *limit = plot->curves + plot->curve_count;
    const Curve *end = first + (first < limit);
    while (end < limit && *first->chart && !strcmp(end->chart, first->chart)) end++;
    return (Chart){first, end};
}

static Span extremes(const silt_plot *plot, Chart chart) {
    Span all = {NAN, NAN, NAN};
    for (const Curve *curve = chart.first; curve < chart.end; curve++)
        for (const Span *span = curve->spans; span < curve->spans + plot->span_count; span++)
            all = (Span){fmin(all.low, span->low), fmax(all.high, span->high), span->last};
    return all;
}

static bool has_values(const silt_plot *plot, const Curve *curve) {
    return !isnan(extremes(plot, (Chart){curve, curve + 1}).low);
}

/* The first chart, from this curve on, in which something is not zero. */
static Chart next_chart(const silt_plot *plot, const Curve *from) {
    for (Chart chart = chart_from(plot, from);; chart = chart_from(plot, chart.end)) {
        Span all = extremes(plot, chart);
        if (chart.first == chart.end || all.low < 0 || all.high > 0) return chart;
    }
}

static Scale value_scale(Span all, bool is_count) {
    /* A quantity that is conserved but for rounding is drawn as the level line that it is. */
    bool level = all.high - all.low <= 1e-4 * fmax(fabs(all.low), fabs(all.high));
    double low = is_count || level ? fmin(all.low, 0) : all.low;
    double high = level ? fmax(all.high, 0) : all.high;
    double step = round_step(fmax((high - low) / 4, is_count ? 1 : 1e-6));
    return (Scale){floor(low / step) * step, ceil(high / step) * step, step};
}

static double share_of(Scale scale, double value) { return (value - scale.low) / (scale.high - scale.low); }
static double depth_of(Scale scale, double value) { return (1 - share_of(scale, value)) * CHART_HEIGHT; }

static void draw_axes(Font *font, const Canvas *canvas, Vec2 corner, Scale time, Scale values) {
    for (int64_t i = llround(values.low / values.step); i <= llround(values.high / values.step); i++) {
        double value = (double)i * values.step;
        double y = corner.y + round(depth_of(values, value));
        Label label = number_label(value, 7, "");
        canvas_box(canvas, (Vec2){corner.x, y}, (Vec2){CHART_WIDTH, 1}, i ? rule : (Ink){rule.color, 0.25});
        label_draw(font, canvas, label.text, (Vec2){corner.x - 9 - label_width(font, label.text, SMALL_TEXT), y + 5},
                   SMALL_TEXT, muted);
    }
    for (int64_t i = llround(ceil(time.low / time.step)); (double)i * time.step <= time.high; i++) {
        double tick = (double)i * time.step;
        double x = corner.x + round(share_of(time, tick) * CHART_WIDTH);
        Label label = number_label(tick, 7, "");
        canvas_box(canvas, (Vec2){x, corner.y}, (Vec2){1, CHART_HEIGHT + 5}, rule);
        Vec2 start = {x - label_width(font, label.text, SMALL_TEXT) / 2, corner.y + CHART_HEIGHT + 21};
        label_draw(font, canvas, label.text, start, SMALL_TEXT, muted);
    }
    label_draw(font, canvas, "tick", (Vec2){corner.x - CHART_LEFT + PADDING, corner.y + CHART_HEIGHT + 21}, SMALL_TEXT,
               muted);
}

static void widen(Span *slice, double depth) {
    *slice = (Span){fmin(slice->low, depth), fmax(slice->high, depth), depth};
}

/* For each thin upright slice of the chart, the depths between which the curve runs there. NaN leaves a gap. */
static void trace(const silt_plot *plot, const Curve *curve, Scale time, Scale values, Span slices[SLICES + 1]) {
    for (int i = 0; i <= SLICES; i++) slices[i] = (Span){INFINITY, -INFINITY, INFINITY};
    int from = 0;
    double before = depth_of(values, curve->spans[0].last);
    for (size_t i = 0; i < plot->span_count; i++) {
        int to = (int)clamp_double(share_of(time, (double)plot->last_ticks[i]) * SLICES + 0.5, 0, SLICES);
        double depth = depth_of(values, curve->spans[i].last);
        for (int slice = from + 1; slice <= to; slice++) {
            widen(&slices[slice], before + (depth - before) * (slice - 1 - from) / (to - from));
            widen(&slices[slice], before + (depth - before) * (slice - from) / (to - from));
        }
        widen(&slices[to], depth_of(values, curve->spans[i].low));
        widen(&slices[to], depth_of(values, curve->spans[i].high));
        widen(&slices[to], depth);
        from = to;
        before = depth;
    }
}

/* Each pixel is painted once, by its distance from the curve, however often the curve crosses it. */
static void draw_curve(const Canvas *canvas, Vec2 corner, const Span slices[SLICES + 1], silt_color color,
                       bool filled) {
    for (int x = -PEN_REACH; x <= CHART_WIDTH + PEN_REACH; x++)
        for (int y = -PEN_REACH; y <= CHART_HEIGHT + PEN_REACH; y++) {
            double nearest = INFINITY, wash = 0;
            for (int i = (x - PEN_REACH) * SLICES_IN_PIXEL; i <= (x + PEN_REACH) * SLICES_IN_PIXEL; i++) {
                if (i < 0 || i > SLICES) continue;
                Vec2 way = {(double)i / SLICES_IN_PIXEL - x, y < slices[i].low    ? slices[i].low - y
                                                             : y > slices[i].high ? y - slices[i].high
                                                                                  : 0};
                if (vec2_dot(way, way) < nearest) nearest = vec2_dot(way, way);
                if (filled && i == x * SLICES_IN_PIXEL && y > slices[i].last && y <= CHART_HEIGHT)
                    wash = 0.26 - 0.2 * y / CHART_HEIGHT;
            }
            double share = fmax(wash, pen_radius + 0.5 - sqrt(nearest));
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
    Label last = number_label(last_value, curve->is_count ? 9 : 5, curve->unit);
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
    Span all = extremes(plot, chart), slices[SLICES + 1];
    double first = (double)plot->first_tick;
    double length = fmax((double)plot->last_ticks[plot->span_count - 1] - first, 1);
    Scale time = {first, first + length, round_step(fmax(length / 6, 1))};
    Scale values = value_scale(all, chart.first->is_count);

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
    char note[96];
    uint64_t last = plot->span_count ? plot->last_ticks[plot->span_count - 1] : 0;
    snprintf(note, sizeof note, "seed %" PRIu64 ", ticks %" PRIu64 " to %" PRIu64 "%s", plot->seed, plot->first_tick,
             last,
             !charts                ? "; every figure stays zero"
             : charts > MOST_CHARTS ? "; the first charts only"
                                    : "");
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
    int shown = charts < MOST_CHARTS ? charts : MOST_CHARTS;
    while (columns * (columns + 1) < shown) columns++;
    int32_t width = 2 * MARGIN + columns * (CARD_WIDTH + GAP) - GAP;
    int32_t height = HEADER + MARGIN + (shown + columns - 1) / columns * (CARD_HEIGHT + GAP) - GAP;
    memory_release(&plot->allocator, plot->pixels);
    plot->pixels = memory_get(&plot->allocator, (size_t)width * (size_t)height, CHANNELS, "a plot", error);
    if (!plot->pixels) return false;
    *image = (silt_image){plot->pixels, width, height, (size_t)width * CHANNELS};
    pixels_fill(plot->pixels, 0, (size_t)width * (size_t)height, pixel_of(paper.color));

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
