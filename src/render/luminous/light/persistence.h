/* Keeps some light from tick to tick, for `look.light_trails`. With a share k kept, a frame shows
 * (1 - k) (L + k L' + k^2 L'' + ...). That product is what is stored, so k can change between frames, and a first frame
 * looks as if the world had always been the same. */
#pragma once

#include "render/common/frame.h"

/* Start one zeroed, and release its `planes`. */
typedef struct Persistence {
    LIST(float) planes;
    int latest; /* which of the two planes holds the last frame; the other holds the frame of the tick before */

    /* The arguments for blend_persistence. The planes are null when no light is kept. */
    const float *before;
    float *after;
    float share;

    /* Of the last frame. `world` is null if it left nothing, and is only ever compared. */
    const silt_world *world;
    uint64_t seed, tick;
    silt_view view;
    int32_t width, height;
} Persistence;

/* Starts a new frame, whose light map has that many floats. */
bool persistence_advance(Persistence *persistence, const Frame *frame, size_t floats, silt_error *error);

/* The number of ticks for which a light stays visible. */
int persistence_ticks(const LookSettings *look);
