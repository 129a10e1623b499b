#include "common/session/camera.h"

#include <math.h>

#include "silt/sand.h"
#include "silt/world.h"

/* Dots can leave a world without walls, so one can step back from it a little. */
static const double min_zoom = 0.25;
static const double max_pixels_a_unit = 64;

static double fitting_scale(const Camera *camera) {
    return fmin(camera->viewport.width / camera->extent.x, camera->viewport.height / camera->extent.y);
}

double camera_scale(const Camera *camera) { return fitting_scale(camera) * camera->zoom; }

static ScreenPoint middle_of(const Camera *camera) {
    return (ScreenPoint){camera->viewport.x + camera->viewport.width / 2.0,
                         camera->viewport.y + camera->viewport.height / 2.0};
}

WorldPoint camera_to_world(const Camera *camera, ScreenPoint pixel) {
    ScreenPoint middle = middle_of(camera);
    double scale = camera_scale(camera);
    return (WorldPoint){camera->centre.x + (pixel.x - middle.x) / scale,
                        camera->centre.y + (pixel.y - middle.y) / scale};
}

ScreenPoint camera_to_screen(const Camera *camera, WorldPoint point) {
    ScreenPoint middle = middle_of(camera);
    double scale = camera_scale(camera);
    return (ScreenPoint){middle.x + (point.x - camera->centre.x) * scale,
                         middle.y + (point.y - camera->centre.y) * scale};
}

silt_view camera_view(const Camera *camera) {
    WorldPoint corner = camera_to_world(camera, (ScreenPoint){camera->viewport.x, camera->viewport.y});
    double scale = camera_scale(camera);
    return (silt_view){.x = corner.x,
                       .y = corner.y,
                       .width = camera->viewport.width / scale,
                       .height = camera->viewport.height / scale};
}

void camera_look_at(Camera *camera, WorldPoint point) {
    camera->centre = (WorldPoint){fmin(fmax(point.x, 0), camera->extent.x), fmin(fmax(point.y, 0), camera->extent.y)};
}

void camera_show_all(Camera *camera) {
    camera->zoom = 1;
    camera->centre = (WorldPoint){camera->extent.x / 2, camera->extent.y / 2};
}

void camera_follow_world(Camera *camera, const silt_world *world) {
    WorldPoint extent;
    silt_world_extent(world, &extent.x, &extent.y);
    extent = (WorldPoint){fmax(extent.x, 1), fmax(extent.y, 1)};
    const silt_rect grid = silt_sand_bounds(world);
    const Camera before = *camera;
    camera->extent = extent;
    camera->grid = grid;
    if (extent.x == before.extent.x && extent.y == before.extent.y) return;
    if (grid.width && grid.width == before.grid.width && grid.height == before.grid.height)
        camera->centre =
            (WorldPoint){before.centre.x * extent.x / before.extent.x, before.centre.y * extent.y / before.extent.y};
    else
        camera_show_all(camera);
}

void camera_pan(Camera *camera, ScreenPoint pixels) {
    double scale = camera_scale(camera);
    camera_look_at(camera, (WorldPoint){camera->centre.x - pixels.x / scale, camera->centre.y - pixels.y / scale});
}

void camera_zoom_at(Camera *camera, ScreenPoint pixel, double factor) {
    WorldPoint held = camera_to_world(camera, pixel);
    camera->zoom = fmin(fmax(camera->zoom * factor, min_zoom), fmax(max_pixels_a_unit / fitting_scale(camera), 1));
    ScreenPoint now = camera_to_screen(camera, held);
    camera_pan(camera, (ScreenPoint){pixel.x - now.x, pixel.y - now.y});
}
