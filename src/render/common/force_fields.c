#include "render/common/force_fields.h"

#include "world/fields.h"

#define SIGN_GAP 64.0 /* pixels */
#define SIGN_ARM 5.0  /* pixels */

static const silt_color colors[SILT_FIELD_KIND_COUNT] = {[SILT_FIELD_WIND] = {120, 210, 230},
                                                         [SILT_FIELD_ATTRACTOR] = {240, 190, 110},
                                                         [SILT_FIELD_VORTEX] = {130, 220, 170},
                                                         [SILT_FIELD_DRAG] = {130, 136, 150},
                                                         [SILT_FIELD_MAGNETIC] = {170, 140, 240}};

static void trace_dash(const Pen *pen, Vec2 middle, Vec2 half, Ink ink) {
    pen->line(pen->target, vec2_sub(middle, half), vec2_add(middle, half), ink);
}

static Vec2 push_of(const silt_field *field, Vec2 from_centre) {
    if (field->kind == SILT_FIELD_ATTRACTOR) return vec2_scale(from_centre, -1);
    if (field->kind == SILT_FIELD_VORTEX) return vec2_perpendicular(from_centre);
    return field->direction[0] == 0 && field->direction[1] == 0 ? (Vec2){1, 0}
                                                                : (Vec2){field->direction[0], field->direction[1]};
}

/* A magnetic field is drawn as in a textbook: a cross goes into the page, and a ring comes out of it. */
static void trace_sign(const Pen *pen, const silt_field *field, Vec2 at, Vec2 from_centre) {
    const Ink ink = {colors[field->kind], 0.22};
    const double small = SIGN_ARM * 0.6;
    if (field->kind == SILT_FIELD_DRAG) {
        pen->ring(pen->target, at, (Vec2){1.2, 1.2}, ink);
    } else if (field->kind != SILT_FIELD_MAGNETIC) {
        Vec2 way = vec2_scale(vec2_unit(push_of(field, from_centre)), field->strength < 0 ? -1 : 1);
        const Ink arrow = {ink.color, 0.35};
        trace_dash(pen, at, vec2_scale(way, 1.4 * SIGN_ARM), arrow);
        const Vec2 tip = vec2_add_scaled(at, way, 1.4 * SIGN_ARM);
        const Vec2 back = vec2_add_scaled(tip, way, -4);
        for (int side = -1; side <= 1; side += 2)
            pen->line(pen->target, tip, vec2_add_scaled(back, vec2_perpendicular(way), side * small), arrow);
    } else if (field->strength > 0) {
        trace_dash(pen, at, (Vec2){small, small}, ink);
        trace_dash(pen, at, (Vec2){small, -small}, ink);
    } else {
        pen->ring(pen->target, at, (Vec2){small + 1, small + 1}, ink);
    }
}

static bool is_within(const silt_field *field, Vec2 offset, Vec2 half) {
    Vec2 share = {offset.x / half.x, offset.y / half.y};
    return field->radius > 0 ? vec2_dot(share, share) <= 1 : fabs(share.x) <= 1 && fabs(share.y) <= 1;
}

/* The lattice has a point at the field's centre, so that even a narrow field has signs. */
static void trace_signs(const Frame *frame, const Pen *pen, const silt_field *field, Vec2 centre, Vec2 half) {
    const Vec2 shift = {fmod(centre.x, SIGN_GAP), fmod(centre.y, SIGN_GAP)};
    const int gap = (int)SIGN_GAP;
    for (int row = pen->rows.first / gap - 2; row <= pen->rows.end / gap + 2; row++)
        for (int column = -1; column <= frame->image.width / gap + 2; column++) {
            Vec2 at = vec2_add_scaled(shift, (Vec2){column, row}, SIGN_GAP);
            Vec2 offset = vec2_sub(at, centre);
            if (field->kind == SILT_FIELD_DRAG) { /* between those of another field in the same place */
                at = vec2_add(at, (Vec2){SIGN_GAP / 2, SIGN_GAP / 2});
                offset = vec2_sub(at, centre);
            }
            if (is_within(field, offset, half))
                trace_sign(pen, field, at, vec2_length(offset) < 1 ? (Vec2){0, 0} : offset);
        }
}

static void trace_border(const Pen *pen, const silt_field *field, Vec2 centre, Vec2 half) {
    const Ink ink = {colors[field->kind], 0.2};
    if (field->radius > 0) {
        pen->ring(pen->target, centre, half, ink);
        return;
    }
    for (int side = -1; side <= 1; side += 2) {
        trace_dash(pen, (Vec2){centre.x, centre.y + side * (half.y - 0.5)}, (Vec2){half.x, 0}, ink);
        trace_dash(pen, (Vec2){centre.x + side * (half.x - 0.5), centre.y}, (Vec2){0, half.y}, ink);
    }
}

void force_fields_trace(const Frame *frame, const Pen *pen) {
    size_t count;
    const silt_field *fields = silt_world_fields(frame->world, &count);
    for (size_t i = 0; i < count; i++) {
        const silt_field scaled = field_in_extent(frame->world, &fields[i]);
        const silt_field *field = &scaled;
        const bool round = field->radius > 0;
        const Vec2 size = round ? (Vec2){field->radius, field->radius} : (Vec2){field->width / 2, field->height / 2};
        const Vec2 centre = frame_to_pixels(frame, vec2_add_scaled((Vec2){field->x, field->y}, size, round ? 0 : 1));
        const Vec2 half = {size.x * frame->scale.x, size.y * frame->scale.y};
        if (!frame_shows(frame, centre, half, SIGN_GAP)) continue;
        trace_border(pen, field, centre, half);
        if (field->strength != 0 && min_double(half.x, half.y) >= SIGN_ARM)
            trace_signs(frame, pen, field, centre, half);
    }
}

static void paint_line(void *canvas, Vec2 from, Vec2 to, Ink ink) { canvas_line(canvas, from, to, 1, ink); }
static void paint_ring(void *canvas, Vec2 centre, Vec2 radii, Ink ink) { canvas_ring(canvas, centre, radii, 1, ink); }

void force_fields_paint(const Frame *frame, const Canvas *canvas) {
    Canvas target = *canvas;
    force_fields_trace(frame, &(Pen){paint_line, paint_ring, &target, canvas->rows});
}
