#include "cli/common/suggestion.h"

#include <ctype.h>
#include <stdbool.h>
#include <string.h>

enum { LONGEST = 32 };

static size_t least(size_t a, size_t b) { return a < b ? a : b; }

static bool same(char a, char b) { return tolower((unsigned char)a) == tolower((unsigned char)b); }

/* Letters added, dropped, changed, or swapped with a neighbour. */
static size_t edit_distance(const char *a, size_t a_length, const char *b, size_t b_length) {
    size_t edits[LONGEST + 1][LONGEST + 1];
    for (size_t i = 0; i <= a_length; i++)
        for (size_t j = 0; j <= b_length; j++) {
            size_t best = i + j;
            if (i && j)
                best = least(least(edits[i - 1][j], edits[i][j - 1]) + 1,
                             edits[i - 1][j - 1] + (same(a[i - 1], b[j - 1]) ? 0 : 1));
            if (i > 1 && j > 1 && same(a[i - 1], b[j - 2]) && same(a[i - 2], b[j - 1]))
                best = least(best, edits[i - 2][j - 2] + 1);
            edits[i][j] = best;
        }
    return edits[a_length][b_length];
}

void suggestion_offer(Suggestion *nearest, const char *name) {
    const char *typed = nearest->typed + strspn(nearest->typed, "-");
    const char *known = name + strspn(name, "-");
    size_t typed_length = strlen(typed);
    size_t known_length = strlen(known);
    if (typed_length == 0 || typed_length > LONGEST || known_length > LONGEST) return;

    size_t distance = edit_distance(typed, typed_length, known, known_length);
    bool is_abbreviation = typed_length > 1 && strncmp(typed, known, typed_length) == 0;
    if (!is_abbreviation && distance > (known_length + 1) / 3) return;
    if (nearest->name && distance >= nearest->distance) return;
    nearest->name = name;
    nearest->distance = distance;
}
