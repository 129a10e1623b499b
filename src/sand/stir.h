/* A hand in the sand: it carries loose cells, or blows the air. */
#pragma once

#include "sand/sand.h"
#include "silt/command.h"

bool stir_check(const silt_stir *stir, silt_error *error);
bool sand_carry(Sand *sand, const silt_stir *stir, silt_error *error);
bool sand_blow(Sand *sand, const silt_stir *stir, silt_error *error);
