/* A whole world as bytes, before they are packed: its description as it now stands, then its counters, cells, fields
 * and dots. */
#pragma once

#include "core/codec.h"
#include "silt/save.h"

void state_write(Codec *codec, const silt_world *world);

/* Null on failure. With `hook_source`, the world takes that one's hooks, whatever it was saved with. */
silt_world *state_read(Codec *codec, const silt_load_options *options, const silt_world *hook_source);

/* The layers' parts, for both directions. When writing, they change nothing. */
void code_cells(Codec *codec, silt_world *world);
void code_dots(Codec *codec, silt_world *world);
