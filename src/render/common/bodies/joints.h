/* The joints between bodies, and the hand, as lines and discs of paint. */
#pragma once

#include "render/common/frame.h"
#include "render/common/strip_bins.h"

/* A line with round ends, in the picture's pixels. With both ends in one place it is a disc. */
typedef struct JointStroke {
    Vec2 from, to;
    double width;
    silt_color color;
} JointStroke;

/* Start one zeroed. */
typedef struct JointStrokes {
    LIST(JointStroke) list;
    StripBins bins;
} JointStrokes;

bool joints_gather(JointStrokes *strokes, const Frame *frame, silt_error *error);
void joints_release(JointStrokes *strokes, const silt_allocator *allocator);

void joints_paint(const JointStrokes *strokes, const Canvas *canvas);
