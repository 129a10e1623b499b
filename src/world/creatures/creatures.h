/* Creatures: the dots that live among the cells. docs/creatures.md says what they do.
 *
 *     creatures.c    the tick
 *     species.c      what each material and each other creature is to a type
 *     neighbours.c   who sees whom
 *     will.c         what each chooses to do
 *     needs.c        hunger, breath, injury and young
 *     terrain.c      a box that moves among the cells
 *     gaits/         one file for each way of moving
 *     pose.c         the picture
 *
 * They take their turns in the order of the dots' arrays, and see each other where they were as the tick began. */
#pragma once

#include "world/coupling/coupling.h"

/* The phase of the tick. */
bool creatures_live(Coupling *coupling, silt_error *error);

/* Brings the creatures from index `first` on, which have just been placed, into the grid and up out of the ground. */
void creatures_settle(Coupling *coupling, size_t first);

/* `fraction` is of what kills it. */
void creature_injure(Dots *dots, size_t index, double fraction);

/* Call it when the materials or the types have changed, and at the end. What is needed is made again. */
void creatures_forget(Coupling *coupling);

/* `dot` is a creature. */
silt_pose creature_pose(const Coupling *coupling, size_t index);
