/* The inside of a world, for the rooms that draw, hear and store it. */
#pragma once

#include "dots/dots.h"
#include "sand/sand.h"
#include "silt/world.h"
#include "world/timeline.h"
#include "world/tunables.h"

struct silt_world {
    uint64_t seed, tick;
    uint64_t commands_this_tick; /* those that draw random numbers; it keys the draws of the next one */
    Settings settings;
    Sand *sand; /* null without that layer */
    Dots *dots; /* likewise */
    EventLog log;
    Timeline timeline;
    silt_probe *probes;
    size_t probe_count;
    Arena arena;

    silt_runtime runtime;
    Workers *workers;
    Stopwatch watch;
};
