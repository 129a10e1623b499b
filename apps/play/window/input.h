/* Routes each event to the widgets, the camera, the toolbox or the workspace. */
#pragma once

#include "play/window/window.h"

void input_handle(Window *window, const SDL_Event *event);

/* Whether the pointer is over the world, or has hold of it. */
bool input_on_world(const Window *window);

extern const KeyHelp input_keys[];

/* Tells the tools where the pointer is in the world, and how it throws. Call it in every frame. */
void input_follow_pointer(Window *window);

/* Whether an event that was just handled may open or close a dialog, a menu or a field, and so change whom the next one
 * is for. The widgets must then have their frames before that is read. */
bool input_may_move_focus(const Window *window, const SDL_Event *event);
