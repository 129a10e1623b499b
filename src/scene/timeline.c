#include "scene/timeline.h"

bool timeline_add(Reader *reader, const uint64_t *tick, const silt_command *command) {
    silt_scene *scene = reader->scene;
    silt_world_desc *desc = &scene->desc;
    if (tick) {
        if (!memory_reserve(&scene->arena.allocator, &scene->timeline, &scene->timeline_capacity,
                            desc->timeline_count + 1, sizeof *scene->timeline, reader->error))
            return false;
        scene->timeline[desc->timeline_count++] = (silt_timed_command){*tick, *command};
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
