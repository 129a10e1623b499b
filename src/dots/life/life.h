/* The ecosystem. In a tick, every dot senses and chooses from the same state; then the choices are carried out; then
 * each pays for being alive. */
#pragma once

#include "dots/dots.h"

/* The life of a dot that has no parent: full, rested, and with abilities by their shares. */
Life life_draw(const Dots *dots, const Dot *body, uint64_t key);

/* Leaves part of the wait for offspring to run, so that a new population does not all breed in one tick. */
void life_stagger(const Dots *dots, Life *life, uint64_t key);

/* Undoes what life does to bodies, when it is switched off. */
void life_suspend(Dots *dots);

void life_describe(const Dots *dots, size_t index, silt_dot *dot);
