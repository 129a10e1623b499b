/* Creates nodes, and finds keys in them. */
#include <string.h>

#include "scene/reader.h"

/* The length in bytes of the ASCII white space or no-break space at the start of `text`; 0 if there is none. */
static size_t space_length(const char *text) {
    if (*text == ' ' || *text == '\t' || *text == '\n') return 1;
    return text[0] == '\xc2' && text[1] == '\xa0' ? 2 : 0;
}

static const char *trim(Reader *reader, const char *text) {
    while (space_length(text)) text += space_length(text);
    const size_t length = strlen(text);
    if (length && (unsigned char)text[length - 1] > ' ' && text[length - 1] != '\xa0') return text;
    const char *end = text;
    for (const char *at = text; *at;) {
        size_t space = space_length(at);
        at += space ? space : 1;
        if (!space) end = at;
    }
    return *end ? arena_text(&reader->scratch, text, (size_t)(end - text), reader->error) : text;
}

Node *node_create(Reader *reader, NodeKind kind, SourceLocation location, const char *text, size_t length) {
    Node *node = arena_get(&reader->scratch, 1, sizeof *node, reader->error);
    if (!node) return NULL;
    node->location = location;
    node->kind = kind;
    node->text = length ? arena_text(&reader->scratch, text, length, reader->error) : "";
    node->word = node->text ? trim(reader, node->text) : NULL;
    return node->word ? node : NULL;
}

bool node_is_blank(const Node *node) {
    return node->kind == NODE_SCALAR && !node->quoted &&
           (!*node->word || !strcmp(node->word, "~") || names_equal(node->word, "null"));
}

/* Returns what follows `prefix`, which is in lower case, at the start of `text`; or null if it is not there. */
static const char *after_prefix(const char *text, const char *prefix) {
    for (; *prefix; prefix++) {
        if (*text != *prefix && *text != *prefix - 'a' + 'A') return NULL;
        text++;
    }
    return text;
}

static const char *after_color(const char *key) {
    const char *rest = after_prefix(key, "colour");
    return rest ? rest : after_prefix(key, "color");
}

bool key_means(const char *typed, const char *name) {
    const char *typed_rest = after_color(typed);
    const char *name_rest = after_color(name);
    return typed_rest && name_rest ? names_equal(typed_rest, name_rest) : names_equal(typed, name);
}

size_t node_find(const Node *map, const char *key) {
    if (map->kind != NODE_MAP) return map->count;
    size_t i = 0;
    while (i < map->count && !key_means(map->children[i].key->word, key)) i++;
    return i;
}
