/* Contacts are found for the way that a body is expected to go. A blow sends it another way, and a contact yields to a
 * load that is too sudden. So such a body is followed once more, along the way that the solver gave it, and stops where
 * that would take it into something. It keeps its velocity, for the next step to deal with, but gains none for the time
 * that it has lost. One that gets nowhere loses spin, since it is a corner's arc that the solver cannot foresee. */
#include "rigid/stages.h"

/* Two bodies first lose only a part of their move against each other, and then all of it, so that shards which are
 * wedged together still fall. In the last rounds, those that still collide stay where they were. */
enum { GENTLE_ROUNDS = 3, RELATIVE_ROUNDS = 9, MAX_ROUNDS = 18 };

/* In cells: an overlap that may not be passed, and that to which a move is then cut. */
static const double most_overlap = 0.45, allowed_overlap = 0.25;

/* Below this share of its move a body is stalled, and keeps this share of its spin. */
static const double stalled_share = 0.2, stalled_spin = 0.7;

/* The share of their moves that a pair can make. */
static double safe_share(const Narrowphase *found) {
    double share = 1;
    for (const ContactPoint *point = found->points.items; point < list_end(&found->points); point++) {
        if (point->end_gap > -most_overlap || point->end_gap > point->gap - 0.05) continue;
        share = min_double(share, max_double(point->gap + allowed_overlap, 0) / (point->gap - point->end_gap));
    }
    return share;
}

static double in_common(double a, double b) { return clamp_double(a, min_double(b, 0), max_double(b, 0)); }

/* It goes no further than either would have, so it meets nothing that they were not checked for. */
static Vec2 common_shift(BodyPair pair) {
    if (!pair.a || body_is_asleep(pair.a) || body_is_asleep(pair.b)) return (Vec2){0, 0};
    return (Vec2){in_common(pair.a->shift.x, pair.b->shift.x), in_common(pair.a->shift.y, pair.b->shift.y)};
}

static double length_of_move(const RigidBody *body) {
    return vec2_length(body->shift) + fabs(body->turn) * body->reach;
}

/* Leaves it a share of its move beyond `common`. */
static void cut_short(RigidBody *body, Vec2 common, double share) {
    if (!body || body_is_asleep(body)) return;
    const double before = length_of_move(body);
    body->shift = vec2_add_scaled(common, vec2_sub(body->shift, common), share);
    body->turn *= share;
    const double kept = before > 0 ? length_of_move(body) / before : 0;
    const Vec2 pull = vec2_scale(body->loads.force, body->share_of_move / (body->mass + body->loads.added_mass));
    if (vec2_dot(body->velocity, pull) > vec2_dot(pull, pull))
        body->velocity = vec2_add_scaled(body->velocity, pull, kept - 1);
    if (body->share_of_move >= stalled_share && body->share_of_move * kept < stalled_share) body->spin *= stalled_spin;
    body->share_of_move *= kept;
    body->has_swerved = true;
    body_sweep(body);
}

static bool check_pair(Rigid *rigid, BodyPair pair, int round, silt_error *error) {
    if (!pair.b->is_suspect && !(pair.a && pair.a->is_suspect)) return true;
    if (pair.b->is_guest && (pair.a ? body_is_asleep(pair.a) : !pair.b->is_touched)) return true;
    if (!contacts_find_points(rigid, pair, error)) return false;
    const double share = safe_share(&rigid->narrowphase);
    if (share == 1) return true;
    const Vec2 common = round < RELATIVE_ROUNDS ? common_shift(pair) : (Vec2){0, 0};
    cut_short(pair.a, common, round < GENTLE_ROUNDS ? share : 0);
    cut_short(pair.b, common, round < GENTLE_ROUNDS ? share : 0);
    return true;
}

bool rigid_move_guest(Rigid *rigid, RigidBody *guest, Vec2 to, silt_error *error) {
    guest->shift = vec2_sub(to, guest->position);
    guest->turn = 0;
    body_sweep(guest);
    double share = 1;
    for (size_t i = 0; i < rigid->bodies.count; i++) {
        RigidBody *body = rigid->bodies.items[i];
        if (body_is_asleep(body) || !aabb_overlap(body->bounds, guest->bounds)) continue;
        if (!contacts_find_points(rigid, (BodyPair){body, guest}, error)) return false;
        share = min_double(share, safe_share(&rigid->narrowphase));
    }
    guest->position = share < 1 ? vec2_add_scaled(guest->position, guest->shift, share) : to;
    return true;
}

/* Returns whether any body is suspect. */
static bool find_suspects(Rigid *rigid) {
    bool any = false;
    for (size_t i = 0; i < rigid->awake.count; i++) {
        RigidBody *body = rigid->awake.items[i];
        body->is_suspect = body->has_swerved;
        body->has_swerved = false;
        any |= body->is_suspect;
    }
    return any;
}

bool backstop_moves(Rigid *rigid, silt_error *error) {
    if (!find_suspects(rigid)) return true;
    for (size_t i = 0; i < rigid->awake.count; i++) body_sweep(rigid->awake.items[i]);
    if (!broadphase_pair_awake(rigid, error) || !broadphase_add_sleepers(rigid, 0, error)) return false;
    int round = 0;
    do {
        for (size_t i = 0; i < rigid->awake.count; i++)
            if (!check_pair(rigid, (BodyPair){NULL, rigid->awake.items[i]}, round, error)) return false;
        for (size_t i = 0; i < rigid->pairs.count; i++)
            if (!check_pair(rigid, rigid->pairs.items[i], round, error)) return false;
    } while (find_suspects(rigid) && ++round < MAX_ROUNDS);
    for (size_t i = 0; i < rigid->awake.count; i++) rigid->awake.items[i]->is_suspect = false;
    return true;
}
