#pragma once

#include <stdint.h>

/* The most bytes that this process may use: the smallest of the machine's memory, its control groups' limits and its
 * own resource limits. `root` is put before the paths in /proc and /sys; "" reads the real ones. */
uint64_t memory_limit(const char *root);
