/* A creature, under the keys of a scene's `creatures`. */
#pragma once

#include "export/entries.h"
#include "silt/creature.h"

/* Writes a map, as an item of a list. `type` has a creature. */
void put_creature(Entries *list, const silt_dot_type *type);

/* Only the keys that a disc lacks, into a map. */
void put_creature_keys(Entries *map, const silt_creature *creature);
