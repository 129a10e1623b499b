/* Finding the name that someone meant. Start as `{.typed = ...}`, offer every right name, then ask for advice. */
#pragma once

#include "scene/reader.h"

typedef struct Nearest {
    const char *typed;
    Phrase best;
    size_t distance; /* of `best`, in edits */
    size_t count;    /* of the names offered */
    Phrase all;      /* as many of them as fit */
    bool all_cut;
} Nearest;

void nearest_offer(Nearest *nearest, const char *name);

/* Whether some name is near enough to be a slip of the hand. */
bool nearest_is_close(const Nearest *nearest);

/* "did you mean 'x'?" if one is close; else the choices or, where they are too many, the nearest. */
Phrase nearest_advice(const Nearest *nearest);
