/* Bodies that move as one: a locked binary, or dots that rest on each other. A group's leader is its first member. */
#include "dots/physics/adaptive/system.h"

static uint32_t find_leader(const Body *bodies, uint32_t index) {
    while (bodies[index].leader != index) index = bodies[index].leader;
    return index;
}

void groups_join(System *system, const Link *link) {
    Body *bodies = system->bodies.items;
    const uint32_t a = find_leader(bodies, link->first), b = find_leader(bodies, link->second);
    if (a < b) bodies[b].leader = a;
    if (b < a) bodies[a].leader = b;
}

/* An anchored body counts as infinitely heavy, which leaves its whole group a weight of 0. */
void groups_weigh(System *system) {
    Body *bodies = system->bodies.items;
    const Dot *dots = system->dots->items;
    for (uint32_t i = 0; i < system->bodies.count; i++) {
        bodies[i].leader = find_leader(bodies, i);
        bodies[i].weight = 0;
        bodies[bodies[i].leader].weight += bodies[i].is_anchored ? INFINITY : dots[i].mass;
    }
    for (size_t i = system->bodies.count; i-- > 0;) { /* a leader holds the total, and comes last */
        const double total = bodies[bodies[i].leader].weight;
        bodies[i].weight = total > 0 ? dots[i].mass / total : 1;
    }
}

void groups_average(System *system) {
    Body *bodies = system->bodies.items;
    for (size_t i = 0; i < system->bodies.count; i++) {
        Body *leader = &bodies[bodies[i].leader];
        const Vec2 part = vec2_scale(bodies[i].mean, bodies[i].weight);
        leader->mean = leader == &bodies[i] ? part : vec2_add(leader->mean, part);
    }
    for (size_t i = 0; i < system->bodies.count; i++) bodies[i].mean = bodies[bodies[i].leader].mean;
}

void groups_average_accelerations(System *system) {
    for (size_t i = 0; i < system->bodies.count; i++)
        system->bodies.items[i].mean = system->flights.items[i].acceleration;
    groups_average(system);
}
