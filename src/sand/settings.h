/* The sand layer's tunables, as fields. The table in world/tunables/table.c describes them. */
#pragma once

#include <stdbool.h>

typedef struct SandSettings {
    int size[2];
    int edges;
    int speed;
    double ambient, air_density, atmosphere, daylight;
    bool flow, cooling, pressure, jets, collapse;
    double spray;
    struct {
        double speed, heat;
    } blast;
    struct {
        double friction, bounce;
    } bodies;
} SandSettings;
