/* Builds the sentences about one material, a phrase at a time. */
#pragma once

#include "core/error.h"
#include "silt/reference.h"

enum { MAX_LISTED = 12 }; /* names in one list */

typedef struct Prose {
    const silt_material *materials;
    const silt_material *subject; /* the one that is described */
    size_t count;
    silt_fact_function *tell;
    void *user;
    char text[(4 * MAX_LISTED + 16) * SILT_MAX_NAME]; /* room for the longest rule with the longest names */
    size_t length;
} Prose;

__attribute__((format(FORMAT_DIALECT, 2, 3))) void prose_add(Prose *prose, const char *format, ...);

/* Adds the full stop, and tells the sentence. */
void prose_end(Prose *prose, silt_fact_kind kind);

/* Begins item `index` of a list of `count`, and returns whether to add it. A long list ends with how many more there
 * are. */
bool prose_begin_item(Prose *prose, size_t index, size_t count, const char *last_separator);
void prose_add_item(Prose *prose, const char *name, size_t index, size_t count, const char *last_separator);

void prose_add_range(Prose *prose, const int range[2]);
void prose_add_chance(Prose *prose, double chance);

/* "turns into NAME", or "vanishes". */
void prose_add_change(Prose *prose, const char *name);

/* `name` may be null, which stands for the empty material in the second. */
bool is_name_of(const char *name, const silt_material *material);
bool prose_names_empty(const Prose *prose, const char *name);
