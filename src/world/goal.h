/* The goal of a world, and how near it is. */
#pragma once

#include "core/codec.h"
#include "silt/world.h"

/* `goal` may be null. */
bool goal_create(silt_world *world, const struct silt_goal *goal, silt_error *error);
void goal_destroy(silt_world *world);

/* The last phase of a tick. */
bool goal_judge(silt_world *world, silt_error *error);

/* For saves and the hash: the goal, if there is one, and its state. */
void goal_code(Codec *codec, silt_world *world);
