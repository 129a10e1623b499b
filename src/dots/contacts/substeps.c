/* Substeps for close pairs. One step of Euler cannot follow two dots whose force on each other changes much within a
 * tick, and would make or lose energy. Such a pair's relative motion is integrated by itself in finer steps, bounces
 * included, and takes the place of the kick that the two had from each other.
 *
 * A velocity under Euler is that of the middle of the tick before. A close pair ends with true ones, which are what a
 * user expects to read, and its dots keep the difference as their `lag` until the next tick. */
#include "dots/contacts/contacts.h"
#include "dots/physics/pair.h"

enum { MAX_PAIR_SUBSTEPS = 500 };

/* The angular frequency of the pair's motion, times a substep. */
static const double stiffness_of_substep = 0.06;

typedef struct Orbit {
    Pair law;
    Vec2 offset, velocity;
    double energy; /* for a unit of reduced mass */
    bool bounces, has_stopped, has_touched;
} Orbit;

static double potential_of(const Orbit *orbit) {
    Pair specific = orbit->law;
    specific.force = specific.acceleration;
    return pair_potential(&specific, vec2_dot(orbit->offset, orbit->offset));
}

static Vec2 acceleration_of(const Orbit *orbit) {
    return vec2_scale(orbit->offset, pair_acceleration(&orbit->law, vec2_dot(orbit->offset, orbit->offset)));
}

/* Gives it the speed that its energy says, which takes away the error of the substeps. */
static void restore_energy(Orbit *orbit) {
    const double wanted = 2 * (orbit->energy - potential_of(orbit)),
                 speed_squared = vec2_dot(orbit->velocity, orbit->velocity);
    if (speed_squared > 0 && wanted < 4 * speed_squared)
        orbit->velocity = vec2_scale(orbit->velocity, sqrt(max_double(wanted, 0) / speed_squared));
}

/* At this velocity; or infinity. */
static double time_to_touch(const Orbit *orbit, Vec2 velocity) {
    const double approach = -vec2_dot(orbit->offset, velocity),
                 miss = vec2_dot(vec2_perpendicular(orbit->offset), velocity);
    const double discriminant = vec2_dot(velocity, velocity) * orbit->law.radii_squared - miss * miss;
    if (approach <= 0 || discriminant <= 0) return INFINITY;
    return max_double(vec2_dot(orbit->offset, orbit->offset) - orbit->law.radii_squared, 0) /
           (approach + sqrt(discriminant));
}

/* One that would be back within `seconds` stays in touch. */
static void bounce(const DotsSettings *settings, Orbit *orbit, double seconds) {
    orbit->has_touched = true;
    if (settings->merge) {
        orbit->offset = vec2_scale(orbit->offset, 1 - touching_gap);
        orbit->has_stopped = true;
        return;
    }
    restore_energy(orbit);
    const Vec2 normal = vec2_unit(orbit->offset);
    const double closing = max_double(-vec2_dot(orbit->velocity, normal), 0);
    orbit->has_stopped = settings->restitution * closing <= -vec2_dot(acceleration_of(orbit), normal) * seconds;
    const double rebound = orbit->has_stopped ? 0 : settings->restitution * closing;
    orbit->velocity = vec2_add_scaled(orbit->velocity, normal, closing + rebound);
    orbit->energy -= (closing * closing - rebound * rebound) / 2;
}

/* Leapfrog, with a step that follows the distance. */
static void advance(const DotsSettings *settings, Orbit *orbit, double left) {
    const double shortest = left / MAX_PAIR_SUBSTEPS;
    Vec2 acceleration = acceleration_of(orbit);

    for (int i = 0; i < 2 * MAX_PAIR_SUBSTEPS && left > 0 && !orbit->has_stopped; i++) {
        const double squared = max_double(vec2_dot(orbit->offset, orbit->offset), orbit->law.radii_squared);
        const double rate =
            sqrt(pair_stiffness(&orbit->law, squared) + vec2_dot(orbit->velocity, orbit->velocity) / squared);
        const double whole = min_double(max_double(stiffness_of_substep / rate, shortest), left);
        const Vec2 middle = vec2_add_scaled(orbit->velocity, acceleration, whole / 2);
        const double seconds = orbit->bounces ? min_double(time_to_touch(orbit, middle), whole) : whole;
        const Vec2 before = acceleration;
        orbit->offset = vec2_add_scaled(orbit->offset, middle, seconds);
        acceleration = acceleration_of(orbit);
        orbit->velocity = vec2_add_scaled(orbit->velocity, vec2_add(before, acceleration), seconds / 2);
        left -= seconds;
        if (seconds < whole) bounce(settings, orbit, whole);
    }
    if (!orbit->has_stopped) restore_energy(orbit);
}

static void correct_dot(Dots *dots, uint32_t index, double share, Vec2 change, Vec2 detour, Vec2 kick, Vec2 lag) {
    Motion *motion = &dots->contacts->motions.items[index];
    dots->items[index].velocity = vec2_add_scaled(dots->items[index].velocity, change, share);
    dots->attributes[index].lag = vec2_add_scaled(dots->attributes[index].lag, lag, share);
    motion->path = vec2_add_scaled(motion->path, detour, share);
    motion->kick =
        vec2_add_scaled(motion->kick, vec2_add(change, kick), share); /* so that the move sees only other forces */
}

bool substep_pair(Dots *dots, DotPair pair, silt_error *error) {
    const double seconds = dots->contacts->seconds;
    const Dot *a = &dots->items[pair.a], *b = &dots->items[pair.b];
    const Vec2 offset = vec2_sub(b->at, a->at), velocity = vec2_sub(b->velocity, a->velocity);
    Orbit orbit = {.law = pair_of(dots, pair.a, pair.b), .offset = offset};
    orbit.bounces = (dots->settings.collisions || dots->settings.merge) && can_collide(a, b);
    const Vec2 kick = vec2_scale(acceleration_of(&orbit), seconds);
    orbit.velocity = vec2_add_scaled(velocity, kick, -0.5);
    orbit.energy = vec2_dot(orbit.velocity, orbit.velocity) / 2 + potential_of(&orbit);
    advance(&dots->settings, &orbit, seconds);

    const Vec2 change = vec2_sub(orbit.velocity, velocity);
    const Vec2 detour = vec2_sub(vec2_scale(vec2_sub(orbit.offset, offset), 1 / seconds), orbit.velocity);
    const Vec2 lag = vec2_scale(acceleration_of(&orbit), orbit.has_stopped ? 0 : -seconds / 2);
    correct_dot(dots, pair.a, -orbit.law.shares[0], change, detour, kick, lag);
    correct_dot(dots, pair.b, orbit.law.shares[1], change, detour, kick, lag);
    dots->any_lag = true;
    const bool is_news = orbit.has_touched && dots->settings.contact_events && !dots->settings.merge;
    return !is_news || dots_log_event(dots, SILT_EVENT_CONTACT, a, b, a, error);
}
