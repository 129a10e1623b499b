/* The arrows of the velocity look. They stand on a lattice that is fixed in the world, and bend with the stream. */
#pragma once

#include "render/common/canvas.h"
#include "render/common/frame.h"

/* The world must have sand. */
void arrows_paint(const Frame *frame, const Canvas *canvas);
