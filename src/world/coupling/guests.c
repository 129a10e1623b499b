/* Dots and rigid bodies. A body that sleeps is ground like any other. Near one that may move, a dot is lent to the
 * bodies' solver as a disc, so that the two exchange momentum and the dot's weight bears on the body. The dot then gets
 * what the contacts did to it, and its own move takes no notice of bodies that are awake. */
#include <stdlib.h>

#include "world/bodies/bodies.h"
#include "world/coupling/parts.h"

/* In cells: a dot that is further from a body is not lent, whatever their speeds; and a smaller correction of its place
 * is made before its own move, not instead of it. */
static const double margin = 2, smooth_correction = 0.5;

/* In cells: a dot that ends its own move so near to where the solver left it has passed nothing. */
static const double unchecked_move = 0.25;

enum { ZONE_BITS = 4 };

static Area zones_of(Aabb bounds) {
    const GridPoint least = point_under(bounds.least), most = point_under(bounds.most);
    return (Area){least.x >> ZONE_BITS, least.y >> ZONE_BITS, (most.x >> ZONE_BITS) + 1, (most.y >> ZONE_BITS) + 1};
}

/* Marks the squares of the grid that a body can reach in this tick. */
static bool mark_zones(Bodies *bodies, silt_error *error) {
    const Sand *sand = bodies->sand;
    const Area all = zones_of((Aabb){{0, 0}, {sand_width(sand), sand_height(sand)}});
    if (!bitmap_reset(&bodies->marks, all, &sand->runtime.allocator, error)) return false;
    for (size_t i = 0; i < bodies_count(bodies); i++) {
        const RigidBody *body = &bodies_at(bodies, i)->rigid;
        const double travel = body_top_speed(body) * sand->settings.speed;
        const Area zones = area_clip(zones_of(aabb_of(body->bounds.least, body->bounds.most, travel + margin)), all);
        for (int y = zones.top; y < zones.bottom; y++)
            for (int x = zones.left; x < zones.right; x++) bitmap_add(&bodies->marks, x, y);
    }
    return true;
}

static bool is_near_a_body(const Coupling *coupling, const Dot *dot) {
    const CellDisc disc = disc_of(coupling, dot);
    const double speed = vec2_length(dot->velocity) * coupling->cells_per_pixel * DT;
    const Bitmap *marks = &coupling->bodies->marks;
    const Area zones = area_clip(zones_of(aabb_of(disc.at, disc.at, disc.radius + speed)), marks->box);
    for (int y = zones.top; y < zones.bottom; y++)
        for (int x = zones.left; x < zones.right; x++)
            if (bitmap_has(marks, x, y)) return true;
    return false;
}

/* In cells a step, each step. */
static double weight_of(const Coupling *coupling, const Dot *dot) {
    if (dot->flags & DOT_STATIC) return 0;
    return gravity_on(coupling->dots, dot) * DT * to_flight_speed(coupling) / coupling->sand->settings.speed;
}

static Guest guest_for(const Coupling *coupling, size_t index) {
    const Dots *dots = coupling->dots;
    const Dot *dot = &dots->items[index];
    const CellDisc disc = disc_of(coupling, dot);
    const double radius = max_double(disc.radius, MIN_SOLID_RADIUS);
    const double mass = dot->flags & DOT_STATIC
                            ? 1e12
                            : max_double(dot_density(&dots->settings, dot) * PI * disc.radius * disc.radius, 1e-3);
    Guest guest = {.dot = index, .dot_id = dot->id};
    guest.rigid =
        (RigidBody){.id = FIRST_GUEST + (uint32_t)coupling->bodies->guests.count,
                    .shape.collider = {.disc_radius = radius, .bounds = aabb_of((Vec2){0, 0}, (Vec2){0, 0}, radius)},
                    .mass = mass,
                    .inertia = mass * radius * radius / 2,
                    .position = disc.at,
                    .velocity = vec2_scale(dot->velocity, to_flight_speed(coupling)),
                    .spin = dots->attributes[index].spin * DT / coupling->sand->settings.speed,
                    .is_guest = true,
                    .loads = {.force = {0, mass * weight_of(coupling, dot)},
                              .friction = dots->settings.friction,
                              .bounce = is_alive(dots, dot) ? 0 : dots->settings.restitution}};
    body_update(&guest.rigid);
    return guest;
}

static void recall_contacts(const Bodies *bodies, Guest *guest) {
    const DotContact *known = bodies->dot_contacts.items;
    size_t first = 0;
    for (size_t end = bodies->dot_contacts.count; first < end;) {
        const size_t middle = (first + end) / 2;
        if (known[middle].dot < guest->dot_id)
            first = middle + 1;
        else
            end = middle;
    }
    size_t count = 0;
    for (size_t i = first;
         i < bodies->dot_contacts.count && known[i].dot == guest->dot_id && count < MAX_GUEST_CONTACTS; i++)
        guest->contacts[count++] = known[i].memory;
    guest->rigid.contacts.items = guest->contacts;
    guest->rigid.contacts.count = count;
    guest->rigid.contacts.capacity = MAX_GUEST_CONTACTS;
}

/* A body that sleeps wakes when a dot that it pressed on has gone, or moves. Only the contacts of those that sleep on
 * stay. */
