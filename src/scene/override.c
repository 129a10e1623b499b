#include "scene/override.h"

#include <stdio.h>
#include <string.h>

#include "scene/settings.h"
#include "scene/yaml/encoding.h"
#include "scene/yaml/keys.h"
#include "scene/yaml/number.h"
#include "scene/yaml/value.h"

/* Aliases share nodes, so each one along the path is copied. The copy is always a list or a map, and has room for one
 * more child. */
typedef struct Copy {
    Node *node;
    Child *children;
} Copy;

static bool copy_node(Reader *reader, const Node *old, NodeKind kind, SourceLocation location, Copy *copy) {
    bool same = old && old->kind == kind;
    size_t count = same ? old->count : 0;
    if (kind == NODE_LIST) count = item_count(old); /* a single value becomes a list of one */
    copy->node = node_create(reader, kind, same ? old->location : location, "", 0);
    copy->children = arena_get(&reader->scratch, count + 1, sizeof(Child), reader->error);
    if (!copy->node || !copy->children) return false;
    for (size_t i = 0; i < count; i++) copy->children[i] = same ? old->children[i] : (Child){.value = old};
    copy->node->children = copy->children;
    copy->node->count = count;
    return true;
}

static const Node **append(Copy copy, const Node *key) {
    Child *child = &copy.children[copy.node->count++];
    *child = (Child){key, NULL, copy.node};
    return &child->value;
}

/* Each enter_ function puts a copy of the node in `slot`, and returns the slot inside that copy which `key` leads to.
 */

static const Node **enter_map(Reader *reader, const Node **slot, const Node *key) {
    Copy map;
    if (*slot && (*slot)->kind != NODE_MAP && !node_is_blank(*slot)) {
        reject(reader, key->location, "there is no %s inside %s", quote(key->word).text, describe(*slot).text);
        return NULL;
    }
    if (!copy_node(reader, *slot, NODE_MAP, key->location, &map)) return NULL;
    *slot = map.node;
    size_t index = node_find(map.node, key->word);
    return index < map.node->count ? &map.children[index].value : append(map, key);
}

static const Node **enter_list(Reader *reader, const Node **slot, const Node *key, uint64_t index) {
    Copy list;
    if (!copy_node(reader, *slot, NODE_LIST, key->location, &list)) return NULL;
    *slot = list.node;
    if (index < list.node->count) return &list.children[index].value;
    if (index == list.node->count) return append(list, NULL);
    reject(reader, key->location, "there is no item %.40s in a list of %zu; the first is 0", key->word,
           list.node->count);
    return NULL;
}

/* Appends a definition that has only a name. Its fields will change any earlier definition of that name. */
static const Node **enter_definition(Reader *reader, const Node **slot, const Node *name) {
    const Node **item = enter_list(reader, slot, name, item_count(*slot));
    if (!item) return NULL;
    const Node *key = node_create(reader, NODE_SCALAR, name->location, "name", strlen("name"));
    const Node **value = key ? enter_map(reader, item, key) : NULL;
    Node *picked = value ? node_create(reader, NODE_SCALAR, name->location, name->word, strlen(name->word)) : NULL;
    if (!picked) return NULL;
    picked->is_in_path = true;
    *value = picked;
    return item;
}

/* The slot for a tunable in the map of its group. */
static const Node **enter_member(Reader *reader, const Node **slot, const silt_tunable *tunable,
                                 SourceLocation location) {
    const char *member = strrchr(tunable->key, '.') + 1;
    const Node *key = node_create(reader, NODE_SCALAR, location, member, strlen(member));
    return key ? enter_map(reader, slot, key) : NULL;
}

/* Expands a shorthand, such as `look: luminous`, into a map, so that an override of one key keeps the rest. */
static bool expand_shorthand(Reader *reader, const Node **slot, const char *path) {
    const Node *value = *slot;
    const silt_tunable *tunable = value ? settings_shorthand(path, value) : NULL;
    if (!tunable) return true;
    *slot = NULL;
    slot = enter_member(reader, slot, tunable, value->location);
    if (slot) *slot = value;
    return slot != NULL;
}

