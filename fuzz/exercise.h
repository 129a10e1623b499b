/* What every fuzz target does with a world that loaded. */
#pragma once

#include "silt/silt.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* One thread, and so little memory that a vast world is refused, by the same path as on a full machine. */
const silt_runtime *low_memory_runtime(void);

/* Runs a few ticks, through `history` if there is one, then draws, listens, and checks that a save of it comes back the
 * same. */
void exercise(silt_world *world, silt_history *history);

/* Reads a scene, and exercises its world. */
void exercise_scene(const char *text, size_t size);

/* Loads the input as it is, and again as the contents of a well-made file, to reach behind the checksum. */
void exercise_file(const uint8_t *data, size_t size, silt_file_kind kind);
