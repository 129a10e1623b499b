/* How large the plates are, and where they go. */
#include "render/signs/signs.h"
#include "render/text/label.h"

#define SMALLEST_EM 7.0  /* pixels: any less is hard to read */
#define EMS_ACROSS 100.0 /* a square of the picture's area */
#define THUMBNAIL 260.0  /* pixels across that square: a smaller picture has only markers */
#define LINE_EMS 26.0    /* about 35 letters */
#define MOST_COVERED 0.3 /* of the picture, by plates that have text */

enum { MARGIN = 2, TIERS = 4 };

static Vec2 picture_size(const Frame *frame) { return (Vec2){frame->image.width, frame->image.height}; }

static void measure_text(const Plates *plates, const Font *font, const char *text, Plate *plate) {
    double widest = plates->em;
    char line[SILT_MAX_SIGN_BYTES + 1];
    for (; *text; plate->lines++) {
        label_take_line(font, &text, plates->em, plates->line_width, line);
        widest = max_double(widest, label_width(font, line, plates->em));
    }
    const double padding = plates_padding(plates);
    plate->size =
        (Vec2){widest + 2 * padding, (plate->lines - 1) * plates_line_pitch(plates) + plates->em + 2 * padding};
}

static bool overlaps_another(const Plates *plates, const Plate *plate) {
    for (const Plate *other = plates->list.items; other < list_end(&plates->list); other++)
        if (plate->corner.x < other->corner.x + other->size.x + MARGIN &&
            other->corner.x < plate->corner.x + plate->size.x + MARGIN &&
            plate->corner.y < other->corner.y + other->size.y + MARGIN &&
            other->corner.y < plate->corner.y + plate->size.y + MARGIN)
            return true;
    return false;
}

static double kept_within(double start, double length, double room) {
    return max_double(min_double(round(start), room - MARGIN - length), MARGIN);
}

/* A plate stands over its place. Where the edge or another plate is in the way, it hangs below, or stands further off.
 */
static void place_plate(const Plates *plates, Vec2 picture, Plate *plate) {
    const double gap = plate->lines ? plates->em : round(plates->em / 3);
    const double tier = plates->em + 2 * plates_padding(plates) + 2 * MARGIN;
    plate->corner.x = kept_within(plate->tip.x - plate->size.x / 2, plate->size.x, picture.x);
    double fallback = -1;
    for (int i = 0; i < 2 * TIERS; i++) {
        const int tiers_off = i / 2;
        const double distance = gap + tiers_off * tier;
        const double top = round(i % 2 ? plate->tip.y + distance : plate->tip.y - distance - plate->size.y);
        plate->corner.y = kept_within(top, plate->size.y, picture.y);
        if (plate->corner.y != top) continue;
        if (!plate->lines || !overlaps_another(plates, plate)) return;
        if (fallback < 0) fallback = top;
    }
    plate->corner.y = fallback >= 0 ? fallback : kept_within(plate->tip.y - plate->size.y, plate->size.y, picture.y);
}

bool plates_arrange(Plates *plates, const Frame *frame, const Font *font, silt_error *error) {
    const Vec2 picture = picture_size(frame);
    const double side = sqrt(picture.x * picture.y);
    plates->origin = frame->origin;
    plates->scale = frame->scale;
    plates->em = max_double(round(side / EMS_ACROSS), SMALLEST_EM);
    plates->line_width = min_double(LINE_EMS * plates->em, picture.x - 2 * (MARGIN + plates_padding(plates)));
    double area_left = side < THUMBNAIL ? 0 : MOST_COVERED * picture.x * picture.y;
    for (size_t i = 0; i < frame->world->signs.count; i++) {
        const silt_sign sign = silt_sign_at(frame->world, i);
        Plate plate = {.sign = i};
        plate.tip = frame_to_pixels(
            frame, vec2_scale((Vec2){sign.x, sign.y}, frame->world->sand ? world_cell_size(frame->world) : 1));
        if (!frame_shows(frame, plate.tip, (Vec2){0, 0}, 1)) continue;
        measure_text(plates, font, sign.text, &plate);
        if (plate.size.x * plate.size.y <= area_left && plate.size.x <= picture.x - 2 * MARGIN &&
            plate.size.y <= picture.y - 2 * MARGIN) {
            area_left -= plate.size.x * plate.size.y;
        } else {
            plate.lines = 0;
            plate.size = (Vec2){round(1.3 * plates->em), round(0.85 * plates->em)};
        }
        place_plate(plates, picture, &plate);
        if (!list_push(frame->allocator, &plates->list, plate, error)) return false;
    }
    return true;
}

size_t plates_sign_at(const Plates *plates, Vec2 place) {
    const Vec2 at = {(place.x - plates->origin.x) * plates->scale.x, (place.y - plates->origin.y) * plates->scale.y};
    for (size_t i = plates->list.count; i-- > 0;) {
        const Plate *plate = &plates->list.items[i];
        const Vec2 within = vec2_sub(at, plate->corner);
        if (within.x >= 0 && within.y >= 0 && within.x < plate->size.x && within.y < plate->size.y) return plate->sign;
    }
    return SILT_NO_SIGN;
}
