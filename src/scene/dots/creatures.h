/* The key `creatures`, and the built-in ones. A scene gets a built-in creature only when it names it. */
#pragma once

#include "scene/materials/field.h"

extern const Record creature_record;

/* `node` is a list of definitions and of files of them. It may be null. */
bool creatures_read(Reader *reader, const Node *node);

/* Adds the built-in creature of that name to the scene's types, if there is one and the scene has no such type. */
bool creatures_add_builtin(Reader *reader, const char *name);

/* The name of a built-in creature, or null past the last. */
const char *creatures_builtin_name(Reader *reader, size_t index);

/* Checks the names in `eats`, once all creatures are known. */
bool creatures_check_diets(Reader *reader);
