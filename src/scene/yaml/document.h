/* Parses YAML or JSON into a small tree, in which each node knows its line and column. */
#pragma once

#include "silt/base.h"

typedef struct Reader Reader;

/* The limits of what is read; docs/scenes.md states them. Sizes count a scene together with the files that it names. */
enum {
    MAX_IMAGE_BYTES = 64000000,
    MAX_FILES = 1000,
    MAX_REPEATED_BYTES = 2000000,
    MAX_INCLUDE_DEPTH = 16,
    MAX_NESTING = 64,
    MAX_ALIAS_WEIGHT = 4000000,
    MAX_TRAITS = 64
};

/* A text that is being read: a file, a built-in scene, or one override. */
typedef struct Source {
    const char *name;   /* what messages call it */
    const char *folder; /* where the files that it names lie; "" is the working folder */
    const char *text;   /* UTF-8, with LF for line ends and a zero after it */
    size_t size;
    bool is_builtin;
    bool is_override; /* one KEY=VALUE, so that a message about it has no line or column */
} Source;

typedef struct SourceLocation {
    const Source *source;
    int line, column; /* from 1 */
} SourceLocation;

typedef enum NodeKind { NODE_SCALAR, NODE_LIST, NODE_MAP } NodeKind;

typedef struct Node Node;

/* An item of a list, or a key of a map with its value. */
typedef struct Child {
    const Node *key; /* a scalar; null in a list */
    const Node *value;
    const Node *origin; /* the map that it was typed in, which is another one if `<<` merged it */
} Child;

/* A node is never changed once it is built, because aliases share it. */
struct Node {
    SourceLocation location;
    NodeKind kind;
    bool quoted;
    bool is_in_path;       /* a name in the KEY of an override, which picks a definition rather than makes one */
    const char *text;      /* a scalar as typed; "" for a list or map */
    const char *word;      /* the same, with white space trimmed from both ends */
    const Child *children; /* a map's own keys come before merged ones; the first of a name wins */
    size_t count;
};

/* Returns the root of the source's one document, which lasts as long as the reader. An empty file gives a blank scalar.
 */
const Node *document_parse(Reader *reader, const Source *source);

/* A new node with no children. `text` is copied. */
Node *node_create(Reader *reader, NodeKind kind, SourceLocation location, const char *text, size_t length);

/* Whether it is YAML's null: nothing at all, `~` or `null`. */
bool node_is_blank(const Node *node);

/* Whether a key as typed means `name`, in any letter case and in either spelling of colour. */
bool key_means(const char *typed, const char *name);

/* The index of the child that has this key, or the count of children if there is none. */
size_t node_find(const Node *map, const char *key);
