#include "world/gravity.h"

#include "world/world.h"

void gravity_configure(silt_world *world) {
    const GravitySettings *gravity = &world->settings.gravity;
    if (world->sand) {
        const bool was_weightless = world->sand->gravity == 0;
        world->sand->gravity = gravity->cells / (SILT_TICKS_PER_SECOND * SILT_TICKS_PER_SECOND);
        if (was_weightless && world->sand->steps) sand_wake_all(world->sand);
    }
    if (world->dots) world->dots->gravity = gravity->dots;
}

bool gravity_accelerate_dots(silt_world *world, silt_error *error) {
    (void)error;
    const Dots *dots = world->dots;
    if (dots->gravity == 0) return true;
    for (size_t i = 0; i < dots->count; i++) {
        Dot *dot = &dots->items[i];
        if (!(dot->flags & DOT_STATIC)) dot->velocity.y += gravity_on(dots, dot) * DT;
    }
    return true;
}
