/* The types of dot that a layer has. */
#pragma once

#include "dots/dots.h"

bool type_check(const silt_dot_type *type, silt_error *error);

/* Replaces all that a type points to by copies. */
bool type_keep(silt_dot_type *type, Arena *arena, silt_error *error);

/* Checks a type, and appends a copy. There must be room for it. */
bool dots_add_type(Dots *dots, const silt_dot_type *type, silt_error *error);
