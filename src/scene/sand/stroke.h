/* Reads the strokes of a `paint` key into commands. */
#pragma once

#include "scene/settings.h"

/* `tick` is as for timeline_add. The strokes at the start pass the scene's settings as `given`, to which a picture may
 * add the size of the grid. An event passes null. */
bool strokes_read(Reader *reader, const Node *list, const uint64_t *tick, GivenSettings *given);
