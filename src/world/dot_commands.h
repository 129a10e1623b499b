/* The commands that change dots, their types and their steering. */
#pragma once

#include "world/world.h"

bool check_dot_edit(const Dots *dots, const silt_dot_desc *dot, silt_error *error);
bool check_steering(silt_steering steering, silt_error *error);

/* Places dots, and brings those that are creatures out of the ground. */
bool world_place_dots(silt_world *world, const silt_dot_desc *dot, uint64_t key, silt_error *error);

/* SILT_COMMAND_REMOVE, PUSH or TAG. */
void world_change_dot(silt_world *world, silt_command_kind kind, const silt_dot_change *change);

/* Whether the world has a type of that name, or room for it. */
bool world_can_have_type(const silt_world *world, const silt_dot_type *type);
bool world_add_type(silt_world *world, const silt_dot_type *type, silt_error *error);
