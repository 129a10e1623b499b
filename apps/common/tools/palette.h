/* The order in which a world's materials are offered: on the digit keys, by group, and to a search. */
#pragma once

#include "silt/silt.h"

enum { PALETTE_DIGITS = 9 };

/* Keys 1 to 4 are the same in every world. A scene's own materials take the next ones. SILT_NO_MATERIAL for none. */
void palette_digits(const silt_world *world, silt_material_id digits[PALETTE_DIGITS]);

/* Writes the ids whose name or group holds `search`, or whose help has a word that begins so, with each group
 * together, and returns how many. */
size_t palette_search(const silt_world *world, const char *search, silt_material_id ids[SILT_MAX_MATERIALS]);

/* What Enter takes: the very name, else a name that holds it, else any other match; or SILT_NO_MATERIAL. */
silt_material_id palette_best_match(const silt_world *world, const char *search);

/* Never null. */
const char *palette_group(const silt_world *world, size_t id);
