/* Checks the total size of a scene's patterns before they are read. */
#pragma once

#include "scene/reader.h"

/* Refuses a scene whose rows and images are too large in total, before any of them has cost time or memory. */
bool limits_check_patterns(Reader *reader, const Node *root);

/* Holds the grid to the caller's `max_cells`. */
bool limits_check_grid(Reader *reader, SourceLocation location, const double size[2]);
