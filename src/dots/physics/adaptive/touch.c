/* Whether anything can touch during a step. A path strays from its chord by no more than a t^2 / 8, where a is its
 * greatest acceleration, so the chord is tested with that margin. */
#include "dots/physics/adaptive/system.h"

/* With no walls and no speed limit, dots_move still keeps dots within these. */
static const double max_coordinate = 1e12, absolute_max_speed = 1e10;

/* The acceleration may be greater between the nodes than at them, so this allows twice as much. */
static double margin_of(const Flight *flight, double seconds) { return flight->peak * seconds * seconds / 4; }

static double share_before_wall(double at, double shift, double least, double most) {
    if (at <= least || at >= most) return 0;
    if (at + shift < least) return (least - at) / shift;
    if (at + shift > most) return (most - at) / shift;
    return 1;
}

static double share_before_walls(const DotsSettings *settings, const Flight *flight, double reach) {
    Vec2 least = {-max_coordinate, -max_coordinate}, most = {max_coordinate, max_coordinate};
    if (settings->walls) {
        least = (Vec2){reach, reach};
        most = (Vec2){settings->size[0] - reach, settings->size[1] - reach};
    }
    return min_double(share_before_wall(flight->at.x, flight->shift.x, least.x, most.x),
                      share_before_wall(flight->at.y, flight->shift.y, least.y, most.y));
}

/* The first root of |offset + share * shift| = reach. */
static double share_before_contact(Vec2 offset, Vec2 shift, double reach) {
    const double outside = vec2_dot(offset, offset) - reach * reach;
    if (outside <= 0) return 0;
    const double closing = -vec2_dot(offset, shift);
    const double across = vec2_dot(vec2_perpendicular(offset), shift);
    const double discriminant = reach * reach * vec2_dot(shift, shift) - across * across;
    if (closing <= 0 || discriminant < 0) return 1;
    return min_double(outside / (closing + sqrt(discriminant)), 1);
}

double system_free_share(const System *system, double seconds) {
    const DotsSettings *settings = &system->dots->settings;
    const double limit = settings->max_speed > 0 ? settings->max_speed : absolute_max_speed;
    double share = 1;
    for (size_t i = 0; i < system->bodies.count; i++) {
        const Body *body = &system->bodies.items[i];
        const Flight *flight = &system->flights.items[i];
        if (body->is_fixed) continue;
        const Vec2 velocity = vec2_add(flight->velocity, flight->boost);
        if (max_double(vec2_dot(velocity, velocity), vec2_dot(flight->velocity, flight->velocity)) > limit * limit)
            return 0;
        share = min_double(share, share_before_walls(settings, flight, body->radius + margin_of(flight, seconds)));
    }
    for (const Link *link = system->links.items; link < list_end(&system->links); link++) {
        if (!link->can_touch) continue;
        const Flight *a = &system->flights.items[link->first], *b = &system->flights.items[link->second];
        const double radii = system->bodies.items[link->first].radius + system->bodies.items[link->second].radius;
        const double reach = radii + margin_of(a, seconds) + margin_of(b, seconds);
        share = min_double(share, share_before_contact(link_offset(system, link), vec2_sub(b->shift, a->shift), reach));
    }
    return share;
}
