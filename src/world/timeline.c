#include "world/timeline.h"

#include <stdlib.h>

#include "world/command.h"
#include "world/world.h"

/* The commands lie in one array, so their addresses give their order within a tick. */
static int sooner_first(const void *left, const void *right) {
    const silt_timed_command *a = *(const silt_timed_command *const *)left;
    const silt_timed_command *b = *(const silt_timed_command *const *)right;
    if (a->tick != b->tick) return a->tick < b->tick ? -1 : 1;
    return (a > b) - (a < b);
}

bool timeline_create(Timeline *timeline, const silt_world *world, const silt_timed_command *commands, size_t count,
                     silt_error *error) {
    *timeline = (Timeline){.count = count, .arena.allocator = world->runtime.allocator};
    silt_timed_command *kept = arena_copy(&timeline->arena, commands, count, sizeof *kept, error);
    timeline->pending = arena_get(&timeline->arena, count, sizeof(void *), error);
    if (!kept || !timeline->pending) return false;
    for (size_t i = 0; i < count; i++) {
        if (!command_check(world, &kept[i].command, error) || !command_keep(&kept[i].command, &timeline->arena, error))
            return false;
        timeline->pending[i] = &kept[i];
    }
    qsort(timeline->pending, count, sizeof(void *), sooner_first);
    return true;
}

void timeline_destroy(Timeline *timeline) { arena_release(&timeline->arena); }

bool timeline_run(silt_world *world, silt_error *error) {
    Timeline *timeline = &world->timeline;
    for (; timeline->count && timeline->pending[0]->tick <= world->tick; timeline->pending++, timeline->count--)
        if (!command_run(world, &timeline->pending[0]->command, error)) return false;
    return true;
}
