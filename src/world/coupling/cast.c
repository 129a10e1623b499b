/* When a dot's path meets the ground, so that this takes its turn among the dot's other impacts. */
#include "world/coupling/query/coarse_grid.h"

enum { MAX_STAGES = 2048 };

/* In cells: how much of the path is looked at together. */
static const double stage_length = 4;

/* The share of a path at which a point comes within `radius` of another, or infinity. */
static double share_to_point(Vec2 offset, Vec2 path, double radius) {
    const double approach = vec2_dot(offset, path), miss = vec2_dot(vec2_perpendicular(offset), path);
    const double discriminant = vec2_dot(path, path) * radius * radius - miss * miss;
    if (approach <= 0 || discriminant <= 0) return INFINITY;
    return max_double(vec2_dot(offset, offset) - radius * radius, 0) / (approach + sqrt(discriminant));
}

/* The same for a side of a cell that faces along one axis. The cell begins at `low` on that axis, and `beside` on the
 * other. */
static double share_to_side(double low, double beside, double along, double across, double radius) {
    if (along == 0) return INFINITY;
    const double distance = along > 0 ? low : -low - 1;
    const double share = max_double(distance - radius, 0) / fabs(along), there = across * share;
    return distance > 0 && there >= beside && there <= beside + 1 ? share : INFINITY;
}

static double share_to_cell(int x, int y, CellDisc disc, Vec2 path) {
    const Vec2 low = {x - disc.at.x, y - disc.at.y};
    double share = min_double(share_to_side(low.x, low.y, path.x, path.y, disc.radius),
                              share_to_side(low.y, low.x, path.y, path.x, disc.radius));
    for (int corner = 0; corner < 4; corner++)
        share =
            min_double(share, share_to_point((Vec2){low.x + (corner & 1), low.y + (corner >> 1)}, path, disc.radius));
    return share;
}

/* `hit->seconds` gets the share of the stage. */
static bool cast_stage(const Coupling *coupling, const Cast *cast, CellDisc disc, Vec2 path, GroundHit *hit) {
    const Sand *sand = coupling->sand;
    const CellDisc swept = {vec2_add_scaled(disc.at, path, 0.5), disc.radius + vec2_length(path) / 2};
    hit->seconds = 1;
    for (DiscIterator it = disc_iterator(sand, swept, FIRM_CELLS); disc_next(&it, sand);) {
        const double share = share_to_cell(it.x, it.y, disc, path);
        if (share >= hit->seconds || !is_solid_at(coupling, it.x, it.y)) continue;
        const bool is_hard = material_at(coupling, it.x, it.y)->is_hard;
        if (!is_hard && vec2_length(offset_from_cell(it.x, it.y, disc.at)) < disc.radius - MAX_POWDER_DEPTH) continue;
        const Vec2 normal = surface_at(coupling, it.x, it.y, vec2_add_scaled(disc.at, path, share)).normal;
        if (-vec2_dot(cast->velocity, normal) > cast->least_closing) *hit = (GroundHit){share, normal, is_hard};
    }
    return hit->seconds < 1;
}

/* The living climb what they meet, grains give way, and some dots shatter. solid_collision.c does all of that. */
bool cast_at_ground(const void *context, const Cast *cast, GroundHit *hit) {
    const Coupling *coupling = context;
    const Dot *dot = &coupling->dots->items[cast->index];
    const Vec2 path = vec2_scale(cast->velocity, cast->seconds * coupling->cells_per_pixel);
    CellDisc disc = {vec2_scale(cast->from, coupling->cells_per_pixel),
                     max_double(disc_of(coupling, dot).radius, MIN_SOLID_RADIUS)};
    const double length = vec2_length(path);
    const bool is_alive_and_slow = is_alive(coupling->dots, dot) && length < disc.radius;
    if (is_alive_and_slow || coupling->dots->attributes[cast->index].buried_ticks ||
        vec2_length(cast->velocity) <= cast->least_closing ||
        !coarse_query_path(coupling, disc.at, vec2_add(disc.at, path), disc.radius + 1.5).firm)
        return false;
    const double stage = min_double(stage_length / length, 1);
    for (int i = 0; i < MAX_STAGES && i * stage < 1; i++) {
        const double share = min_double(stage, 1 - i * stage);
        if (cast_stage(coupling, cast, disc, vec2_scale(path, share), hit)) {
            hit->seconds = (i * stage + hit->seconds * share) * cast->seconds;
            hit->bounces &= !is_alive(coupling->dots, dot) && coupling->dots->types[dot->type].shatters == 0;
            return true;
        }
        disc.at = vec2_add_scaled(disc.at, path, share);
    }
    return false;
}
