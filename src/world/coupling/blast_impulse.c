/* The push and the damage that a blast gives to dots. */

#include "sand/cells.h"
#include "world/coupling/harm.h"
#include "world/creatures/creatures.h"

/* A blast pushes dots this many times as far as it breaks cells. */
static const double push_reach = 1.6;

/* In cells a second, for a dot as dense as water at a force of 1. It grows with the square root of the force. */
static const double push_speed = 22;

/* The force that takes all of a dot's energy. */
static const double deadly_force = 20;

void coupling_apply_blast(Coupling *coupling, silt_blast blast) {
    Dots *dots = coupling->dots;
    Vec2 centre = cell_centre(blast.x, blast.y);
    coupling->generation++;
    if (!coupling->settings.blasts && !coupling->settings.harm) return;
    for (size_t i = 0; i < dots->count; i++) {
        Dot *dot = &dots->items[i];
        CellDisc disc = disc_of(coupling, dot);
        Vec2 away = vec2_sub(disc.at, centre);
        double reach = push_reach * blast.strength + disc.radius;
        if (vec2_dot(away, away) >= reach * reach || dot_is_anchored(dot) ||
            is_line_blocked(coupling, centre, disc.at, true))
            continue;
        double distance = vec2_length(away);
        double force = blast.strength - max_double(distance - disc.radius, 0);
        double speed = push_speed * coupling->cell_size * sqrt((reach - distance) / push_reach) * 2 /
                       (1 + dot_density(&dots->settings, dot));
        if (coupling->settings.blasts)
            dot->velocity = vec2_add_scaled(dot->velocity, distance > 0 ? vec2_unit(away) : (Vec2){0, -1}, speed);
        if (!coupling->settings.harm || force <= 0) continue;
        if (dot_is_creature(dot)) creature_injure(dots, i, force / deadly_force);
        if (can_be_hurt(dots, dot)) hurt_dot(dots, i, force / deadly_force);
    }
}
