/* Which contacts are resting ones. */
#include "dots/contacts/contacts.h"
#include "dots/physics/physics.h"

/* A contact rests if it closes no faster than so many ticks of the forces on it. An elastic one must be slower still,
 * since to rest loses its speed. */
static const double resting_ticks = 3, elastic_resting_ticks = 1.01;

/* Dots at the same point get a random normal. */
static Separation between_dots(const Dots *dots, DotPair pair, double time) {
    const Motion *motions = dots->contacts->motions.items;
    const Dot *a = &dots->items[pair.a], *b = &dots->items[pair.b];
    const Vec2 offset = vec2_sub(position_at(&motions[pair.b], time), position_at(&motions[pair.a], time));
    const double distance = vec2_length(offset), gap = distance - a->radius - b->radius;
    if (distance > 1e-9) return (Separation){vec2_scale(offset, 1 / distance), gap};
    const uint64_t key = dots_random_key(dots, DOT_RANDOM_SEPARATION);
    return (Separation){random_direction(random_at(random_at(key, a->id), b->id)), gap};
}

Separation separation_at(const Dots *dots, DotPair pair, double time) {
    if (is_dot(pair.b)) return between_dots(dots, pair, time);
    const Dot *dot = &dots->items[pair.a];
    const Vec2 at = position_at(&dots->contacts->motions.items[pair.a], time);
    switch (pair.b - FIRST_WALL) {
    case 0: return (Separation){{-1, 0}, at.x - dot->radius};
    case 1: return (Separation){{1, 0}, dots->settings.size[0] - at.x - dot->radius};
    case 2: return (Separation){{0, -1}, at.y - dot->radius};
    case 3: return (Separation){{0, 1}, dots->settings.size[1] - at.y - dot->radius};
    default: break;
    }
    const Ground *ground = &dots->contacts->grounds.items[pair.b - FIRST_GROUND];
    return (Separation){vec2_scale(ground->normal, -1), ground->gap + vec2_dot(vec2_sub(at, dot->at), ground->normal)};
}

/* Two dots that fall together do not press on each other, but they do once one of them is held up. */
double resting_speed(const Dots *dots, DotPair pair, Vec2 normal) {
    const Motion *motions = dots->contacts->motions.items;
    const Vec2 own = motions[pair.a].kick, other = is_dot(pair.b) ? motions[pair.b].kick : (Vec2){0, 0};
    double pressing = fabs(vec2_dot(vec2_sub(own, other), normal));
    const int flags = dots->items[pair.a].flags | (is_dot(pair.b) ? dots->items[pair.b].flags : 0);
    if (flags & DOT_SUPPORTED)
        pressing = max_double(pressing, sqrt(max_double(vec2_dot(own, own), vec2_dot(other, other))));
    return pressing * (dots->settings.restitution < 1 ? resting_ticks : elastic_resting_ticks);
}

static double smaller_radius(const Dots *dots, DotPair pair) {
    const double radius = dots->items[pair.a].radius;
    return is_dot(pair.b) ? min_double(radius, dots->items[pair.b].radius) : radius;
}

static void displace(const Dots *dots, uint32_t index, Vec2 normal, double distance) {
    Motion *motion = &dots->contacts->motions.items[index];
    motion->origin = vec2_add_scaled(motion->origin, normal, distance);
    if (fabs(distance) > motion->margin / 2) mover_of(dots->contacts, index)->has_strayed = true;
}

/* Positions change and velocities do not, so that an overlap makes no motion. */
static void move_apart(const Dots *dots, DotPair pair, Vec2 normal, double distance) {
    const double own = inverse_mass(&dots->items[pair.a]),
                 other = is_dot(pair.b) ? inverse_mass(&dots->items[pair.b]) : 0;
    displace(dots, pair.a, normal, -distance * own / (own + other));
    if (is_dot(pair.b)) displace(dots, pair.b, normal, distance * other / (own + other));
}

/* Dots that are pressed this hard must be solved with all that they touch. Else a stack could sink and be moved back in
 * every tick, and never stop. */
static void pack(const Dots *dots, DotPair pair) {
    if (dots->settings.restitution == 1 || !is_dot(pair.b)) return;
    if (yields_to(dots, pair.a, pair.b)) dots->items[pair.a].flags |= DOT_PACKED;
    if (yields_to(dots, pair.b, pair.a)) dots->items[pair.b].flags |= DOT_PACKED;
}

