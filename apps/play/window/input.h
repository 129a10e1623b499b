/* Routes each event to the widgets, the camera, the toolbox or the workspace. */
#pragma once

#include "play/window/window.h"

void input_handle(Window *window, const SDL_Event *event);

/* Whether the pointer is over the world, or has hold of it. */
bool input_on_world(const Window *window);

extern const KeyHelp input_keys[];

/* Tells the tools where the pointer is in the world, and how it throws. Call it in every frame. */
void input_follow_pointer(Window *window);
