#include "scene/yaml/keys.h"

#include <assert.h>
#include <string.h>

enum { MAX_KEYS = 64 };

static const char *colon_hint(const Node *node) {
    return !node->quoted && strpbrk(node->word, ":=") ? "; a key ends with a colon and then a space" : "";
}

bool keys_expect_map(Reader *reader, const Node *node, const char *what) {
    return node->kind == NODE_MAP || node_is_blank(node) ||
           reject(reader, node->location, "%s must be a map of keys and values, not %s%s", what, describe(node).text,
                  colon_hint(node));
}

/* Most keys are typed as they are spelt, and that is far quicker to find. */
size_t keys_index(Keys keys, const char *typed) {
    for (size_t i = 0; i < keys.count; i++)
        if (*typed == *keys.names[i] && !strcmp(typed, keys.names[i])) return i;
    size_t i = 0;
    while (i < keys.count && !key_means(typed, keys.names[i])) i++;
    return i;
}

bool keys_reject_unknown(Reader *reader, const Child *child, const char *what, const Suggestion *suggestion) {
    const Node *key = child->key;
    if (*colon_hint(key))
        return reject(reader, key->location, "unknown key %s in %s%s", quote(key->word).text, what, colon_hint(key));
    return reject(reader, key->location, "unknown key %s in %s; %s", quote(key->word).text, what,
                  suggest_advice(suggestion).text);
}

bool keys_is_ignored(const Child *child) {
    const char *word = child->key->word;
    return ((word[0] == 'x' || word[0] == 'X') && word[1] == '-') || names_equal(word, "$schema");
}

bool keys_claim(Reader *reader, const Child **slot, const Child *child) {
    const Child *first = *slot;
    if (!first) *slot = child;
    if (!first || first->origin != child->origin || first->key == child->key) return true;
    return reject(reader, child->key->location, "duplicate key %s; it is first given on line %d",
                  quote(child->key->word).text, first->key->location.line);
}

bool keys_read(Reader *reader, const Node *map, Keys keys, const Node **values) {
    assert(keys.count <= MAX_KEYS);
    const Child *found[MAX_KEYS] = {0};
    if (!keys_expect_map(reader, map, keys.what)) return false;
    for (size_t i = 0; i < map->count; i++) {
        const Child *child = &map->children[i];
        size_t index = keys_index(keys, child->key->word);
        if (index < keys.count) {
            if (!keys_claim(reader, &found[index], child)) return false;
        } else if (!keys_is_ignored(child)) {
            Suggestion suggestion = {.typed = child->key->word};
            for (size_t j = 0; j < keys.count; j++) suggest_candidate(&suggestion, keys.names[j]);
            keys_reject_unknown(reader, child, keys.what, &suggestion);
            return false;
        }
    }
    for (size_t i = 0; i < keys.count; i++) values[i] = found[i] ? found[i]->value : NULL;
    return true;
}
