#include "scene/nearest.h"

#include <stdio.h>
#include <string.h>

enum { COMPARED = 48, LISTED = 300 }; /* bytes of each name, and of the list of choices */

static size_t least(size_t a, size_t b) { return a < b ? a : b; }

static bool same_letter(char a, char b) { return a == b || ((a ^ b) == ' ' && (a | ' ') >= 'a' && (a | ' ') <= 'z'); }

/* The fewest insertions, deletions, replacements and swaps of neighbours that turn `a` into `b`. */
static size_t edit_distance(const char *a, const char *b) {
    size_t rows = strnlen(a, COMPARED), columns = strnlen(b, COMPARED);
    size_t cost[COMPARED + 1][COMPARED + 1];
    for (size_t j = 0; j <= columns; j++) cost[0][j] = j;
    for (size_t i = 1; i <= rows; i++) {
        cost[i][0] = i;
        for (size_t j = 1; j <= columns; j++) {
            size_t replaced = cost[i - 1][j - 1] + !same_letter(a[i - 1], b[j - 1]);
            cost[i][j] = least(replaced, least(cost[i - 1][j], cost[i][j - 1]) + 1);
            if (i > 1 && j > 1 && same_letter(a[i - 1], b[j - 2]) && same_letter(a[i - 2], b[j - 1]))
                cost[i][j] = least(cost[i][j], cost[i - 2][j - 2] + 1);
        }
    }
    return cost[rows][columns];
}

void nearest_offer(Nearest *nearest, const char *name) {
    size_t distance = edit_distance(nearest->typed, name), typed = strlen(nearest->typed);
    if (typed >= 3 && !strncmp(nearest->typed, name, least(typed, strlen(name)))) distance = least(distance, 2);
    if (!nearest->count || distance < nearest->distance) {
        nearest->best = quote(name);
        nearest->distance = distance;
    }
    size_t used = strlen(nearest->all.text);
    nearest->all_cut |= used + strlen(name) > LISTED;
    if (!nearest->all_cut)
        snprintf(nearest->all.text + used, sizeof nearest->all.text - used, "%s%s", used ? ", " : "", name);
    nearest->count++;
}

bool nearest_is_close(const Nearest *nearest) {
    return nearest->count && nearest->distance <= 1 + strnlen(nearest->typed, COMPARED) / 4;
}

Phrase nearest_advice(const Nearest *nearest) {
    Phrase advice;
    if (nearest_is_close(nearest))
        snprintf(advice.text, sizeof advice.text, "did you mean %.200s?", nearest->best.text);
    else if (nearest->all_cut)
        snprintf(advice.text, sizeof advice.text, "the nearest is %.200s", nearest->best.text);
    else
        snprintf(advice.text, sizeof advice.text, "the choices are %.320s", nearest->all.text);
    return advice;
}
