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

/* For the definitions of creatures, which are types too. */
silt_dot_type *types_find_or_add(Reader *reader, const Node *name);
const Node *types_parse_file(Reader *reader, const Node *name);

/* All but the name and the help. */
void types_copy(silt_dot_type *type, const silt_dot_type *base);

/* `key` is one of type_record's. */
bool types_read_key(Reader *reader, const Node *node, const char *key, silt_dot_type *type);
