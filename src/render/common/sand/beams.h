/* Rays, as lines. A ray of light covers the way that it came in the last step, so those of a steady source join into
 * one beam. Any other ray is a spark. */
#pragma once

#include "render/common/sand/sprites.h"

typedef struct Beam {
    Vec2 from, to; /* in the picture's pixels, from its tail to its head */
    Cell cell;
    bool is_spark;
} Beam;

/* Start one zeroed. */
typedef struct Beams {
    LIST(Beam) list;
    StripBins bins;
    double cell_pixels;
} Beams;

/* Call it after sprites_gather, which leaves the rays out and says whether there are any. */
bool beams_gather(Beams *beams, const Frame *frame, const Sprites *sprites, silt_error *error);
void beams_release(Beams *beams, const silt_allocator *allocator);

/* Whether Luminous shows one as light, in place of paint. Only so many of the newest can be. */
bool beam_is_light(const Beams *beams, const Sand *sand, size_t index);

void beams_paint(const Beams *beams, const CellPicture *picture, const Canvas *canvas);
