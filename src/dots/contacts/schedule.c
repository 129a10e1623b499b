/* The impacts of one move, in the order of their times. Each pair that is on course to meet has an appointment. An
 * impact changes paths, which voids the appointments of its dots, and they look through the tree for new ones. */
#include "dots/contacts/contacts.h"

enum {
    /* Impacts that lose energy can come ever faster without end (inelastic collapse), and a light dot between heavy
     * ones has very many. After so many in one move, the more the less each loses, a dot stands still for the rest of
     * it, and is packed. */
    MIN_IMPACTS = 8,
    MAX_IMPACTS = 1000,

    /* Pairs that may be tested in one move. Only dots that lie on top of each other in hundreds use them up. */
    WORK_PER_DOT = 2000,
    WORK_OF_FEW = 400000
};

/* In seconds: impacts that are this close in time are one. */
static const double simultaneous = 1e-8;

static bool is_before(const Appointment *a, const Appointment *b) {
    if (a->time != b->time) return a->time < b->time;
    return a->pair.a != b->pair.a ? a->pair.a < b->pair.a : a->pair.b < b->pair.b;
}

static bool heap_push(Dots *dots, Appointment appointment, silt_error *error) {
    Contacts *contacts = dots->contacts;
    if (!list_push(&dots->runtime.allocator, &contacts->appointments, appointment, error)) return false;
    Appointment *heap = contacts->appointments.items;
    size_t at = contacts->appointments.count - 1;
    for (; at && is_before(&appointment, &heap[(at - 1) / 2]); at = (at - 1) / 2) heap[at] = heap[(at - 1) / 2];
    heap[at] = appointment;
    return true;
}

static Appointment heap_pop(Contacts *contacts) {
    Appointment *heap = contacts->appointments.items;
    const size_t count = --contacts->appointments.count;
    const Appointment first = heap[0], last = heap[count];
    size_t at = 0;
    for (size_t child = 1; child < count; at = child, child = 2 * at + 1) {
        child += child + 1 < count && is_before(&heap[child + 1], &heap[child]);
        if (!is_before(&heap[child], &last)) break;
        heap[at] = heap[child];
    }
    heap[at] = last;
    return first;
}

/* From `now`, or infinity. Dots that touch already and are closing meet at once. */
static double time_to_meet(const Dots *dots, DotPair pair, double now) {
    const Motion *a = &dots->contacts->motions.items[pair.a];
    if (!is_dot(pair.b)) {
        const Separation apart = separation_at(dots, pair, now);
        const double closing = vec2_dot(a->path, apart.normal);
        return closing > 0 ? max_double(apart.gap, 0) / closing : INFINITY;
    }
    const Motion *b = &dots->contacts->motions.items[pair.b];
    const Vec2 offset = vec2_sub(position_at(b, now), position_at(a, now)), path = vec2_sub(b->path, a->path);
    const double approach = -vec2_dot(offset, path), radii = dots->items[pair.a].radius + dots->items[pair.b].radius;
    if (approach <= 0) return INFINITY;
    const double miss = vec2_dot(vec2_perpendicular(offset), path);
    const double discriminant = vec2_dot(path, path) * radii * radii - miss * miss;
    if (discriminant <= 0) return INFINITY;
    return max_double(vec2_dot(offset, offset) - radii * radii, 0) / (approach + sqrt(discriminant));
}

static uint32_t impacts_of(const Contacts *contacts, uint32_t index) {
    return is_dot(index) ? contacts->motions.items[index].impacts : 0;
}

static bool make_appointment(Dots *dots, DotPair pair, double now, silt_error *error) {
    Contacts *contacts = dots->contacts;
    const double time = now + time_to_meet(dots, pair, now);
    if (time >= contacts->seconds) return true;
    if (is_dot(pair.b) && (!can_collide(&dots->items[pair.a], &dots->items[pair.b]) || are_partners(contacts, pair)))
        return true;
    if (is_dot(pair.b) && pair.b < pair.a) pair = (DotPair){pair.b, pair.a};
    return heap_push(dots, (Appointment){time, pair, {impacts_of(contacts, pair.a), impacts_of(contacts, pair.b)}},
                     error);
}

