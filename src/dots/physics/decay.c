/* Dots that last only so long, or waste away. */
#include "dots/physics/physics.h"

bool dots_decay(Dots *dots, silt_error *error) {
    for (size_t i = 0; dots->any_mortal && i < dots->count; i++) {
        Dot *body = &dots->items[i];
        const DotAttributes *extra = &dots->attributes[i];
        if (body->flags & DOT_REMOVED) continue;
        if ((extra->ends && extra->ends <= dots->tick + 1) ||
            (extra->kept < 1 && body->mass * extra->kept < SILT_MIN_MASS)) {
            dots_remove(dots, i);
            if (!dots_report(dots, SILT_EVENT_DEATH, body, body, body, error)) return false;
        } else if (extra->kept < 1) {
            dot_set_mass(body, body->mass * extra->kept);
        }
    }
    return true;
}
