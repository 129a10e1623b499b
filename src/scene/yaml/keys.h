/* Looks up the keys of a map by name, and rejects those that are unknown or given twice. */
#pragma once

#include "scene/yaml/suggest.h"

typedef struct Keys {
    const char *what; /* what messages call the map, such as "a stroke" */
    const char *const *names;
    size_t count;
} Keys;

/* Sets `values[i]` to the value of `keys.names[i]`, or null. A blank node is a map with no keys. */
bool keys_read(Reader *reader, const Node *map, Keys keys, const Node **values);

/* The parts of keys_read, for maps whose keys are not a fixed list. */
bool keys_expect_map(Reader *reader, const Node *node, const char *what);
size_t keys_index(Keys keys, const char *typed); /* `keys.count` if it is not among them */
bool keys_reject_unknown(Reader *reader, const Child *child, const char *what, const Suggestion *suggestion);

/* Whether the reader skips this key. Keys that begin with x- can hold anchors, and $schema is for editors. */
bool keys_is_ignored(const Child *child);

/* Puts `child` in `slot` if that is empty. A full slot keeps its first child. The second is then a duplicate key and an
 * error, unless `<<` merged it in. */
bool keys_claim(Reader *reader, const Child **slot, const Child *child);
