/* The two halves of silt_world_apply, for commands that wait between them. */
#pragma once

#include "core/memory.h"
#include "silt/command.h"

bool command_check(const silt_world *world, const silt_command *command, silt_error *error);

/* Makes a checked command independent of its sender, by copying what it points to into `arena`. */
bool command_keep(silt_command *command, Arena *arena, silt_error *error);

/* Whether the world, as it is now, has room for what a checked command adds. */
bool command_fits(const silt_world *world, const silt_command *command, silt_error *error);

/* Carries out a checked command that fits. It fails only for want of memory. */
bool command_run(silt_world *world, const silt_command *command, silt_error *error);
