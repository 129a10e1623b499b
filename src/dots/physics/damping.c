/* Damping and the speed limit. */
#include "dots/physics/physics.h"

enum { MIN_JOB_DOTS = 8000 };

static void damp_range(void *context, size_t first, size_t end, int job) {
    (void)job;
    const Dots *dots = context;
    const DotsSettings settings = dots->settings;
    for (Dot *dot = dots->items + first; dot < dots->items + end; dot++) {
        if (dot->flags & DOT_STATIC) continue;
        dot->velocity = vec2_scale(dot->velocity, settings.damping);
        dot_limit_speed(&settings, dot);
    }
    for (size_t i = first; dots->any_spin && i < end; i++) dots->attributes[i].spin *= settings.damping;
}

bool dots_damp(Dots *dots, silt_error *error) {
    (void)error;
    workers_for(dots->workers, dots->count, MIN_JOB_DOTS, damp_range, dots);
    return true;
}
