#include "scene/sand/body_names.h"

#include "scene/yaml/suggest.h"
#include "scene/yaml/value.h"

typedef struct BodyMention {
    const Node *name;
    bool is_definition;
    bool is_timed;
    uint64_t tick;
} BodyMention;

static bool is_one_of(const Node *node, const char *a, const char *b, const char *c) {
    return !node->quoted && (names_equal(node->word, a) || names_equal(node->word, b) || names_equal(node->word, c));
}

bool body_name_is_anonymous(const Node *node) { return is_one_of(node, "true", "yes", "on"); }

bool body_name_is_none(const Node *node) { return is_one_of(node, "false", "no", "off"); }

bool body_name_read(Reader *reader, const Node *node, const char *what, const char **name) {
    if (node_is_blank(node) || body_name_is_anonymous(node))
        return reject(reader, node->location, "%s must be the name of a body, not %s", what, describe(node).text);
    return value_name(reader, node, what) && value_text(reader, node, what, name);
}

/* Mentions of one tick act in the order of their list. */
static bool acts_before(const BodyMention *a, const BodyMention *b) {
    if (a->is_timed != b->is_timed) return b->is_timed;
    return a->tick == b->tick ? a < b : a->tick < b->tick;
}

static bool add_mention(Reader *reader, const Node *name, const uint64_t *tick, bool is_definition) {
    const BodyMention mention = {name, is_definition, tick != NULL, tick ? *tick : 0};
    return list_push(&reader->scratch.allocator, &reader->body_mentions, mention, reader->error);
}

bool body_name_define(Reader *reader, const Node *name, const uint64_t *tick) {
    const size_t index = reader->body_mentions.count;
    if (!add_mention(reader, name, tick, true)) return false;
    const BodyMention *mentions = reader->body_mentions.items;
    const size_t first = names_find(&reader->body_definitions, name->word);
    if (first != NAME_UNKNOWN && acts_before(&mentions[first], &mentions[index])) return true;
    return names_put(&reader->body_definitions, name->word, index, reader->error);
}

bool body_name_refer(Reader *reader, const Node *name, const uint64_t *tick) {
    return add_mention(reader, name, tick, false);
}

bool body_name_is_defined(const Reader *reader, const Node *name) {
    return names_find(&reader->body_definitions, name->word) != NAME_UNKNOWN;
}

static bool reject_unknown(Reader *reader, const Node *name) {
    if (!reader->body_definitions.count)
        return reject(reader, name->location, "unknown body %s; a stroke makes one with 'body: NAME'",
                      quote(name->word).text);
    Suggestion suggestion = {.typed = name->word};
    for (size_t i = 0; i < reader->body_mentions.count; i++) {
        const char *candidate = reader->body_mentions.items[i].name->word;
        if (names_find(&reader->body_definitions, candidate) == i) suggest_candidate(&suggestion, candidate);
    }
    return reject(reader, name->location, "unknown body %s; %s", quote(name->word).text,
                  suggest_advice(&suggestion).text);
}

bool body_names_check(Reader *reader) {
    const BodyMention *mentions = reader->body_mentions.items;
    for (size_t i = 0; i < reader->body_mentions.count; i++) {
        if (mentions[i].is_definition) continue;
        const Node *name = mentions[i].name;
        const size_t first = names_find(&reader->body_definitions, name->word);
        if (first == NAME_UNKNOWN) return reject_unknown(reader, name);
        if (!acts_before(&mentions[first], &mentions[i]))
            return reject(reader, name->location, "the body %s does not exist yet: it is first painted on line %d",
                          quote(name->word).text, mentions[first].name->location.line);
    }
    return true;
}
