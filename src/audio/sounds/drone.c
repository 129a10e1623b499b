#include "audio/sounds/drone.h"

#define LOWEST_HERTZ 41.0
#define HIGHEST_HERTZ 110.0
#define LOUDEST 0.07
#define MIN_SWELL 0.2    /* with no energy at all, as in plain physics */
#define HALF_ENERGY 80.0 /* at which it has swelled half of the way */
#define GLIDE_SECONDS 0.6
#define SWAY_HERTZ 0.11

void drone_follow(Drone *drone, double population, double energy) {
    double swell = MIN_SWELL + (1 - MIN_SWELL) * energy / (energy + HALF_ENERGY);
    drone->wanted_level = population > 0 ? LOUDEST * swell : 0;
    drone->wanted_hertz = LOWEST_HERTZ + (HIGHEST_HERTZ - LOWEST_HERTZ) / sqrt(1 + population / 60);
    if (drone->level == 0) drone->hertz = drone->wanted_hertz;
}

Stereo drone_next(Drone *drone) {
    double level = dsp_smooth(&drone->level, drone->wanted_level, dsp_time_constant(GLIDE_SECONDS));
    if (level == 0) return (Stereo){0};
    double phase =
        dsp_advance(&drone->phase, dsp_smooth(&drone->hertz, drone->wanted_hertz, dsp_time_constant(GLIDE_SECONDS)));
    double fundamental = dsp_sine(phase);
    double octave = 0.5 * dsp_sine(2 * phase);
    double twelfth = 0.3 * dsp_sine(3 * phase);

    /* The upper partials drift from ear to ear, against each other, which keeps a steady note from going dead. */
    double sway = 0.35 * dsp_oscillate(&drone->sway_phase, SWAY_HERTZ) * (octave - twelfth);
    double middle = fundamental + octave + twelfth;
    return stereo_scale((Stereo){middle + sway, middle - sway}, level);
}
