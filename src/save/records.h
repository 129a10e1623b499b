/* The public structs as bytes. Each function serves both directions (see core/codec.h), and changes its argument. Only
 * what cannot be held is refused here; the world checks the rest when it is handed them. */
#pragma once

#include "core/codec.h"
#include "silt/world.h"

void code_field(Codec *codec, silt_field *field);
void code_command(Codec *codec, silt_command *command);

/* All but its `start`. */
void code_description(Codec *codec, silt_world_desc *desc);
