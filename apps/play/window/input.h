/* Gives each event to whoever it is meant for: the widgets, the camera, the toolbox or the desk. */
#pragma once

#include "play/window/window.h"

void input_handle(Window *window, const SDL_Event *event);

/* Whether the pointer is over the world, or has hold of it. */
bool input_on_world(const Window *window);

extern const KeyHelp input_keys[];
