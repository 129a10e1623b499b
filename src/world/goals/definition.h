/* What a goal says, apart from its state: checking, copying and coding it. */
#pragma once

#include "core/codec.h"
#include "silt/goal.h"

bool goal_check(const silt_world *world, const silt_goal *goal, silt_error *error);

/* Points `goal` to copies, in the arena, of all that it points to. */
bool goal_keep(silt_goal *goal, Arena *arena, silt_error *error);

void code_goal(Codec *codec, silt_goal *goal);
