/* Rays and light. A ray is a flying cell that goes straight, through anything, and tries its rules on each cell that it
 * meets.
 *
 *     rays.c     follows them from cell to cell
 *     optics.c   finds the slope of a surface, and reflects and refracts at it
 *     light.c    how much light falls on a cell
 */
#pragma once

#include "sand/grid/spans.h"

typedef struct Rays {
    /* Scratch: the positions that a ray that glows has struck in this step. Null until there is one. */
    uint64_t *struck; /* for each tile */
    GridPoints struck_points;
} Rays;

Rays *rays_create(const Sand *sand, silt_error *error);
void rays_destroy(Rays *rays, const silt_allocator *allocator);

/* A flying cell's velocity has a limit, so that of a faster ray is scaled down to it. Inside what bends it, a ray is
 * slower by the index of that, which is how it knows what it is in. */
static inline double ray_full_speed(const MaterialInfo *info) { return min_int(info->ray_speed, FLIGHT_TOP_SPEED); }

/* Where a ray goes from one cell into the next. */
typedef struct Surface {
    GridPoint from, to;
    RankSet beyond; /* the materials that lie beyond it; or null, for those that have the refraction of `to` */
} Surface;

/* A unit vector, toward the side of `from`. */
Vec2 surface_normal(const Sand *sand, Surface surface);

static inline Vec2 reflect(Vec2 way, Vec2 normal) { return vec2_add_scaled(way, normal, -2 * vec2_dot(way, normal)); }

/* By Snell's law, where `ratio` is the index before the surface over that beyond. Returns false if all is reflected. */
bool refract(Vec2 *way, Vec2 normal, double ratio);

/* The brightest that a cell sees, where full daylight is 1. */
double light_at(const Sand *sand, int x, int y);
