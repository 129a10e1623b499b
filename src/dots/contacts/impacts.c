/* Impacts that happen at one time, by the generalized reflections of Smith, Kaufman, Vouga, Tamstorf and Grinspun
 * (2012). Only the contacts that are closing take part. The impulses that would just stop them all are found together,
 * so a symmetric hit stays symmetric, and 1 + e times those are given. Contacts that close as a result come next, at
 * the same time, so a blow runs down Newton's cradle. */
#include "dots/contacts/contacts.h"

enum { MAX_PASSES = 48 };

/* The passes end when no closing speed changes by more than this share of the greatest. */
static const double tolerance = 1e-9;

static double inverse_mass_of(const Dots *dots, uint32_t index) {
    return is_dot(index) ? inverse_mass(&dots->items[index]) : 0;
}

/* How much of a collision's closing speed the trial impulses take away. */
static double trial_relief(const Dots *dots, const Collision *collision) {
    const Vec2 other = is_dot(collision->pair.b) ? mover_of(dots->contacts, collision->pair.b)->trial : (Vec2){0, 0};
    return vec2_dot(vec2_sub(other, mover_of(dots->contacts, collision->pair.a)->trial), collision->normal);
}

static void add_to_trial(const Dots *dots, uint32_t index, Vec2 normal, double impulse) {
    if (!is_dot(index)) return;
    Mover *mover = mover_of(dots->contacts, index);
    mover->trial = vec2_add_scaled(mover->trial, normal, impulse * inverse_mass_of(dots, index));
}

/* Projected Gauss-Seidel. */
static void find_stopping_impulses(const Dots *dots, Collision *first, const Collision *end) {
    double fastest = 0;
    for (Collision *collision = first; collision < end; collision++) {
        collision->inverse_mass = inverse_mass_of(dots, collision->pair.a) + inverse_mass_of(dots, collision->pair.b);
        fastest = max_double(fastest, collision->closing);
    }
    double changed = fastest;
    for (int pass = 0; pass < (end - first > 1 ? MAX_PASSES : 1) && changed > tolerance * fastest; pass++) {
        changed = 0;
        for (Collision *collision = first; collision < end; collision++) {
            if (collision->closing == 0) continue;
            const double left = collision->closing - trial_relief(dots, collision);
            const double impulse = max_double(left / collision->inverse_mass, -collision->impulse);
            add_to_trial(dots, collision->pair.a, collision->normal, -impulse);
            add_to_trial(dots, collision->pair.b, collision->normal, impulse);
            collision->impulse += impulse;
            changed = max_double(changed, fabs(impulse) * collision->inverse_mass);
        }
    }
}

/* The multiple of the impulses that takes away the most energy. It is 1 if they have converged. Twice that takes none
 * and makes none, whether they have or not. */
static double best_multiple(const Dots *dots, const Collision *first, const Collision *end) {
    double work = 0, recoil = 0;
    for (const Collision *collision = first; collision < end; collision++) {
        work += collision->impulse * collision->closing;
        recoil += collision->impulse * trial_relief(dots, collision);
    }
    return recoil > 0 ? work / recoil : 0;
}

static void give_impulse(const Dots *dots, uint32_t index, Vec2 impulse, double time) {
    if (inverse_mass_of(dots, index) == 0) return;
    Motion *motion = &dots->contacts->motions.items[index];
    const Vec2 change = vec2_scale(impulse, inverse_mass_of(dots, index));
    dots->items[index].velocity = vec2_add(dots->items[index].velocity, change);
    motion->path = vec2_add(motion->path, change);
    motion->origin = vec2_add_scaled(motion->origin, change, -time);
}

static double rim_speed(const Dots *dots, uint32_t index) {
    return inverse_mass_of(dots, index) > 0 ? dots->attributes[index].spin * dots->items[index].radius : 0;
}

/* Coulomb's friction, up to what ends the slip. For discs that takes a third of the impulse that it would with no spin.
 */
static void rub(const Dots *dots, const Collision *collision, double normal_impulse, double time) {
    const DotPair pair = collision->pair;
    const Vec2 tangent = vec2_perpendicular(collision->normal);
    const double slip =
        vec2_dot(approach_velocity(dots, pair, time), tangent) + rim_speed(dots, pair.a) + rim_speed(dots, pair.b);
    const double most = dots->settings.friction * normal_impulse;
    const double impulse = clamp_double(slip / (3 * collision->inverse_mass), -most, most);
    give_impulse(dots, pair.a, vec2_scale(tangent, -impulse), time);
    give_impulse(dots, pair.b, vec2_scale(tangent, impulse), time);
    dots->attributes[pair.a].spin -= impulse * dots->items[pair.a].radius * inverse_inertia(&dots->items[pair.a]);
    if (is_dot(pair.b))
        dots->attributes[pair.b].spin -= impulse * dots->items[pair.b].radius * inverse_inertia(&dots->items[pair.b]);
}

static bool log_contact(const Dots *dots, DotPair pair, double time, silt_error *error) {
    Dot there = dots->items[pair.a];
    there.at = position_at(&dots->contacts->motions.items[pair.a], time);
    return dots_log_event(dots, SILT_EVENT_CONTACT, &there, &dots->items[pair.b], &there, error);
}

bool collide_all(Dots *dots, double time, silt_error *error) {
    Collision *const first = dots->contacts->collisions.items, *const end = list_end(&dots->contacts->collisions);
    if (first == end) return true;
    find_stopping_impulses(dots, first, end);
    const double multiple = (1 + dots->settings.restitution) * best_multiple(dots, first, end);
    for (const Collision *collision = first; collision < end; collision++) {
        const Vec2 impulse = vec2_scale(collision->normal, collision->impulse * multiple);
        give_impulse(dots, collision->pair.a, vec2_scale(impulse, -1), time);
        give_impulse(dots, collision->pair.b, impulse, time);
        mover_of(dots->contacts, collision->pair.a)->trial = (Vec2){0, 0};
        if (is_dot(collision->pair.b)) mover_of(dots->contacts, collision->pair.b)->trial = (Vec2){0, 0};
    }
    for (const Collision *collision = first; collision < end; collision++) {
        if (collision->impulse == 0) continue;
        if (dots->settings.friction > 0) rub(dots, collision, collision->impulse * multiple, time);
        if (dots->settings.contact_events && is_dot(collision->pair.b) &&
            !log_contact(dots, collision->pair, time, error))
            return false;
    }
    return true;
}
