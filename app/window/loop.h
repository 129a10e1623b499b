/* The main loop. */
#pragma once

#include "logic/play.h"

/* Opens a window on a world, and returns when it is closed. `error` is not null. */
bool loop_run(Play play, const char *title, silt_error *error);
