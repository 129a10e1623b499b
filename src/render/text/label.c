#include "render/text/label.h"

#include "render/text/font.h"

#define LETTER_GAP 2.6 /* in the font's units, between the paths of two characters */
#define PEN_RADIUS 0.6 /* likewise */

static double distance_squared(const PenStroke *stroke, Vec2 place) {
    Vec2 way = vec2_sub(stroke->to, stroke->from);
    Vec2 offset = vec2_sub(place, stroke->from);
    double length2 = vec2_dot(way, way);
    if (length2 == 0) return vec2_dot(offset, offset) / 2; /* a dot, made bolder so that it looks as heavy as a line */
    Vec2 gap = vec2_add_scaled(offset, way, -clamp_double(vec2_dot(offset, way) / length2, 0, 1));
    return vec2_dot(gap, gap);
}

/* A pixel is covered by the nearest stroke alone, so joints are no heavier than the rest. `unit` is in pixels. */
static void draw_glyph(const Canvas *canvas, const Glyph *glyph, Vec2 at, double unit, Ink ink) {
    const Run rows = run_between(at.y - 12 * unit - 1, at.y + 4 * unit + 1, canvas->rows);
    const Run columns = run_between(at.x - unit - 1, at.x + (glyph->width + 1) * unit + 1, canvas_columns(canvas));
    for (int32_t y = rows.first; y < rows.end; y++)
        for (int32_t x = columns.first; x < columns.end; x++) {
            Vec2 place = vec2_scale(vec2_sub((Vec2){x + 0.5, y + 0.5}, at), 1 / unit);
            double nearest = INFINITY;
            for (int i = 0; i < glyph->count; i++)
                nearest = min_double(nearest, distance_squared(&glyph->strokes[i], place));
            double share = clamp_double((PEN_RADIUS - sqrt(nearest)) * unit + 0.55, 0, 1);
            pixel_blend(canvas_at(canvas, x, y), pixel_of(ink.color), coverage_of(share * ink.opacity));
        }
}

/* In whole pixels, so that every character meets the pixels in the same way, and its stems are crisp. */
static double advance_of(const Glyph *glyph, double unit) { return round((glyph->width + LETTER_GAP) * unit); }

double label_width(const char *text, double size) {
    double width = 0;
    while (*text) {
        Glyph glyph;
        text = font_read(text, &glyph);
        width += advance_of(&glyph, size / FONT_CAPITAL);
    }
    return width;
}

/* Draws the characters that fit, and returns their width. */
static double draw_start(const Canvas *canvas, const char *text, Vec2 at, double size, double room, Ink ink) {
    const double unit = size / FONT_CAPITAL;
    const Vec2 start = {floor(at.x + unit) + 0.5, round(at.y) - 0.5};
    double width = 0;
    while (*text && unit > 0) {
        Glyph glyph;
        text = font_read(text, &glyph);
        if (width + advance_of(&glyph, unit) > room) break;
        draw_glyph(canvas, &glyph, (Vec2){start.x + width, start.y}, unit, ink);
        width += advance_of(&glyph, unit);
    }
    return width;
}

void label_draw(const Canvas *canvas, const char *text, Vec2 at, double size, Ink ink) {
    draw_start(canvas, text, at, size, INFINITY, ink);
}

void label_draw_within(const Canvas *canvas, const char *text, Vec2 at, double size, double room, Ink ink) {
    static const char dots[] = "...";
    if (label_width(text, size) <= room) {
        label_draw(canvas, text, at, size, ink);
        return;
    }
    double width = draw_start(canvas, text, at, size, room - label_width(dots, size), ink);
    draw_start(canvas, dots, (Vec2){at.x + width, at.y}, size, room - width, ink);
}
