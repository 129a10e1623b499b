/* Reads the `toggle` key of an event. */
#pragma once

#include "scene/reader.h"

/* `node` is [x, y], a list of those, or null. The scene's settings must already be in its description. */
bool toggles_read(Reader *reader, const Node *node, uint64_t tick);
