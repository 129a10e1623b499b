#include "world/fields.h"

#include <string.h>

#include "core/error.h"
#include "core/field.h"
#include "dots/physics/adaptive/adaptive.h"
#include "dots/physics/physics.h"
#include "world/world.h"

enum { MIN_JOB_TESTS = 8000 };

const char *silt_field_kind_name(silt_field_kind kind) {
    static const char *const names[SILT_FIELD_KIND_COUNT] = {"wind", "attractor", "vortex", "drag", "magnetic"};
    return (unsigned)kind < SILT_FIELD_KIND_COUNT ? names[kind] : "";
}

static bool check_layer(const silt_world *world, const silt_field *field, silt_error *error) {
    if (field->in_cells && !world->sand)
        return fail(error, SILT_ERROR_INVALID, "a field with in_cells needs a sand layer, and this world has none");
    if (!field->in_cells && !world->dots)
        return fail(error, SILT_ERROR_INVALID, "a field without in_cells needs a dots layer, and this world has none");
    if (field->in_cells && field->kind == SILT_FIELD_MAGNETIC) return fail(error, SILT_ERROR_INVALID, NO_MAGNETIC_SAND);
    return true;
}

bool field_check(const silt_world *world, const silt_field *field, silt_error *error) {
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
    return check_layer(world, field, error) && check_bounds("a field", NULL, numbers, LENGTH(numbers), error);
}

void fields_remove(silt_world *world, size_t index) {
    if (index >= world->fields.count) return;
    silt_field *field = &world->fields.items[index];
    world->fields.count--;
    memmove(field, field + 1, (world->fields.count - index) * sizeof *field);
}

/* The same field in other units, of which `length` make one of its own, and `time` one of its seconds. */
static silt_field rescale(silt_field field, double length, double time) {
    field.x *= length;
    field.y *= length;
    field.radius *= length;
    field.width *= length;
    field.height *= length;
    field.strength *= field.kind == SILT_FIELD_DRAG ? 1 / time : length / (time * time);
    field.in_cells = !field.in_cells;
    return field;
}

/* A second of the sand is 60 of its steps, so "sand.speed" of them pass in one of the world's. */
silt_field field_in_extent(const silt_world *world, const silt_field *field) {
    if (!field->in_cells) return *field;
    return rescale(*field, world_cell_size(world), 1.0 / world->settings.sand.speed);
}

static silt_field field_in_cells(const silt_world *world, const silt_field *field) {
    if (field->in_cells) return *field;
    return rescale(*field, 1.0 / world_cell_size(world), world->settings.sand.speed);
}

/* Whether each layer feels the fields of the other. */
static bool layers_share_fields(const silt_world *world) {
    return world->coupling && world->settings.coupling.enabled && world->settings.coupling.fields;
}

static bool acts_on_sand(const silt_world *world, const silt_field *field) {
    return field->in_cells || (layers_share_fields(world) && field->kind != SILT_FIELD_MAGNETIC);
}

bool fields_give_to_sand(silt_world *world, silt_error *error) {
    Sand *sand = world->sand;
    sand->fields.count = 0;
    for (size_t i = 0; i < world->fields.count; i++) {
        const silt_field *field = &world->fields.items[i];
        if (!acts_on_sand(world, field)) continue;
        if (!list_push(&sand->runtime.allocator, &sand->fields, field_in_cells(world, field), error)) return false;
    }
    return true;
}

static void field_push(const silt_field *field, Dot *dot, double charge) {
    Vec2 inward;
    if (!field_covers(field, dot->at, &inward)) return;
    if (field->kind == SILT_FIELD_DRAG)
        dot->velocity = vec2_scale(dot->velocity, 1 / (1 + field->strength * DT));
    else if (field->kind == SILT_FIELD_MAGNETIC)
        dot_apply_magnetic_field(dot, charge, field->strength);
    else
        dot->velocity = vec2_add_scaled(dot->velocity, field_direction(field, inward), field->strength * DT);
}

