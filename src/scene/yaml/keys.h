/* Sorting the keys of a map by name, and catching those that are unknown or given twice. */
#pragma once

#include "scene/yaml/suggest.h"

typedef struct Keys {
    const char *what; /* the map, in messages: "a stroke" */
    const char *const *names;
    size_t count;
} Keys;

/* Sets `values[i]` to the value of `keys.names[i]`, or null. A blank node is a map with no keys. */
bool keys_read(Reader *reader, const Node *map, Keys keys, const Node **values);

/* The parts of keys_read, for maps whose keys are not a fixed list. */
bool keys_expect_map(Reader *reader, const Node *node, const char *what);
size_t keys_index(Keys keys, const char *typed); /* `keys.count` if it is not among them */
bool keys_reject_unknown(Reader *reader, const Child *child, const char *what, const Suggestion *suggestion);

/* Whether the key is left to the author, as a place for anchors (x-...), or to an editor ($schema). */
bool keys_is_ignored(const Child *child);

/* Fills an empty `slot`. A full one stays as it is: that is right where `child` was merged in, and else an error. */
bool keys_claim(Reader *reader, const Child **slot, const Child *child);
