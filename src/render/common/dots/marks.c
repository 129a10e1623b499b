/* Each sign has a shape of its own as well as a colour, so that it can be told without the colour. */
#include "render/common/dots/marks.h"

#define MIN_INNER_SIGN_RADIUS 4.5 /* pixels of radius, for a sign within the disc */

static const silt_color red = {255, 84, 72}, ice = {170, 220, 255}, gold = {255, 208, 64}, green = {110, 240, 140},
                        flame = {255, 150, 50}, violet = {200, 180, 255}, white = {240, 244, 250};

typedef struct MarkedDot {
    const Canvas *canvas;
    Vec2 at, radii;
    double pen;
} MarkedDot;

/* The point that lies a number of pen widths outside the rim. */
static Vec2 outside(const MarkedDot *dot, Vec2 direction, double pens) {
    return (Vec2){dot->at.x + direction.x * (dot->radii.x + pens * dot->pen),
                  dot->at.y + direction.y * (dot->radii.y + pens * dot->pen)};
}

static void paint_ring(const MarkedDot *dot, double pens_outside, double pens_wide, Ink ink) {
    Vec2 radii = vec2_add(dot->radii, (Vec2){pens_outside * dot->pen, pens_outside * dot->pen});
    canvas_ring(dot->canvas, dot->at, radii, pens_wide * dot->pen, ink);
}

static void paint_wake(const MarkedDot *dot, Vec2 heading) {
    const Vec2 back = vec2_scale(heading, -1);
    const double spread = min_double(4 * dot->pen / min_double(dot->radii.x, dot->radii.y), 0.75);
    for (int side = -1; side <= 1; side++) {
        Vec2 from = outside(dot, vec2_unit(vec2_add_scaled(back, vec2_perpendicular(back), side * spread)), 1.5);
        Vec2 to = vec2_add_scaled(from, back, (side ? 5 : 8.5) * dot->pen);
        canvas_stroke(dot->canvas, from, to, dot->pen, (Ink){side ? flame : gold, 1});
    }
}

static void paint_ghost(const MarkedDot *dot) {
    static const Vec2 eighth = {0.70710678, 0.70710678};
    canvas_ring(dot->canvas, dot->at, vec2_add(dot->radii, (Vec2){0.5, 0.5}), INFINITY, (Ink){BACKGROUND_COLOR, 0.8});
    Vec2 way = {1, 0};
    for (int dash = 0; dash < 8; dash++) {
        Vec2 middle = outside(dot, way, 0), half = vec2_scale(vec2_perpendicular(way), 0.22);
        half = (Vec2){half.x * dot->radii.x, half.y * dot->radii.y};
        canvas_line(dot->canvas, vec2_sub(middle, half), vec2_add(middle, half), dot->pen, (Ink){violet, 1});
        way = vec2_add(vec2_scale(way, eighth.x), vec2_scale(vec2_perpendicular(way), eighth.y));
    }
}

/* A plus or a minus. */
static void paint_growth(const MarkedDot *dot, bool growing) {
    const double arm = min_double(dot->radii.x, dot->radii.y) * 0.4;
    const double width = max_double(arm * 0.36, 1.2);
    const Ink ink = {BACKGROUND_COLOR, 0.7};
    canvas_box(dot->canvas, vec2_sub(dot->at, (Vec2){arm, width / 2}), (Vec2){2 * arm, width}, ink);
    if (!growing) return;
    const Vec2 stub = {width, arm - width / 2};
    canvas_box(dot->canvas, vec2_sub(dot->at, (Vec2){width / 2, arm}), stub, ink);
    canvas_box(dot->canvas, vec2_add(dot->at, (Vec2){-width / 2, width / 2}), stub, ink);
}

void marks_paint_state(const Canvas *canvas, Vec2 at, Vec2 radii, Vec2 heading, uint32_t state) {
    const double radius = min_double(radii.x, radii.y), pen = marks_pen(radius);
    const MarkedDot dot = {canvas, at, radii, pen};
    if (state & (SILT_DOT_GROWING | SILT_DOT_SHRINKING) && radius >= MIN_INNER_SIGN_RADIUS)
        paint_growth(&dot, state & SILT_DOT_GROWING);
    if (state & SILT_DOT_PHASING) paint_ghost(&dot);
    if (state & SILT_DOT_EATING) paint_ring(&dot, 2.2, 1.5, (Ink){gold, 1});
    if (state & SILT_DOT_BREEDING) {
        paint_ring(&dot, 2, 0.9, (Ink){green, 1});
        paint_ring(&dot, 4, 0.9, (Ink){green, 0.7});
    }
    if (state & SILT_DOT_HUNTING)
        canvas_chevron(canvas, outside(&dot, heading, 5.5), heading, 3.5 * pen, 1.2 * pen, (Ink){red, 1});
    if (state & SILT_DOT_BURSTING) {
        paint_wake(&dot, heading);
    } else if (state & SILT_DOT_FLEEING) {
        for (int i = 0; i < 2; i++)
            canvas_chevron(canvas, outside(&dot, vec2_scale(heading, -1), 1.5 + 3 * i), heading, 2.5 * pen, pen,
                           (Ink){ice, 1 - 0.35 * i});
    }
}

static void paint_spokes(const MarkedDot *dot, double from, double to, Ink ink) {
    static const Vec2 ways[] = {{1, 0}, {0.5, 0.866}, {-0.5, 0.866}, {-1, 0}, {-0.5, -0.866}, {0.5, -0.866}};
    for (int i = 0; i < 6; i++)
        canvas_stroke(dot->canvas, outside(dot, ways[i], from), outside(dot, ways[i], to), dot->pen, ink);
}

static void paint_cross(const MarkedDot *dot, Ink ink) {
    const double arm = min_double(0.55 * min_double(dot->radii.x, dot->radii.y), 6 * dot->pen) + dot->pen;
    for (int side = -1; side <= 1; side += 2) {
        const Vec2 half = {side * arm, arm};
        canvas_stroke(dot->canvas, vec2_sub(dot->at, half), vec2_add(dot->at, half), 1.3 * dot->pen, ink);
    }
}

void marks_paint_event(const Canvas *canvas, Vec2 at, Vec2 radii, silt_event_kind kind, double age) {
    const MarkedDot dot = {canvas, at, radii, marks_pen(min_double(radii.x, radii.y))};
    const double fade = 1 - age * age;
    if (kind == SILT_EVENT_BIRTH || kind == SILT_EVENT_SPLIT)
        paint_spokes(&dot, 1.5 + 6 * age, 5 + 4 * age, (Ink){white, fade});
    if (kind == SILT_EVENT_DEATH) paint_cross(&dot, (Ink){red, fade});
    if (kind == SILT_EVENT_EAT) paint_cross(&dot, (Ink){gold, fade});
    if (kind == SILT_EVENT_MERGE) paint_ring(&dot, 1 + 4 * age, 0.8, (Ink){white, 0.4 * (1 - age)});
}
