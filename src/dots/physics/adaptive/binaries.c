/* A pair that circles hundreds of times in a tick would take any number of steps. Once a tick has used up its steps,
 * such pairs are locked: their inner motion waits, and their centre of mass goes on with the rest of the world. That
 * keeps their energy and both momenta. It is the slow-down of Mikkola and Aarseth (1996), taken to its limit. */
#include "dots/physics/adaptive/system.h"

/* A pair is locked if its angular frequency times the time left is above this. */
static const double max_angle = 2;

static void share_velocities(System *system) {
    Body *bodies = system->bodies.items;
    Flight *flights = system->flights.items;
    for (size_t i = 0; i < system->bodies.count; i++) bodies[i].mean = flights[i].velocity;
    groups_average(system);
    for (size_t i = 0; i < system->bodies.count; i++) {
        bodies[i].own_velocity = vec2_sub(flights[i].velocity, bodies[i].mean);
        flights[i].velocity = bodies[i].mean;
        flights[i].velocity_rest = (Vec2){0, 0};
    }
}

void system_lock_binaries(System *system, double seconds) {
    for (const Link *link = system->links.items; link < list_end(&system->links); link++) {
        const Vec2 offset = link_offset(system, link);
        if (sqrt(pair_stiffness(&link->pair, vec2_dot(offset, offset))) * seconds > max_angle)
            groups_join(system, link);
    }
    groups_weigh(system);
    share_velocities(system);
    const Body *bodies = system->bodies.items;
    size_t kept = 0;
    for (const Link *link = system->links.items; link < list_end(&system->links); link++)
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
