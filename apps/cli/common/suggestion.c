#include "cli/common/suggestion.h"

#include <string.h>

#include "silt/base.h"

enum { LONGEST = 32 };

void suggestion_offer(Suggestion *nearest, const char *name) {
    const char *typed = nearest->typed + strspn(nearest->typed, "-");
    const char *known = name + strspn(name, "-");
    size_t typed_length = strlen(typed);
    size_t known_length = strlen(known);
    if (typed_length == 0 || typed_length > LONGEST || known_length > LONGEST) return;
    if (silt_names_are_opposite(typed, known)) return;

    size_t distance = silt_edit_distance(typed, known);
    bool is_abbreviation = typed_length > 1 && strncmp(typed, known, typed_length) == 0;
    if (!is_abbreviation && distance > (known_length + 1) / 3) return;
    if (nearest->name && distance >= nearest->distance) return;
    nearest->name = name;
    nearest->distance = distance;
}
