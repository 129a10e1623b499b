/* The widgets around the world and over it. */
#pragma once

#include "play/window/window.h"

#define FADE_SECONDS 0.4 /* the end of a notice */

/* One frame of them. */
void bars_show(Window *window);
