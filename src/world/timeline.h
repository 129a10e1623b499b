/* The commands of a scene that are still to come. */
#pragma once

#include "core/memory.h"
#include "silt/world.h"

typedef struct Timeline {
    const silt_timed_command **pending; /* the soonest first */
    size_t count;
    Arena arena;
} Timeline;

/* Checks, copies and sorts the commands. Destroy the timeline even if this fails. */
bool timeline_create(Timeline *timeline, const silt_world *world, const silt_timed_command *commands, size_t count,
                     silt_error *error);
void timeline_destroy(Timeline *timeline);

/* Carries out the commands of the world's present tick. */
bool timeline_run(silt_world *world, silt_error *error);
