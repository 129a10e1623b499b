/* Maps and lists, written an entry at a time as JSON or as YAML. Both put them in brackets; YAML needs fewer quotes. */
#pragma once

#include "export/format.h"

typedef struct Entries {
    silt_output *output;
    bool is_yaml;
    const char *next;    /* goes before the next entry */
    const char *between; /* goes before each entry after that */
    const char *end;     /* goes after the last */
} Entries;

/* The outermost value of some JSON: an object on one line, or an array with an item on each line. */
Entries entries_object(silt_output *output);
Entries entries_array(silt_output *output);

/* Begins a map or a list within another: under `key` in a map, or with a null `key` as an item of a list. */
Entries entries_map(Entries *outer, const char *key);
Entries entries_list(Entries *outer, const char *key);

void entries_end(const Entries *entries);

/* Writes the separator and the key that go before a value. Here and below, `key` is null in a list. */
void entry_begin(Entries *entries, const char *key);

/* The entry is left out if `text` is null. */
void entry_text(Entries *entries, const char *key, const char *text);
void entry_text_or_null(Entries *entries, const char *key, const char *text);

void entry_whole(Entries *entries, const char *key, uint64_t value);
void entry_number(Entries *entries, const char *key, double value);
void entry_pair(Entries *entries, const char *key, double first, double second);
void entry_switch(Entries *entries, const char *key, bool value);
void entry_color(Entries *entries, const char *key, silt_color color);
