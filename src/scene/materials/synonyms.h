/* The other names by which a scene finds a material. */
#pragma once

#include "scene/yaml/suggest.h"

/* Reads a material's `synonyms`, which may be null, and makes them known. Of two materials with one synonym, the first
 * keeps it. */
bool synonyms_read(Reader *reader, const Node *list, size_t id, silt_names *synonyms);

/* The id of the material with this name or, if there is none, with this synonym; or NAME_UNKNOWN. */
size_t synonyms_find(const Reader *reader, const char *name);

/* Offers the name of each material, and then each synonym. */
Suggestion suggest_material(const Reader *reader, const char *typed);
