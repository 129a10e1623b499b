/* The version of the file format. */
#pragma once

#include "scene/reader.h"

/* Checks a file's `silt` key. Call it first, because a newer file's other keys would look like mistakes. */
bool version_check(Reader *reader, const Node *root);
