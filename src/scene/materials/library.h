/* A scene's list of materials: the built-in ones, then its own definitions and files, in order. */
#pragma once

#include "scene/reader.h"

/* Fills the scene's materials and the reader's index of them. `list` is the scene's `materials` key, or null; `path` is
 * the scene's file, or null. */
bool library_read(Reader *reader, const Node *list, const char *path);
