/* A dot among solids. It goes in strides shorter than its radius, and after each is pushed out of the cells that it has
 * entered. A stride that cannot be mended is taken back, so no speed carries a dot through a wall.
 *
 * Cells can also come to a dot: sand slides against it, and wood grows into it. Those hold it off only as far as they
 * did when the tick began, and so push it nowhere. That is why a dot in a tight place lies still. */
#include "dots/physics/physics.h"
#include "world/coupling/parts.h"

enum { MOST_PUSHES = 6, MOST_STRIDES = 4096 /* in a tick; a dot that needs more falls short */ };

/* In cells. */
static const double least_radius = 0.25, slack = 1e-4;
static const double loose_within = 0.3; /* a grain that is this deep in a dot is no longer in its way */
static const double recovery = 0.1;     /* how fast a dot leaves hard cells that have come into it, in a tick */

static const double powder_bounce = 0.3; /* of the restitution */

typedef struct Move {
    Coupling *coupling;
    size_t index;
    Dot *body;
    Vec2 start; /* in cells, as `radius` is */
    double radius;
    double clearance; /* from the nearest hard cell at the start, and at most the radius */
    bool through_powder, has_touched;
} Move;

typedef struct Touch {
    double depth;
    Vec2 normal;
    const MaterialInfo *info; /* null if nothing is touched */
} Touch;

static Touch deepest_touch(const Move *move, Vec2 at, double gain) {
    const Coupling *coupling = move->coupling;
    const Sand *sand = coupling->sand;
    Touch deepest = {0};
    for (DiscWalk walk = disc_walk(sand, (Disc){at, move->radius}, FIRM_CELLS); disc_walk_on(&walk, sand);) {
        if (!is_solid_at(coupling, walk.x, walk.y)) continue;
        const MaterialInfo *info = info_at(coupling, walk.x, walk.y);
        double before = vec2_length(way_from_cell(walk.x, walk.y, move->start));
        if (!info->is_hard &&
            (move->through_powder || before < move->radius - min_double(loose_within, move->radius / 2)))
            continue;
        double kept = min_double(move->radius, info->is_hard ? max_double(before, move->clearance + gain) : before);
        Vec2 away = way_from_cell(walk.x, walk.y, at);
        double depth = kept - vec2_length(away);
        if (depth > max_double(deepest.depth, slack)) deepest = (Touch){depth, vec2_unit(away), info};
    }
    return deepest;
}

double ploughing_speed(const Coupling *coupling, const Dot *body, const MaterialInfo *powder) {
    return coupling->settings.firmness * sqrt(powder->density / dot_density(&coupling->dots->settings, body));
}

/* A walker keeps its pace up a slope, or a ledge with room above it. */
static bool climbs(const Move *move, Vec2 normal) {
    const Dots *dots = move->coupling->dots;
    Vec2 velocity = move->body->velocity, at = disc_of(move->coupling, move->body).at;
    if (!is_alive(dots, move->body) || gravity_on(dots, move->body) <= 0 || normal.y > 0 || normal.x * velocity.x >= 0)
        return false;
    return !is_solid_at(move->coupling, cell_at(at.x + (velocity.x > 0 ? 1 : -1) * (move->radius + 1)),
                        cell_at(at.y - 2.5)) &&
           velocity.y < fabs(velocity.x);
}

/* What the pull adds in a tick or two is not given back, or nothing would come to rest. The living land on their feet.
 */
static double restitution_for(const Dots *dots, const Dot *body, double closing, Vec2 normal) {
    double pull = fabs(gravity_on(dots, body));
    if (closing < 3 * pull * DT || (pull > 0 && is_alive(dots, body) && normal.y < -0.5)) return 0;
    return dots->settings.restitution;
}

static void bounce(Move *move, Touch touch) {
    Dot *body = move->body;
    double closing = -vec2_dot(body->velocity, touch.normal);
    move->has_touched = true;
    if (closing <= 0) return;
    if (climbs(move, touch.normal)) {
        Vec2 upward = vec2_perpendicular(vec2_scale(touch.normal, body->velocity.x > 0 ? 1 : -1));
        body->velocity = vec2_add_scaled(vec2_scale(upward, vec2_length(body->velocity) * 0.95), touch.normal, -1e-3);
        return;
    }
    double restitution = restitution_for(move->coupling->dots, body, closing, touch.normal);
    if (!touch.info->is_hard && !is_alive(move->coupling->dots, body)) restitution *= powder_bounce;
    body->velocity = vec2_add_scaled(body->velocity, touch.normal, (1 + restitution) * closing);
}

/* The harder the blow, the wider the crater. The body shares its momentum with what it throws. */
static bool plough(Move *move, Vec2 at, double hardness, silt_error *error) {
    Dot *body = move->body;
    double thrown = 0, width = min_double(1.2 * sqrt(hardness), 4);
    if (!throw_up(move->coupling, body, (Disc){at, move->radius * width + 0.3}, FIRM_CELLS, &thrown, error))
        return false;
    body->velocity = vec2_scale(body->velocity, body->mass / (body->mass + 2.5 * thrown / width));
    return true;
}

