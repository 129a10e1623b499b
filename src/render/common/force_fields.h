/* Force fields, as a faint border round a lattice of signs that show which way they act. The figure is the same in
 * every look; each look brings its own pen. */
#pragma once

#include "render/common/canvas.h"
#include "render/common/frame.h"

/* Draws thin lines, in the picture's pixels. */
typedef struct Pen {
    void (*line)(void *paper, Vec2 from, Vec2 to, Ink ink);
    void (*ring)(void *paper, Vec2 centre, Vec2 radii, Ink ink);
    void *paper;
    Run rows; /* those that it can reach */
} Pen;

/* The world has dots. */
void fields_trace(const Frame *frame, const Pen *pen);

/* The same, with Classic's pen. */
void fields_paint(const Frame *frame, const Canvas *canvas);
