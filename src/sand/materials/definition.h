/* One definition of a material, as a program hands it over. */
#pragma once

#include "core/memory.h"
#include "silt/material.h"

/* The least and the most at which a ramp can have a stop. */
const double *ramp_axis_range(silt_ramp_axis axis);

/* As in a scene file, by silt_ramp_axis less 1. It ends with null. */
extern const char *const ramp_axis_names[];

/* Whether every field is within its range and goes with the others, for the material with this id. */
bool material_check(const silt_material *material, size_t id, silt_error *error);

/* Copies all that the definition points to into `arena`. A missing group or help becomes "". */
bool material_copy(silt_material *copy, const silt_material *material, Arena *arena, silt_error *error);
