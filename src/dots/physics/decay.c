/* Limited lifetimes, and the decay of mass. */
#include "dots/life/life_span.h"
#include "dots/physics/physics.h"

bool dots_decay(Dots *dots, silt_error *error) {
    if (!dots->any_mortal) return true;
    for (size_t i = 0; i < dots->count; i++) {
        Dot *dot = &dots->items[i];
        const DotAttributes *attributes = &dots->attributes[i];
        if (dot_is_removed(dot)) continue;
        const bool decays = attributes->decay_factor < 1 && !dot_is_massless(dot);
        const double mass = dot->mass * attributes->decay_factor;
        const uint64_t last_tick = last_tick_of(dots, i);
        const bool has_expired = last_tick && last_tick <= dots->tick + 1;
        if (has_expired || (decays && mass < SILT_MIN_MASS)) {
            dots_remove(dots, i);
            if (!dots_log_event(dots, SILT_EVENT_DEATH, dot, dot, dot, error)) return false;
        } else if (decays) {
            dot_set_mass(dot, mass);
        }
    }
    return true;
}