/* The first that a stride meets may give way, or break the dot. */
static bool strike(Move *move, Vec2 at, Touch touch, silt_error *error) {
    Coupling *coupling = move->coupling;
    double closing = -vec2_dot(move->body->velocity, touch.normal);
    double shatters = coupling->dots->types[move->body->type].shatters;
    if (shatters > 0 && closing > shatters) doom(coupling->dots, move->index);
    if (touch.info->is_hard || !coupling->settings.displacement) return true;
    double firm = ploughing_speed(coupling, move->body, touch.info);
    return closing <= firm || plough(move, at, closing / (firm + 1e-9), error);
}

/* Returns whether it found a place that is clear, and near enough to `from` that no wall can lie between the two. */
static bool push_out(Move *move, Vec2 from, Vec2 *at, double gain) {
    for (int i = 0; i < MOST_PUSHES; i++) {
        Touch touch = deepest_touch(move, *at, gain);
        if (!touch.info) return vec2_length(vec2_sub(*at, from)) < 1.9 * move->clearance;
        bounce(move, touch);
        *at = vec2_add_scaled(*at, touch.normal, touch.depth);
    }
    return false;
}

void meet_walls(const Dots *dots, Dot *body) {
    const DotsSettings *settings = &dots->settings;
    if (!settings->walls) return;
    bounce_between(&body->at.x, &body->velocity.x, body->radius, settings->size[0], settings->restitution);
    if (body->at.y >= body->radius && body->at.y <= settings->size[1] - body->radius) return;
    double restitution = restitution_for(dots, body, fabs(body->velocity.y), (Vec2){0, body->velocity.y > 0 ? -1 : 1});
    bounce_between(&body->at.y, &body->velocity.y, body->radius, settings->size[1], restitution);
}

/* By `way`, in pixels. */
static bool stride(Move *move, Vec2 way, silt_error *error) {
    Dot *body = move->body;
    const Coupling *coupling = move->coupling;
    Vec2 before = body->at, from = vec2_scale(before, coupling->per_pixel);
    body->at = vec2_add(before, way);
    meet_walls(coupling->dots, body);
    const Vec2 wanted = vec2_scale(body->at, coupling->per_pixel);
    Touch touch = deepest_touch(move, wanted, recovery);
    if (!touch.info) return true;
    if (!strike(move, wanted, touch, error)) return false;
    for (int attempt = 0; attempt < 2; attempt++) {
        Vec2 at = wanted;
        if (!push_out(move, from, &at, attempt ? 0 : recovery)) continue;
        body->at = vec2_scale(at, coupling->cell);
        return true;
    }
    body->at = before;
    body->velocity = (Vec2){0, 0};
    return true;
}

static double clearance_at_start(const Move *move) {
    const Sand *sand = move->coupling->sand;
    double least = move->radius;
    for (DiscWalk walk = disc_walk(sand, (Disc){move->start, least}, FIRM_CELLS); disc_walk_on(&walk, sand);)
        if (info_at(move->coupling, walk.x, walk.y)->is_hard)
            least = min_double(least, vec2_length(way_from_cell(walk.x, walk.y, move->start)));
    return max_double(least, least_radius);
}

/* The way is the dot's own move, and the shoves of its neighbours. Once something has changed its velocity, the rest of
 * the tick goes by that. */
static bool go(Move *move, Vec2 way, silt_error *error) {
    Dot *body = move->body;
    const Coupling *coupling = move->coupling;
    move->clearance = clearance_at_start(move);
    double longest = min_double(0.6 * move->clearance, 2) * coupling->cell;
    double left = 1;
    for (int i = 0; i < MOST_STRIDES && left > 0; i++) {
        double share = min_double(left, longest / (vec2_length(way) + 1e-30));
        Vec2 velocity = body->velocity;
        if (!stride(move, vec2_scale(way, share), error)) return false;
        if (velocity.x != body->velocity.x || velocity.y != body->velocity.y) way = vec2_scale(body->velocity, DT);
        left -= share;
        Vec2 at = disc_of(coupling, body).at;
        CellBox ahead =
            box_between(coupling->sand, at, vec2_add_scaled(at, way, left * coupling->per_pixel), move->radius);
        if (ahead.left <= ahead.right && ahead.top <= ahead.bottom) continue;
        body->at = vec2_add_scaled(body->at, way, coupling->dots->settings.walls ? 0 : left); /* it has left the grid */
        break;
    }
    if (move->has_touched && coupling->dots->gravity > 0)
        body->velocity = vec2_scale(body->velocity, 1 / (1 + coupling->settings.friction * DT));
    return true;
}

bool move_among_solids(Coupling *coupling, size_t index, bool through_powder, silt_error *error) {
    Dot *body = &coupling->dots->items[index];
    Vec2 was = coupling->dots->attributes[index].was, way = vec2_sub(body->at, was);
    Disc disc = disc_of(coupling, body);
    Move move = {coupling,
                 index,
                 body,
                 vec2_scale(was, coupling->per_pixel),
                 max_double(disc.radius, least_radius),
                 .through_powder = through_powder};
    body->at = was;
    return go(&move, way, error);
}
