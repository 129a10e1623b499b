/* The description of a creature, for saves and the hash. */
#pragma once

#include "core/codec.h"
#include "silt/creature.h"

/* `*creature` may be null. */
void code_creature(Codec *codec, const silt_creature **creature);
