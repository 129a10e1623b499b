/* What a solid or a wall does to the velocity of a dot that runs into it. */
#include "dots/physics/physics.h"
#include "world/coupling/move.h"

static const double powder_bounce = 0.3; /* multiplies the restitution on powder */

/* Whether a walking dot climbs this contact: a slope, or a ledge with free space above it. It then keeps its speed. */
static bool climbs(const Move *move, Vec2 normal) {
    const Dots *dots = move->coupling->dots;
    const Vec2 velocity = move->dot->velocity;
    const bool walks = is_alive(dots, move->dot) && gravity_on(dots, move->dot) > 0;
    const bool is_ceiling = normal.y > 0;
    const bool is_ahead = normal.x * velocity.x < 0;
    const bool is_falling = velocity.y >= fabs(velocity.x);
    if (!walks || is_ceiling || !is_ahead || is_falling) return false;
    const Vec2 at = disc_of(move->coupling, move->dot).at;
    const int side = velocity.x > 0 ? 1 : -1;
    return !is_solid_at(move->coupling, cell_at(at.x + side * (move->radius + 1)), cell_at(at.y - 2.5));
}

/* A slow contact does not bounce, or the speed that gravity adds in each tick would keep a dot from resting. A living
 * dot does not bounce on the ground at all. */
static double restitution_for(const Dots *dots, const Dot *dot, double closing_speed, Vec2 normal) {
    double gravity = fabs(gravity_on(dots, dot));
    bool is_landing = gravity > 0 && is_alive(dots, dot) && normal.y < -0.5;
    if (closing_speed < 3 * gravity * DT || is_landing) return 0;
    return dots->settings.restitution;
}

/* Coulomb's friction, up to what ends the slip. */
static void rub(const Move *move, Vec2 normal, double change) {
    Dots *dots = move->coupling->dots;
    if (dots->settings.friction == 0) return;
    double *spin = &dots->attributes[move->index].spin;
    const Vec2 tangent = vec2_perpendicular(normal);
    const double slip = vec2_dot(move->dot->velocity, tangent) - *spin * move->dot->radius,
                 most = dots->settings.friction * change;
    const double lost = clamp_double(slip / 3, -most, most);
    move->dot->velocity = vec2_add_scaled(move->dot->velocity, tangent, -lost);
    *spin += 2 * lost / move->dot->radius;
}

static void rebound(Move *move, Vec2 normal, double closing_speed, double restitution) {
    move->dot->velocity = vec2_add_scaled(move->dot->velocity, normal, (1 + restitution) * closing_speed);
    rub(move, normal, (1 + restitution) * closing_speed);
    if (restitution > 0) move->rebound = normal;
}

/* A dot is put back out of what it has hit, and its velocity is that of the middle of the tick. Under gravity, either
 * would make or lose energy at each bounce. That is taken from the speed of the rebound. */
void settle_energy(const Move *move) {
    const Dots *dots = move->coupling->dots;
    Dot *dot = move->dot;
    const double gravity = gravity_on(dots, dot);
    const double gained =
        gravity * ((dot->velocity.y - move->free_velocity.y) * DT / 2 - (dot->at.y - move->free_end.y));
    const double speed = vec2_dot(dot->velocity, move->rebound) + gravity * DT / 2 * move->rebound.y;
    if (gained == 0 || speed <= 0 || (gained < 0 && dots->settings.restitution < 1)) return;
    dot->velocity =
        vec2_add_scaled(dot->velocity, move->rebound, sqrt(max_double(speed * speed - 2 * gained, 0)) - speed);
}

/* The rim of a dent in powder would crumble under a dot that runs into it, so it counts as no steeper than a heap. */
static Vec2 normal_for_rolling(const Move *move, Contact contact, Vec2 at) {
    const Vec2 normal = surface_at(move->coupling, contact.x, contact.y, at).normal;
    const bool is_rim = !contact.info->is_hard && normal.y <= 0 && move->coupling->dots->gravity > 0 &&
                        !is_solid_at(move->coupling, contact.x, cell_at(at.y - max_double(move->radius, 1)));
    return is_rim && fabs(normal.x) > steepest_rim.x ? (Vec2){copysign(steepest_rim.x, normal.x), steepest_rim.y}
                                                     : normal;
}

/* The living feel each step, which they climb. */
void bounce_off_solid(Move *move, Contact contact, Vec2 at) {
    Dot *dot = move->dot;
    if (!is_alive(move->coupling->dots, dot)) contact.normal = normal_for_rolling(move, contact, at);
    double closing_speed = -vec2_dot(dot->velocity, contact.normal);
    move->had_contact = true;
    if (closing_speed <= 0) return;
    if (climbs(move, contact.normal)) {
        Vec2 upward = vec2_perpendicular(vec2_scale(contact.normal, dot->velocity.x > 0 ? 1 : -1));
        dot->velocity = vec2_add_scaled(vec2_scale(upward, vec2_length(dot->velocity) * 0.95), contact.normal, -1e-3);
        return;
    }
    double restitution = restitution_for(move->coupling->dots, dot, closing_speed, contact.normal);
    if (!contact.info->is_hard && !is_alive(move->coupling->dots, dot)) restitution *= powder_bounce;
    rebound(move, contact.normal, closing_speed, restitution);
}

void collide_with_walls(Move *move) {
    const Dots *dots = move->coupling->dots;
    Dot *dot = move->dot;
    if (!dots->settings.walls) return;
    const Vec2 wanted = dot->at;
    dot_keep_within_walls(&dots->settings, dot);
    const Vec2 normals[] = {{(dot->at.x > wanted.x) - (dot->at.x < wanted.x), 0},
                            {0, (dot->at.y > wanted.y) - (dot->at.y < wanted.y)}};
    for (int axis = 0; axis < 2; axis++) {
        const double closing_speed = -vec2_dot(dot->velocity, normals[axis]);
        if (closing_speed <= 0) continue;
        rebound(move, normals[axis], closing_speed,
                axis ? restitution_for(dots, dot, closing_speed, normals[axis]) : dots->settings.restitution);
    }
}
