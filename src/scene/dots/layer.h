/* Reads a scene's `dots` key. A preset supplies whatever the scene does not give itself. */
#pragma once

#include "scene/settings.h"

/* `types` is the scene's top key of that name, or null. `given` holds the settings of the sand already. */
bool dots_layer_read(Reader *reader, const Node *map, const Node *types, const Node *creatures, GivenSettings *given);
