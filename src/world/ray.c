#include "world/ray.h"

#include <assert.h>

#include "world/world.h"

/* Narrows the shares of a way to those at which it lies from 0 to `size` along one axis. */
static void clip(double from, double way, int size, double *first, double *last) {
    if (way == 0) {
        if (!(from >= 0 && from < size)) *last = -1;
        return;
    }
    *first = max_double(*first, min_double(-from / way, (size - from) / way));
    *last = min_double(*last, max_double(-from / way, (size - from) / way));
}

static double next_edge(int cell, double from, double way) {
    return way == 0 ? INFINITY : (cell + (way > 0) - from) / way;
}

bool walk_begin(CellWalk *walk, const Sand *sand, Vec2 from, Vec2 to) {
    Vec2 way = vec2_sub(to, from);
    *walk = (CellWalk){.last_share = 1, .step_x = way.x > 0 ? 1 : -1, .step_y = way.y > 0 ? 1 : -1};
    clip(from.x, way.x, sand_width(sand), &walk->share, &walk->last_share);
    clip(from.y, way.y, sand_height(sand), &walk->share, &walk->last_share);
    if (!(walk->share <= walk->last_share)) return false;
    Vec2 start = vec2_add_scaled(from, way, walk->share);
    walk->x = (int)clamp_double(start.x, 0, sand_width(sand) - 1);
    walk->y = (int)clamp_double(start.y, 0, sand_height(sand) - 1);
    walk->next_x = next_edge(walk->x, from.x, way.x);
    walk->each_x = way.x == 0 ? 0 : 1 / fabs(way.x);
    walk->next_y = next_edge(walk->y, from.y, way.y);
    walk->each_y = way.y == 0 ? 0 : 1 / fabs(way.y);
    return true;
}

bool walk_on(CellWalk *walk, const Sand *sand) {
    walk->share = min_double(walk->next_x, walk->next_y);
    if (walk->next_x < walk->next_y) {
        walk->x += walk->step_x;
        walk->next_x += walk->each_x;
    } else {
        walk->y += walk->step_y;
        walk->next_y += walk->each_y;
    }
    return walk->share <= walk->last_share && sand_contains(sand, walk->x, walk->y);
}

static void hit_cells(const silt_world *world, Vec2 from, Vec2 to, silt_hit *hit) {
    const Sand *sand = world->sand;
    double scale = world->dots ? 1.0 / world->settings.dots.scale : 1;
    CellWalk walk;
    for (bool on = walk_begin(&walk, sand, vec2_scale(from, scale), vec2_scale(to, scale)); on;
         on = walk_on(&walk, sand))
        if (sand_is(sand, walk.x, walk.y, FILLED_CELLS)) {
            *hit = (silt_hit){
                .share = walk.share, .material = silt_sand_cell(world, walk.x, walk.y).material, .dot = SILT_NO_DOT};
            return;
        }
}

static void hit_dots(const Dots *dots, Vec2 from, Vec2 way, silt_hit *hit) {
    for (size_t i = 0; i < dots->count; i++) {
        Vec2 to_centre = vec2_sub(dots->items[i].at, from);
        double along = vec2_dot(to_centre, way);
        double outside = vec2_dot(to_centre, to_centre) - dots->items[i].radius * dots->items[i].radius;
        double discriminant = along * along - vec2_dot(way, way) * outside;
        if (outside < 0 || along <= 0 || discriminant < 0) continue;
        double share = outside / (along + sqrt(discriminant));
        if (share < hit->share) *hit = (silt_hit){.share = share, .dot = i};
    }
}

bool silt_world_cast_ray(const silt_world *world, double x, double y, double to_x, double to_y, silt_hit *hit) {
    assert(world && hit);
    Vec2 from = {x, y}, to = {to_x, to_y}, way = vec2_sub(to, from);
    *hit = (silt_hit){.share = INFINITY, .dot = SILT_NO_DOT};
    if (!isfinite(way.x) || !isfinite(way.y)) return false;
    if (world->sand) hit_cells(world, from, to, hit);
    if (world->dots) hit_dots(world->dots, from, way, hit);
    hit->x = x + way.x * hit->share;
    hit->y = y + way.y * hit->share;
    return hit->share <= 1;
}
