/* The hum of a population: a fundamental, its octave and its twelfth. */
#pragma once

#include "audio/sounds/dsp.h"

/* Start one zeroed. Its pitch and level only ever glide, and its phase runs on, so it cannot click. */
typedef struct Drone {
    double wanted_hertz, wanted_level;
    double hertz, level;
    double phase, sway_phase;
} Drone;

/* `energy` is counted in full dots of the middle mass. With no population it fades to silence. */
void drone_follow(Drone *drone, double population, double energy);

Stereo drone_next(Drone *drone);
