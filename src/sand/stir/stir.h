/* A hand in the sand: it carries loose cells, or blows the air. It only sets velocities, so the passes that move cells
 * keep their promises, and what it lets go of flies on. Without "sand.flow" there are none, and it does nothing. */
#pragma once

#include "sand/sand.h"
#include "silt/command.h"

bool stir_check(const silt_stir *stir, silt_error *error);

/* On failure nothing has changed. */
bool sand_carry(Sand *sand, const silt_stir *stir, silt_error *error);
bool sand_blow(Sand *sand, const silt_stir *stir, silt_error *error);
