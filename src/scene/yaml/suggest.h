/* Suggests the valid name that a misspelt one was meant to be. Start a Suggestion as `{.typed = ...}`, pass each valid
 * name to suggest_candidate, and then call suggest_advice. */
#pragma once

#include "scene/reader.h"

typedef struct Suggestion {
    const char *typed;
    Phrase best;     /* empty while there is none; never the opposite of what was typed */
    size_t distance; /* of `best`, in edits */
    Phrase all;      /* a list of as many candidates as fit */
    bool all_cut;    /* whether some did not fit */
} Suggestion;

void suggest_candidate(Suggestion *suggestion, const char *name);

/* Whether the best candidate is near enough for the difference to be a typo. */
bool suggest_is_close(const Suggestion *suggestion);

/* Returns "did you mean 'x'?" if a candidate is close. Otherwise it lists them all or, if they are too many, names the
 * nearest. */
Phrase suggest_advice(const Suggestion *suggestion);
