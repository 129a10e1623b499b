/* "Did you mean": the known name that is nearest to a misspelt one. */
#pragma once

#include <stddef.h>

/* Start one as `{.typed = ...}`, and offer it every known name. */
typedef struct Nearest {
    const char *typed;
    const char *name; /* null while nothing is near enough to be worth suggesting */
    size_t distance;
} Nearest;

void nearest_offer(Nearest *nearest, const char *name);
