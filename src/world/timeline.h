/* The commands of a scene that are still to come. */
#pragma once

#include "core/memory.h"
#include "silt/world.h"

typedef struct Timeline {
    const silt_timed_command **pending; /* the soonest first */
    size_t count;
    Arena arena;
} Timeline;

/* How much of its limits a world has used. */
typedef struct Occupancy {
    size_t dots, fields;
} Occupancy;

/* Counts what a command adds or removes. */
void occupancy_count(Occupancy *occupancy, const silt_command *command);

/* Returns pointers to the commands in the order in which they act, or null if memory runs out. */
const silt_timed_command **timeline_sort(const silt_timed_command *commands, size_t count, Arena *arena,
                                         silt_error *error);

/* The first of the sorted commands that is sure to pass a limit, with the reason in `cause`, or null. `occupancy` is
 * that of the world before tick 0. */
const silt_timed_command *timeline_find_excess(const silt_timed_command *const *sorted, size_t count,
                                               Occupancy occupancy, silt_error *cause);

/* Checks, copies and sorts the commands. Destroy the timeline even if this fails. */
bool timeline_create(Timeline *timeline, const silt_world *world, const silt_timed_command *commands, size_t count,
                     silt_error *error);
void timeline_destroy(Timeline *timeline);

/* Call it for each command that has come from outside. */
void timeline_note_command(Timeline *timeline, const silt_command *command);

/* Carries out the commands of the world's present tick. One for which there is no room is a failure, and leaves the
 * timeline, so that the run can go on without it. */
bool timeline_run(silt_world *world, silt_error *error);
