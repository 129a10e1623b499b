/* Strokes: filling shapes with new cells. */
#pragma once

#include "sand/sand.h"

bool stroke_check(const Sand *sand, const silt_stroke *stroke, silt_error *error);

/* `stroke` has been checked. It costs no more than the part of it that lies on the grid. */
void stroke_paint(Sand *sand, const silt_stroke *stroke, uint64_t key);
