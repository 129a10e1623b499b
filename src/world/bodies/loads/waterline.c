/* A body's cells move a whole row at a time, and so does the level that they push up. Taken as they are, those steps
 * would keep a raft bobbing between two rows for ever. So the level is made continuous. A layer that is only partly
 * filled counts by its share, and the level is raised by what the body would displace if its cells were where it truly
 * is. */
#include "world/bodies/loads/loads.h"

enum { HIGHEST_WATERLINE = 3 }; /* in cells over the last wet face */

typedef struct Surface {
    double level;
    int length;
} Surface;

static bool is_liquid(const Sand *sand, int x, int y) {
    return sand_contains(sand, x, y) && sand_is(sand, x, y, LIQUID_CELLS);
}

/* The mean over the pool to one side of a column whose top is known, to a cell up or down. */
static Surface surface_beside(const Sand *sand, GridPoint top, int way, int reach) {
    int length = 0, cells = 0;
    for (int x = top.x; length < reach && (is_liquid(sand, x, top.y) || is_liquid(sand, x, top.y + 1));
         x += way, length++)
        cells += is_liquid(sand, x, top.y) + is_liquid(sand, x, top.y - 1);
    return (Surface){top.y + 1 - (double)cells / length, length};
}

/* How much lower a face is than its cells. */
static double lag_at(const Loading *loading, const Probe *probe) {
    const RigidBody *body = &loading->body->rigid;
    const Vec2 at = vec2_add(body->position, probe->arm);
    const Vec2 drawn = pose_to_world(raster_pose(&loading->body->raster), pose_to_local(body_pose(body), at));
    return clamp_double(at.y - drawn.y, -1, 1);
}

/* A body whose top is level with the surface displaces no more by going lower. */
void measure_waterline(Loading *loading, Probe *wet, const Probe *dry) {
    const Sand *sand = loading->bodies->sand;
    const RigidBody *body = &loading->body->rigid;
    if (wet->medium != MEDIUM_LIQUID || !dry->is_known) return;
    GridPoint top = wet->at;
    while (top.y > wet->at.y - HIGHEST_WATERLINE && is_liquid(sand, top.x, top.y - 1)) top.y--;
    const bool is_awash = dry->normal.y < -0.9;
    double level = top.y + (is_awash ? lag_at(loading, wet) : 0);
    if (!is_awash && body_top_speed(body) <= GENTLE_SPEED) {
        const int way = (fabs(wet->normal.x) > 0.5 ? wet->normal.x : wet->arm.x) < 0 ? -1 : 1;
        const Surface surface = surface_beside(sand, top, way, spread_of_liquid(body, true));
        level = surface.level - lag_at(loading, wet) * min_double(fabs(wet->arm.x) / surface.length, 3);
    }
    loading->freeboards += !is_awash;
    wet->pressure = dry->pressure + wet->material->density * (depth_of(loading, wet) - level);
    wet->is_known = true;
}
