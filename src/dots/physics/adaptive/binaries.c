/* A pair that circles hundreds of times in a tick would take any number of steps. Once a tick has used up its steps,
 * such pairs are locked: their inner motion waits, and their centre of mass goes on with the rest of the world. That
 * keeps their energy and both momenta. It is the slow-down of Mikkola and Aarseth (1996), taken to its limit. */
#include "dots/physics/adaptive/system.h"

/* A pair is locked if its angular frequency times the time left is above this. */
static const double max_angle = 2;

static uint32_t find_leader(const Body *bodies, uint32_t index) {
    while (bodies[index].leader != index) index = bodies[index].leader;
    return index;
}

static void join_stiff_pairs(System *system, double seconds) {
    Body *bodies = system->bodies.items;
    for (const Link *link = system->links.items; link < system->links.items + system->links.count; link++) {
        const Vec2 offset = link_offset(system, link);
        if (pair_stiffness(&link->pair, vec2_dot(offset, offset)) * seconds * seconds <= max_angle * max_angle)
            continue;
        const uint32_t a = find_leader(bodies, link->first), b = find_leader(bodies, link->second);
        bodies[a > b ? a : b].leader = a > b ? b : a;
    }
    for (uint32_t i = 0; i < system->bodies.count; i++) bodies[i].leader = find_leader(bodies, i);
}

/* A static dot counts as infinitely heavy, which leaves its group a weight of 0. A lone dot has a weight of 1. */
static void weigh_members(System *system) {
    Body *bodies = system->bodies.items;
    const Dot *dots = system->dots->items;
    for (size_t i = 0; i < system->bodies.count; i++) bodies[i].weight = 0;
    for (size_t i = 0; i < system->bodies.count; i++)
        bodies[bodies[i].leader].weight += bodies[i].is_fixed ? INFINITY : dots[i].mass;
    for (size_t i = system->bodies.count; i-- > 0;) { /* a leader holds the total, and comes last */
        const double total = bodies[bodies[i].leader].weight;
        bodies[i].weight = total > 0 ? dots[i].mass / total : 1;
    }
}

void system_share_accelerations(System *system) {
    const Body *bodies = system->bodies.items;
    Flight *flights = system->flights.items;
    for (size_t i = 0; i < system->bodies.count; i++) {
        Flight *leader = &flights[bodies[i].leader];
        const Vec2 part = vec2_scale(flights[i].acceleration, bodies[i].weight);
        leader->acceleration = leader == &flights[i] ? part : vec2_add(leader->acceleration, part);
    }
    for (size_t i = 0; i < system->bodies.count; i++) flights[i].acceleration = flights[bodies[i].leader].acceleration;
}

static void share_velocities(System *system) {
    Body *bodies = system->bodies.items;
    Flight *flights = system->flights.items;
    for (size_t i = 0; i < system->bodies.count; i++) {
        Flight *leader = &flights[bodies[i].leader];
        const Vec2 part = vec2_scale(flights[i].velocity, bodies[i].weight);
        bodies[i].own_velocity = flights[i].velocity;
        leader->velocity = leader == &flights[i] ? part : vec2_add(leader->velocity, part);
    }
    for (size_t i = 0; i < system->bodies.count; i++) {
        flights[i].velocity = flights[bodies[i].leader].velocity;
        flights[i].velocity_rest = (Vec2){0, 0};
        bodies[i].own_velocity = vec2_sub(bodies[i].own_velocity, flights[i].velocity);
    }
}

void system_lock_binaries(System *system, double seconds) {
    join_stiff_pairs(system, seconds);
    weigh_members(system);
    share_velocities(system);
    const Body *bodies = system->bodies.items;
    size_t kept = 0;
    for (const Link *link = system->links.items; link < system->links.items + system->links.count; link++)
        if (bodies[link->first].leader != bodies[link->second].leader) system->links.items[kept++] = *link;
    system->links.count = kept;
    system->has_locks = true;
}

void system_unlock_binaries(System *system) {
    for (size_t i = 0; i < system->bodies.count; i++) {
        Flight *flight = &system->flights.items[i];
        flight->velocity = vec2_add(flight->velocity, system->bodies.items[i].own_velocity);
    }
}
