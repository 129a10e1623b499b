/* Dots that meet become one, under "dots.merge". */
#include "dots/contacts/contacts.h"

/* Whether `a` survives a merge with `b`: a static dot wins, then the heavier, then the older. */
static bool outweighs(const Dot *a, const Dot *b) {
    if ((a->flags ^ b->flags) & DOT_STATIC) return a->flags & DOT_STATIC;
    return a->mass != b->mass ? a->mass > b->mass : a->id < b->id;
}

/* Conserves mass, momentum, the centre of mass, area, charge, magnetic moment and stored energy. */
static bool merge(Dots *dots, uint32_t survivor, uint32_t absorbed, silt_error *error) {
    Dot *a = &dots->items[survivor], *b = &dots->items[absorbed];
    CHECK(a != b && !dot_is_removed(a) && !dot_is_removed(b));
    double fraction = a->flags & DOT_STATIC ? 0 : b->mass / (a->mass + b->mass);
    a->at = vec2_add_scaled(a->at, vec2_sub(b->at, a->at), fraction);
    a->velocity = vec2_add_scaled(a->velocity, vec2_sub(b->velocity, a->velocity), fraction);
    Motion *own = &dots->contacts->motions.items[survivor];
    own->origin = a->at;
    own->path = vec2_add_scaled(own->path, vec2_sub(dots->contacts->motions.items[absorbed].path, own->path), fraction);
    a->mass += b->mass;
    if (!dot_is_massless(b)) a->radius = min_double(vec2_length((Vec2){a->radius, b->radius}), SILT_MAX_RADIUS);
    dots->attributes[survivor].charge += dots->attributes[absorbed].charge;
    dots->attributes[survivor].moment += dots->attributes[absorbed].moment;
    dots->lives[survivor].energy += dots->lives[absorbed].energy;
    dots_remove(dots, absorbed);
    return dots_log_event(dots, SILT_EVENT_MERGE, a, b, b, error);
}

bool merge_pairs(Dots *dots, silt_error *error) {
    const Contacts *contacts = dots->contacts;
    for (const DotPair *pair = contacts->pairs.items; pair < list_end(&contacts->pairs); pair++) {
        const Dot *a = &dots->items[pair->a], *b = &dots->items[pair->b];
        const double radii = a->radius + b->radius;
        if ((a->flags | b->flags) & DOT_REMOVED ||
            least_distance_squared(&contacts->motions.items[pair->a], &contacts->motions.items[pair->b],
                                   contacts->seconds) >= radii * radii)
            continue;
        if (!(outweighs(a, b) ? merge(dots, pair->a, pair->b, error) : merge(dots, pair->b, pair->a, error)))
            return false;
    }
    return true;
}
