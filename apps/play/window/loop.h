#pragma once

#include "play/window/window.h"

/* Runs ticks, handles events and draws frames, until the workspace agrees to quit, a signal arrives or the render
 * device is lost. */
void loop_run(Window *window);
