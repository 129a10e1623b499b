/* Light that lingers. With a share k kept, the field is L + k L' + k^2 L'' and so on, exposed by 1 - k. It is stored
 * already exposed, so that k can change between frames, and a first frame stands for a scene that was always so. */
#pragma once

#include "render/common/frame.h"

/* Start one zeroed, and release its `planes`. */
typedef struct Afterglow {
    LIST(float) planes;
    int latest; /* which of the two planes holds the last frame; the other holds the frame of the tick before */

    /* For film_linger. The planes are null where no light lingers. */
    const float *before;
    float *after;
    float share;

    /* Of the last frame. `world` is null if it left nothing, and is only ever compared. */
    const silt_world *world;
    uint64_t seed, tick;
    silt_view view;
    int32_t width, height;
} Afterglow;

/* Turns to a new frame, whose light takes that many floats. */
bool afterglow_advance(Afterglow *afterglow, const Frame *frame, size_t floats, silt_error *error);

/* For how many ticks light lingers enough to be seen. */
int afterglow_ticks(const LookSettings *look);
