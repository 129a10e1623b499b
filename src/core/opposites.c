/* Tells when two names that are spelt alike mean opposite things, as `touching` and `not_touching` do. */
#include <stdio.h>
#include <string.h>

#include "core/memory.h"
#include "silt/base.h"

/* A name in lower case, with an underscore between its words. */
typedef struct Spelling {
    char text[SILT_EDIT_DISTANCE_BYTES + 1];
} Spelling;

static const char *const negations[] = {"no",   "not",   "non",     "un",   "dis", "in",  "im",
                                        "anti", "never", "without", "less", "off", "free"};

static const char *const antonyms[][2] = {
    {"min", "max"},    {"above", "below"}, {"enable", "disable"}, {"up", "down"},    {"left", "right"},
    {"in", "out"},     {"on", "off"},      {"add", "remove"},     {"hot", "cold"},   {"low", "high"},
    {"first", "last"}, {"start", "stop"},  {"show", "hide"},      {"open", "close"}, {"before", "after"}};

static Spelling spelling_of(const char *name) {
    Spelling spelling;
    snprintf(spelling.text, sizeof spelling.text, "%s", name);
    for (char *c = spelling.text; *c; c++) {
        if (*c >= 'A' && *c <= 'Z') *c = (char)(*c - 'A' + 'a');
        if (strchr("-. ", *c)) *c = '_';
    }
    return spelling;
}

/* Where `part` begins one of the words of `name`, or ends the last. Null if it does neither. */
static const char *find_part(const char *name, const char *part) {
    for (const char *at = strstr(name, part); at; at = strstr(at + 1, part))
        if (at == name || at[-1] == '_' || !at[strlen(part)]) return at;
    return NULL;
}

/* Whether every letter of a negation in `name` is one that `other` lacks. That tells `unlit` and `lit` from `noise`
 * and `nise`. */
static bool negates(const char *name, const char *other) {
    for (size_t i = 0; i < LENGTH(negations); i++) {
        const char *at = find_part(name, negations[i]);
        if (!at) continue;
        size_t length = strlen(negations[i]);
        Spelling rest;
        snprintf(rest.text, sizeof rest.text, "%.*s%s", (int)(at - name), name, at + length);
        if (silt_edit_distance(rest.text, other) + length <= silt_edit_distance(name, other)) return true;
    }
    return false;
}

static bool has_only(const char *name, const char *part, const char *other_part) {
    return find_part(name, part) && !find_part(name, other_part);
}

static bool opposes(const char *name, const char *other) {
    for (size_t i = 0; i < LENGTH(antonyms); i++)
        if (has_only(name, antonyms[i][0], antonyms[i][1]) && has_only(other, antonyms[i][1], antonyms[i][0]))
            return true;
    return negates(name, other);
}

bool silt_names_are_opposite(const char *a, const char *b) {
    const Spelling first = spelling_of(a);
    const Spelling second = spelling_of(b);
    return opposes(first.text, second.text) || opposes(second.text, first.text);
}
