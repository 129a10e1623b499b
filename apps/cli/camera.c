#include "cli/camera.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "cli/common/capacity.h"
#include "cli/common/launch.h"
#include "silt/dots.h"
#include "silt/sand.h"

/* A small world is enlarged as far as fits in this. */
static const Size usual_frame = {1280, 960};

/* A large world of dots is reduced to this along its longer side. */
enum { LONGEST_SIDE = 2048 };

/* Beside sand, a cell keeps a whole number of pixels. */
static double reduced_scale(const silt_world *world, double longer_side) {
    double scale = LONGEST_SIDE / longer_side, cell = silt_world_setting(world, "dots.scale").value[0];
    return silt_world_has_sand(world) ? fmax(1, floor(scale * cell)) / cell : scale;
}

static Size default_frame(const silt_world *world) {
    double width = 0;
    double height = 0;
    silt_world_extent(world, &width, &height);
    if (width <= 0 || height <= 0) return usual_frame;
    double scale = fmax(1, floor(fmin(usual_frame.width / width, usual_frame.height / height)));
    if (silt_world_has_dots(world)) scale = fmin(scale, reduced_scale(world, fmax(width, height)));
    scale = fmin(scale, SILT_MAX_FRAME / fmax(width, height));
    return (Size){(int32_t)fmax(1, round(width * scale)), (int32_t)fmax(1, round(height * scale))};
}

bool camera_open(Camera *camera, const silt_world *world, Size frame, silt_error *error) {
    if (!frame.width) frame = default_frame(world);
    size_t size = 4 * (size_t)frame.width * (size_t)frame.height;
    silt_rect grid = silt_sand_bounds(world);
    char what[128];
    snprintf(what, sizeof what, "with a picture of %d x %d, which --frame can make smaller, this run", frame.width,
             frame.height);
    uint64_t held = capacity_for_grid(grid.width, grid.height) + capacity_for_dots(silt_dot_count(world));
    if (!capacity_check(held + size, what, error)) return false;
    camera->image = (silt_image){.pixels = malloc(size), .width = frame.width, .height = frame.height};
    if (!camera->image.pixels)
        return set_error(error, SILT_ERROR_MEMORY,
                         "out of memory: a picture of %d x %d needs %zu MB; --frame can make it smaller", frame.width,
                         frame.height, size / 1000000 + 1);
    camera->renderer = silt_renderer_create(silt_world_runtime(world), error);
    return camera->renderer != NULL;
}

bool camera_draw(Camera *camera, const silt_world *world, silt_run_cost *cost, silt_error *error) {
    double start = launch_clock();
    if (!silt_draw(camera->renderer, world, NULL, &camera->image, error)) return false;
    cost->draw_seconds += launch_clock() - start;
    cost->frames++;
    return true;
}

void camera_close(Camera *camera) {
    silt_renderer_destroy(camera->renderer);
    free(camera->image.pixels);
    *camera = (Camera){0};
}
