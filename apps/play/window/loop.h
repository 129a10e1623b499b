#pragma once

#include "play/window/window.h"

/* Ticks, listens and draws, until the desk agrees to quit. */
void loop_run(Window *window);
