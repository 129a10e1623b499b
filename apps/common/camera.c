#include "common/camera.h"

#include <math.h>

/* Dots can leave a world without walls, so one can step back from it a little. */
static const double least_zoom = 0.25, most_pixels_a_unit = 64;

static double fitting_scale(const Camera *camera) {
    return fmin(camera->room.width / camera->extent.x, camera->room.height / camera->extent.y);
}

double camera_scale(const Camera *camera) { return fitting_scale(camera) * camera->zoom; }

static Place middle_of(const Camera *camera) {
    return (Place){camera->room.x + camera->room.width / 2.0, camera->room.y + camera->room.height / 2.0};
}

Place camera_place(const Camera *camera, Place pixel) {
    Place middle = middle_of(camera);
    double scale = camera_scale(camera);
    return (Place){camera->centre.x + (pixel.x - middle.x) / scale, camera->centre.y + (pixel.y - middle.y) / scale};
}

Place camera_pixel(const Camera *camera, Place place) {
    Place middle = middle_of(camera);
    double scale = camera_scale(camera);
    return (Place){middle.x + (place.x - camera->centre.x) * scale, middle.y + (place.y - camera->centre.y) * scale};
}

silt_view camera_view(const Camera *camera) {
    Place corner = camera_place(camera, (Place){camera->room.x, camera->room.y});
    double scale = camera_scale(camera);
    return (silt_view){
        .x = corner.x, .y = corner.y, .width = camera->room.width / scale, .height = camera->room.height / scale};
}

void camera_look_at(Camera *camera, Place place) {
    camera->centre = (Place){fmin(fmax(place.x, 0), camera->extent.x), fmin(fmax(place.y, 0), camera->extent.y)};
}

void camera_show_all(Camera *camera) {
    camera->zoom = 1;
    camera->centre = (Place){camera->extent.x / 2, camera->extent.y / 2};
}

void camera_pan(Camera *camera, Place pixels) {
    double scale = camera_scale(camera);
    camera_look_at(camera, (Place){camera->centre.x - pixels.x / scale, camera->centre.y - pixels.y / scale});
}

void camera_zoom_at(Camera *camera, Place pixel, double factor) {
    Place held = camera_place(camera, pixel);
    camera->zoom = fmin(fmax(camera->zoom * factor, least_zoom), fmax(most_pixels_a_unit / fitting_scale(camera), 1));
    Place now = camera_pixel(camera, held);
    camera_pan(camera, (Place){pixel.x - now.x, pixel.y - now.y});
}
