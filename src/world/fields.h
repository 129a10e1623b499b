/* Force fields. The world keeps those of both layers in one list. Each acts on its own layer, and with
 * "coupling.fields" on the other too. */
#pragma once

#include "silt/world.h"

#define NO_MAGNETIC_SAND "a field of the sand cannot be magnetic: cells have no charge. Only the dots' fields can"

bool field_check(const silt_world *world, const silt_field *field, silt_error *error);

/* The same field in the units of silt_world_extent, and the world's seconds. */
silt_field field_in_extent(const silt_world *world, const silt_field *field);

/* Past the last field, it does nothing. */
void fields_remove(silt_world *world, size_t index);

/* Fills `Sand.fields` for this tick. */
bool fields_give_to_sand(silt_world *world, silt_error *error);

/* Each changes velocities by one tick's worth. */
bool fields_push_dots(silt_world *world, silt_error *error);
bool fields_push_creatures(silt_world *world, silt_error *error);
bool fields_push_flying_cells(silt_world *world, silt_error *error);

/* Runs one tick of the adaptive integrator, with the fields that act on the dots. */
bool fields_advance_dots(silt_world *world, silt_error *error);
