#include "render/luminous/light/persistence.h"

#define FAINTEST_LIGHT 0.001 /* the share of a light that is taken as gone */

int afterglow_ticks(const LookSettings *look) {
    int ticks = 0;
    double left = look->light_trails;
    for (; left > FAINTEST_LIGHT; ticks++) left *= look->light_trails;
    return ticks;
}

/* Whether a frame shows the same world in the same way as the last, and not at an earlier time. */
static bool follows_on(const Afterglow *last, const Frame *frame) {
    const silt_world *world = frame->world;
    return last->world == world && last->seed == world->seed && last->tick <= world->tick &&
           last->width == frame->image.width && last->height == frame->image.height && last->view.x == frame->view.x &&
           last->view.y == frame->view.y && last->view.width == frame->view.width &&
           last->view.height == frame->view.height;
}

/* A tick that is drawn again replaces its own light, so a paused world keeps its trails and still shows an edit. */
static void turn_to(Afterglow *afterglow, const Frame *frame) {
    const silt_world *world = frame->world;
    if (!follows_on(afterglow, frame)) {
        afterglow->share = 0;
    } else if (afterglow->tick < world->tick) {
        const uint64_t ticks = world->tick - afterglow->tick;
        const bool gone = ticks > (uint64_t)afterglow_ticks(&frame->look);
        afterglow->share = gone ? 0 : (float)power(frame->look.light_trails, (double)ticks);
        afterglow->latest ^= 1;
    }
    afterglow->world = world;
    afterglow->seed = world->seed;
    afterglow->tick = world->tick;
    afterglow->view = frame->view;
    afterglow->width = frame->image.width;
    afterglow->height = frame->image.height;
}

bool afterglow_advance(Afterglow *afterglow, const Frame *frame, size_t floats, silt_error *error) {
    if (frame->look.light_trails == 0) {
        *afterglow = (Afterglow){.planes = afterglow->planes};
        return true;
    }
    if (!list_reserve(frame->allocator, &afterglow->planes, 2 * floats, error)) return false;
    turn_to(afterglow, frame);
    afterglow->before = afterglow->planes.items + (afterglow->latest ? 0 : floats);
    afterglow->after = afterglow->planes.items + (afterglow->latest ? floats : 0);
    return true;
}
