#include "world/fields.h"

#include <string.h>

#include "core/error.h"
#include "dots/physics/physics.h"
#include "world/world.h"

enum { MIN_JOB_TESTS = 8000 };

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

void fields_remove(silt_world *world, size_t index) {
    if (index >= world->fields.count) return;
    silt_field *field = &world->fields.items[index];
    world->fields.count--;
    memmove(field, field + 1, (world->fields.count - index) * sizeof *field);
}

/* Whether a point lies in the field. `inward` gets the vector from it to the field's centre. */
static bool covers(const silt_field *field, Vec2 at, Vec2 *inward) {
    Vec2 half = field->radius > 0 ? (Vec2){0, 0} : (Vec2){field->width / 2, field->height / 2};
    *inward = vec2_sub((Vec2){field->x + half.x, field->y + half.y}, at);
    if (field->radius > 0) return vec2_dot(*inward, *inward) <= field->radius * field->radius;
    return fabs(inward->x) <= half.x && fabs(inward->y) <= half.y;
}

static void field_push(const silt_field *field, Dot *dot, double charge) {
    Vec2 inward;
    if (!covers(field, dot->at, &inward)) return;
    Vec2 direction = {field->direction[0], field->direction[1]};
    switch (field->kind) {
    case SILT_FIELD_WIND:
        if (direction.x == 0 && direction.y == 0) direction = (Vec2){1, 0};
        break;
    case SILT_FIELD_ATTRACTOR: direction = inward; break;
    case SILT_FIELD_VORTEX: direction = vec2_scale(vec2_perpendicular(inward), -1); break;
    case SILT_FIELD_DRAG: dot->velocity = vec2_scale(dot->velocity, 1 / (1 + field->strength * DT)); return;
    default: dot_apply_magnetic_field(dot, charge, field->strength); return;
    }
    dot->velocity = vec2_add_scaled(dot->velocity, vec2_unit(direction), field->strength * DT);
}

static void push_dot_range(void *context, size_t first, size_t end, int job) {
    (void)job;
    const silt_world *world = context;
    const Dots *dots = world->dots;
    for (size_t i = first; i < end; i++) {
        if (dots->items[i].flags & DOT_STATIC) continue;
        const double charge = dots->any_charge ? dots->attributes[i].charge : 0;
        for (size_t f = 0; f < world->fields.count; f++) field_push(&world->fields.items[f], &dots->items[i], charge);
    }
}

bool fields_push_dots(silt_world *world, silt_error *error) {
    (void)error;
    if (world->fields.count)
        workers_for(world->workers, world->dots->count, MIN_JOB_TESTS / world->fields.count, push_dot_range, world);
    return true;
}

/* To a field, a cell is a dot with no charge. */
bool fields_push_flying_cells(silt_world *world, silt_error *error) {
    (void)error;
    if (!world->settings.coupling.fields) return true;
    const Sand *sand = world->sand;
    const double cell_size = world_cell_size(world);
    const double to_pixels = cell_size / FLIGHT_UNIT;
    const double to_cells_per_step = 1 / cell_size * DT / sand->settings.speed;
    const double to_pixels_per_second = 1 / (to_cells_per_step * FLIGHT_UNIT);
    for (size_t i = 0; i < sand->flying.count && world->fields.count; i++) {
        FlyingCell *flying = &sand->flying.items[i];
        const Vec2 before = {flying->velocity[0] * to_pixels_per_second, flying->velocity[1] * to_pixels_per_second};
        Dot dot = {.at = {flying->at[0] * to_pixels, flying->at[1] * to_pixels}, .velocity = before, .mass = 1};
        for (size_t f = 0; f < world->fields.count; f++) field_push(&world->fields.items[f], &dot, 0);
        if (dot.velocity.x != before.x) flying->velocity[0] = flight_speed(dot.velocity.x * to_cells_per_step);
        if (dot.velocity.y != before.y) flying->velocity[1] = flight_speed(dot.velocity.y * to_cells_per_step);
    }
    return true;
}
