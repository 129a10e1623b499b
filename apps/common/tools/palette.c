#include "common/tools/palette.h"

#include <string.h>
#include <strings.h>

/* The group of a material that names none. */
static const char own_group[] = "custom";

const char *palette_group(const silt_world *world, size_t id) {
    const char *group = silt_material_get(world, (silt_material_id)id)->group;
    return group ? group : own_group;
}

void palette_digits(const silt_world *world, silt_material_id digits[PALETTE_DIGITS]) {
    enum { FIXED = 4 };
    static const char *const defaults[PALETTE_DIGITS] = {"sand", "stone", "water", "oil", "fire",
                                                         "wood", "lava",  "seed",  "wall"};
    int next = 0;
    for (int i = 0; i < FIXED; i++) digits[next++] = silt_material_find(world, defaults[i]);
    for (size_t id = 1; id < silt_material_count(world) && next < PALETTE_DIGITS; id++)
        if (strcmp(palette_group(world, id), own_group) == 0 && !silt_material_get(world, (silt_material_id)id)->hidden)
            digits[next++] = (silt_material_id)id;
    for (int i = FIXED; next < PALETTE_DIGITS; i++) digits[next++] = silt_material_find(world, defaults[i]);
}

static bool contains(const char *text, const char *search) {
    size_t length = strlen(search);
    for (; text && *text; text++)
        if (strncasecmp(text, search, length) == 0) return true;
    return false;
}

/* Matches only at the start of a word, so that a search for "oil" does not find "boils". */
static bool has_word_that_begins(const char *text, const char *search) {
    size_t length = strlen(search);
    for (const char *at = text; at && *at; at++)
        if ((at == text || strchr(" (-\"\n", at[-1])) && strncasecmp(at, search, length) == 0) return true;
    return false;
}

typedef enum Match { NO_MATCH, MATCH_OTHER, MATCH_SYNONYM, MATCH_NAME, MATCH_EXACT } Match;

static Match match_of(const silt_material *material, const char *search) {
    if (!*search) return material->hidden ? NO_MATCH : MATCH_OTHER;
    bool has_synonym = false;
    for (size_t i = 0; i < material->synonyms.count; i++) {
        if (strcasecmp(material->synonyms.items[i], search) == 0) return MATCH_EXACT;
        has_synonym |= has_word_that_begins(material->synonyms.items[i], search);
    }
    if (contains(material->name, search)) return MATCH_NAME;
    if (has_synonym) return MATCH_SYNONYM;
    return contains(material->group, search) || has_word_that_begins(material->help, search) ? MATCH_OTHER : NO_MATCH;
}

size_t palette_search(const silt_world *world, const char *search, silt_material_id ids[SILT_MAX_MATERIALS]) {
    bool seen[SILT_MAX_MATERIALS] = {0};
    size_t found = 0;
    size_t count = silt_material_count(world);
    for (size_t first = 1; first < count; first++) {
        if (seen[first]) continue;
        for (size_t id = first; id < count; id++) {
            if (seen[id] || strcmp(palette_group(world, id), palette_group(world, first)) != 0) continue;
            seen[id] = true;
            if (match_of(silt_material_get(world, (silt_material_id)id), search)) ids[found++] = (silt_material_id)id;
        }
    }
    return found;
}

silt_material_id palette_best_match(const silt_world *world, const char *search) {
    silt_material_id ids[SILT_MAX_MATERIALS];
    silt_material_id exact = silt_material_find(world, search);
    if (exact != SILT_NO_MATERIAL || !*search) return exact;
    size_t found = palette_search(world, search, ids);
    silt_material_id best = SILT_NO_MATERIAL;
    int best_score = 0;
    for (size_t i = 0; i < found; i++) {
        const silt_material *material = silt_material_get(world, ids[i]);
        const int score = 2 * (int)match_of(material, search) + !material->hidden;
        if (score <= best_score) continue;
        best = ids[i];
        best_score = score;
    }
    return best;
}
