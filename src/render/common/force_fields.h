/* Draws each force field as a faint border round a lattice of signs that show which way it acts. The shapes are the
 * same in every look, and each look supplies the pen that draws them. */
#pragma once

#include "render/common/canvas.h"
#include "render/common/frame.h"

/* Draws thin lines, in the picture's pixels. */
typedef struct Pen {
    void (*line)(void *target, Vec2 from, Vec2 to, Ink ink);
    void (*ring)(void *target, Vec2 centre, Vec2 radii, Ink ink);
    void *target;
    Interval rows; /* the rows that it can draw in */
} Pen;

/* The world must have dots. */
void force_fields_trace(const Frame *frame, const Pen *pen);

/* Traces the force fields with the pen of the Classic look. */
void force_fields_paint(const Frame *frame, const Canvas *canvas);
