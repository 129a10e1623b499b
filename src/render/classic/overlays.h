/* What Classic draws under and over the discs. Each follows its own switch in the frame's look. */
#pragma once

#include "render/common/dots/discs.h"

void overlays_paint_grid(const Frame *frame, const Canvas *canvas);

/* The rest are for a world with dots. */
void overlays_paint_sight(const Frame *frame, const Canvas *canvas);
void overlays_paint_trails(const Frame *frame, const Canvas *canvas);
void overlays_paint_events(const Frame *frame, const Canvas *canvas);
void overlays_paint_bars(const Frame *frame, const Discs *discs, const Canvas *canvas);
