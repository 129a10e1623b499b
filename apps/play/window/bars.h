/* The widgets around the world and over it. */
#pragma once

#include "play/window/window.h"

#define FADE_SECONDS 0.4 /* the end of a notice */

/* One frame of them. */
void bars_show(Window *window);

/* The pixels of the sidebar; and in full screen, those of the button that opens and shuts it. */
silt_rect bars_sidebar(const Window *window);
silt_rect bars_drawer_handle(const Window *window);
