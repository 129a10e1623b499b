/* One definition of a material, as a program hands it over. */
#pragma once

#include "core/memory.h"
#include "silt/material.h"

/* Whether every field is within its range, for the material with this id. */
bool material_check(const silt_material *material, size_t id, silt_error *error);

/* Copies all that the definition points to into `arena`. A missing group or help becomes "". */
bool material_copy(silt_material *copy, const silt_material *material, Arena *arena, silt_error *error);
