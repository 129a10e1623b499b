/* Which impacts and fractures are heard, and how loudly. */
#pragma once

#include "audio/sounds/knocks.h"
#include "world/world.h"

/* What a kind of event has lately played. */
typedef struct Masking {
    double level;
    uint64_t clock;
} Masking;

/* Start one zeroed. */
typedef struct Blows {
    Masking impacts, fractures;
    Knocks knocks;
} Blows;

/* Plays at most one impact and one fracture among the events. `clock` is how many samples have been made. */
void blows_hear(Blows *blows, const silt_world *world, const silt_event *events, size_t count, uint64_t clock);
