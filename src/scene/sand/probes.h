/* Reads the `probes` of a scene's sand: a map from names to cells. */
#pragma once

#include "scene/settings.h"

/* `given` holds the sand's settings, which say how large the grid is. */
bool probes_read(Reader *reader, const Node *map, const GivenSettings *given);
