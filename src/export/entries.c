#include "export/entries.h"

#include <stdio.h>
#include <string.h>

#include "core/memory.h"

/* Whether every YAML parser reads it as a string, even without quotes. */
static bool needs_no_quotes(const char *text) {
    static const char *const reserved[] = {"null", "true", "false", "yes", "no", "on", "off", "y", "n"};
    for (size_t i = 0; i < LENGTH(reserved); i++)
        if (strcmp(text, reserved[i]) == 0) return false;
    size_t length = strlen(text);
    return *text >= 'a' && strspn(text, "abcdefghijklmnopqrstuvwxyz_ ") == length && text[length - 1] != ' ';
}

static void put_text(const Entries *entries, const char *text) {
    if (entries->is_yaml && needs_no_quotes(text))
        put_literal(entries->output, text);
    else
        put_json_text(entries->output, text);
}

Entries entries_object(silt_output *output) {
    put_literal(output, "{");
    return (Entries){output, false, "", ", ", "}\n"};
}

Entries entries_array(silt_output *output) {
    put_literal(output, "[");
    return (Entries){output, false, "", ",\n ", "]\n"};
}

static Entries open_within(Entries *outer, const char *key, const char *start, const char *end) {
    entry_begin(outer, key);
    put_literal(outer->output, start);
    return (Entries){outer->output, outer->is_yaml, "", ", ", end};
}

Entries entries_map(Entries *outer, const char *key) { return open_within(outer, key, "{", "}"); }

Entries entries_list(Entries *outer, const char *key) { return open_within(outer, key, "[", "]"); }

void entries_end(const Entries *entries) { put_literal(entries->output, entries->end); }

void entry_begin(Entries *entries, const char *key) {
    put_literal(entries->output, entries->next);
    entries->next = entries->between;
    if (!key) return;
    put_text(entries, key);
    put_literal(entries->output, ": ");
}

void entry_text_or_null(Entries *entries, const char *key, const char *text) {
    entry_begin(entries, key);
    if (text)
        put_text(entries, text);
    else
        put_literal(entries->output, "null");
}

void entry_text(Entries *entries, const char *key, const char *text) {
    if (text) entry_text_or_null(entries, key, text);
}

void entry_whole(Entries *entries, const char *key, uint64_t value) {
    entry_begin(entries, key);
    put_whole(entries->output, value);
}

void entry_number(Entries *entries, const char *key, double value) {
    entry_begin(entries, key);
    put_json_number(entries->output, value);
}

void entry_pair(Entries *entries, const char *key, double first, double second) {
    entry_begin(entries, key);
    put_json_pair(entries->output, first, second);
}

void entry_switch(Entries *entries, const char *key, bool value) {
    entry_begin(entries, key);
    put_literal(entries->output, value ? "true" : "false");
}

void entry_color(Entries *entries, const char *key, silt_color color) {
    char text[sizeof "#rrggbb"];
    snprintf(text, sizeof text, "#%02x%02x%02x", color.r, color.g, color.b);
    entry_text(entries, key, text);
}
