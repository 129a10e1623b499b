/* The order in which a world's materials are offered: on the digit keys, by group, and to a search. */
#pragma once

#include "silt/silt.h"

enum { PALETTE_DIGITS = 9 };

/* Keys 1 to 4 are the same in every world. A scene's own materials take the next ones. SILT_NO_MATERIAL for none. */
void palette_digits(const silt_world *world, silt_material_id digits[PALETTE_DIGITS]);

/* Writes the ids whose name or group holds `search`, or whose synonyms or help have a word that begins so, with each
 * group together, and returns how many. An empty search finds all but the hidden ones. */
size_t palette_search(const silt_world *world, const char *search, silt_material_id ids[SILT_MAX_MATERIALS]);

/* What Enter takes, or SILT_NO_MATERIAL. In order, it prefers the very name or synonym, a name that holds the search,
 * a synonym that begins so, and any other match; and among equals, one that is not hidden. */
silt_material_id palette_best_match(const silt_world *world, const char *search);

/* Never null. */
const char *palette_group(const silt_world *world, size_t id);
