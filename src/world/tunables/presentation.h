/* The settings of pictures and sound. The table of tunables describes these; nothing simulated reads them. */
#pragma once

#include <stdbool.h>

typedef struct LookSettings {
    int style, color_by, sky;
    bool grid, bars, trails, sight, legend;
    double exposure, glow, light_trails;
} LookSettings;

typedef struct SoundSettings {
    double volume, effects, drone, bed;
} SoundSettings;
