#include "scene/yaml/suggest.h"

#include <stdio.h>
#include <string.h>

enum { MAX_LIST_BYTES = 360 }; /* room for the keys of a rule */

static size_t smaller(size_t a, size_t b) { return a < b ? a : b; }

void suggest_candidate(Suggestion *suggestion, const char *name) {
    size_t distance = silt_edit_distance(suggestion->typed, name);
    size_t typed = strlen(suggestion->typed);
    bool one_starts_the_other = typed >= 3 && !strncmp(suggestion->typed, name, smaller(typed, strlen(name)));
    if (one_starts_the_other) distance = smaller(distance, 2);
    bool is_nearer = !*suggestion->best.text || distance < suggestion->distance;
    if (is_nearer && !silt_names_are_opposite(suggestion->typed, name)) {
        suggestion->best = quote(name);
        suggestion->distance = distance;
    }
    size_t used = strlen(suggestion->all.text);
    suggestion->all_cut |= used + strlen(name) > MAX_LIST_BYTES;
    if (!suggestion->all_cut)
        snprintf(suggestion->all.text + used, sizeof suggestion->all.text - used, "%s%s", used ? ", " : "", name);
}

bool suggest_is_close(const Suggestion *suggestion) {
    return *suggestion->best.text &&
           suggestion->distance <= 1 + strnlen(suggestion->typed, SILT_EDIT_DISTANCE_BYTES) / 4;
}

Phrase suggest_advice(const Suggestion *suggestion) {
    Phrase advice;
    if (suggest_is_close(suggestion))
        snprintf(advice.text, sizeof advice.text, "did you mean %.200s?", suggestion->best.text);
    else if (suggestion->all_cut && *suggestion->best.text)
        snprintf(advice.text, sizeof advice.text, "the nearest is %.200s", suggestion->best.text);
    else
        snprintf(advice.text, sizeof advice.text, "the choices are %.380s", suggestion->all.text);
    return advice;
}
