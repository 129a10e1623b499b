/* A ray goes from the edge of one cell to the next (Amanatides and Woo, 1987), so it misses none. */
#include "sand/rays/rays.h"

#include <math.h>

#include "sand/random.h"
#include "sand/rules/actions.h"
#include "sand/rules/conditions.h"
#include "sand/rules/products.h"

/* The most that it is slowed by. */
static const double greatest_index = 25;

/* Indices that differ by less are the same: a ray's own is known only as well as its velocity is. */
static const double index_tolerance = 2e-3;

/* In radians, to either side. */
static const double wandering = PI / 3;

/* One ray, during one step. */
typedef struct Ray {
    Sand *sand;
    Cell cell;
    GridPoint in;
    Vec2 at, way; /* `at` lies in that cell, or on its edge. `way` is a unit vector. */
    double index; /* of what it is in */
    uint64_t bits;
    silt_error *error;
} Ray;

Rays *rays_create(const Sand *sand, silt_error *error) {
    return memory_get(&sand->runtime.allocator, 1, sizeof(Rays), "rays", error);
}

void rays_destroy(Rays *rays, const silt_allocator *allocator) {
    if (!rays) return;
    memory_release(allocator, rays->struck);
    memory_release(allocator, rays->struck_points.items);
    memory_release(allocator, rays);
}

static const MaterialInfo *info_of(const Ray *ray) { return sand_material(ray->sand, ray->cell.rank); }

static bool light_up(const Ray *ray, GridPoint at) {
    Sand *sand = ray->sand;
    Rays *rays = sand->rays;
    const silt_allocator *allocator = &sand->runtime.allocator;
    if (!sand_rank(sand, at.x, at.y) || sand_definition(sand, ray->cell.rank)->glow == 0) return true;
    if (!rays->struck)
        rays->struck = memory_get(allocator, (size_t)sand_height(sand) * (size_t)sand_columns(sand), sizeof(uint64_t),
                                  "rays", ray->error);
    if (!rays->struck || !list_push(allocator, &rays->struck_points, at, ray->error)) return false;
    rays->struck[at.y * sand_columns(sand) + column_of(at.x)] |= bit_of(at.x);
    if (sand_material(sand, sand_rank(sand, at.x, at.y))->reacts) grid_mark_dirty(&sand->grid, column_of(at.x), at.y);
    return true;
}

static const Rule *first_to_fire(const Ray *ray, GridPoint next) {
    const MaterialInfo *info = info_of(ray);
    const DensityRank other = sand_rank(ray->sand, next.x, next.y);
    for (const Rule *rule = info->rules; rule < info->rules + info->rule_count; rule++) {
        if (rule->touching && !rank_set_has(rule->touching, other)) continue;
        if (ray->cell.temperature > rule->above && ray->cell.temperature < rule->below &&
            random_hits(random_at(ray->bits, (uint64_t)(rule - info->rules)), rule->chance) &&
            rule_suits_other(ray->sand, rule, ray->cell, next.x, next.y))
            return rule;
    }
    return NULL;
}

/* A ray that is leaving a slanting mirror can meet one of its steps, and goes on through that. Returns whether it
 * turns. */
static bool bounce(Ray *ray, Surface surface) {
    if (surface.beyond && rank_set_has(surface.beyond, sand_rank(ray->sand, ray->in.x, ray->in.y))) return false;
    const Vec2 normal = surface_normal(ray->sand, surface);
    if (vec2_dot(ray->way, normal) >= 0) return false;
    ray->way = reflect(ray->way, normal);
    return true;
}

/* Returns whether it enters the cell. */
static bool turn(Ray *ray, const Rule *rule, GridPoint next, uint8_t aux) {
    const uint64_t bits = random_at(~ray->bits, 0);
    if (rule->source->turns == SILT_TURN_SCATTER) ray->way = random_direction(bits);
    if (rule->source->turns == SILT_TURN_WANDER)
        ray->way = vec2_rotate(info_of(ray)->is_directed ? facing_of(aux) : ray->way,
                               vec2_at_angle((2 * random_unit(bits) - 1) * wandering));
    return rule->source->turns != SILT_TURN_REFLECT || !bounce(ray, (Surface){ray->in, next, rule->touching});
}

/* Likewise. */
static bool bend(Ray *ray, GridPoint next) {
    const double bending = info_of(ray)->refraction;
    const double beyond = sand_material(ray->sand, sand_rank(ray->sand, next.x, next.y))->refraction;
    const double index = 1 + (beyond - 1) * bending;
    if (bending == 0 || beyond == 0 || fabs(index - ray->index) < index_tolerance * index) return true;
    const Vec2 normal = surface_normal(ray->sand, (Surface){ray->in, next, NULL});
    if (vec2_dot(ray->way, normal) >= 0) return true;
    if (!refract(&ray->way, normal, ray->index / index)) {
        ray->way = reflect(ray->way, normal);
        return false;
    }
    ray->index = index;
    return true;
}

