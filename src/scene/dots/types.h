/* Reads the types of dot: the built-in ones, and then a scene's changes and additions. */
#pragma once

#include "scene/materials/field.h"

extern const Record type_record;

/* Starts the scene's types with the built-in ones. */
bool types_begin(Reader *reader);

/* `node` is null, a map by name, or a list of definitions and files. */
bool types_read(Reader *reader, const Node *node);

/* The type that a node names; null, with an error, if there is none. */
const silt_dot_type *types_find(Reader *reader, const Node *node, const char *what);
