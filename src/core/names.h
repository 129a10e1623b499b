/* Names that ignore letter case, in any locale, and an index that finds them in constant time. */
#pragma once

#include "silt/base.h"

/* Folds the case of UTF-8 text in the Latin, Greek, Cyrillic and Armenian alphabets. */
bool names_equal(const char *a, const char *b);

/* A hash table from names to numbers. It keeps the pointers that it is given, not copies. Start one as `{.allocator =
 * ...}`. */
typedef struct NameIndex {
    silt_allocator allocator;
    struct NameSlot *slots;
    size_t count, capacity;
} NameIndex;

#define NAME_UNKNOWN SIZE_MAX

/* The number stored for `name`, or NAME_UNKNOWN. */
size_t names_find(const NameIndex *index, const char *name);

/* Stores a number for `name`, replacing any earlier one. */
bool names_put(NameIndex *index, const char *name, size_t number, silt_error *error);

void names_release(NameIndex *index);
