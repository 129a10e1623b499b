/* The goal of a world, and how near it is. */
#pragma once

#include "core/codec.h"
#include "silt/goal.h"

typedef struct Goal {
    silt_goal definition;
    silt_goal_state state;
    double furthest[SILT_MAX_GOAL_ITEMS]; /* that each condition of `win` has been from its limits */
    Arena arena;
} Goal;

/* `goal` may be null. */
bool goal_create(silt_world *world, const silt_goal *goal, silt_error *error);
void goal_destroy(silt_world *world);

/* The last phase of a tick. */
bool goal_judge(silt_world *world, silt_error *error);

/* For saves and the hash: the goal, if there is one, and its state. */
void goal_code(Codec *codec, silt_world *world);

/* As command_run, for a command of the player's that silt_goal_allows: it does only what the allowance lets it. */
bool goal_run_command(silt_world *world, const silt_command *command, silt_error *error);
