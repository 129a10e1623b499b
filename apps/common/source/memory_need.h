/* Estimates of the memory that a world needs. An operating system grants more memory than it has, and kills the program
 * that goes on to use it, so a world is checked against a limit before it is made. */
#pragma once

#include "silt/world.h"

/* Each returns about how many bytes are needed once everything is in use: heat, the air, the flow of the liquid that
 * there is at first, and the working space of a tick. */
uint64_t memory_for_world(const silt_world_desc *desc);
uint64_t memory_for_running_world(const silt_world *world);

/* Fails if `bytes` are over `limit`, with a message that says that `what` needs them. A limit of 0 means none. */
bool memory_need_fits(uint64_t bytes, uint64_t limit, const char *what, silt_error *error);

/* The same for a whole world. The message begins with `name`. */
bool memory_need_fits_world(const silt_world_desc *desc, uint64_t limit, const char *name, silt_error *error);
