#pragma once

#include "play/window/window.h"

/* Runs ticks, handles events and draws frames, until the workspace agrees to quit. */
void loop_run(Window *window);