/* The fields that act on one kind of thing, in the units of the world's extent. */
typedef struct Acting {
    const silt_world *world;
    size_t count;
    silt_field fields[SILT_MAX_FIELDS];
} Acting;

static void find_acting(Acting *acting, const silt_world *world,
                        bool (*acts)(const silt_world *world, const silt_field *field)) {
    acting->world = world;
    acting->count = 0;
    for (size_t i = 0; i < world->fields.count; i++) {
        const silt_field *field = &world->fields.items[i];
        if (acts(world, field)) acting->fields[acting->count++] = field_in_extent(world, field);
    }
}

static bool acts_on_dots(const silt_world *world, const silt_field *field) {
    return !field->in_cells || layers_share_fields(world);
}

static void push_dot_range(void *context, size_t first, size_t end, int job) {
    (void)job;
    const Acting *acting = context;
    const Dots *dots = acting->world->dots;
    for (size_t i = first; i < end; i++) {
        if (dots->items[i].flags & DOT_STATIC) continue;
        const double charge = dots->any_charge ? dots->attributes[i].charge : 0;
        for (size_t f = 0; f < acting->count; f++) field_push(&acting->fields[f], &dots->items[i], charge);
    }
}

bool fields_push_dots(silt_world *world, silt_error *error) {
    (void)error;
    Acting acting;
    find_acting(&acting, world, acts_on_dots);
    if (acting.count)
        workers_for(world->workers, world->dots->count, MIN_JOB_TESTS / acting.count, push_dot_range, &acting);
    return true;
}

bool fields_push_creatures(silt_world *world, silt_error *error) {
    (void)error;
    Acting acting;
    find_acting(&acting, world, acts_on_dots);
    for (size_t f = 0; f < acting.count; f++)
        for (Dot *dot = world->dots->items; dot < world->dots->items + world->dots->count; dot++)
            if (dot_is_creature(dot)) field_push(&acting.fields[f], dot, 0);
    return true;
}

bool fields_advance_dots(silt_world *world, silt_error *error) {
    Acting acting;
    find_acting(&acting, world, acts_on_dots);
    return adaptive_advance(world->dots, acting.fields, acting.count, error);
}

/* The sand's own wind moves only the air. */
static bool acts_on_flying_cells(const silt_world *world, const silt_field *field) {
    return acts_on_sand(world, field) && !(field->in_cells && field->kind == SILT_FIELD_WIND);
}

/* To a field, a cell is a dot with no charge. */
bool fields_push_flying_cells(silt_world *world, silt_error *error) {
    (void)error;
    Acting acting;
    find_acting(&acting, world, acts_on_flying_cells);
    const Sand *sand = world->sand;
    const double cell_size = world_cell_size(world);
    const double to_pixels = cell_size / FLIGHT_UNIT;
    const double to_cells_per_step = 1 / cell_size * DT / sand->settings.speed;
    const double to_pixels_per_second = 1 / (to_cells_per_step * FLIGHT_UNIT);
    for (size_t i = 0; i < sand->flying.count && acting.count; i++) {
        FlyingCell *flying = &sand->flying.items[i];
        if (sand_material(sand, flying->cell.rank)->ray_speed) continue;
        const Vec2 before = {flying->velocity[0] * to_pixels_per_second, flying->velocity[1] * to_pixels_per_second};
        Dot dot = {.at = {flying->at[0] * to_pixels, flying->at[1] * to_pixels}, .velocity = before, .mass = 1};
        for (size_t f = 0; f < acting.count; f++) field_push(&acting.fields[f], &dot, 0);
        if (dot.velocity.x != before.x) flying->velocity[0] = flight_speed(dot.velocity.x * to_cells_per_step);
        if (dot.velocity.y != before.y) flying->velocity[1] = flight_speed(dot.velocity.y * to_cells_per_step);
    }
    return true;
}
