/* A renderer, and the image that it draws the frames of a run into. */
#pragma once

#include "cli/common/options.h"
#include "silt/output.h"

typedef struct FrameBuffer {
    silt_renderer *renderer;
    silt_image image;
} FrameBuffer;

/* With a zeroed `frame`, the picture has the world's shape, and a whole number of pixels for each cell. */
bool frame_buffer_open(FrameBuffer *frame_buffer, const silt_world *world, Size frame, silt_error *error);

/* Adds the frame and its time to `cost`. */
bool frame_buffer_draw(FrameBuffer *frame_buffer, const silt_world *world, silt_run_cost *cost, silt_error *error);

/* Accepts a zeroed camera. */
void frame_buffer_close(FrameBuffer *frame_buffer);
