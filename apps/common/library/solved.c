#include "common/library/solved.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

static size_t count_of_challenges(void) {
    assert(challenge_count() <= MAX_CHALLENGES);
    return challenge_count();
}

void solved_add_text(Solved *solved, const char *text) {
    static const char letters[] = "abcdefghijklmnopqrstuvwxyz0123456789-";
    for (text += strcspn(text, letters); *text; text += strcspn(text, letters)) {
        const size_t length = strspn(text, letters);
        for (size_t i = 0; i < count_of_challenges(); i++)
            solved->has[i] |= strlen(challenge_name(i)) == length && strncmp(challenge_name(i), text, length) == 0;
        text += length;
    }
}

void solved_format(const Solved *solved, char text[SOLVED_TEXT_BYTES]) {
    *text = '\0';
    for (size_t i = 0; i < count_of_challenges(); i++)
        if (solved->has[i]) snprintf(text + strlen(text), SOLVED_TEXT_BYTES - strlen(text), "%s\n", challenge_name(i));
}

bool solved_note(Solved *solved, const silt_world *world) {
    ChallengeBanner banner;
    if (!challenge_banner(world, &banner) || banner.outcome != SILT_GOAL_WON) return false;
    const size_t index = challenge_index(world);
    if (index == count_of_challenges() || solved->has[index]) return false;
    solved->has[index] = true;
    return true;
}

bool solved_has(const Solved *solved, const char *name) {
    for (size_t i = 0; i < count_of_challenges(); i++)
        if (strcmp(challenge_name(i), name) == 0) return solved->has[i];
    return false;
}

size_t solved_count(const Solved *solved) {
    size_t count = 0;
    for (size_t i = 0; i < MAX_CHALLENGES; i++) count += solved->has[i];
    return count;
}
