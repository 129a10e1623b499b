#include "common/session/thumbnail.h"

#include <math.h>

#include "common/errors.h"
#include "common/session/snapshot.h"

enum { THUMBNAIL_TICKS = 240 };

/* Of a recording, this gives the end. */
static silt_world *make_world(const WorldSource *source, const Tuning *tuning, const OpenOptions *options,
                              silt_error *error) {
    const silt_load_options load = {.name = source->name.text, .runtime = &options->runtime};
    if (!world_source_is_scene(source)) return silt_world_load(source->bytes, source->size, &load, error);
    Draft draft;
    if (draft_make(&draft, source, tuning, NULL, options, error) && !draft.world)
        set_error(error, SILT_ERROR_INVALID, "%s: there is no world in it", source->name.text);
    return draft.world;
}

static bool warm_up(silt_world *world, double seconds, silt_error *error) {
    if (seconds <= 0) return true;
    double (*clock)(void) = silt_world_runtime(world)->clock;
    const double end = clock() + seconds;
    for (int tick = 0; tick < THUMBNAIL_TICKS && clock() < end; tick++)
        if (!silt_world_step(world, error)) return false;
    return true;
}

static bool draw(Thumbnail *thumbnail, const silt_world *world, silt_error *error) {
    const silt_view all = snapshot_part(world, NULL);
    const double scale = fmin(THUMBNAIL_WIDTH / all.width, THUMBNAIL_HEIGHT / all.height);
    thumbnail->width = (int)fmax(1, round(all.width * scale));
    thumbnail->height = (int)fmax(1, round(all.height * scale));
    const silt_image image = {.pixels = thumbnail->pixels, .width = thumbnail->width, .height = thumbnail->height};
    silt_renderer *renderer = silt_renderer_create(silt_world_runtime(world), error);
    bool drawn = renderer && silt_draw(renderer, world, &all, &image, error);
    silt_renderer_destroy(renderer);
    return drawn;
}

bool thumbnail_make(Thumbnail *thumbnail, const WorldSource *source, const Tuning *tuning, double seconds,
                    const OpenOptions *options, silt_error *error) {
    silt_world *world = make_world(source, tuning, options, error);
    bool drawn = world && warm_up(world, seconds, error) && draw(thumbnail, world, error);
    silt_world_destroy(world);
    return drawn;
}
