/* Force fields, and the downward pull. */
#include "core/error.h"
#include "dots/physics/physics.h"

enum { LEAST_JOB_TESTS = 8000 };

const char *silt_field_kind_name(silt_field_kind kind) {
    static const char *const names[SILT_FIELD_KIND_COUNT] = {"wind", "attractor", "vortex", "drag", "magnetic"};
    return (unsigned)kind < SILT_FIELD_KIND_COUNT ? names[kind] : "";
}

bool field_check(const silt_field *field, silt_error *error) {
    const double far = SILT_MAX_NUMBER;
    const Bounded numbers[] = {
        {"kind", field->kind, 0, SILT_FIELD_KIND_COUNT - 1},
        {"x", field->x, -far, far},
        {"y", field->y, -far, far},
        {"radius", field->radius, 0, far},
        {"width", field->width, 0, far},
        {"height", field->height, 0, far},
        {"strength", field->strength, field->kind == SILT_FIELD_DRAG ? 0 : -far, far},
        {"direction", field->direction[0], -far, far},
        {"direction", field->direction[1], -far, far},
    };
    return check_bounds("a field", NULL, numbers, LENGTH(numbers), error);
}

/* Whether a place lies in the field, and the way from there to the field's centre. */
static bool covers(const silt_field *field, Vec2 at, Vec2 *inward) {
    Vec2 half = field->radius > 0 ? (Vec2){0, 0} : (Vec2){field->width / 2, field->height / 2};
    *inward = vec2_sub((Vec2){field->x + half.x, field->y + half.y}, at);
    return field->radius > 0 ? vec2_dot(*inward, *inward) <= field->radius * field->radius
                             : fabs(inward->x) <= half.x && fabs(inward->y) <= half.y;
}

void field_act(const silt_field *field, Dot *body, double charge) {
    Vec2 inward, way = {field->direction[0], field->direction[1]};
    if (!covers(field, body->at, &inward)) return;
    switch (field->kind) {
    case SILT_FIELD_WIND: way = way.x == 0 && way.y == 0 ? (Vec2){1, 0} : way; break;
    case SILT_FIELD_ATTRACTOR: way = inward; break;
    case SILT_FIELD_VORTEX: way = vec2_scale(vec2_perpendicular(inward), -1); break;
    case SILT_FIELD_DRAG: body->velocity = vec2_scale(body->velocity, 1 / (1 + field->strength * DT)); return;
    default: dot_bend(body, charge, field->strength); return;
    }
    body->velocity = vec2_add_scaled(body->velocity, vec2_unit(way), field->strength * DT);
}

static void apply_to_share(void *context, size_t first, size_t end, int share) {
    (void)share;
    Dots *dots = context;
    for (size_t i = first; i < end; i++)
        for (size_t f = 0; f < dots->fields.count && !(dots->items[i].flags & DOT_STATIC); f++)
            field_act(&dots->fields.items[f], &dots->items[i], dots->any_charge ? dots->extras[i].charge : 0);
}

void fields_apply(Dots *dots) {
    for (Dot *body = dots->items; dots->settings.pull > 0 && body < dots->items + dots->count; body++)
        if (!(body->flags & DOT_STATIC)) body->velocity.y += pull_on(dots, body) * DT;
    if (dots->fields.count)
        workers_for(dots->workers, dots->count, LEAST_JOB_TESTS / dots->fields.count, apply_to_share, dots);
}
