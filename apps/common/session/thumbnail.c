#include "common/session/thumbnail.h"

#include "silt/render.h"

#include "silt/scene.h"

enum { THUMBNAIL_TICKS = 240 };
static const double max_seconds_for_a_thumbnail = 0.1;
static const silt_runtime one_thread = {.threads = 1};

static bool draw_thumbnail(Thumbnail *thumbnail) {
    silt_renderer *renderer = silt_renderer_create(&one_thread, NULL);
    const silt_image image = {.pixels = thumbnail->pixels, .width = THUMBNAIL_WIDTH, .height = THUMBNAIL_HEIGHT};
    bool drawn = renderer && silt_draw(renderer, thumbnail->world, NULL, &image, NULL);
    silt_renderer_destroy(renderer);
    return drawn;
}

bool thumbnail_advance(Thumbnail *thumbnail, const char *name, double seconds, double (*clock)(void)) {
    double began = clock();
    if (!thumbnail->world) {
        silt_scene *scene = silt_scene_builtin(name, NULL, NULL);
        thumbnail->world = scene ? silt_world_create(silt_scene_desc(scene), &one_thread, NULL) : NULL;
        silt_scene_destroy(scene);
        thumbnail->seconds_spent = 0;
        thumbnail->is_drawn = false;
        return !thumbnail->world;
    }
    bool goes_on = thumbnail->seconds_spent < max_seconds_for_a_thumbnail;
    while (goes_on && clock() - began < seconds)
        goes_on = silt_world_tick(thumbnail->world) < THUMBNAIL_TICKS && silt_world_step(thumbnail->world, NULL);
    thumbnail->seconds_spent += clock() - began;
    if (goes_on) return false;
    thumbnail->is_drawn = draw_thumbnail(thumbnail);
    thumbnail_release(thumbnail);
    return true;
}

void thumbnail_release(Thumbnail *thumbnail) {
    silt_world_destroy(thumbnail->world);
    thumbnail->world = NULL;
}
