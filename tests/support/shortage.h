/* Does one thing again and again, with each of its allocations failing in turn. That must be a returned error, leak
 * nothing, and leave a world that goes on. */
#pragma once

#include "support/stores.h"

/* `grants` is the number of the allocation, for the message. */
void assert_is_of_memory(const silt_error *error, long grants);

/* Returns how many allocations there were. */
long fail_each_allocation_of_steps(const char *scene_text, int ticks);

void fail_each_allocation_of_load(const silt_world *world);
