/* What the colours and signs of a picture mean, drawn over any look. */
#pragma once

#include "render/common/frame.h"

/* Draws the legend if the look asks for it, and the scale of the heat look always. What has no room is left out. */
bool legend_draw(const Frame *frame, silt_error *error);
