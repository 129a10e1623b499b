/* Builds the tree from libfyaml's events. The library's own tree takes quadratic time over long maps and lists. */
#include "scene/yaml/document.h"

#include <assert.h>
#include <libfyaml.h>
#include <stdio.h>
#include <string.h>

#include "core/error.h"
#include "scene/reader.h"
#include "scene/yaml/syntax.h"

enum { BYTES_PER_WEIGHT = 16 };

typedef struct Anchor {
    const Node *node; /* null until its value ends, so that an alias inside that value is caught */
    size_t weight;
} Anchor;

/* A list or map that has begun and not yet ended. */
typedef struct OpenNode {
    Node *node;
    const Node *key; /* waiting for its value */
    size_t first_child, anchor, weight_before;
} OpenNode;

typedef struct Builder {
    Reader *reader;
    const Source *source;
    const Node *root;
    int prefix_columns; /* how many columns parser_input put before the first line */
    OpenNode open[MAX_NESTING];
    size_t depth;
    size_t weight;        /* the size so far with aliases expanded: 1 for each value, and more for a long text */
    LIST(Child) children; /* of all the open nodes, the innermost last */
    LIST(Anchor) anchors;
    NameIndex anchor_numbers;
} Builder;

/* An empty value has no token, and takes the location of its key or its parent. */
static SourceLocation location_of(const Builder *builder, struct fy_token *token) {
    const struct fy_mark *mark = token ? fy_token_start_mark(token) : NULL;
    if (mark) {
        int prefix_columns = mark->line == 0 ? builder->prefix_columns : 0;
        return (SourceLocation){builder->source, mark->line + 1, mark->column + 1 - prefix_columns};
    }
    if (!builder->depth) return (SourceLocation){builder->source, 1, 1};
    const OpenNode *parent = &builder->open[builder->depth - 1];
    return parent->key ? parent->key->location : parent->node->location;
}

/* Anchors are case-sensitive and a NameIndex is not, so each byte of the name is spelt as two letters. */
static const char *anchor_key(Reader *reader, struct fy_token *token) {
    size_t length = 0;
    const char *name = fy_token_get_text(token, &length);
    char *key = arena_get(&reader->scratch, 2 * length + 1, 1, reader->error);
    for (size_t i = 0; key && i < length; i++) {
        key[2 * i] = (char)('a' + (unsigned char)name[i] / 16);
        key[2 * i + 1] = (char)('a' + (unsigned char)name[i] % 16);
    }
    return key;
}

static bool begin_anchor(Builder *builder, struct fy_token *token, size_t *number) {
    *number = NAME_UNKNOWN;
    if (!token) return true;
    Reader *reader = builder->reader;
    const char *key = anchor_key(reader, token);
    *number = builder->anchors.count;
    return key && list_push(&reader->scratch.allocator, &builder->anchors, (Anchor){0}, reader->error) &&
           names_put(&builder->anchor_numbers, key, *number, reader->error);
}

static bool push_child(Builder *builder, Child child) {
    return list_push(&builder->reader->scratch.allocator, &builder->children, child, builder->reader->error);
}

/* Gives a finished node to its parent. */
static bool attach(Builder *builder, const Node *node) {
    if (!builder->depth) {
        if (builder->root && node_is_blank(node)) return true; /* a closing `---` */
        if (builder->root && !node_is_blank(builder->root))
            return reject(builder->reader, node->location,
                          "a second document begins here, after ---; a file holds one");
        builder->root = node;
        return true;
    }
    OpenNode *parent = &builder->open[builder->depth - 1];
    if (parent->node->kind == NODE_MAP && !parent->key) {
        parent->key = node;
        return node->kind == NODE_SCALAR ||
               reject(builder->reader, node->location, "a key must be a name, not %s", describe(node).text);
    }
    Child child = {parent->key, node, parent->node};
    parent->key = NULL;

    /* In a flow map, `{a: 0,5}` parses as `a: 0` and then the key `5` with no value. */
    bool has_sibling = builder->children.count > parent->first_child;
    const Node *before = has_sibling ? builder->children.items[builder->children.count - 1].value : NULL;
    if (child.key && before && node_is_blank(node) && syntax_split_by_comma(before, child.key))
        return reject(builder->reader, before->location, "%.40s,%.40s has a decimal comma; write %.40s.%.40s",
                      before->text, child.key->text, before->text, child.key->text);
    return push_child(builder, child);
}

