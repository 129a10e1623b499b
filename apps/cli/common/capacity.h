/* Whether a world fits this machine. The system grants more memory than it has, and ends the program that goes on to
 * use it, so an allocation that succeeds proves nothing. */
#pragma once

#include "silt/world.h"

/* The most bytes that this process may hold: the least of the machine's memory, its control groups' limits and its own.
 * `root` goes before the paths in /proc and /sys; "" reads the real ones. */
uint64_t capacity_limit(const char *root);

/* About how many bytes a grid takes once all of it is in use. */
uint64_t capacity_for_grid(int32_t width, int32_t height);

/* Likewise for dots, with what a tick needs to work on them. */
uint64_t capacity_for_dots(uint64_t count);

/* False if `bytes` are over the limit, with an error that says that `what` needs them. */
bool capacity_check(uint64_t bytes, const char *what, silt_error *error);
