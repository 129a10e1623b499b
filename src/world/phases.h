/* The phases of a tick. */
#pragma once

#include "silt/world.h"

enum { MAX_PHASES = 64 };

/* Names the timers, and sets them to 0. */
void phases_reset_timers(silt_phase timers[MAX_PHASES]);

/* Runs every phase that applies. After a failure, only those that tidy up are run. */
bool phases_run(silt_world *world, silt_error *error);
