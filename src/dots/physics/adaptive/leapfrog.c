/* Time in which dots touch passes in equal substeps of kick, drift and kick. The drift is that of Euler's method, with
 * its contacts and walls. A dot that rests on something takes its whole kick first, so that its contacts cancel it all.
 */
#include "dots/physics/adaptive/system.h"
#include "dots/physics/physics.h"

enum { MAX_SUBSTEPS = 256 };

/* A substep times the greatest angular frequency of the forces. */
static const double max_angle = 0.05;

/* The least that the two dots would be apart if they flew straight on, squared. */
static double closest_approach(const System *system, const Link *link, double seconds) {
    const Vec2 offset = link_offset(system, link);
    const Vec2 velocity =
        vec2_sub(system->flights.items[link->second].velocity, system->flights.items[link->first].velocity);
    const double when = clamp_double(-vec2_dot(offset, velocity) / (vec2_dot(velocity, velocity) + 1e-100), 0, seconds);
    const Vec2 closest = vec2_add_scaled(offset, velocity, when);
    return vec2_dot(closest, closest);
}

static int count_substeps(const System *system, double seconds) {
    double stiffness = 0;
    for (const Link *link = system->links.items; link < system->links.items + system->links.count; link++)
        stiffness = max_double(stiffness, pair_stiffness(&link->pair, closest_approach(system, link, seconds)));
    return 1 + (int)min_double(sqrt(stiffness) * seconds / max_angle, MAX_SUBSTEPS - 1);
}

/* The turn is the Boris rotation, and the drag is implicit, so neither adds energy however strong it is. */
static void kick(const System *system, size_t index, double seconds) {
    const Body *body = &system->bodies.items[index];
    Dot *dot = &system->dots->items[index];
    if (body->is_fixed) return;
    Vec2 velocity = vec2_add_scaled(dot->velocity, system->flights.items[index].acceleration, seconds);
    const double t = clamp_double(body->gyration * seconds / 2, -1e9, 1e9);
    const Vec2 half = vec2_add_scaled(velocity, vec2_perpendicular(velocity), t);
    velocity = vec2_add_scaled(velocity, vec2_perpendicular(half), 2 * t / (1 + t * t));
    dot->velocity = vec2_scale(velocity, 1 / (1 + body->drag * seconds));
}

static bool stand_in(Dots *dots, double seconds, silt_error *error) {
    for (Dot *dot = dots->items; dot < dots->items + dots->count; dot++) {
dot->velocity = vec2_scale(dot->velocity, power(max_double(dots->settings.damping, 1e-100), seconds / DT));
dot_limit_speed(&dots->settings, dot);
}
return dots_move(dots, seconds, error);
}

bool system_leapfrog(System *system, double seconds, silt_error *error) {
    Dots *dots = system->dots;
    const int substeps = count_substeps(system, seconds);
    const double step = seconds / substeps;
    system_find_forces(system);
    for (int substep = 0; substep < substeps; substep++) {
        if (!dots_begin_motion(dots, error)) return false;
for (size_t i = 0; i < dots->count; i++) kick(system, i, step / 2);
if (!tree_build(&dots->scratch->tree, dots, error) || !stand_in(dots, step, error)) return false;
        if (!system_load(system, error)) return false;
        system_find_forces(system);
        for (size_t i = 0; i < dots->count; i++) kick(system, i, step / 2);
    }
    return true;
}
