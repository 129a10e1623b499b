/* Force fields. They belong to the world, and act on dots and on cells in flight. */
#pragma once

#include "silt/world.h"

bool field_check(const silt_field *field, silt_error *error);

/* Past the last field, it does nothing. */
void fields_remove(silt_world *world, size_t index);

/* Each changes velocities by one tick's worth. */
bool fields_push_dots(silt_world *world, silt_error *error);
bool fields_push_flying_cells(silt_world *world, silt_error *error);
