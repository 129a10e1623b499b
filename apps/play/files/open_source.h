#pragma once

#include "common/source/world_source.h"

/* Describes whatever the window can open: a file of any kind, "-", or a built-in scene's name. Release the source
 * afterwards, even if this fails. */
bool open_source(WorldSource *source, const char *path, silt_error *error);
