/* The line around the cells that the brush would cover. */
#pragma once

#include "window/window.h"

void outline_draw(const Window *window, const Play *play);