/* The ray is at the edge of `next`. It may come to an end, or turn into what is no ray. */
static bool meet(Ray *ray, GridPoint next) {
    Sand *sand = ray->sand;
    const Rule *rule = first_to_fire(ray, next);
    if (!rule) {
        if (bend(ray, next)) ray->in = next;
        return true;
    }
    const Act act = {sand,      rule, info_of(ray), ray->in, next, ALONE, ray->cell.data.aux, random_at(~ray->bits, 1),
                     ray->error};
    const bool enters = turn(ray, rule, next, act.aux);
    if (!light_up(ray, next)) return false;
    Cell other = sand_cell(sand, next.x, next.y);
    rule_change_cells(&sand->materials, rule, &ray->cell, &other, act.bits);
    if (rule->writes_other && !grid_is_obstacle(&sand->grid, next.x, next.y)) sand_replace(sand, next.x, next.y, other);
    if (enters && info_of(ray)->ray_speed) ray->in = next;
    return !rule->acts || act_on_surroundings(&act);
}

/* How far it is to the edge of its cell, along one axis. */
static double distance_to_edge(double at, int cell, double way) {
    return way == 0 ? INFINITY : max_double((cell + (way > 0) - at) / way, 0);
}

/* `left` is how far it would still go in the open. */
static bool trace(Ray *ray) {
    double left = info_of(ray)->ray_speed;
    for (int meetings = 4 * info_of(ray)->ray_speed + 8; meetings > 0 && info_of(ray)->ray_speed; meetings--) {
        const double across = distance_to_edge(ray->at.x, ray->in.x, ray->way.x),
                     down = distance_to_edge(ray->at.y, ray->in.y, ray->way.y);
        const double to_edge = min_double(across, down), reach = left / ray->index;
        ray->at = vec2_add_scaled(ray->at, ray->way, min_double(to_edge, reach));
        if (reach <= to_edge) break;
        left -= to_edge * ray->index;
        const GridPoint next = point_add(ray->in, across <= down ? point_at(ray->way.x > 0 ? 1 : -1, 0)
                                                                 : point_at(0, ray->way.y > 0 ? 1 : -1));
        ray->bits = random_at(ray->bits, SILT_MAX_RULES);
        if (!sand_contains(ray->sand, next.x, next.y))
            ray->cell = (Cell){0};
        else if (!meet(ray, next))
            return false;
    }
    return true;
}

static Ray ray_of(Sand *sand, const FlyingCell *flying, uint64_t bits, silt_error *error) {
    const MaterialInfo *info = sand_material(sand, flying->cell.rank);
    const Vec2 velocity = {(double)flying->velocity[0] / FLIGHT_UNIT, (double)flying->velocity[1] / FLIGHT_UNIT};
    const double speed = vec2_length(velocity);
    return (Ray){
        .sand = sand,
        .cell = flying->cell,
        .in = point_at(flying_x(flying), flying_y(flying)),
        .at = {(double)flying->at[0] / FLIGHT_UNIT, (double)flying->at[1] / FLIGHT_UNIT},
        .way = speed > 0 ? vec2_scale(velocity, 1 / speed) : random_direction(bits),
        .index = info->refraction > 0 && speed > 0 ? clamp_double(ray_full_speed(info) / speed, 1, greatest_index) : 1,
        .bits = bits,
        .error = error};
}

static int32_t position_within(double at, int cell) {
    return cell * FLIGHT_UNIT + (int32_t)clamp_double((at - cell) * FLIGHT_UNIT + 0.5, 0, FLIGHT_UNIT - 1);
}

/* What is no ray any more starts from rest. */
static FlyingCell flying_cell_of(const Ray *ray) {
    const Vec2 velocity = vec2_scale(ray->way, ray_full_speed(info_of(ray)) / ray->index);
    return (FlyingCell){ray->cell,
                        {position_within(ray->at.x, ray->in.x), position_within(ray->at.y, ray->in.y)},
                        {flight_speed(velocity.x), flight_speed(velocity.y)}};
}

static void forget_struck(const Sand *sand) {
    Rays *rays = sand->rays;
    for (const GridPoint *at = rays->struck_points.items; at < list_end(&rays->struck_points); at++)
        rays->struck[at->y * sand_columns(sand) + column_of(at->x)] = 0;
    rays->struck_points.count = 0;
}

static void drop_ended(Sand *sand) {
    size_t kept = 0;
    for (size_t i = 0; i < sand->flying.count; i++)
        if (sand->flying.items[i].cell.rank) sand->flying.items[kept++] = sand->flying.items[i];
    sand->flying.count = kept;
}

/* Those that are launched on the way set out in the next step. */
bool sand_move_rays(Sand *sand, silt_error *error) {
    forget_struck(sand);
    const uint64_t key = sand_row_key(sand->key, RANDOM_RAYS, 0);
    bool done = true, any_moved = false;
    for (size_t i = 0, count = sand->flying.count; i < count && done; i++) {
        const MaterialInfo *info = sand_material(sand, sand->flying.items[i].cell.rank);
        if (!info->ray_speed) continue;
        Ray ray = ray_of(sand, &sand->flying.items[i], random_at(key, i), error);
        if (data_life(ray.cell.data) && !--ray.cell.data.life)
            ray.cell = cell_spawn(&sand->materials, info->leaves, ray.bits);
        done = trace(&ray);
        sand->flying.items[i] = flying_cell_of(&ray);
        any_moved = true;
    }
    if (!any_moved) return true;
    drop_ended(sand);
    sand->is_awake = sand->is_awake || !tileset_is_empty(&sand->grid.dirty);
    return done;
}
