#include "cli/run/frame_buffer.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "host/memory_limit.h"
#include "silt/dots.h"
#include "silt/sand.h"

#include "host/clock.h"

#include "common/source/memory_need.h"

/* A small world is enlarged as far as fits in this. */
static const Size default_frame_limit = {1280, 960};

/* A large world of dots is reduced to this along its longer side. */
enum { LONGEST_SIDE = 2048 };

/* In a world with sand, each cell keeps a whole number of pixels. */
static double reduced_scale(const silt_world *world, double longer_side) {
    double scale = LONGEST_SIDE / longer_side;
    double cell = silt_world_setting(world, "dots.scale").value[0];
    return silt_world_has_sand(world) ? fmax(1, floor(scale * cell)) / cell : scale;
}

static Size default_frame(const silt_world *world) {
    double width = 0;
    double height = 0;
    silt_world_extent(world, &width, &height);
    if (width <= 0 || height <= 0) return default_frame_limit;
    double scale = fmax(1, floor(fmin(default_frame_limit.width / width, default_frame_limit.height / height)));
    if (silt_world_has_dots(world)) scale = fmin(scale, reduced_scale(world, fmax(width, height)));
    scale = fmin(scale, SILT_MAX_FRAME / fmax(width, height));
    return (Size){(int32_t)fmax(1, round(width * scale)), (int32_t)fmax(1, round(height * scale))};
}

bool frame_buffer_open(FrameBuffer *frame_buffer, const silt_world *world, Size frame, silt_error *error) {
    if (!frame.width) frame = default_frame(world);
    size_t size = 4 * (size_t)frame.width * (size_t)frame.height;
    char what[128];
    snprintf(what, sizeof what, "with a picture of %d x %d, which --frame can make smaller, this run", frame.width,
             frame.height);
    uint64_t held = memory_for_running_world(world);
    if (!memory_need_fits(held + size, memory_limit(""), what, error)) return false;
    frame_buffer->image = (silt_image){.pixels = malloc(size), .width = frame.width, .height = frame.height};
    if (!frame_buffer->image.pixels)
        return set_error(error, SILT_ERROR_MEMORY,
                         "out of memory: a picture of %d x %d needs %zu MB; --frame can make it smaller", frame.width,
                         frame.height, size / 1000000 + 1);
    frame_buffer->renderer = silt_renderer_create(silt_world_runtime(world), error);
    return frame_buffer->renderer != NULL;
}

bool frame_buffer_draw(FrameBuffer *frame_buffer, const silt_world *world, silt_run_cost *cost, silt_error *error) {
    double start = clock_seconds();
    if (!silt_draw(frame_buffer->renderer, world, NULL, &frame_buffer->image, error)) return false;
    cost->draw_seconds += clock_seconds() - start;
    cost->frames++;
    return true;
}

void frame_buffer_close(FrameBuffer *frame_buffer) {
    silt_renderer_destroy(frame_buffer->renderer);
    free(frame_buffer->image.pixels);
    *frame_buffer = (FrameBuffer){0};
}
