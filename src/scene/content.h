/* Reads the top-level keys of a scene's tree into the description of a world. */
#pragma once

#include "scene/reader.h"

/* `path` is the scene's file, or null. */
bool content_read(Reader *reader, const Node *root, const char *path);