/* The tree's boxes grow to hold the dot's new path, so that others that change course find it. */
static bool look_for_dots(Dots *dots, uint32_t index, double now, silt_error *error) {
    Contacts *contacts = dots->contacts;
    Tree *tree = &dots->scratch->tree;
    const Motion *motion = &contacts->motions.items[index];
    const double radius = dots->items[index].radius;
    const Box box = box_union(box_around(position_at(motion, now), radius),
                              box_around(position_at(motion, contacts->seconds), radius));
    for (uint32_t at = 0; at < tree->nodes.count;) {
        TreeNode *node = &tree->nodes.items[at];
        if (motion->point - node->first < node->count) node->box = box_union(node->box, box);
        const bool overlaps = boxes_overlap(box, node->box);
        at = overlaps ? at + 1 : node->after;
        if (!overlaps || !node_is_leaf(node)) continue;
        if (contacts->work_left < node->count) return true;
        contacts->work_left -= node->count;
        for (const Point *point = tree->points.items + node->first;
             point < tree->points.items + node->first + node->count; point++) {
            const uint32_t other = point->dot;
            const bool is_on_course =
                contacts->motions.items[other].mover == 0 || !mover_of(contacts, other)->has_strayed;
            if (other == index || (is_on_course && !boxes_overlap(box, box_around(point->at, point->radius * 1.001))))
                continue;
            if (!make_appointment(dots, (DotPair){index, other}, now, error)) return false;
        }
    }
    return true;
}

/* The plane that it meets is kept as the others are, by its gap from where the dot began the move. */
static bool look_for_ground(Dots *dots, uint32_t index, double now, silt_error *error) {
    Contacts *contacts = dots->contacts;
    const Motion *motion = &contacts->motions.items[index];
    const Cast cast = {
        index, position_at(motion, now), motion->path, contacts->seconds - now,
        dots->items[index].flags & DOT_SUPPORTED ? resting_speed(dots, (DotPair){index, FIRST_WALL}, (Vec2){0, 0}) : 0};
    GroundHit hit;
    if (motion->mover) mover_of(contacts, index)->horizon = INFINITY;
    if (!dots->habitat.cast(dots->habitat.context, &cast, &hit)) return true;
    mover_of(contacts, index)->horizon = now + hit.seconds + simultaneous;
    if (!hit.bounces) return true;
    const Vec2 there = position_at(motion, now + hit.seconds);
    const Ground ground = {hit.normal, vec2_dot(vec2_sub(dots->items[index].at, there), hit.normal), 0};
    return list_push(&dots->runtime.allocator, &contacts->grounds, ground, error) &&
           make_appointment(dots, (DotPair){index, (uint32_t)(FIRST_GROUND + contacts->grounds.count - 1)}, now, error);
}

static bool look_ahead(Dots *dots, uint32_t index, double now, silt_error *error) {
    Contacts *contacts = dots->contacts;
    const Mover *mover = mover_of(contacts, index);
    if (dots->habitat.cast && !look_for_ground(dots, index, now, error)) return false;
    for (int wall = 0; wall < WALLS && bounces_off_walls(dots, &dots->items[index]); wall++)
        if (has_wall(dots, &dots->items[index], wall) &&
            !make_appointment(dots, (DotPair){index, (uint32_t)(FIRST_WALL + wall)}, now, error))
            return false;
    for (uint32_t i = 0; i < mover->ground_count; i++)
        if (!make_appointment(dots, (DotPair){index, FIRST_GROUND + mover->first_ground + i}, now, error)) return false;
    return contacts->motions.items[index].point == NO_INDEX || look_for_dots(dots, index, now, error);
}

/* It keeps its velocity, less what the pull would add while it stands still and does not fall. Returns whether it was
 * moving. */
static bool halt(const Dots *dots, uint32_t index, uint32_t other, double time) {
    if (!yields_to(dots, index, other)) return false;
    Dot *dot = &dots->items[index];
    Motion *motion = &dots->contacts->motions.items[index];
    const bool was_moving = motion->path.x != 0 || motion->path.y != 0;
    if (was_moving && !(dot->flags & DOT_SUPPORTED))
        dot->velocity.y -= gravity_on(dots, dot) * (dots->contacts->seconds - time);
    motion->origin = position_at(motion, time);
    motion->path = (Vec2){0, 0};
    mover_of(dots->contacts, index)->is_halted = true;
    if (dots->settings.restitution < 1) dot->flags |= DOT_PACKED;
    return was_moving;
}

/* Whether its velocity may be far from its path: it has been halted, or moved by the solver. */
static bool is_constrained(const Contacts *contacts, uint32_t index) {
    const uint32_t mover = is_dot(index) ? contacts->motions.items[index].mover : 0;
    return mover && (contacts->movers.items[mover - 1].is_halted || contacts->movers.items[mover - 1].place);
}

/* Adds it to the collisions, unless it is void or too slow for an impact. Dots that are halted are added with no speed.
 */