static bool add_scalar(Builder *builder, struct fy_token *token, struct fy_token *anchor_token) {
    size_t length = 0;
    const char *text = token ? fy_token_get_text(token, &length) : "";
    if (!text) return fail_memory(builder->reader->error, length, "a value");
    enum fy_scalar_style style = token ? fy_token_scalar_style(token) : FYSS_PLAIN;
    SourceLocation location = location_of(builder, length || style != FYSS_PLAIN ? token : NULL);
    bool has_quotes = style == FYSS_SINGLE_QUOTED || style == FYSS_DOUBLE_QUOTED;
    if (has_quotes && location.column > 1) location.column--; /* the token starts after its quote */
    if (memchr(text, '\0', length)) return reject(builder->reader, location, "text cannot hold a zero character");
    Node *node = node_create(builder->reader, NODE_SCALAR, location, text, length);
    size_t anchor;
    if (!node || !begin_anchor(builder, anchor_token, &anchor)) return false;
    node->quoted = style != FYSS_PLAIN;
    size_t weight = 1 + length / BYTES_PER_WEIGHT;
    builder->weight += weight;
    if (anchor != NAME_UNKNOWN) builder->anchors.items[anchor] = (Anchor){node, weight};
    return attach(builder, node);
}

static bool add_alias(Builder *builder, struct fy_token *token) {
    Reader *reader = builder->reader;
    SourceLocation location = location_of(builder, token);
    const char *key = anchor_key(reader, token);
    const char *name = fy_token_get_text0(token);
    if (!key) return false;
    size_t number = names_find(&builder->anchor_numbers, key);
    if (number == NAME_UNKNOWN)
        return reject(reader, location, "the alias %s has no anchor (&) before it", quote(name ? name : "").text);
    assert(builder->anchors.items);
    Anchor anchor = builder->anchors.items[number];
    if (!anchor.node) return reject(reader, location, "the alias %s contains itself", quote(name ? name : "").text);
    builder->weight += anchor.weight;
    reader->alias_weight += anchor.weight;
    if (reader->alias_weight > MAX_ALIAS_WEIGHT)
        return reject(reader, location, "aliases expand to more than the limit of %d values", MAX_ALIAS_WEIGHT);
    return attach(builder, anchor.node);
}

static bool open_node(Builder *builder, NodeKind kind, struct fy_token *token, struct fy_token *anchor_token) {
    SourceLocation location = location_of(builder, token);
    if (builder->depth == MAX_NESTING) return syntax_reject_nesting(builder->reader, location);
    OpenNode *open = &builder->open[builder->depth++];
    *open = (OpenNode){.first_child = builder->children.count, .weight_before = builder->weight++};
    open->node = node_create(builder->reader, kind, location, "", 0);
    return open->node && begin_anchor(builder, anchor_token, &open->anchor);
}

static bool merge(Builder *builder, const Node *map) {
    if (map->kind != NODE_MAP)
        return reject(builder->reader, map->location, "<< merges a map or a list of maps, not %s", describe(map).text);
    for (size_t i = 0; i < map->count; i++)
        if (!push_child(builder, map->children[i])) return false;
    return true;
}

static bool is_merge(const Child *child) {
    return child->key && !child->key->quoted && !strcmp(child->key->text, "<<");
}

/* Removes each `<<` from the children from `first` on, and appends the keys of the maps that it merges. */
static bool resolve_merges(Builder *builder, size_t first) {
    size_t own_end = builder->children.count;
    for (size_t i = first; i < own_end; i++) {
        if (!is_merge(&builder->children.items[i])) continue;
        const Node *value = builder->children.items[i].value;
        if (value->kind != NODE_LIST && !merge(builder, value)) return false;
        for (size_t j = 0; value->kind == NODE_LIST && j < value->count; j++)
            if (!merge(builder, value->children[j].value)) return false;
    }
    size_t kept = first;
    for (size_t i = first; i < builder->children.count; i++)
        if (!is_merge(&builder->children.items[i])) builder->children.items[kept++] = builder->children.items[i];
    builder->children.count = kept;
    return true;
}

