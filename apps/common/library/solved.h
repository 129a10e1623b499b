/* Which of the built-in challenges the player has solved. It is kept as text, with a name on each line. */
#pragma once

#include "common/challenge.h"

enum { MAX_CHALLENGES = 64, SOLVED_TEXT_BYTES = 4096 };

typedef struct Solved {
    bool has[MAX_CHALLENGES]; /* as challenge_name counts them */
} Solved;

/* Adds those that the text names, and skips any other word. */
void solved_add_text(Solved *solved, const char *text);
void solved_format(const Solved *solved, char text[SOLVED_TEXT_BYTES]);

/* Adds the world's challenge, if it is a built-in one and is won. Returns whether that is news. */
bool solved_note(Solved *solved, const silt_world *world);

bool solved_has(const Solved *solved, const char *name);
size_t solved_count(const Solved *solved);
