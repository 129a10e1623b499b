/* Where the things of a clip go when it is turned and put down. */
#pragma once

#include "common/tools/clip/clip.h"

typedef struct Placement {
    Orientation orientation;
    silt_point from, to; /* the middle of the clip, in its own cells and in the world's */
} Placement;

/* -1 if clockwise becomes anticlockwise, and otherwise 1. */
static inline int orientation_sign(Orientation orientation) { return orientation.is_mirrored ? -1 : 1; }

/* In quarter turns: the way that what faced right now faces. */
static inline int orientation_heading(Orientation orientation) {
    return (orientation.quarter_turns + 2 * orientation.is_mirrored) % 4;
}

static inline Orientation orientation_inverse(Orientation orientation) {
    return orientation.is_mirrored ? orientation : (Orientation){false, (4 - orientation.quarter_turns) % 4};
}

static inline silt_point turn_vector(Orientation orientation, double x, double y) {
    silt_point vector = {orientation_sign(orientation) * x, y};
    for (int i = 0; i < orientation.quarter_turns; i++) vector = (silt_point){-vector.y, vector.x};
    return (silt_point){vector.x + 0, vector.y + 0}; /* so that none is -0 */
}

static inline silt_point place_point(const Placement *placement, double x, double y) {
    const silt_point offset = turn_vector(placement->orientation, x - placement->from.x, y - placement->from.y);
    return (silt_point){placement->to.x + offset.x, placement->to.y + offset.y};
}

/* With the corner of the turned clip at a cell. */
static inline Placement clip_placement(const Clip *clip, int32_t x, int32_t y) {
    const silt_point half = {clip->width / 2.0, clip->height / 2.0};
    const silt_point from = clip->orientation.quarter_turns % 2 ? (silt_point){half.y, half.x} : half;
    return (Placement){clip->orientation, from, {x + half.x, y + half.y}};
}
