#include "render/luminous/light/persistence.h"

#define FAINTEST_LIGHT 0.001 /* the share of a light that is taken as gone */

int persistence_ticks(const LookSettings *look) {
    int ticks = 0;
    double left = look->light_trails;
    for (; left > FAINTEST_LIGHT; ticks++) left *= look->light_trails;
    return ticks;
}

/* Whether a frame shows the same world in the same way as the last, and not at an earlier time. */
static bool continues_last_frame(const Persistence *last, const Frame *frame) {
    const silt_world *world = frame->world;
    return last->world == world && last->seed == world->seed && last->tick <= world->tick &&
           last->width == frame->image.width && last->height == frame->image.height && last->view.x == frame->view.x &&
           last->view.y == frame->view.y && last->view.width == frame->view.width &&
           last->view.height == frame->view.height;
}

/* A tick that is drawn again replaces its own light, so a paused world keeps its trails and still shows an edit. */
static void begin_frame(Persistence *persistence, const Frame *frame) {
    const silt_world *world = frame->world;
    if (!continues_last_frame(persistence, frame)) {
        persistence->share = 0;
    } else if (persistence->tick < world->tick) {
        const uint64_t ticks = world->tick - persistence->tick;
        const bool gone = ticks > (uint64_t)persistence_ticks(&frame->look);
        persistence->share = gone ? 0 : (float)power(frame->look.light_trails, (double)ticks);
        persistence->latest ^= 1;
    }
    persistence->world = world;
    persistence->seed = world->seed;
    persistence->tick = world->tick;
    persistence->view = frame->view;
    persistence->width = frame->image.width;
    persistence->height = frame->image.height;
}

bool persistence_advance(Persistence *persistence, const Frame *frame, size_t floats, silt_error *error) {
    if (frame->look.light_trails == 0) {
        *persistence = (Persistence){.planes = persistence->planes};
        return true;
    }
    if (!list_reserve(frame->allocator, &persistence->planes, 2 * floats, error)) return false;
    begin_frame(persistence, frame);
    persistence->before = persistence->planes.items + (persistence->latest ? 0 : floats);
    persistence->after = persistence->planes.items + (persistence->latest ? floats : 0);
    return true;
}