/* Sets `rests`, and adds the pair to the list if it does. */
static bool consider(Dots *dots, DotPair pair, bool *rests, silt_error *error) {
    Contacts *contacts = dots->contacts;
    const Motion *motions = contacts->motions.items;
    const Separation apart = separation_at(dots, pair, 0);
    const double radius = smaller_radius(dots, pair), slow = resting_speed(dots, pair, apart.normal);
    *rests = false;
    const double reach = are_packed(dots, pair) ? INFINITY : touching_gap * radius + slow * contacts->seconds;
    if (apart.gap > reach || are_partners(contacts, pair)) return true;
    const Vec2 approach = is_dot(pair.b) ? vec2_sub(motions[pair.a].path, motions[pair.b].path) : motions[pair.a].path;
    const double closing = vec2_dot(approach, apart.normal);
    Resting resting = {pair, touch_recall(dots, pair), apart.normal, apart.gap};
    *rests = (slow > 0 && closing <= slow) || are_packed(dots, pair);
    const double left = *rests ? MAX_RESTING_DEPTH * radius : 0;
    if (apart.gap < -left && pair.b < FIRST_GROUND) {
        move_apart(dots, pair, apart.normal, -left - apart.gap);
        resting.gap = -left;
        if (*rests) pack(dots, pair);
    }
    return !*rests || list_push(&dots->runtime.allocator, &contacts->resting, resting, error);
}

static bool consider_walls(Dots *dots, uint32_t index, silt_error *error) {
    const Dot *dot = &dots->items[index];
    const Motion *motion = &dots->contacts->motions.items[index];
    const Vec2 from = motion->origin, to = position_at(motion, dots->contacts->seconds);
    const double reach = dot->radius + 2 * motion->margin;
    const bool is_near[WALLS] = {
        min_double(from.x, to.x) < reach, max_double(from.x, to.x) > dots->settings.size[0] - reach,
        min_double(from.y, to.y) < reach, max_double(from.y, to.y) > dots->settings.size[1] - reach};
    for (int wall = 0; wall < WALLS; wall++) {
        if (!is_near[wall] || !has_wall(dots, dot, wall)) continue;
        const DotPair pair = {index, (uint32_t)(FIRST_WALL + wall)};
        bool rests;
        if (!consider(dots, pair, &rests, error)) return false;
        if (!rests && bounces_off_walls(dots, dot) &&
            !list_push(&dots->runtime.allocator, &dots->contacts->pairs, pair, error))
            return false;
    }
    return true;
}

/* The ground on which a dot does not rest is left to the habitat. */
static bool consider_ground(Dots *dots, uint32_t index, silt_error *error) {
    Contacts *contacts = dots->contacts;
    Ground found[MAX_GROUNDS];
    const int count =
        dots->habitat.find_ground(dots->habitat.context, index, 2 * contacts->motions.items[index].margin, found);
    for (int i = 0; i < count; i++) {
        bool rests;
        if (!list_push(&dots->runtime.allocator, &contacts->grounds, found[i], error) ||
            !consider(dots, (DotPair){index, (uint32_t)(FIRST_GROUND + contacts->grounds.count - 1)}, &rests, error))
            return false;
        if (!rests) {
            contacts->grounds.count--;
            continue;
        }
        Mover *mover = mover_of(contacts, index);
        if (!mover->ground_count++) mover->first_ground = (uint32_t)contacts->grounds.count - 1;
    }
    return true;
}

bool find_resting(Dots *dots, silt_error *error) {
    Contacts *contacts = dots->contacts;
    contacts->resting.count = 0;
    contacts->grounds.count = 0;
    if (!touches_index(dots, error)) return false;
    size_t kept = 0;
    for (size_t i = 0; i < contacts->pairs.count; i++) {
        bool rests;
        if (!consider(dots, contacts->pairs.items[i], &rests, error)) return false;
        if (!rests) contacts->pairs.items[kept++] = contacts->pairs.items[i];
    }
    contacts->pairs.count = kept;
    for (uint32_t i = 0; (dots->settings.walls || dots->habitat.find_ground) && i < dots->count; i++) {
        const bool is_near_wall = dots->settings.walls && contacts->motions.items[i].is_near_wall;
        if ((!is_near_wall && !dots->habitat.find_ground) || dots->items[i].flags & (DOT_STATIC | DOT_REMOVED))
            continue;
        if (is_near_wall && !consider_walls(dots, i, error)) return false;
        if (dots->habitat.find_ground && !consider_ground(dots, i, error)) return false;
    }
    return true;
}
