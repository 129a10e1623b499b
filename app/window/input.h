/* What each event of the window means. */
#pragma once

#include "window/window.h"

bool input_handle(Window *window, Play *play, const SDL_Event *event, silt_error *error);
