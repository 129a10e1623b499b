/* The sound of blasts. All blasts trigger one generator with a limited level, so a chain of any length rolls on like
 * thunder, does not clip, and takes no voices from other events. */
#pragma once

#include "audio/sounds/dsp.h"
#include "silt/event.h"

typedef enum BoomPart { BOOM_CRACK, BOOM_THUMP, BOOM_ROAR, BOOM_RUMBLE, BOOM_PARTS } BoomPart;

/* Start one zeroed. */
typedef struct Boom {
    /* The blasts that wait for the next strike: the sum of the squares of their strengths, and their pans, weighted by
     * those. */
    double energy, weighted_pan;
    int resting; /* samples until then */

    Stereo peaks[BOOM_PARTS], levels[BOOM_PARTS]; /* a peak jumps and decays; its level follows it smoothly */
    double size;                                  /* from 0 to 1: a larger boom is deeper and longer */
    double bulk;                 /* from 0 to 1: that of a whole charge rolls on for up to three times as long */
    double hertz, phase, cutoff; /* of the thump, and of the roar's filter */
    Lowpass filters[BOOM_PARTS];
    uint64_t noise;
} Boom;

/* Takes the blasts among some events, in a world of that width. */
void boom_hear(Boom *boom, const silt_event *events, size_t count, double width);

Stereo boom_next(Boom *boom);
