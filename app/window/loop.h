/* The main loop. */
#pragma once

#include "silt/silt.h"

/* Opens a window on a world that has a sand layer, and returns when it is closed. `error` is not null. */
bool loop_run(silt_world *world, const char *title, silt_error *error);
