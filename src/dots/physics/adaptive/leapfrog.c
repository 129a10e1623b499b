/* Time in which dots touch passes in substeps of half a kick, a move and half a kick. The move is that of Euler's
 * method, with its contacts and walls.
 *
 * Dots that rest on each other get the half kicks of their common centre of mass, and none if they rest on something
 * fixed. The remainder of their forces goes to their contacts. So stored velocities are true ones, what lies still has
 * none, and momentum is kept. */
#include "dots/physics/adaptive/system.h"
#include "dots/physics/physics.h"

enum { MAX_SUBSTEPS = 256 };

/* A substep times the greatest angular frequency of the forces. It is small because dots that slide on each other
 * are followed to the first order only. */
static const double max_angle = 0.0125;

/* In radii: a supported dot is taken to rest on whatever is this near. */
static const double resting_gap = 0.02;

/* In radii a second: dots that move against each other no faster than this have settled. */
static const double settled_speed = 0.05;

static bool is_supported(const System *system, size_t index) {
    return system->dots->items[index].flags & DOT_SUPPORTED;
}

static bool is_held(const System *system, size_t index) {
    return is_supported(system, index) || system->bodies.items[index].is_fixed;
}

static bool is_resting(const System *system, const Link *link) {
    if (!link->can_touch || !is_held(system, link->first) || !is_held(system, link->second)) return false;
    const Vec2 offset = link_offset(system, link);
    return vec2_dot(offset, offset) < link->pair.radii_squared * (1 + resting_gap) * (1 + resting_gap);
}

static bool is_at_wall(const DotsSettings *settings, const Dot *dot) {
    const double across = min_double(dot->at.x, settings->size[0] - dot->at.x);
    const double down = min_double(dot->at.y, settings->size[1] - dot->at.y);
    return settings->walls && min_double(across, down) < dot->radius * (1 + resting_gap);
}

/* Leaves each body's own acceleration in its flight, and that of its half kicks in `mean`. */
static void find_kicks(System *system) {
    const Dots *dots = system->dots;
    system_find_forces(system);
    for (size_t i = 0; i < dots->count; i++)
        if (is_supported(system, i) && is_at_wall(&dots->settings, &dots->items[i]))
            system->bodies.items[i].is_anchored = true;
    for (const Link *link = system->links.items; link < list_end(&system->links); link++)
        if (is_resting(system, link)) groups_join(system, link);
    groups_weigh(system);
    groups_average_accelerations(system);
}

static Vec2 link_velocity(const System *system, const Link *link) {
    return vec2_sub(system->flights.items[link->second].velocity, system->flights.items[link->first].velocity);
}

/* The least that the two dots would be apart if they flew straight on, squared. */
static double closest_approach(const System *system, const Link *link, double seconds) {
    const Vec2 offset = link_offset(system, link), velocity = link_velocity(system, link);
    const double when = clamp_double(-vec2_dot(offset, velocity) / (vec2_dot(velocity, velocity) + 1e-100), 0, seconds);
    const Vec2 closest = vec2_add_scaled(offset, velocity, when);
    return vec2_dot(closest, closest);
}

/* Whether every dot is supported, and all keep their places among each other. */
static bool is_settled(const System *system) {
    for (size_t i = 0; i < system->bodies.count; i++)
        if (!is_held(system, i)) return false;
    for (const Link *link = system->links.items; link < list_end(&system->links); link++) {
        const Vec2 velocity = link_velocity(system, link);
        if (vec2_dot(velocity, velocity) > settled_speed * settled_speed * link->pair.radii_squared) return false;
    }
    return true;
}

/* The force across a resting contact needs no substeps, unless something may come and break the contact. */
static int count_substeps(const System *system, double seconds) {
    const bool has_settled = is_settled(system);
    double stiffness = 0;
    for (const Link *link = system->links.items; link < list_end(&system->links); link++) {
        if (has_settled && is_resting(system, link)) continue;
        stiffness = max_double(stiffness, pair_stiffness(&link->pair, closest_approach(system, link, seconds)));
    }
    return 1 + (int)min_double(sqrt(stiffness) * seconds / max_angle, MAX_SUBSTEPS);
}

/* The turn is the Boris rotation, and the drag is implicit, so neither adds energy however strong it is. */
static void give_half_kicks(const System *system, double step) {
    const DotsSettings *settings = &system->dots->settings;
    const double seconds = step / 2, kept = damping_over(settings, seconds);
    for (size_t i = 0; i < system->bodies.count; i++) {
        const Body *body = &system->bodies.items[i];
        Dot *dot = &system->dots->items[i];
        if (body->is_fixed) continue;
        Vec2 velocity = vec2_add_scaled(dot->velocity, body->mean, seconds);
        const double t = clamp_double(body->gyration * seconds / 2, -1e9, 1e9);
        const Vec2 half = vec2_add_scaled(velocity, vec2_perpendicular(velocity), t);
        velocity = vec2_add_scaled(velocity, vec2_perpendicular(half), 2 * t / (1 + t * t));
        dot->velocity = vec2_scale(velocity, kept / (1 + body->drag * seconds));
        system->dots->attributes[i].spin *= kept;
        dot_limit_speed(settings, dot);
    }
}

/* dots_move learns the forces from a whole kick, so that is first taken back and then given. */
static bool move(const System *system, double step, silt_error *error) {
    Dots *dots = system->dots;
    for (size_t i = 0; i < dots->count; i++)
        dots->items[i].velocity = vec2_add_scaled(dots->items[i].velocity, system->bodies.items[i].mean, -step);
    if (!dots_begin_motion(dots, error)) return false;
    for (size_t i = 0; i < dots->count; i++)
        dots->items[i].velocity = vec2_add_scaled(dots->items[i].velocity, system->flights.items[i].acceleration, step);
    return tree_build(&dots->scratch->tree, dots, error) && dots_move(dots, step, error);
}

bool system_leapfrog(System *system, double seconds, silt_error *error) {
    const double share_of_tick = seconds / DT;
    int substeps = 1; /* that are left */
    find_kicks(system);
    for (int taken = 0; substeps > 0; taken++, substeps--) {
        substeps = clamp_int(count_substeps(system, seconds), substeps, MAX_SUBSTEPS - taken);
        const double step = seconds / substeps;
        give_half_kicks(system, step);
        if (!move(system, step, error) || !system_load(system, error)) return false;
        find_kicks(system);
        give_half_kicks(system, step);
        for (size_t i = 0; i < system->flights.count; i++)
            system->flights.items[i].velocity = system->dots->items[i].velocity;
        seconds -= step;
    }
    /* A contact that stopped a dot in a sliver of a tick had a huge force, which would throw it in a longer step. */
    dots_scale_contact_forces(system->dots, share_of_tick);
    return system_load(system, error);
}
