/* The second half of semi-implicit Euler: the forces have updated the velocities, and these now update the positions.
 */
#include "dots/physics/physics.h"

enum { MIN_JOB_DOTS = 8000 };

/* With no speed limit and no walls, these bounds keep all later arithmetic finite. */
static const double absolute_max_speed = 1e10, max_coordinate = 1e12;

static void integrate_range(void *context, size_t first, size_t end, int job) {
    (void)job;
    const Dots *dots = context;
    const double damping = dots->settings.damping;
    /* Under the ecosystem, "dots.max_speed" limits only a dot's own effort: see dot_exert. */
    const bool is_limited = dots->settings.max_speed > 0 && !dots->settings.ecosystem;
    const double ceiling = is_limited ? dots->settings.max_speed : absolute_max_speed;
    const double restitution = dots->settings.restitution;
    for (Dot *dot = dots->items + first; dot < dots->items + end; dot++) {
        if (dot->flags & DOT_STATIC) continue;
        Vec2 velocity = vec2_scale(dot->velocity, damping);
        double speed_squared = vec2_dot(velocity, velocity);
        if (speed_squared > ceiling * ceiling) velocity = vec2_scale(velocity, ceiling / sqrt(speed_squared));
        Vec2 at = vec2_add_scaled(dot->at, velocity, DT);
        dot->at = at;
        dot->velocity = velocity;
        if (!dots->settings.walls)
            dot->at = (Vec2){clamp_double(at.x, -max_coordinate, max_coordinate),
                             clamp_double(at.y, -max_coordinate, max_coordinate)};
        else if (!dots->habitat.handles_walls)
            dot_bounce_off_walls(&dots->settings, dot, restitution);
    }
}

bool dots_integrate(Dots *dots, silt_error *error) {
    (void)error;
    workers_for(dots->workers, dots->count, MIN_JOB_DOTS, integrate_range, dots);
    return true;
}
