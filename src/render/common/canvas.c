#include "render/common/canvas.h"

/* How much of a pixel lies between two places. */
static double overlap(int32_t pixel, double from, double to) {
    return min_double(to, pixel + 1) - max_double(from, pixel);
}

static Interval interval_touching(double from, double to, Interval within) {
    return interval_between(from - 0.5, to + 0.5, within);
}

void canvas_box(const Canvas *canvas, Vec2 corner, Vec2 size, Ink ink) {
    const Vec2 far = vec2_add(corner, size);
    const Interval rows = interval_touching(corner.y, far.y, canvas->rows);
    const Interval columns = interval_touching(corner.x, far.x, canvas_columns(canvas));
    const Pixel color = pixel_of(ink.color);
    for (int32_t y = rows.first; y < rows.end; y++) {
        double opacity = ink.opacity * overlap(y, corner.y, far.y);
        for (int32_t x = columns.first; x < columns.end; x++)
            pixel_blend(canvas_at(canvas, x, y), color, coverage_of(opacity * overlap(x, corner.x, far.x)));
    }
}

static Vec2 transposed(Vec2 place) { return (Vec2){place.y, place.x}; }

/* Steps along the line's longer direction, here called x, and paints a few pixels across it at each step. */
void canvas_line(const Canvas *canvas, Vec2 from, Vec2 to, double width, Ink ink) {
    Interval along = canvas_columns(canvas), across = canvas->rows;
    size_t along_step = CHANNELS, across_step = canvas->image.stride;
    if (fabs(to.y - from.y) > fabs(to.x - from.x)) {
        from = transposed(from);
        to = transposed(to);
        along = canvas->rows;
        across = canvas_columns(canvas);
        along_step = canvas->image.stride;
        across_step = CHANNELS;
    }
    if (max_double(from.y, to.y) + width < across.first || min_double(from.y, to.y) - width > across.end) return;
    const Interval steps = interval_between(min_double(from.x, to.x), max_double(from.x, to.x), along);
    if (steps.first == steps.end) return;

    const double slope = (to.y - from.y) / (to.x - from.x);
    const double reach = width / 2 * sqrt(1 + slope * slope);
    const Pixel color = pixel_of(ink.color);
    for (int32_t x = steps.first; x < steps.end; x++) {
        double middle = from.y + (x + 0.5 - from.x) * slope;
        Interval interval = interval_touching(middle - reach, middle + reach, across);
        uint8_t *at = canvas->image.pixels + (size_t)x * along_step;
        for (int32_t y = interval.first; y < interval.end; y++)
            pixel_blend(at + (size_t)y * across_step, color,
                        coverage_of(ink.opacity * overlap(y, middle - reach, middle + reach)));
    }
}

/* The columns of a row that may lie within `reach` of a line that is not level. */
static Interval columns_near(Vec2 from, Vec2 way, double reach, int32_t y, Interval within) {
    const double slope = way.x / way.y;
    return interval_around(from.x + (y + 0.5 - from.y) * slope, reach * (1 + fabs(slope)) + 1, within);
}

void canvas_stroke(const Canvas *canvas, Vec2 from, Vec2 to, double width, Ink ink) {
    const Vec2 way = vec2_sub(to, from), middle = vec2_add_scaled(from, way, 0.5);
    const double reach = width / 2 + 0.5;
    const double step = 1 / max_double(vec2_dot(way, way), 1e-9);
    const Interval rows = interval_around(middle.y, fabs(way.y) / 2 + reach, canvas->rows);
    const Interval columns = interval_around(middle.x, fabs(way.x) / 2 + reach, canvas_columns(canvas));
    const Pixel color = pixel_of(ink.color);
    for (int32_t y = rows.first; y < rows.end; y++) {
        const Interval near = fabs(way.y) > 4 * reach ? columns_near(from, way, reach, y, columns) : columns;
        for (int32_t x = near.first; x < near.end; x++) {
            Vec2 offset = vec2_sub((Vec2){x + 0.5, y + 0.5}, from);
            Vec2 gap = vec2_add_scaled(offset, way, -clamp_double(vec2_dot(offset, way) * step, 0, 1));
            if (vec2_dot(gap, gap) < reach * reach)
                pixel_blend(canvas_at(canvas, x, y), color,
                            coverage_of(min_double(reach - vec2_length(gap), 1) * ink.opacity));
        }
    }
}

void canvas_chevron(const Canvas *canvas, Vec2 tip, Vec2 heading, double size, double width, Ink ink) {
    const Vec2 back = vec2_add_scaled(tip, heading, -size);
    const Vec2 side = vec2_perpendicular(heading);
    canvas_stroke(canvas, tip, vec2_add_scaled(back, side, size * 0.8), width, ink);
    canvas_stroke(canvas, tip, vec2_add_scaled(back, side, -size * 0.8), width, ink);
}

/* Half the chord of a circle, given the square of the chord's distance from the centre. */
static double half_chord(double radius, double height2) {
    return radius > 0 ? sqrt(max_double(radius * radius - height2, 0)) : 0;
}

void canvas_ring(const Canvas *canvas, Vec2 centre, Vec2 radii, double width, Ink ink) {
    const double sharpness = min_double(radii.x, radii.y); /* pixels per radius */
    if (!(sharpness > 0.1) || fabs(centre.x - canvas->image.width / 2.0) > canvas->image.width / 2.0 + radii.x + 1)
        return;
    const Interval rows = interval_around(centre.y, radii.y + 0.5, canvas->rows);
    const Pixel color = pixel_of(ink.color);
    const double outside = 1 + 0.5 / sharpness;
    const double hollow = 1 - (width + 0.5) / sharpness;
    const double step = 1 / radii.x;
    for (int32_t y = rows.first; y < rows.end; y++) {
        double height = (y + 0.5 - centre.y) / radii.y, height2 = height * height;
        Interval outer = interval_around(centre.x, half_chord(outside, height2) * radii.x, canvas_columns(canvas));
        Interval hole = interval_around(centre.x, half_chord(hollow, height2) * radii.x, outer);
        const Interval sides[] = {{outer.first, hole.first}, {hole.end, outer.end}};
        for (int side = 0; side < 2; side++)
            for (int32_t x = sides[side].first; x < sides[side].end; x++) {
                double across = (x + 0.5 - centre.x) * step;
                double depth = (1 - sqrt(across * across + height2)) * sharpness + 0.5;
                double share = clamp_double(depth, 0, 1) - clamp_double(depth - width, 0, 1);
                pixel_blend(canvas_at(canvas, x, y), color, coverage_of(share * ink.opacity));
            }
    }
}