static bool close_node(Builder *builder) {
    assert(builder->depth);
    const OpenNode *open = &builder->open[--builder->depth];
    Node *node = open->node;
    if (!resolve_merges(builder, open->first_child)) return false;
    node->count = builder->children.count - open->first_child;
    builder->children.count = open->first_child;
    if (node->count) {
        node->children = arena_copy(&builder->reader->scratch, builder->children.items + open->first_child, node->count,
                                    sizeof(Child), builder->reader->error);
        if (!node->children) return false;
        if (node->kind == NODE_MAP && node->children[0].origin == node)
            node->location = node->children[0].key->location;
    }
    if (open->anchor != NAME_UNKNOWN)
        builder->anchors.items[open->anchor] = (Anchor){node, builder->weight - open->weight_before};
    return attach(builder, node);
}

static bool handle_event(Builder *builder, struct fy_event *event) {
    switch (event->type) {
    case FYET_SCALAR: return add_scalar(builder, event->scalar.value, event->scalar.anchor);
    case FYET_ALIAS: return add_alias(builder, event->alias.anchor);
    case FYET_SEQUENCE_START:
        return open_node(builder, NODE_LIST, event->sequence_start.sequence_start, event->sequence_start.anchor);
    case FYET_MAPPING_START:
        return open_node(builder, NODE_MAP, event->mapping_start.mapping_start, event->mapping_start.anchor);
    case FYET_SEQUENCE_END:
    case FYET_MAPPING_END: return close_node(builder);
    default: return true;
    }
}

static bool handle_events(Builder *builder, struct fy_parser *parser, struct fy_diag *diagnostics) {
    for (struct fy_event *event = fy_parser_parse(parser); event; event = fy_parser_parse(parser)) {
        bool ok = handle_event(builder, event);
        bool ended = event->type == FYET_STREAM_END;
        fy_parser_event_free(parser, event);
        if (!ok || ended) return ok;
    }
    void *cursor = NULL;
    const struct fy_diag_error *fault = fy_diag_errors_iterate(diagnostics, &cursor);
    if (!fault) return syntax_explain(builder->reader, location_of(builder, NULL), "the parser gave up");
    SourceLocation location = location_of(builder, fault->fyt);
    return syntax_explain(builder->reader, location, fault->msg);
}

static void discard_output(struct fy_diag *diagnostics, void *user, const char *text, size_t length) {
    (void)diagnostics;
    (void)user;
    (void)text;
    (void)length;
}

/* The parser holds back every token of a line that could yet turn out to be a key, which for JSON on one line is the
 * whole file. No key can begin after `--- `, so that is put in front of JSON. */
static const char *parser_input(Builder *builder) {
    static const char prefix[] = "--- ";
    const Source *source = builder->source;
    if (source->text[strspn(source->text, " ")] != '{') return source->text;
    builder->prefix_columns = sizeof prefix - 1;
    char *text = arena_get(&builder->reader->scratch, sizeof prefix + source->size, 1, builder->reader->error);
    if (text) snprintf(text, sizeof prefix + source->size, "%s%s", prefix, source->text);
    return text;
}

static bool build(Builder *builder) {
    const char *text = parser_input(builder);
    if (!text || !syntax_check_brackets(builder->reader, builder->source)) return false;
    struct fy_diag_cfg quiet = {.output_fn = discard_output, .level = FYET_ERROR, .module_mask = ~0U};
    struct fy_diag *diagnostics = fy_diag_create(&quiet);
    if (diagnostics) fy_diag_set_collect_errors(diagnostics, true);
    struct fy_parse_cfg config = {.flags = FYPCF_QUIET | FYPCF_JSON_NONE | FYPCF_SLOPPY_FLOW_INDENTATION,
                                  .diag = diagnostics};
    struct fy_parser *parser = diagnostics ? fy_parser_create(&config) : NULL;
    bool ok;
    if (parser && fy_parser_set_string(parser, text, strlen(text)) == 0)
        ok = handle_events(builder, parser, diagnostics);
    else
        ok = fail_memory(builder->reader->error, builder->source->size, "the YAML parser");
    if (parser) fy_parser_destroy(parser);
    if (diagnostics) fy_diag_destroy(diagnostics);
    return ok;
}

const Node *document_parse(Reader *reader, const Source *source) {
    const silt_allocator *allocator = &reader->scratch.allocator;
    Builder builder = {.reader = reader, .source = source, .anchor_numbers = {.allocator = *allocator}};
    bool ok = !source->size || build(&builder);
    memory_release(allocator, builder.children.items);
    memory_release(allocator, builder.anchors.items);
    names_release(&builder.anchor_numbers);
    if (!ok) return NULL;
    return builder.root ? builder.root : node_create(reader, NODE_SCALAR, (SourceLocation){source, 1, 1}, "", 0);
}
