/* Force fields in the air. */
#include "core/field.h"
#include "sand/air/air.h"

static const double step_seconds = 1.0 / SILT_TICKS_PER_SECOND;

/* Air in a field loses this share of its speed in a second, on top of its own drag. So a wind settles at about as many
 * cells a second as its strength. */
static const double field_drag = 0.65;

/* Air cannot gather, so an attractor would only press on it. It swallows this share of the excess in each update. */
static const float swallowed = 0.6F;

/* Elements, with the right and bottom included. */
typedef struct ElementBox {
    int left, top, right, bottom;
} ElementBox;

static int element_at(double position, int size) { return (int)clamp_double(position, 0, size - 1) / AIR_ELEMENT; }

/* Returns whether any of the field is in the world, and acts. */
static bool find_extent(const Sand *sand, const silt_field *field, ElementBox *box) {
    const bool is_round = field->radius > 0;
    const double left = field->x - field->radius, right = field->x + (is_round ? field->radius : field->width);
    const double top = field->y - field->radius, bottom = field->y + (is_round ? field->radius : field->height);
    const int width = sand->grid.width, height = sand->grid.height;
    *box = (ElementBox){element_at(left, width), element_at(top, height), element_at(right, width),
                        element_at(bottom, height)};
    return field->strength != 0 && field->kind != SILT_FIELD_MAGNETIC && right > 0 && bottom > 0 && left < width &&
           top < height;
}

bool field_acceleration(const silt_field *field, Vec2 at, Vec2 *acceleration) {
    Vec2 inward;
    if (!field_covers(field, at, &inward)) return false;
    *acceleration = vec2_scale(field_direction(field, inward), field->strength * step_seconds * step_seconds);
    return true;
}

bool air_wake_fields(Sand *sand, silt_error *error) {
    for (const silt_field *field = sand->fields.items; field < list_end(&sand->fields); field++) {
        ElementBox box;
        if (!find_extent(sand, field, &box) || field->kind == SILT_FIELD_DRAG) continue;
        if (!air_prepare(sand, error)) return false;
        for (int row = box.top / ELEMENTS_DOWN; row <= box.bottom / ELEMENTS_DOWN; row++)
            for (int column = box.left / ELEMENTS_ACROSS; column <= box.right / ELEMENTS_ACROSS; column++)
                air_stir(sand->air, column, row, true);
    }
    return true;
}

static void apply_field(const Air *air, const silt_field *field, ElementBox box) {
    const AirPlanes *planes = &air->planes;
    const double drag = field->kind == SILT_FIELD_DRAG ? field->strength : field_drag;
    const double kept = 1 / (1 + drag * step_seconds * STEPS_PER_AIR_UPDATE);
    const bool is_uniform = field->kind == SILT_FIELD_WIND && field->radius == 0;
    Vec2 push = {0, 0};
    if (is_uniform) field_acceleration(field, (Vec2){field->x + field->width / 2, field->y + field->height / 2}, &push);
    for (int y = box.top; y <= box.bottom; y++)
        for (int x = box.left; x <= box.right; x++) {
            const ptrdiff_t at = (ptrdiff_t)y * air->stride + x;
            if (planes->inside[at] == 0) continue;
            const Vec2 middle = {(x + 0.5) * AIR_ELEMENT, (y + 0.5) * AIR_ELEMENT};
            if (!is_uniform && !field_acceleration(field, middle, &push)) continue;
            const double u = planes->u[at] * kept + push.x * STEPS_PER_AIR_UPDATE;
            const double v = planes->v[at] * kept + push.y * STEPS_PER_AIR_UPDATE;
            if (planes->left_opening[at] > 0) planes->u[at] = (float)clamp_double(u, -AIR_TOP_SPEED, AIR_TOP_SPEED);
            if (planes->top_opening[at] > 0) planes->v[at] = (float)clamp_double(v, -AIR_TOP_SPEED, AIR_TOP_SPEED);
            if (field->kind == SILT_FIELD_ATTRACTOR) planes->excess[at] *= 1 - swallowed;
        }
}

void air_apply_fields(Sand *sand) {
    for (const silt_field *field = sand->fields.items; field < list_end(&sand->fields); field++) {
        ElementBox box;
        if (find_extent(sand, field, &box)) apply_field(sand->air, field, box);
    }
}
