/* What the colours and signs of a picture mean, drawn over any look. */
#pragma once

#include "render/common/frame.h"
#include "render/text/font.h"

/* The legend is shown if the settings ask for it. The heat look always shows its scale. */
bool legend_is_shown(const Frame *frame);

/* Leaves out any panel that the picture has no room for. */
bool legend_draw(const Frame *frame, Font *font, silt_error *error);
