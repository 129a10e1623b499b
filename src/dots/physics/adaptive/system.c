#include "dots/physics/adaptive/system.h"

#include "core/field.h"

/* The fastest that a dot is turned or slowed, in 1/s. To follow more would take any number of steps. */
static const double max_rate = 64 / DT;

static bool link_pair(System *system, uint32_t first, uint32_t second, silt_error *error) {
    const Dots *dots = system->dots;
    const DotsSettings *settings = &dots->settings;
    const Body *a = &system->bodies.items[first], *b = &system->bodies.items[second];
    const unsigned flags = dots->items[first].flags | dots->items[second].flags;
    if ((a->is_fixed && b->is_fixed) || flags & DOT_REMOVED) return true;
    const Link link = {.first = first,
                       .second = second,
                       .pair = pair_of(dots, first, second),
                       .gyration = {-a->charge_per_mass * settings->magnet_field * dots->attributes[second].moment,
                                    -b->charge_per_mass * settings->magnet_field * dots->attributes[first].moment},
                       .can_touch =
                           (settings->collisions || settings->merge) && !(flags & (DOT_PHASING | DOT_CREATURE))};
    return list_push(&dots->runtime.allocator, &system->links, link, error);
}

/* Two massless dots do nothing to each other. */
static bool link_pairs(System *system, silt_error *error) {
    const Dots *dots = system->dots;
    system->links.count = 0;
    for (uint32_t i = 0; i < dots->count; i++) {
        if (dot_is_massless(&dots->items[i])) continue;
        for (uint32_t j = 0; j < dots->count; j++)
            if ((j > i || dot_is_massless(&dots->items[j])) && !link_pair(system, i, j, error)) return false;
    }
    return true;
}

bool system_load(System *system, silt_error *error) {
    const Dots *dots = system->dots;
    if (!list_reserve(&dots->runtime.allocator, &system->flights, dots->count, error) ||
        !list_reserve(&dots->runtime.allocator, &system->bodies, dots->count, error))
        return false;
    system->flights.count = system->bodies.count = dots->count;
    system->damping = -logarithm(max_double(dots->settings.damping, 1e-100)) / DT;
    system->field_lead = 0;
    system->has_locks = false;
    for (uint32_t i = 0; i < dots->count; i++) {
        const Dot *dot = &dots->items[i];
        const bool is_fixed = dot->flags & (DOT_STATIC | DOT_REMOVED);
        Body *body = &system->bodies.items[i];
        *body = (Body){.radius = dot->radius, .is_fixed = is_fixed, .is_anchored = is_fixed, .leader = i};
        system->flights.items[i] = (Flight){.at = dot->at};
        if (is_fixed) continue;
        system->flights.items[i].velocity = dot->velocity;
        body->pull = gravity_on(dots, dot);
        if (!dot_is_massless(dot)) body->charge_per_mass = dots->attributes[i].charge / dot->mass;
    }
    return link_pairs(system, error);
}

void system_store(const System *system) {
    for (size_t i = 0; i < system->bodies.count; i++) {
        if (system->bodies.items[i].is_fixed) continue;
        system->dots->items[i].at = system->flights.items[i].at;
        system->dots->items[i].velocity = system->flights.items[i].velocity;
    }
}

static void add_fields(const System *system, Body *body, Flight *flight) {
    Vec2 at = vec2_add(flight->at, flight->shift);
    if (system->field_lead > 0) at = vec2_add_scaled(flight->at, flight->velocity, system->field_lead);
    for (const silt_field *field = system->fields; field < system->fields + system->field_count; field++) {
        Vec2 inward;
        if (!field_covers(field, at, &inward)) continue;
        if (field->kind == SILT_FIELD_DRAG) {
            body->drag += field->strength;
        } else if (field->kind == SILT_FIELD_MAGNETIC) {
            body->gyration -= body->charge_per_mass * field->strength;
        } else {
            flight->acceleration =
                vec2_add_scaled(flight->acceleration, field_direction(field, inward), field->strength);
            flight->magnitude += fabs(field->strength);
        }
    }
}

static void add_link(System *system, const Link *link) {
    Flight *a = &system->flights.items[link->first], *b = &system->flights.items[link->second];
    const Vec2 offset = vec2_add(vec2_sub(b->at, a->at), vec2_sub(b->shift, a->shift));
    const double distance_squared = vec2_dot(offset, offset);
    const Vec2 relative = vec2_scale(offset, pair_acceleration(&link->pair, distance_squared));
    const double magnitude = fabs(relative.x) + fabs(relative.y);
    a->acceleration = vec2_add_scaled(a->acceleration, relative, -link->pair.shares[0]);
    b->acceleration = vec2_add_scaled(b->acceleration, relative, link->pair.shares[1]);
    a->magnitude += magnitude * link->pair.shares[0];
    b->magnitude += magnitude * link->pair.shares[1];
    if (link->gyration[0] == 0 && link->gyration[1] == 0) return;
    const double softened = max_double(distance_squared, link->pair.radii_squared);
    const double inverse3 = 1 / (softened * sqrt(softened));
    system->bodies.items[link->first].gyration += link->gyration[0] * inverse3;
    system->bodies.items[link->second].gyration += link->gyration[1] * inverse3;
}

void system_find_forces(System *system) {
    for (size_t i = 0; i < system->bodies.count; i++) {
        Body *body = &system->bodies.items[i];
        Flight *flight = &system->flights.items[i];
        flight->acceleration = (Vec2){0, body->pull};
        flight->magnitude = fabs(body->pull);
        body->gyration = 0;
        body->drag = 0;
        if (system->field_count && !body->is_fixed) add_fields(system, body, flight);
    }
    for (size_t i = 0; i < system->links.count; i++) add_link(system, &system->links.items[i]);
}

void system_accelerate(void *context) {
    System *system = context;
    system_find_forces(system);
    for (size_t i = 0; i < system->bodies.count; i++) {
        const Body *body = &system->bodies.items[i];
        Flight *flight = &system->flights.items[i];
        const Vec2 velocity = vec2_add(flight->velocity, flight->boost);
        const double gyration = clamp_double(body->gyration, -max_rate, max_rate);
        const double drag = body->drag + system->damping;
        flight->acceleration = vec2_add_scaled(flight->acceleration, vec2_perpendicular(velocity), gyration);
        flight->acceleration = vec2_add_scaled(flight->acceleration, velocity, -drag);
        /* Scaling all the forces alike keeps the terminal velocity. */
        if (drag > max_rate) flight->acceleration = vec2_scale(flight->acceleration, max_rate / drag);
    }
    if (!system->has_locks) return;
    groups_average_accelerations(system);
    for (size_t i = 0; i < system->bodies.count; i++)
        system->flights.items[i].acceleration = system->bodies.items[i].mean;
}
