#include "common/source/new_world.h"

const WorldKind world_kinds[WORLD_KIND_COUNT] = {
    {"blank", "Blank", "An empty world under a clear sky."},
    {"island", "Island", "Palms, a wooded hill and a reef."},
    {"caves", "Caves", "A cavern with a lake, tunnels and an old mine."},
    {"desert", "Desert", "Dunes, a mesa, an oasis and a tomb."},
    {"glacier", "Glacier", "Ice that runs from snowy peaks into a cold sea."},
    {"ocean", "Ocean", "A reef, a forest of kelp and a wreck."},
    {"space", "Space", "Asteroids, where nothing falls."},
    {NULL, "Dots alone", "An ecosystem of free dots, with no sand."},
};

const WorldSize world_sizes[WORLD_SIZE_COUNT] = {{"Normal", 1}, {"Large", 2}, {"Huge", 4}, {"Vast", 8}};

silt_setting new_world_size(const NewWorld *world) {
    const char *key = world_kinds[world->kind].scene ? "sand.size" : "dots.size";
    return world_source_default_size(key, world->shape, world_sizes[world->size].times);
}

bool new_world_describe(const NewWorld *world, WorldSource *source, Tuning *tuning, silt_error *error) {
    *tuning = (Tuning){.settings = {new_world_size(world)}, .count = 1, .has_seed = true, .seed = world->seed};
    const WorldKind *kind = &world_kinds[world->kind];
    if (kind->scene) {
        *source = world_source_builtin(kind->scene);
        return true;
    }
    *source = (WorldSource){.name = path_of("New world")};
    return world_source_set_text(source, "dots: {}", error);
}