/* The slot for `value` that `path` leads to, in a copy of the tree. The path ends at an equals sign. */
static const Node **follow_path(Reader *reader, const Node **slot, const char *path, const Node *value,
                                SourceLocation location) {
    const char *start = path; /* of the part that may be a tunable's key */
    Phrase so_far = {""};
    bool in_definitions = false;
    for (size_t depth = 0; slot; depth++) {
        size_t length = strcspn(path, ".[]=");
        const Node *key = node_create(reader, NODE_SCALAR, location, path, length);
        if (!key) return NULL;
        if (!*key->word || depth == MAX_NESTING) {
            reject(reader, location, "the key must be names with dots between them, as in sand.edges=open");
            return NULL;
        }
        if (!depth && keys_is_ignored(&(Child){.key = key})) {
            reject(reader, location, "a scene ignores the key %s, so to set it would change nothing",
                   quote(key->word).text);
            return NULL;
        }
        uint64_t index;
        if (depth && number_parse_unsigned(key->word, &index))
            slot = enter_list(reader, slot, key, index);
        else if (in_definitions)
            slot = enter_definition(reader, slot, key);
        else
            slot = enter_map(reader, slot, key);
        in_definitions = (!depth && key_means(key->word, "materials")) || (depth <= 1 && key_means(key->word, "types"));
        snprintf(so_far.text, sizeof so_far.text, "%.*s", (int)(path + length - start), start);
        if (slot && !expand_shorthand(reader, slot, so_far.text)) return NULL;
        path += length + (path[length] == ']');
        if (*path == '=') break;
        path++;
        if (key_means(key->word, "set")) start = path;
    }
    const silt_tunable *tunable = slot ? settings_shorthand(so_far.text, value) : NULL;
    return tunable ? enter_member(reader, slot, tunable, location) : slot;
}

static const Node *parse_value(Reader *reader, Source *source, const char *text) {
    if (!encoding_decode(reader, source, text, strlen(text))) return NULL;
    if (*text != '#') return document_parse(reader, source);
    /* A value that begins with # is a colour here, not a comment. */
    return node_create(reader, NODE_SCALAR, (SourceLocation){source, 1, 1}, source->text, source->size);
}

/* A scene needs its own materials to paint with, so an override of `materials` adds to them. */
static bool append_items(Reader *reader, const Node **slot, const Node *items) {
    for (size_t i = 0; i < item_count(items); i++) {
        const Node **added = enter_list(reader, slot, items, item_count(*slot));
        if (!added) return false;
        *added = item_at(items, i);
    }
    return true;
}

static bool is_materials(const Node *root, const Node *const *slot) {
    size_t index = node_find(root, "materials");
    return index < root->count && slot == &root->children[index].value && *slot;
}

/* Where the path ended at the name of a material or a type, a map gives its fields, and must keep that name. */
static bool assign(Reader *reader, const Node **slot, const Node *value) {
    const Node *old = *slot;
    *slot = value;
    bool ends_at_name = old && old->kind == NODE_MAP && old->count == 1 && old->children[0].value->is_in_path;
    if (!ends_at_name || value->kind != NODE_MAP) return true;
    const Node **name = enter_map(reader, slot, old->children[0].key);
    if (name && !*name) *name = old->children[0].value;
    return name != NULL;
}

/* The slot in which a path begins. That is the root, except for `types.NAME` in a scene that has `dots.types`: that
 * list is read last, so only there does a change see every type and have the last word. */
static const Node **path_start(Reader *reader, const Node **root, const char *path, SourceLocation location) {
    size_t index = node_find(*root, "dots");
    if (index == (*root)->count) return root;
    const Child *dots = &(*root)->children[index];
    if (dots->value->kind != NODE_MAP || node_find(dots->value, "types") == dots->value->count) return root;
    size_t length = strcspn(path, ".[]=");
    const Node *key = node_create(reader, NODE_SCALAR, location, path, length);
    if (!key) return NULL;
    bool names_a_type =
        key_means(key->word, "types") && path[length] == '.' && !strspn(path + length + 1, "0123456789");
    return names_a_type ? enter_map(reader, root, dots->key) : root;
}

const Node *override_apply(Reader *reader, const Node *root, const char *assignment, const char *folder) {
    Source *source = arena_get(&reader->scratch, 1, sizeof *source, reader->error);
    Phrase *name = source ? arena_get(&reader->scratch, 1, sizeof *name, reader->error) : NULL;
    if (!name || !keys_expect_map(reader, root, "a scene")) return NULL;
    snprintf(name->text, sizeof name->text, "--set %.200s", quote(assignment).text);
    *source = (Source){.name = name->text, .folder = folder, .is_override = true};
    SourceLocation location = {source, 1, 1};
    const char *equals = strchr(assignment, '=');
    if (!equals) {
        reject(reader, location, "expected KEY=VALUE, as in sand.edges=open");
        return NULL;
    }
    const Node *value = parse_value(reader, source, equals + 1 + strspn(equals + 1, " "));
    const Node **slot = value ? path_start(reader, &root, assignment, location) : NULL;
    if (slot) slot = follow_path(reader, slot, assignment, value, location);
    if (!slot) return NULL;
    if (is_materials(root, slot)) return append_items(reader, slot, value) ? root : NULL;
    return assign(reader, slot, value) ? root : NULL;
}
