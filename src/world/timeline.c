#include "world/timeline.h"

#include <inttypes.h>
#include <stdlib.h>

#include "core/error.h"
#include "dots/place.h"
#include "world/command.h"
#include "world/world.h"

/* The commands lie in one array, so their addresses give their order within a tick. */
static int sooner_first(const void *left, const void *right) {
    const silt_timed_command *a = *(const silt_timed_command *const *)left;
    const silt_timed_command *b = *(const silt_timed_command *const *)right;
    if (a->tick != b->tick) return a->tick < b->tick ? -1 : 1;
    return (a > b) - (a < b);
}

const silt_timed_command **timeline_sort(const silt_timed_command *commands, size_t count, Arena *arena,
                                         silt_error *error) {
    const silt_timed_command **sorted = arena_get(arena, count, sizeof(void *), error);
    if (!sorted) return NULL;
    for (size_t i = 0; i < count; i++) sorted[i] = &commands[i];
    qsort(sorted, count, sizeof(void *), sooner_first);
    return sorted;
}

void occupancy_count(Occupancy *occupancy, const silt_command *command) {
    if (command->kind == SILT_COMMAND_PLACE) occupancy->dots += place_count(&command->as.place);
    if (command->kind == SILT_COMMAND_REMOVE && occupancy->dots) occupancy->dots--;
    if (command->kind == SILT_COMMAND_ADD_FIELD) occupancy->fields++;
    if (command->kind == SILT_COMMAND_REMOVE_FIELD && command->as.field_index < occupancy->fields) occupancy->fields--;
}

static bool is_within_limits(Occupancy occupancy, uint64_t tick, silt_error *error) {
    if (occupancy.fields > SILT_MAX_FIELDS)
        return fail(error, SILT_ERROR_INVALID,
                    "the fields come to %zu at tick %" PRIu64 ", and a world holds at most %d", occupancy.fields, tick,
                    SILT_MAX_FIELDS);
    if (occupancy.dots > SILT_MAX_DOTS)
        return fail(error, SILT_ERROR_INVALID, "the dots come to %zu at tick %" PRIu64 ", and a world holds at most %d",
                    occupancy.dots, tick, SILT_MAX_DOTS);
    return true;
}

const silt_timed_command *timeline_find_excess(const silt_timed_command *const *sorted, size_t count,
                                               Occupancy occupancy, silt_error *cause) {
    uint64_t tick = 0;
    for (size_t i = 0; i < count; i++) {
        /* Dots can die, merge or leave in any tick, so only the run can tell how many are left from earlier ones. */
        if (sorted[i]->tick != tick) occupancy.dots = 0;
        tick = sorted[i]->tick;
        occupancy_count(&occupancy, &sorted[i]->command);
        if (!is_within_limits(occupancy, tick, cause)) return sorted[i];
    }
    return NULL;
}

bool timeline_create(Timeline *timeline, const silt_world *world, const silt_timed_command *commands, size_t count,
                     silt_error *error) {
    *timeline = (Timeline){.count = count, .arena.allocator = world->runtime.allocator};
    silt_timed_command *kept = arena_copy(&timeline->arena, commands, count, sizeof *kept, error);
    if (!kept) return false;
    for (size_t i = 0; i < count; i++)
        if (!command_check(world, &kept[i].command, error) || !command_keep(&kept[i].command, &timeline->arena, error))
            return false;
    timeline->pending = timeline_sort(kept, count, &timeline->arena, error);
    return timeline->pending != NULL;
}

void timeline_destroy(Timeline *timeline) { arena_release(&timeline->arena); }

void timeline_note_command(Timeline *timeline, const silt_command *command) {
    if (command->kind != SILT_COMMAND_PAINT && command->kind != SILT_COMMAND_PLACE &&
        command->kind != SILT_COMMAND_ADD_JOINT)
        return;
    size_t kept = 0;
    for (size_t i = 0; i < timeline->count; i++)
        if (!timeline->pending[i]->unless_edited) timeline->pending[kept++] = timeline->pending[i];
    timeline->count = kept;
}

/* Moves the first command to its next tick, after those that are there already. */
static void come_again(Timeline *timeline, uint64_t now) {
    silt_timed_command *first = (silt_timed_command *)timeline->pending[0]; /* the timeline's own copy */
    first->tick = now + first->every;
    size_t place = 0;
    for (; place + 1 < timeline->count && timeline->pending[place + 1]->tick <= first->tick; place++)
        timeline->pending[place] = timeline->pending[place + 1];
    timeline->pending[place] = first;
}

bool timeline_run(silt_world *world, silt_error *error) {
    Timeline *timeline = &world->timeline;
    while (timeline->count && timeline->pending[0]->tick <= world->tick) {
        const silt_command *command = &timeline->pending[0]->command;
        silt_error cause;
        bool fits = command_fits(world, command, &cause);
        if (fits && !command_run(world, command, error)) return false;
        if (fits && timeline->pending[0]->every) {
            come_again(timeline, world->tick);
            continue;
        }
        timeline->pending++;
        timeline->count--;
        if (!fits)
            return fail(error, SILT_ERROR_INVALID, "an event of tick %" PRIu64 " cannot be carried out: %s",
                        world->tick, cause.message);
    }
    return true;
}
