/* The second half of semi-implicit Euler: the forces have changed each velocity, and now it moves its dot. */
#include "dots/physics/physics.h"

enum { LEAST_JOB_DOTS = 8000 };

/* With no ceiling and no walls, these keep every later sum finite. */
static const double top_speed = 1e10, furthest = 1e12;

static void travel_share(void *context, size_t first, size_t end, int share) {
    (void)share;
    const Dots *dots = context;
    const double damping = dots->settings.damping;
    const double max_speed = dots->settings.max_speed;
    const double restitution = dots->settings.restitution;
    for (Dot *body = dots->items + first; body < dots->items + end; body++) {
        if (body->flags & DOT_STATIC) continue;
        Vec2 velocity = vec2_scale(body->velocity, damping);
        double ceiling = max_speed > 0 ? max_speed * body->pace : top_speed;
        double square = vec2_dot(velocity, velocity);
        if (square > ceiling * ceiling) velocity = vec2_scale(velocity, ceiling / sqrt(square));
        Vec2 at = vec2_add_scaled(body->at, velocity, DT);
        body->at = at;
        body->velocity = velocity;
        if (!dots->settings.walls)
            body->at = (Vec2){clamp_double(at.x, -furthest, furthest), clamp_double(at.y, -furthest, furthest)};
        else if (!dots->habitat.handles_walls)
            dot_meet_walls(&dots->settings, body, restitution);
    }
}

bool dots_integrate(Dots *dots, silt_error *error) {
    (void)error;
    workers_for(dots->workers, dots->count, LEAST_JOB_DOTS, travel_share, dots);
    return true;
}
