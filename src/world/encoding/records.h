/* The public structs as bytes, for saves and for the hash. Each function serves both directions (see core/codec.h), and
 * changes its argument. A reader refuses only what a field cannot hold; the world checks the rest. */
#pragma once

#include "core/codec.h"
#include "silt/world.h"

void code_types(Codec *codec, const silt_dot_type **types, size_t *count);
void code_field(Codec *codec, silt_field *field);
void code_command(Codec *codec, silt_command *command);

/* All but its `start`. */
void code_description(Codec *codec, silt_world_desc *desc);
