/* The ecosystem. A tick has three steps: every dot senses and decides from the same state, the decisions are applied,
 * and each dot's energy is updated. */
#pragma once

#include "dots/dots.h"

/* The Life of a dot that has no parent: full energy, no cooldowns, and random abilities. */
Life life_random(const Dots *dots, const Dot *dot, uint64_t key);

/* Starts the cooldowns of breeding and splitting at a random point, so that a new population does not all breed in one
 * tick. */
void life_stagger(const Dots *dots, Life *life, uint64_t key);

/* Clears the speed factors and the phasing of all dots, when the ecosystem is switched off. */
void life_suspend(Dots *dots);

void life_describe(const Dots *dots, size_t index, silt_dot *description);

/* "dots.max_count", with 0 resolved. */
size_t life_max_count(const Dots *dots);
