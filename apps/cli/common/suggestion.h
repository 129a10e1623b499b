/* "Did you mean": the known name that is nearest to a misspelt one. */
#pragma once

#include <stddef.h>

/* Start one as `{.typed = ...}`, and offer it every known name. */
typedef struct Suggestion {
    const char *typed;
    const char *name; /* null while nothing is near enough to be worth suggesting */
    size_t distance;
} Suggestion;

void suggestion_offer(Suggestion *nearest, const char *name);