static bool keep_appointment(Dots *dots, Appointment appointment, double time, silt_error *error) {
    Contacts *contacts = dots->contacts;
    const DotPair pair = appointment.pair;
    if (appointment.impacts[0] != impacts_of(contacts, pair.a) ||
        appointment.impacts[1] != impacts_of(contacts, pair.b))
        return true;
    if (is_dot(pair.b) && (time > mover_of(contacts, pair.a)->horizon || time > mover_of(contacts, pair.b)->horizon))
        return true;
    Collision collision = {.pair = pair, .normal = separation_at(dots, pair, time).normal};
    collision.closing = vec2_dot(approach_velocity(dots, pair, time), collision.normal);
    const bool is_lone =
        !((dots->items[pair.a].flags | (is_dot(pair.b) ? dots->items[pair.b].flags : 0)) & DOT_SUPPORTED);
    const double slow = 1e-9 * dots->items[pair.a].radius / contacts->seconds +
                        (is_lone ? 0 : resting_speed(dots, pair, collision.normal));
    const Vec2 other_path = is_dot(pair.b) ? contacts->motions.items[pair.b].path : (Vec2){0, 0};
    const double path_closing = vec2_dot(vec2_sub(contacts->motions.items[pair.a].path, other_path), collision.normal);
    if (path_closing <= slow) return true;
    const double loss = max_double(1 - dots->settings.restitution, 1e-9);
    const uint32_t most = (uint32_t)clamp_double(MIN_IMPACTS / 2.0 / loss, MIN_IMPACTS, MAX_IMPACTS);
    const bool is_blocked = collision.closing <= 1e-3 * path_closing &&
                            (is_constrained(contacts, pair.a) || is_constrained(contacts, pair.b));
    if (appointment.impacts[0] >= most || appointment.impacts[1] >= most || are_packed(dots, pair) || is_blocked) {
        const bool halts_first = halt(dots, pair.a, pair.b, time), halts_second = halt(dots, pair.b, pair.a, time);
        if (!halts_first && !halts_second) return true;
        collision.closing = 0;
    } else if (collision.closing <= 0) {
        return true;
    }
    return list_push(&dots->runtime.allocator, &contacts->collisions, collision, error);
}

/* The habitat goes over the move again from here, since the path is straight only from the last impact on. */
static void note_turn(const Dots *dots, uint32_t index, DotPair pair, double time) {
    if (!dots->habitat.cast) return;
    DotAttributes *attributes = &dots->attributes[index];
    const Vec2 at = position_at(&dots->contacts->motions.items[index], time);
    if (dots->settings.ecosystem && !dot_is_inert(&dots->items[index])) return; /* its slow paths are not cast */
    attributes->start_position = at;
    attributes->is_clear_of_solids = false;
    attributes->is_on_ground |= pair.b >= FIRST_GROUND;
}

/* Calls for each dot of the collisions once. */
static bool change_course(Dots *dots, double time, silt_error *error) {
    Contacts *contacts = dots->contacts;
    for (int round = 0; round < 2; round++)
        for (size_t i = 0; i < 2 * contacts->collisions.count; i++) {
            const DotPair pair = contacts->collisions.items[i / 2].pair;
            const uint32_t index = i % 2 ? pair.b : pair.a;
            if (!yields_to(dots, index, i % 2 ? pair.a : pair.b)) continue;
            Mover *mover = mover_of(contacts, index);
            if (mover->is_deflected == (round == 0)) continue;
            mover->is_deflected = round == 0;
            mover->has_strayed = true;
            if (round == 0) contacts->motions.items[index].impacts++;
            if (round == 0) note_turn(dots, index, pair, time);
            if (round == 1 && !look_ahead(dots, index, time, error)) return false;
        }
    return true;
}

static bool make_first_appointments(Dots *dots, silt_error *error) {
    Contacts *contacts = dots->contacts;
    contacts->appointments.count = 0;
    contacts->work_left = WORK_OF_FEW + WORK_PER_DOT * dots->count;
    for (uint32_t i = 0; dots->habitat.cast && i < dots->count; i++)
        if (!(dots->items[i].flags & (DOT_STATIC | DOT_REMOVED)) && !look_for_ground(dots, i, 0, error)) return false;
    for (size_t i = 0; i < contacts->pairs.count; i++)
        if (!make_appointment(dots, contacts->pairs.items[i], 0, error)) return false;
    for (size_t i = 0; i < contacts->movers.count; i++) {
        const Mover *mover = &contacts->movers.items[i];
        if (mover->has_strayed && !(dots->items[mover->dot].flags & DOT_STATIC) &&
            !look_ahead(dots, mover->dot, 0, error))
            return false;
    }
    return true;
}

bool run_impacts(Dots *dots, silt_error *error) {
    Contacts *contacts = dots->contacts;
    if (!make_first_appointments(dots, error)) return false;
    while (contacts->appointments.count) {
        const double time = contacts->appointments.items[0].time;
        DotPair last = {NO_INDEX, NO_INDEX};
        contacts->collisions.count = 0;
        while (contacts->appointments.count && contacts->appointments.items[0].time <= time + simultaneous) {
            const Appointment next = heap_pop(contacts);
            const size_t before = contacts->collisions.count;
            if (next.pair.a == last.a && next.pair.b == last.b) continue; /* each of the two has made it */
            if (!keep_appointment(dots, next, time, error)) return false;
            if (contacts->collisions.count > before) last = next.pair;
        }
        if (!collide_all(dots, time, error) || !change_course(dots, time, error)) return false;
    }
    return true;
}