static void keep_dormant_contacts(const Coupling *coupling, bool checks_dots) {
    Bodies *bodies = coupling->bodies;
    size_t kept = 0;
    for (const DotContact *contact = bodies->dot_contacts.items; contact < list_end(&bodies->dot_contacts); contact++) {
        CellBody *body = bodies_find(bodies, contact->memory.other);
        if (!body || !body_is_asleep(&body->rigid)) continue;
        const size_t index = checks_dots ? dots_find(coupling->dots, contact->dot) : 0;
        if (checks_dots &&
            (index == SILT_NO_DOT ||
             vec2_length(coupling->dots->items[index].velocity) * to_flight_speed(coupling) > GUEST_AT_REST))
            rigid_wake(&bodies->rigid, &body->rigid);
        else
            bodies->dot_contacts.items[kept++] = *contact;
    }
    bodies->dot_contacts.count = kept;
}

bool coupling_lend_dots(Coupling *coupling, silt_error *error) {
    Bodies *bodies = coupling->bodies;
    const Dots *dots = coupling->dots;
    bodies->guests.count = 0;
    const size_t count = coupling->settings.solids ? dots->count : 0;
    if (count && !mark_zones(bodies, error)) return false;
    for (size_t i = 0; i < count; i++) {
        if (dots->items[i].flags & (DOT_REMOVED | DOT_CREATURE) || !is_near_a_body(coupling, &dots->items[i])) continue;
        const Guest guest = guest_for(coupling, i);
        if (!list_push(&bodies->rigid.allocator, &bodies->guests, guest, error)) return false;
    }
    BodyList *lent = &bodies->rigid.guests;
    const size_t most_contacts = bodies->dot_contacts.count + MAX_GUEST_CONTACTS * bodies->guests.count;
    if (!body_list_reserve(&bodies->rigid, lent, bodies->guests.count, error) ||
        !list_reserve(&bodies->rigid.allocator, &bodies->dot_contacts, most_contacts, error))
        return false;
    for (Guest *guest = bodies->guests.items; guest < list_end(&bodies->guests); guest++) {
        recall_contacts(bodies, guest);
        lent->items[lent->count++] = &guest->rigid;
    }
    keep_dormant_contacts(coupling, true);
    return true;
}

/* Its own phases add gravity again, and move it by the velocity that it then has. */
static void take_back(Coupling *coupling, const Guest *guest) {
    Dot *dot = &coupling->dots->items[guest->dot];
    const RigidBody *disc = &guest->rigid;
    const int steps = coupling->sand->settings.speed;
    const Vec2 ahead = vec2_add_scaled(disc->position, disc->velocity, -steps);
    const bool is_smooth = vec2_length(vec2_sub(ahead, disc_of(coupling, dot).at)) < smooth_correction;
    dot->at = vec2_scale(is_smooth ? ahead : disc->position, coupling->cell_size);
    dot->velocity = vec2_scale(vec2_sub(disc->velocity, (Vec2){0, weight_of(coupling, dot) * steps}),
                               1 / to_flight_speed(coupling));
    if (coupling->dots->settings.friction == 0) return;
    coupling->dots->attributes[guest->dot].spin = disc->spin * steps / DT;
    coupling->dots->any_spin = true;
}

static int compare(double a, double b) { return (a > b) - (a < b); }

static int by_dot(const void *left, const void *right) {
    const DotContact *a = left, *b = right;
    if (a->dot != b->dot) return a->dot < b->dot ? -1 : 1;
    if (a->memory.other != b->memory.other) return compare(a->memory.other, b->memory.other);
    const int by_place = 2 * compare(a->memory.arm.x, b->memory.arm.x) + compare(a->memory.arm.y, b->memory.arm.y);
    return by_place ? by_place : compare(a->memory.normal_force, b->memory.normal_force);
}

void coupling_take_dots_back(Coupling *coupling) {
    Bodies *bodies = coupling->bodies;
    keep_dormant_contacts(coupling, false);
    for (const Guest *guest = bodies->guests.items; guest < list_end(&bodies->guests); guest++) {
        if (!guest->rigid.is_pushed) continue;
        if (!(coupling->dots->items[guest->dot].flags & DOT_STATIC)) take_back(coupling, guest);
        for (size_t i = 0; i < guest->rigid.contacts.count; i++)
            bodies->dot_contacts.items[bodies->dot_contacts.count++] = (DotContact){guest->dot_id, guest->contacts[i]};
    }
    if (bodies->dot_contacts.count)
        qsort(bodies->dot_contacts.items, bodies->dot_contacts.count, sizeof(DotContact), by_dot);
    bodies->rigid.guests.count = 0;
}

/* Other dots, the ground and forces may have sent it another way than the bodies' solver did. */
static bool hold_back(Coupling *coupling, Guest *guest, silt_error *error) {
    const size_t index = dots_find(coupling->dots, guest->dot_id);
    if (index == SILT_NO_DOT) return true;
    Dot *dot = &coupling->dots->items[index];
    const Vec2 wanted = disc_of(coupling, dot).at;
    if (vec2_length(vec2_sub(wanted, guest->rigid.position)) < unchecked_move) return true;
    if (!rigid_move_guest(&coupling->bodies->rigid, &guest->rigid, wanted, error)) return false;
    if (guest->rigid.position.x != wanted.x || guest->rigid.position.y != wanted.y)
        dot->at = vec2_scale(guest->rigid.position, coupling->cell_size);
    return true;
}

bool coupling_hold_dots_back(Coupling *coupling, silt_error *error) {
    Bodies *bodies = coupling->bodies;
    bool done = true;
    for (size_t i = 0; done && i < bodies->guests.count; i++)
        done = hold_back(coupling, &bodies->guests.items[i], error);
    bodies->guests.count = 0;
    return done;
}
