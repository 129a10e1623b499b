/* Force fields, as a faint border round a lattice of signs that show which way they act. */
#include "render/overlays.h"

#define SIGN_GAP 64.0 /* pixels, as is the next */
#define SIGN_ARM 5.0

static const silt_color colors[SILT_FIELD_KIND_COUNT] = {[SILT_FIELD_WIND] = {120, 210, 230},
                                                         [SILT_FIELD_ATTRACTOR] = {240, 190, 110},
                                                         [SILT_FIELD_VORTEX] = {130, 220, 170},
                                                         [SILT_FIELD_DRAG] = {130, 136, 150},
                                                         [SILT_FIELD_MAGNETIC] = {170, 140, 240}};

static void paint_dash(const Canvas *canvas, Vec middle, Vec half, Ink ink) {
    canvas_line(canvas, vec_sub(middle, half), vec_add(middle, half), 1, ink);
}

static Vec push_of(const silt_field *field, Vec from_centre) {
    if (field->kind == SILT_FIELD_ATTRACTOR) return vec_scale(from_centre, -1);
    if (field->kind == SILT_FIELD_VORTEX) return vec_turned(from_centre);
    return field->direction[0] == 0 && field->direction[1] == 0 ? (Vec){1, 0}
                                                                : (Vec){field->direction[0], field->direction[1]};
}

/* A magnetic field is drawn as in a textbook: a cross goes into the page, and a ring comes out of it. */
static void paint_sign(const Canvas *canvas, const silt_field *field, Vec at, Vec from_centre) {
    const Ink ink = {colors[field->kind], 0.22};
    const double small = SIGN_ARM * 0.6;
    if (field->kind == SILT_FIELD_DRAG) {
        canvas_ring(canvas, at, (Vec){1.5, 1.5}, INFINITY, ink);
    } else if (field->kind != SILT_FIELD_MAGNETIC) {
        Vec way = vec_scale(vec_unit(push_of(field, from_centre)), field->strength < 0 ? -1 : 1);
        const Ink arrow = {ink.color, 0.35};
        paint_dash(canvas, at, vec_scale(way, 1.4 * SIGN_ARM), arrow);
        canvas_chevron(canvas, vec_add_scaled(at, way, 1.4 * SIGN_ARM), way, 4, 1, arrow);
    } else if (field->strength > 0) {
        paint_dash(canvas, at, (Vec){small, small}, ink);
        paint_dash(canvas, at, (Vec){small, -small}, ink);
    } else {
        canvas_ring(canvas, at, (Vec){small + 1, small + 1}, 1, ink);
    }
}

static bool is_within(const silt_field *field, Vec offset, Vec half) {
    Vec share = {offset.x / half.x, offset.y / half.y};
    return field->radius > 0 ? vec_dot(share, share) <= 1 : fabs(share.x) <= 1 && fabs(share.y) <= 1;
}

/* The lattice has a point at the field's centre, so that even a narrow field has signs. */
static void paint_signs(const Canvas *canvas, const silt_field *field, Vec centre, Vec half) {
    const Vec shift = {fmod(centre.x, SIGN_GAP), fmod(centre.y, SIGN_GAP)};
    const int gap = (int)SIGN_GAP;
    for (int row = canvas->rows.first / gap - 2; row <= canvas->rows.end / gap + 2; row++)
        for (int column = -1; column <= canvas->image.width / gap + 2; column++) {
            Vec at = vec_add_scaled(shift, (Vec){column, row}, SIGN_GAP), offset = vec_sub(at, centre);
            if (field->kind == SILT_FIELD_DRAG) { /* between those of another field in the same place */
                at = vec_add(at, (Vec){SIGN_GAP / 2, SIGN_GAP / 2});
                offset = vec_sub(at, centre);
            }
            if (is_within(field, offset, half))
                paint_sign(canvas, field, at, vec_length(offset) < 1 ? (Vec){0, 0} : offset);
        }
}

static void paint_border(const Canvas *canvas, const silt_field *field, Vec centre, Vec half) {
    const Ink ink = {colors[field->kind], 0.2};
    if (field->radius > 0) {
        canvas_ring(canvas, centre, half, 1, ink);
        return;
    }
    for (int side = -1; side <= 1; side += 2) {
        paint_dash(canvas, (Vec){centre.x, centre.y + side * (half.y - 0.5)}, (Vec){half.x, 0}, ink);
        paint_dash(canvas, (Vec){centre.x + side * (half.x - 0.5), centre.y}, (Vec){0, half.y}, ink);
    }
}

void fields_paint(const Frame *frame, const Canvas *canvas) {
    size_t count;
    const silt_field *fields = silt_world_fields(frame->world, &count);
    for (size_t i = 0; i < count; i++) {
        const silt_field *field = &fields[i];
        const bool round = field->radius > 0;
        const Vec size = round ? (Vec){field->radius, field->radius} : (Vec){field->width / 2, field->height / 2};
        const Vec centre = frame_place(frame, vec_add_scaled((Vec){field->x, field->y}, size, round ? 0 : 1));
        const Vec half = {size.x * frame->scale.x, size.y * frame->scale.y};
        if (!frame_shows(frame, centre, half, SIGN_GAP)) continue;
        paint_border(canvas, field, centre, half);
        if (field->strength != 0 && min_double(half.x, half.y) >= SIGN_ARM) paint_signs(canvas, field, centre, half);
    }
}
