/* Finding the name that someone meant. Start as `{.typed = ...}`, offer every right name, then ask for advice. */
#pragma once

#include "scene/reader.h"

typedef struct Suggestion {
    const char *typed;
    Phrase best;
    size_t distance; /* of `best`, in edits */
    size_t count;    /* of the names offered */
    Phrase all;      /* as many of them as fit */
    bool all_cut;
} Suggestion;

void suggest_candidate(Suggestion *suggestion, const char *name);

/* Whether some name is near enough to be a slip of the hand. */
bool suggest_is_close(const Suggestion *suggestion);

/* "did you mean 'x'?" if one is close; else the choices or, where they are too many, the nearest. */
Phrase suggest_advice(const Suggestion *suggestion);
