#include "world/queries/ray.h"

#include <assert.h>

#include "world/bodies/bodies.h"
#include "world/world.h"

/* Clips the interval [first, last] of a segment to where it lies between 0 and `size` on one axis. */
static void clip(double from, double delta, int size, double *first, double *last) {
    if (delta == 0) {
        if (!(from >= 0 && from < size)) *last = -1;
        return;
    }
    *first = max_double(*first, min_double(-from / delta, (size - from) / delta));
    *last = min_double(*last, max_double(-from / delta, (size - from) / delta));
}

static double next_edge(int cell, double from, double delta) {
    return delta == 0 ? INFINITY : (cell + (delta > 0) - from) / delta;
}

bool ray_walk_begin(RayWalk *walk, const Sand *sand, Vec2 from, Vec2 to) {
    Vec2 delta = vec2_sub(to, from);
    *walk = (RayWalk){.last_share = 1, .step_x = delta.x > 0 ? 1 : -1, .step_y = delta.y > 0 ? 1 : -1};
    clip(from.x, delta.x, sand_width(sand), &walk->share, &walk->last_share);
    clip(from.y, delta.y, sand_height(sand), &walk->share, &walk->last_share);
    if (!(walk->share <= walk->last_share)) return false;
    Vec2 start = vec2_add_scaled(from, delta, walk->share);
    walk->x = (int)clamp_double(start.x, 0, sand_width(sand) - 1);
    walk->y = (int)clamp_double(start.y, 0, sand_height(sand) - 1);
    walk->next_x = next_edge(walk->x, from.x, delta.x);
    walk->step_share_x = delta.x == 0 ? 0 : 1 / fabs(delta.x);
    walk->next_y = next_edge(walk->y, from.y, delta.y);
    walk->step_share_y = delta.y == 0 ? 0 : 1 / fabs(delta.y);
    return true;
}

bool ray_walk_next(RayWalk *walk, const Sand *sand) {
    walk->share = min_double(walk->next_x, walk->next_y);
    if (walk->next_x < walk->next_y) {
        walk->x += walk->step_x;
        walk->next_x += walk->step_share_x;
    } else {
        walk->y += walk->step_y;
        walk->next_y += walk->step_share_y;
    }
    return walk->share <= walk->last_share && sand_contains(sand, walk->x, walk->y);
}

static void hit_cells(const silt_world *world, Vec2 from, Vec2 to, silt_hit *hit) {
    const Sand *sand = world->sand;
    double scale = world->dots ? 1.0 / world->settings.dots.scale : 1;
    RayWalk walk;
    for (bool on = ray_walk_begin(&walk, sand, vec2_scale(from, scale), vec2_scale(to, scale)); on;
         on = ray_walk_next(&walk, sand))
        if (sand_is(sand, walk.x, walk.y, FILLED_CELLS)) {
            const CellBody *body = bodies_owner(world->bodies, walk.x, walk.y);
            *hit = (silt_hit){.share = walk.share,
                              .material = sand_material(sand, bodies_rank_at(world->bodies, walk.x, walk.y))->id,
                              .dot = SILT_NO_DOT,
                              .body = body ? body->rigid.id : SILT_NO_BODY};
            return;
        }
}

static void hit_dots(const Dots *dots, Vec2 from, Vec2 delta, silt_hit *hit) {
    for (size_t i = 0; i < dots->count; i++) {
        Vec2 to_centre = vec2_sub(dots->items[i].at, from);
        double along = vec2_dot(to_centre, delta);
        double outside = vec2_dot(to_centre, to_centre) - dots->items[i].radius * dots->items[i].radius;
        double discriminant = along * along - vec2_dot(delta, delta) * outside;
        if (outside < 0 || along <= 0 || discriminant < 0) continue;
        double share = outside / (along + sqrt(discriminant));
        if (share < hit->share) *hit = (silt_hit){.share = share, .dot = i};
    }
}

bool silt_world_cast_ray(const silt_world *world, double x, double y, double to_x, double to_y, silt_hit *hit) {
    assert(world && hit);
    Vec2 from = {x, y}, to = {to_x, to_y};
    Vec2 delta = vec2_sub(to, from);
    *hit = (silt_hit){.share = INFINITY, .dot = SILT_NO_DOT};
    if (!isfinite(delta.x) || !isfinite(delta.y)) return false;
    if (world->sand) hit_cells(world, from, to, hit);
    if (world->dots) hit_dots(world->dots, from, delta, hit);
    hit->x = x + delta.x * hit->share;
    hit->y = y + delta.y * hit->share;
    return hit->share <= 1;
}
