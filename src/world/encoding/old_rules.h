/* Rules from before format 3, rewritten so that they do what they did. docs/saves.md states the changes. */
#pragma once

#include "core/codec.h"
#include "silt/material.h"

/* The materials have just been read by `codec`, which owns their rules. They have not been checked yet. */
void old_rules_upgrade(Codec *codec, const silt_material *materials, size_t count);
