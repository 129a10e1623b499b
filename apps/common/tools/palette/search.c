/* Finding things in the palette by what a player types. */
#include <ctype.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "common/tools/palette/palette.h"

typedef enum Match {
    NO_MATCH,
    MATCH_HELP,
    MATCH_GROUP,
    MATCH_SYNONYM,
    MATCH_IN_NAME,
    MATCH_NAME,
    MATCH_WHOLE_SYNONYM,
    MATCH_WHOLE_NAME
} Match;

static bool contains(const char *text, const char *search) {
    const size_t length = strlen(search);
    for (; *text; text++)
        if (strncasecmp(text, search, length) == 0) return true;
    return false;
}

/* Matches only at the start of a word, so that a search for "oil" does not find "boils". */
static bool has_word_that_begins(const char *text, const char *search) {
    const size_t length = strlen(search);
    for (const char *at = text; *at; at++)
        if ((at == text || strchr(" (-\"\n", at[-1])) && strncasecmp(at, search, length) == 0) return true;
    return false;
}

static Match match_of_synonyms(const PaletteItem *item, const char *search) {
    silt_names synonyms = {0};
    if (item->material) synonyms = item->material->synonyms;
    if (item->kind == ITEM_CREATURE) synonyms = item->type->creature->synonyms;
    Match match = NO_MATCH;
    for (size_t i = 0; i < synonyms.count; i++) {
        if (strcasecmp(synonyms.items[i], search) == 0) return MATCH_WHOLE_SYNONYM;
        if (has_word_that_begins(synonyms.items[i], search)) match = MATCH_SYNONYM;
    }
    return match;
}

static Match match_of(const PaletteItem *item, const char *search) {
    if (strcasecmp(item->name, search) == 0) return MATCH_WHOLE_NAME;
    const Match synonym = match_of_synonyms(item, search);
    if (synonym == MATCH_WHOLE_SYNONYM) return synonym;
    if (strncasecmp(item->name, search, strlen(search)) == 0) return MATCH_NAME;
    if (contains(item->name, search)) return MATCH_IN_NAME;
    if (synonym) return synonym;
    if (has_word_that_begins(item->group, search)) return MATCH_GROUP;
    return has_word_that_begins(item->help, search) ? MATCH_HELP : NO_MATCH;
}

/* 0 for no match. */
static int score_of(const PaletteItem *item, const char *search) {
    enum { APPEALS = 101 };
    const Match match = match_of(item, search);
    return match ? (2 * (int)match + !item->is_hidden) * APPEALS + item->appeal : 0;
}

size_t palette_search(const Palette *palette, const char *search, const PaletteItem *found[PALETTE_MAX_ITEMS]) {
    char trimmed[SILT_MAX_NAME + 1];
    snprintf(trimmed, sizeof trimmed, "%s", search + strspn(search, " \t"));
    for (size_t end = strlen(trimmed); end && isspace((unsigned char)trimmed[end - 1]); end--) trimmed[end - 1] = 0;
    int scores[PALETTE_MAX_ITEMS];
    size_t count = 0;
    for (size_t i = 0; *trimmed && i < palette->count; i++) {
        const int score = score_of(&palette->items[i], trimmed);
        if (!score) continue;
        size_t place = count++;
        for (; place && scores[place - 1] < score; place--) {
            scores[place] = scores[place - 1];
            found[place] = found[place - 1];
        }
        scores[place] = score;
        found[place] = &palette->items[i];
    }
    return count;
}
