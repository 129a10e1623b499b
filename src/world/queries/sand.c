/* The public ways of reading the sand layer. */
#include "silt/sand.h"

#include <assert.h>

#include "sand/materials/dyes.h"
#include "world/bodies/bodies.h"
#include "world/world.h"

bool silt_world_has_sand(const silt_world *world) { return world->sand != NULL; }

silt_rect silt_sand_bounds(const silt_world *world) {
    return world->sand ? (silt_rect){0, 0, sand_width(world->sand), sand_height(world->sand)} : (silt_rect){0};
}

silt_cell silt_sand_cell(const silt_world *world, int32_t x, int32_t y) {
    const Sand *sand = world->sand;
    if (!sand)
        return (silt_cell){.temperature =
                               (float)temperature_from_degrees(world->settings.sand.ambient) / UNITS_PER_DEGREE};
    Cell cell = sand_contains(sand, x, y) ? sand_cell(sand, x, y) : (Cell){0};
    return sand_describe(sand, cell);
}

uint8_t silt_cell_dye(const silt_world *world, silt_cell cell) {
    return world->sand ? shade_dye(&world->sand->materials, cell.shade) : SILT_NO_DYE;
}

static Vec2 per_second(const Sand *sand, Vec2 per_step) {
    return vec2_scale(per_step, (double)SILT_TICKS_PER_SECOND * sand->settings.speed);
}

void silt_sand_velocity(const silt_world *world, int32_t x, int32_t y, double *vx, double *vy) {
    assert(vx && vy);
    const Sand *sand = world->sand;
    Vec2 velocity = {0, 0};
    if (sand && sand_contains(sand, x, y)) {
        if (sand_is(sand, x, y, FALLING_CELLS)) velocity = per_second(sand, sand_velocity(sand, x, y));
        const CellBody *body = bodies_owner(world->bodies, x, y);
        if (body && sand_rank(sand, x, y))
            velocity = per_second(sand, body_velocity_at(&body->rigid, point_centre(point_at(x, y))));
        if (sand_is(sand, x, y, GAS_CELLS)) velocity = per_second(sand, sand_air_velocity(sand, x, y));
    }
    *vx = velocity.x;
    *vy = velocity.y;
}

silt_air silt_sand_air(const silt_world *world, int32_t x, int32_t y) {
    const Sand *sand = world->sand;
    if (!sand || !sand->settings.flow || !sand_contains(sand, x, y)) return (silt_air){0};
    const Vec2 velocity = per_second(sand, sand_air_velocity(sand, x, y));
    return (silt_air){velocity.x, velocity.y, sand_air_pressure(sand, x, y)};
}

silt_electricity silt_sand_electricity(const silt_world *world, int32_t x, int32_t y) {
    if (!world->sand || !sand_contains(world->sand, x, y)) return (silt_electricity){0};
    const Electricity electricity = sand_electricity(world->sand, x, y);
    return (silt_electricity){electricity.voltage, electricity.current, electricity.is_live};
}

/* A region may reach past what a coordinate can hold, and all of that lies outside the grid. */
static silt_cell cell_in(const silt_world *world, silt_rect region, int32_t column, int32_t row) {
    int64_t x = (int64_t)region.x + column, y = (int64_t)region.y + row;
    return silt_sand_cell(world, x > INT32_MAX ? -1 : (int32_t)x, y > INT32_MAX ? -1 : (int32_t)y);
}

void silt_sand_read(const silt_world *world, silt_rect region, silt_cell *cells) {
    assert(cells || region.width <= 0 || region.height <= 0);
    for (int32_t row = 0; row < region.height; row++)
        for (int32_t column = 0; column < region.width; column++) *cells++ = cell_in(world, region, column, row);
}

void silt_sand_read_materials(const silt_world *world, silt_rect region, silt_material_id *materials) {
    assert(materials || region.width <= 0 || region.height <= 0);
    for (int32_t row = 0; row < region.height; row++)
        for (int32_t column = 0; column < region.width; column++)
            *materials++ = cell_in(world, region, column, row).material;
}

void silt_sand_read_temperatures(const silt_world *world, silt_rect region, float *temperatures) {
    assert(temperatures || region.width <= 0 || region.height <= 0);
    for (int32_t row = 0; row < region.height; row++)
        for (int32_t column = 0; column < region.width; column++)
            *temperatures++ = cell_in(world, region, column, row).temperature;
}

void silt_sand_counts(const silt_world *world, uint64_t *counts) {
    if (!world->sand) return;
    sand_counts(world->sand, counts);
    bodies_count_hidden(world->bodies, counts);
}

size_t silt_sand_flying_count(const silt_world *world) { return world->sand ? world->sand->flying.count : 0; }

silt_flying_cell silt_sand_flying_at(const silt_world *world, size_t index) {
    assert(index < silt_sand_flying_count(world));
    const Sand *sand = world->sand;
    const FlyingCell *flying = &sand->flying.items[index];
    double cell = 1.0 / FLIGHT_UNIT;
    double speed = cell * SILT_TICKS_PER_SECOND * sand->settings.speed;
    return (silt_flying_cell){sand_describe(sand, flying->cell), flying->at[0] * cell, flying->at[1] * cell,
                              flying->velocity[0] * speed, flying->velocity[1] * speed};
}

uint64_t silt_sand_awake(const silt_world *world) {
    uint64_t cells = world->sand ? sand_awake(world->sand) : 0;
    for (size_t i = 0; i < silt_body_count(world) && !world->runtime.no_sleep; i++)
        if (!body_is_asleep(&bodies_at(world->bodies, i)->rigid)) cells += bodies_at(world->bodies, i)->slots.count;
    return cells;
}

size_t silt_sand_changes(const silt_world *world, uint64_t tick, silt_rect *rects, size_t capacity) {
    return world->sand ? sand_changes(world->sand, tick, rects, capacity) : 0;
}

size_t silt_material_count(const silt_world *world) { return world->sand ? world->sand->materials.count : 0; }

const silt_material *silt_material_get(const silt_world *world, silt_material_id id) {
    return id < silt_material_count(world) ? &world->sand->materials.definitions[id] : NULL;
}

silt_material_id silt_material_find(const silt_world *world, const char *name) {
    assert(name);
    size_t id = world->sand ? names_find(&world->sand->materials.ids, name) : NAME_UNKNOWN;
    return id == NAME_UNKNOWN ? SILT_NO_MATERIAL : (silt_material_id)id;
}
