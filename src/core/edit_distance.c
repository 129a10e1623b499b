/* Optimal string alignment distance: Levenshtein distance that also counts a swap of neighbours as one edit. */
#include <string.h>

#include "silt/base.h"

static size_t smaller(size_t a, size_t b) { return a < b ? a : b; }

/* Not tolower, which depends on the locale. */
static int lower_case(char c) { return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c; }

static bool same_letter(char a, char b) { return lower_case(a) == lower_case(b); }

size_t silt_edit_distance(const char *a, const char *b) {
    size_t rows = strnlen(a, SILT_EDIT_DISTANCE_BYTES);
    size_t columns = strnlen(b, SILT_EDIT_DISTANCE_BYTES);

    /* cost[i][j] is the distance between the first i bytes of `a` and the first j bytes of `b`. */
    size_t cost[SILT_EDIT_DISTANCE_BYTES + 1][SILT_EDIT_DISTANCE_BYTES + 1];
    for (size_t j = 0; j <= columns; j++) cost[0][j] = j;
    for (size_t i = 1; i <= rows; i++) {
        cost[i][0] = i;
        for (size_t j = 1; j <= columns; j++) {
            size_t replace = cost[i - 1][j - 1] + !same_letter(a[i - 1], b[j - 1]);
            size_t insert_or_delete = smaller(cost[i - 1][j], cost[i][j - 1]) + 1;
            cost[i][j] = smaller(replace, insert_or_delete);
            bool swapped = i > 1 && j > 1 && same_letter(a[i - 1], b[j - 2]) && same_letter(a[i - 2], b[j - 1]);
            if (swapped) cost[i][j] = smaller(cost[i][j], cost[i - 2][j - 2] + 1);
        }
    }
    return cost[rows][columns];
}
