/* What a blast does to dots. */

#include "sand/cells.h"
#include "world/coupling/parts.h"

/* The wind of a blast is felt this many times as far as it breaks things. */
static const double wind_reach = 1.6;

/* Cells a second, for a dot as dense as water at a force of 1. It grows with the root of the force. */
static const double throwing_speed = 22;

/* The force that takes all of a dot's energy. */
static const double deadly_force = 20;

void coupling_apply_blast(Coupling *coupling, silt_blast blast) {
    Dots *dots = coupling->dots;
    Vec2 centre = middle_of_cell(blast.x, blast.y);
    coupling->edition++;
    for (size_t i = 0; i < dots->count && (coupling->settings.blasts || coupling->settings.harm); i++) {
        Dot *body = &dots->items[i];
        Disc disc = disc_of(coupling, body);
        Vec2 away = vec2_sub(disc.at, centre);
        double reach = wind_reach * blast.strength + disc.radius;
        if (vec2_dot(away, away) >= reach * reach || body->flags & DOT_STATIC ||
            is_hidden(coupling, centre, disc.at, true))
            continue;
        double distance = vec2_length(away);
        double force = blast.strength - max_double(distance - disc.radius, 0);
        double speed = throwing_speed * coupling->cell * sqrt((reach - distance) / wind_reach) * 2 /
                       (1 + dot_density(&dots->settings, body));
        if (coupling->settings.blasts)
            body->velocity = vec2_add_scaled(body->velocity, distance > 0 ? vec2_unit(away) : (Vec2){0, -1}, speed);
        if (coupling->settings.harm && force > 0 && is_alive(dots, body)) hurt(dots, i, force / deadly_force);
    }
}
