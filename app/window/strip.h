/* The strip under the picture: the chosen material, the others by their keys, and what the controls do. */
#pragma once

#include "window/window.h"

enum { STRIP_HEIGHT = 52 }; /* points */

void strip_draw(const Window *window, const Play *play);

/* The slot whose label lies under a pixel, or -1. */
int strip_slot_at(const Window *window, const Play *play, Point pixel);
