#include "scene/yaml/value.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "core/number_text.h"
#include "scene/materials/synonyms.h"
#include "scene/yaml/number.h"
#include "scene/yaml/suggest.h"
#include "scene/yaml/syntax.h"

static bool has_comma_in_number(const char *word) {
    return strchr(word, ',') && !word[strspn(word, "+-0123456789,.eE")];
}

static bool reject_comma(Reader *reader, const Node *node, const char *what) {
    return reject(reader, node->location,
                  "%s is %s: write a decimal point in place of a decimal comma, and no commas between thousands", what,
                  quote(node->word).text);
}

bool value_number(Reader *reader, const Node *node, const char *what, Bounds bounds, double *value) {
    if (number_parse(node->word, value) && *value >= bounds.min && *value <= bounds.max &&
        (!bounds.whole || *value == floor(*value)))
        return true;
    if (has_comma_in_number(node->word)) return reject_comma(reader, node, what);
    return reject(reader, node->location, "%s must be a %snumber from %s to %s, not %s", what,
                  bounds.whole ? "whole " : "", format_double(bounds.min).text, format_double(bounds.max).text,
                  describe(node).text);
}

bool value_unsigned(Reader *reader, const Node *node, const char *what, uint64_t *value) {
    if (number_parse_unsigned(node->word, value)) return true;
    if (has_comma_in_number(node->word)) return reject_comma(reader, node, what);
    return reject(reader, node->location, "%s must be a whole number from 0 to %" PRIu64 ", not %s", what, UINT64_MAX,
                  describe(node).text);
}

bool value_switch(Reader *reader, const Node *node, const char *what, bool *value) {
    static const char *const words[] = {"false", "true", "no", "yes", "off", "on", "n", "y", "0", "1"};
    for (size_t i = 0; i < LENGTH(words); i++)
        if (names_equal(node->word, words[i])) {
            *value = i % 2;
            return true;
        }
    return reject(reader, node->location, "%s must be true or false, not %s", what, describe(node).text);
}

bool value_choice(Reader *reader, const Node *node, const char *what, const char *const *choices, size_t *index) {
    for (*index = 0; choices[*index]; ++*index)
        if (names_equal(node->word, choices[*index])) return true;
    Suggestion suggestion = {.typed = node->word};
    for (size_t i = 0; choices[i]; i++) suggest_candidate(&suggestion, choices[i]);
    return reject(reader, node->location, "%s cannot be %s; %s", what, describe(node).text,
                  suggest_advice(&suggestion).text);
}

bool value_tuple(Reader *reader, const Node *node, const char *what, const char *form, size_t count) {
    if (node->kind == NODE_LIST && node->count == count) return true;
    size_t joined = 0;
    for (size_t i = 1; node->kind == NODE_LIST && i < node->count; i++)
        joined += syntax_split_by_comma(node->children[i - 1].value, node->children[i].value);
    return reject(reader, node->location, "%s must be %s, not %s%s", what, form, describe(node).text,
                  joined && node->count - joined == count ? "; write a decimal point in place of a decimal comma" : "");
}

bool value_numbers(Reader *reader, const Node *node, const char *what, const char *form, size_t count, Bounds bounds,
                   double *values) {
    if (!value_tuple(reader, node, what, form, count)) return false;
    for (size_t i = 0; i < count; i++)
        if (!value_number(reader, node->children[i].value, what, bounds, &values[i])) return false;
    return true;
}

bool value_range(Reader *reader, const Node *node, const char *what, Bounds bounds, double range[2]) {
    if (node->kind == NODE_SCALAR)
        return value_number(reader, node, what, bounds, &range[0]) &&
               value_number(reader, node, what, bounds, &range[1]);
    if (!value_numbers(reader, node, what, "[least, greatest]", 2, bounds, range)) return false;
    return range[0] <= range[1] || reject(reader, node->location, "%s has its minimum, %s, above its maximum, %s", what,
                                          format_double(range[0]).text, format_double(range[1]).text);
}

/* Accepts #rrggbb, rrggbb and #rgb. Three digits without a # are more likely a number. */
static bool parse_hex_color(const char *word, double channels[3]) {
    bool has_hash = *word == '#';
    const char *digits = word + has_hash;
    size_t length = strlen(digits);
    bool is_short = has_hash && length == 3;
    if ((length != 6 && !is_short) || strspn(digits, "0123456789abcdefABCDEF") != length) return false;
    size_t width = length / 3;
    for (size_t i = 0; i < 3; i++) {
        char pair[] = {digits[i * width], digits[i * width + width - 1], '\0'};
        channels[i] = (double)strtol(pair, NULL, 16);
    }
    return true;
}

bool value_color(Reader *reader, const Node *node, const char *what, silt_color *color) {
    double channels[3] = {0};
    if (node->kind == NODE_LIST) {
        if (!value_numbers(reader, node, what, "[red, green, blue]", 3, (Bounds){0, 255, true}, channels)) return false;
    } else if (node_is_blank(node)) {
        return reject(reader, node->location, "%s has no value: # starts a comment, so a colour needs quotes, as in %s",
                      what, "\"#e8dcb0\"");
    } else if (!parse_hex_color(node->word, channels)) {
        return reject(reader, node->location, "%s must be \"#rrggbb\", \"#rgb\" or [red, green, blue], not %s", what,
                      describe(node).text);
    }
    *color = (silt_color){(uint8_t)channels[0], (uint8_t)channels[1], (uint8_t)channels[2]};
    return true;
}

bool value_text(Reader *reader, const Node *node, const char *what, const char **text) {
    if (node->kind != NODE_SCALAR)
        return reject(reader, node->location, "%s must be text, not %s", what, describe(node).text);
    *text = arena_text(&reader->scene->arena, node->word, node_is_blank(node) ? 0 : strlen(node->word), reader->error);
    return *text != NULL;
}

bool value_name(Reader *reader, const Node *node, const char *what) {
    if (!*node->word) return reject(reader, node->location, "%s must be a name, not %s", what, describe(node).text);
    if (strlen(node->word) >= SILT_MAX_NAME)
        return reject(reader, node->location, "%s must be shorter than %d bytes", what, SILT_MAX_NAME);
    for (const char *c = node->word; *c; c++)
        if ((unsigned char)*c < ' ' || *c == 0x7f)
            return reject(reader, node->location, "%s cannot hold a tab, a line break or a control code", what);
    return true;
}

bool value_material(Reader *reader, const Node *node, const char *what, silt_material_id *id) {
    if (!value_name(reader, node, what)) return false;
    size_t found = synonyms_find(reader, node->word);
    *id = (silt_material_id)found;
    if (found != NAME_UNKNOWN) return true;
    const Suggestion suggestion = suggest_material(reader, node->word);
    return reject(reader, node->location, "unknown material %s; %s", quote(node->word).text,
                  suggest_advice(&suggestion).text);
}

size_t item_count(const Node *node) {
    if (!node || node_is_blank(node)) return 0;
    return node->kind == NODE_LIST ? node->count : 1;
}

const Node *item_at(const Node *node, size_t index) {
    return node->kind == NODE_LIST ? node->children[index].value : node;
}
