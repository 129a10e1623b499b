#include "scene/timeline.h"

#include "scene/yaml/value.h"
#include "world/timeline.h"

bool timeline_add(Reader *reader, const uint64_t *tick, const silt_command *command) {
    silt_scene *scene = reader->scene;
    silt_world_desc *desc = &scene->desc;
    if (tick) {
        if (!memory_reserve(&scene->arena.allocator, &scene->timeline, &scene->timeline_capacity,
                            desc->timeline_count + 1, sizeof *scene->timeline, reader->error))
            return false;
        scene->timeline[desc->timeline_count++] =
            (silt_timed_command){*tick, *command, reader->repeat.every, reader->repeat.unless_edited};
        desc->timeline = scene->timeline;
    } else {
        if (!memory_reserve(&scene->arena.allocator, &scene->start, &scene->start_capacity, desc->start_count + 1,
                            sizeof *scene->start, reader->error))
            return false;
        scene->start[desc->start_count++] = *command;
        desc->start = scene->start;
    }
    return true;
}

/* What the world holds before its first tick. */
static Occupancy starting_occupancy(const silt_world_desc *desc, size_t random_dots) {
    Occupancy occupancy = {.dots = random_dots};
    for (size_t i = 0; i < desc->start_count; i++) occupancy_count(&occupancy, &desc->start[i]);
    return occupancy;
}

bool timeline_check(Reader *reader, const Node *events, const size_t *ends, size_t random_dots) {
    const silt_world_desc *desc = &reader->scene->desc;
    if (!desc->timeline_count) return true;
    const silt_timed_command **sorted =
        timeline_sort(desc->timeline, desc->timeline_count, &reader->scratch, reader->error);
    if (!sorted) return false;
    silt_error cause;
    const silt_timed_command *excess =
        timeline_find_excess(sorted, desc->timeline_count, starting_occupancy(desc, random_dots), &cause);
    if (!excess) return true;
    size_t event = 0;
    while (ends[event] <= (size_t)(excess - desc->timeline)) event++;
    return reject(reader, item_at(events, event)->location, "%s", cause.message);
}
