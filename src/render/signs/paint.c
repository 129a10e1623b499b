/* A plate is dark with a pale rim, so that it stands out from a night sky and from snow alike. */
#include "render/signs/signs.h"
#include "render/text/label.h"

static const Ink plate_ink = {{24, 27, 36}, 0.88}, rim_ink = {{226, 208, 164}, 0.95}, text_ink = {{248, 244, 232}, 1};

static double rim_width(const Plates *plates) { return max_double(floor(plates->em / 9), 1); }

/* The signed distance from a rounded box, which is negative inside. */
static double distance_from(const Plate *plate, double radius, Vec2 at) {
    const Vec2 half = vec2_scale(plate->size, 0.5), offset = vec2_sub(at, vec2_add(plate->corner, half));
    const Vec2 past = {fabs(offset.x) - half.x + radius, fabs(offset.y) - half.y + radius};
    return vec2_length((Vec2){max_double(past.x, 0), max_double(past.y, 0)}) +
           min_double(max_double(past.x, past.y), 0) - radius;
}

static void paint_box(const Plates *plates, const Plate *plate, const Canvas *canvas) {
    const double radius = plates->em * (plate->lines ? 0.45 : 0.2);
    const Interval rows = interval_between(plate->corner.y, plate->corner.y + plate->size.y, canvas->rows);
    const Interval columns = interval_between(plate->corner.x, plate->corner.x + plate->size.x, canvas_columns(canvas));
    for (int32_t y = rows.first; y < rows.end; y++)
        for (int32_t x = columns.first; x < columns.end; x++) {
            const double depth = 0.5 - distance_from(plate, radius, (Vec2){x + 0.5, y + 0.5});
            const double covered = clamp_double(depth, 0, 1), inside = clamp_double(depth - rim_width(plates), 0, 1);
            pixel_blend(canvas_at(canvas, x, y), pixel_of(plate_ink.color), coverage_of(covered * plate_ink.opacity));
            pixel_blend(canvas_at(canvas, x, y), pixel_of(rim_ink.color),
                        coverage_of((covered - inside) * rim_ink.opacity));
        }
}

/* A wedge from the nearer edge of the plate to its place. It has a dark outline, for pale ground. */
static void paint_pointer(const Plates *plates, const Plate *plate, const Canvas *canvas) {
    const double edge = clamp_double(plate->tip.y, plate->corner.y, plate->corner.y + plate->size.y);
    if (edge == plate->tip.y) return;
    const double half = plates->em * (plate->lines ? 0.42 : 0.2), inset = min_double(plates->em, plate->size.x / 2);
    const double root = clamp_double(plate->tip.x, plate->corner.x + inset, plate->corner.x + plate->size.x - inset);
    const Interval rows =
        interval_between(min_double(edge, plate->tip.y), max_double(edge, plate->tip.y), canvas->rows);
    for (int32_t y = rows.first; y < rows.end; y++) {
        const double along = clamp_double((y + 0.5 - edge) / (plate->tip.y - edge), 0, 1);
        const double middle = root + (plate->tip.x - root) * along, reach = 0.3 + half * (1 - along);
        canvas_box(canvas, (Vec2){middle - reach - 1, y}, (Vec2){2 * reach + 2, 1}, (Ink){plate_ink.color, 0.6});
        canvas_box(canvas, (Vec2){middle - reach, y}, (Vec2){2 * reach, 1}, rim_ink);
    }
}

static void paint_text(const Plates *plates, const Plate *plate, const char *text, Font *font, const Canvas *canvas) {
    char line[SILT_MAX_SIGN_BYTES + 1];
    for (int i = 0; i < plate->lines; i++) {
        label_take_line(font, &text, plates->em, plates->line_width, line);
        const Vec2 at = {plate->corner.x + floor((plate->size.x - label_width(font, line, plates->em)) / 2),
                         plate->corner.y + plates_padding(plates) + plates->em + i * plates_line_pitch(plates)};
        label_draw(font, canvas, line, at, plates->em, text_ink);
    }
}

void plates_paint(const Plates *plates, const Frame *frame, Font *font) {
    const Canvas canvas = canvas_of(&frame->image);
    const Plate *first = plates->list.items, *end = list_end(&plates->list);
    for (const Plate *plate = first; plate < end; plate++) paint_pointer(plates, plate, &canvas);
    for (const Plate *plate = first; plate < end; plate++) {
        paint_box(plates, plate, &canvas);
        paint_text(plates, plate, silt_sign_at(frame->world, plate->sign).text, font, &canvas);
    }
}
